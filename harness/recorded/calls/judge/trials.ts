import { onceFor } from '../../../system/once';
import {
  type Call,
  changes,
  type Effect,
  type GoldenCase,
  isLook,
  isThrow,
  type Look,
  looksAfter,
  type Member,
  NOTHING,
  type Plan,
  RESULT,
  variableIn,
} from '../cases';
import { differencesOf, type Tolerances } from '../differences';
import { outcomeOf } from '../kinds';
import type { Sightings } from '../perform';

/** One call that a submission made, with how it went. */
export interface Trial {
  /** The calls that led up to it. */
  earlier: Call[];
  /** Those of them that did more than make its objects, each with the way that it went. */
  acts: { member: Member; outcome: string }[];
  call: Call;
  /** The solution's effects, of the call before and of this one. */
  before: Effect;
  expected: Effect;
  seen: Sightings;
  looks: Look[];
  /** The labels of what differs from the solution. */
  wrong: string[];
  /** The call only made an object for the one to be tested, which then had no right start. */
  isSetup?: boolean;
  /** Its objects were put right by setting their fields. */
  isMended?: boolean;
}

/** Whether a look can be believed. */
export type Trust = (look: Look) => boolean;

const actsIn = onceFor((effects: Effect[]) =>
  onceFor(({ calls, setup }: GoldenCase): Trial['acts'] =>
    calls.map(({ member }, at) => ({ member, outcome: outcomeOf(effects[at - 1], effects[at] ?? {}) })).slice(setup),
  ),
);

function walk(
  it: GoldenCase,
  effects: Effect[],
  seen: Sightings[],
  plan: Plan,
  tolerances: Tolerances,
  trusts: Trust,
): Trial[] {
  const trials: Trial[] = [];
  for (const [index, call] of it.calls.entries()) {
    const [expected = {}, sightings = {}] = [effects[index], seen[index]];
    if (!(RESULT in sightings)) break;
    const looks = looksAfter(plan.readers, it, index).filter((look) => look.label in sightings && trusts(look));
    const differences = differencesOf(call, expected, sightings, tolerances);
    const wrong = differences.filter((label) => !isLook(label) || looks.some((look) => look.label === label));
    const earlier = it.calls.slice(0, index);
    if (index >= it.setup || wrong.length > 0) {
      const before = effects[index - 1] ?? {};
      const acts = actsIn(effects)(it).slice(0, Math.max(0, index - it.setup));
      trials.push({ earlier, acts, call, before, expected, seen: sightings, looks, wrong, isSetup: index < it.setup });
    }
    if (wrong.length > 0) break;
  }
  return trials;
}

/** Each case up to its first wrong call, held to the allowed behaviour that it follows furthest. */
export function trialsOf(
  plan: Plan,
  seen: Sightings[][],
  tolerances: Tolerances,
  trusts: Trust = () => true,
): Trial[][] {
  const rightCount = (trials: Trial[]): number => trials.filter(isRight).length;
  return plan.cases.map((it, index) => {
    const walks = it.expected.map((effects) => walk(it, effects, seen[index] ?? [], plan, tolerances, trusts));
    return walks.reduce((best, other) => (rightCount(other) > rightCount(best) ? other : best));
  });
}

export function wrongLooks({ looks, wrong }: Trial): Look[] {
  return looks.filter(({ label }) => wrong.includes(label));
}

export function isRight({ wrong }: Trial): boolean {
  return wrong.length === 0;
}

/** Whether the solution's call makes or changes an object that can be looked at. */
export function hasWorkToShow({ call, before, expected }: Pick<Trial, 'call' | 'before' | 'expected'>): boolean {
  return changes(before, expected) || Object.keys(expected).some((label) => variableIn(label) === call.variable);
}

/** Whether what the call makes, changes or gives was in view. */
export function isInView(trial: Trial): boolean {
  const { before, expected, looks } = trial;
  if (hasWorkToShow(trial)) return looks.some(({ label }) => before[label] !== expected[label]);
  return (
    isThrow(expected[RESULT]) || expected[RESULT] !== NOTHING || looks.length > 0 || !Object.keys(expected).some(isLook)
  );
}

/** The trial of a reader, that one look of another trial amounts to. */
export function trialOfLook(
  { earlier, call, expected, seen, isMended }: Trial,
  { label, variable, readers }: Look,
): Trial[] {
  const [[reader], sighting] = [readers, seen[label]];
  if (!reader || !sighting) return [];
  return [
    {
      earlier: [...earlier, call],
      acts: [],
      call: { member: reader.member, args: reader.args, target: variable },
      before: expected,
      expected: { [RESULT]: expected[label] ?? '' },
      seen: { [RESULT]: sighting },
      looks: [],
      wrong: [RESULT],
      isMended,
    },
  ];
}
