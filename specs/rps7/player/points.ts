import type { Candidate } from '../../../harness/model/candidate';
import { ANY_TYPE, type ClassShape, type MethodShape, Script, type Slot } from '../../../harness/model/probe';
import type { Ending } from '../../../harness/model/transcript';
import { isNumeric } from '../../common/values';
import type { Rules } from '../rules';
import { hasSignature } from '../signatures';
import type { MakePlayer } from './examine';

/** Every score that a player shows, by getter name with `()` or by field name. */
export type Scores = Record<string, number>;

/** Calls on a new player, and its scores before and after. */
export interface Trial {
  methods: MethodShape[];
  /** As a student would write them. */
  calls: string[];
  /** Any one score of the player's that ends at one of these makes the trial right. */
  expected: number[];
  before: Scores;
  after: Scores;
  /** The scores of another player, made at the same time and then left alone. */
  bystander: Scores;
  trouble?: Ending;
}

export interface PointFindings {
  getters: MethodShape[];
  /** The first holds no call, and so shows where a player starts. */
  trials: Trial[];
}

const POINTS = /point|score|total|pts/i;
const GETS = /^(get\w*|total|turn|current|banked)?(points|score|total|pts)(This\w+|For\w+)?$/i;
const ADDS = /add|incr|award|gain|earn|give|update|^scoreA?Point|^win|record/i;
const BANKS = /bank|commit|keep|save|(end|finish|close)_?turn|turn.*total/i;
const CLEARS_TURN = /(start|begin|new|reset|clear).*turn/i;

type Call = [method: MethodShape, amount?: number];

function isNumber(type: string): boolean {
  return isNumeric(type) || type === ANY_TYPE;
}

function plansFor(
  { methods }: ClassShape,
  getters: MethodShape[],
  signature?: string,
): { calls: Call[]; expected: number[] }[] {
  const changers = methods.filter((it) => !getters.includes(it) && it.params.length <= 1 && it.params.every(isNumber));
  const plain = changers.filter(({ params }) => params.length === 0);
  const bank = plain.find(({ name }) => BANKS.test(name) && !/reset|clear|lose|forfeit/i.test(name));
  const clear = plain.find(({ name }) => CLEARS_TURN.test(name));
  const isAdder = (method: MethodShape): boolean =>
    signature
      ? hasSignature(method, signature)
      : method !== bank && ADDS.test(method.name) && (POINTS.test(method.name) || /^(add|incr\w*)$/.test(method.name));
  const adders = changers.filter(isAdder);
  const setters = signature
    ? []
    : changers.filter(({ name, params }) => params.length === 1 && /^set/.test(name) && POINTS.test(name));
  const twice = (method: MethodShape): Call[] =>
    method.params.length > 0
      ? [
          [method, 3],
          [method, 4],
        ]
      : [[method], [method]];
  const sumOf = (method: MethodShape): number => (method.params.length > 0 ? 7 : 2);
  const turnAdder = adders.find(({ name }) => /turn/i.test(name)) ?? adders[0];
  const endTurn: Call[] = bank ? [[bank], ...(clear ? [[clear] as Call] : [])] : [];
  return [
    ...adders.map((method) => ({ calls: twice(method), expected: [sumOf(method)] })),
    // The lost starter file may have had a setter that adds.
    ...setters.map((method) => ({ calls: twice(method), expected: [4, 7] })),
    ...(turnAdder && bank
      ? [{ calls: twice(turnAdder).flatMap((call) => [call, ...endTurn]), expected: [sumOf(turnAdder)] }]
      : []),
  ];
}

export async function examinePoints(
  candidate: Candidate,
  shape: ClassShape,
  make: MakePlayer,
  signatures: Rules['signatures'],
): Promise<PointFindings> {
  const getters = shape.methods
    .filter(({ params, returns }) => params.length === 0 && isNumber(returns))
    .filter((method) => (signatures.getPoints ? hasSignature(method, signatures.getPoints) : GETS.test(method.name)));
  const trials: Trial[] = [];
  for (const { calls, expected } of [{ calls: [], expected: [0] }, ...plansFor(shape, getters, signatures.addPoints)]) {
    const script = new Script();
    const read = (player: Slot): { state: Slot; answers: Slot[] } => ({
      state: script.inspect(shape, player),
      answers: getters.map((getter) => script.call(shape, player, getter)),
    });
    const [player, other] = [make(script, 'Human'), make(script, 'Computer')];
    const before = read(player);
    const made = calls.map(([method, amount]) =>
      script.call(shape, player, method, amount === undefined ? [] : [amount]),
    );
    const [after, bystander] = [read(player), read(other)];
    const seen = await candidate.probe(script);
    const scores = ({ state, answers }: typeof before): Scores => {
      const fields = Object.entries(seen(state).fields ?? {}).filter(
        ([path]) => POINTS.test(path) && /^[a-z][^.]*$/.test(path) && !/max|target|win|limit/i.test(path),
      );
      const shown =
        getters.length > 0 ? answers.map((slot, index) => [`${getters[index]?.name}()`, seen(slot).value]) : fields;
      return Object.fromEntries(shown.filter(([, value]) => typeof value === 'number'));
    };
    trials.push({
      methods: calls.map(([method]) => method),
      calls: calls.map(([{ name }, amount]) => `${name}(${amount ?? ''})`),
      ...{ expected, before: scores(before), after: scores(after), bystander: scores(bystander) },
      trouble: [before.state, ...before.answers, ...made, ...after.answers]
        .map((slot) => seen(slot).trouble)
        .find(Boolean),
    });
  }
  return { getters, trials };
}
