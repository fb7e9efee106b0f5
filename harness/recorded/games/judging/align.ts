import type { GoldenStep, Plan } from '../plan';
import type { Form } from '../reading/forms';
import { stretchesOf } from '../reading/steps';
import { type Dictionary, learnDictionary } from './dictionary';
import type { StretchPair } from './evidence';
import { type PlayedGame, type StudentStep, studentStepsOf } from './phrases';
import { isJoinedTo, isPaired, type Move, walk } from './walk';

export interface AlignedGame extends PlayedGame {
  steps: StudentStep[];
  /** They end with `parted` if the program's logic took it another way. */
  moves: Move[];
  /** The golden steps that it printed to the letter, even after it had parted. */
  exactly: GoldenStep[];
}

export interface Alignment {
  games: AlignedGame[];
  dictionary: Dictionary;
}

/** Each round learns the dictionary anew from the stretches that the last round found in step. */
const ROUNDS = 3;

/** The forms that the student prints, by the form that comes before them in the golden game. */
type Contexts = Map<Form | undefined, Set<Form | undefined>>;

function contextsOf(walks: Move[][]): Contexts {
  const contexts: Contexts = new Map();
  for (const { wanted } of walks.flat().filter(isPaired)) {
    contexts.set(wanted.previous, (contexts.get(wanted.previous) ?? new Set()).add(wanted.form));
  }
  return contexts;
}

/** An extra line is logic if it is a branch that the solution did not take, or says the opposite of another. */
function isWrongBranch({ wanted: { previous }, given }: Move, plan: Plan, dictionary: Dictionary): boolean {
  if (given.isReminder || dictionary.loose.has(given.key)) return false;
  const branches = plan.after(previous);
  return (dictionary.meanings.get(given.key) ?? []).some(
    (form) =>
      plan.rivalsOf(form).length > 0 || (branches.size > 1 && branches.has(form) && (previous?.decides ?? form.owner)),
  );
}

/** A line that the student never prints at this point is wording. One that is only sometimes missing is logic. */
function isSkipped(moves: Move[], at: number, contexts: Contexts, dictionary: Dictionary): boolean {
  const { wanted, given } = moves[at] as Move;
  const { form, previous } = wanted;
  if (isJoinedTo(wanted, given, dictionary)) return false;
  if (!form || form.isFree || !dictionary.printed.has(form) || !(form.owner ?? previous?.decides)) return false;
  const next = moves[at + 1];
  const skipsMore = next?.kind === 'missing' && next.wanted.form?.owner && dictionary.printed.has(next.wanted.form);
  return Boolean(skipsMore) || (contexts.get(previous)?.has(form) ?? false);
}

function placeOf({ wanted }: Move): string {
  return `${wanted.previous?.pattern}\n${wanted.form?.pattern}`;
}

/** The places that the student passes at least once with no extra line. */
function plainPlacesOf(walks: Move[][]): Set<string> {
  return new Set(
    walks.flatMap((moves) =>
      moves.filter((move, at) => isPaired(move) && moves[at - 1]?.kind !== 'extra').map(placeOf),
    ),
  );
}

/** Likewise, one of the solution's verdicts, such as "You lose", is logic where it is only sometimes added. */
function isStray(move: Move, plan: Plan, plainPlaces: Set<string>): boolean {
  const { exact: form } = move.given;
  if (!form?.owner || form.shape.valueCount > 0 || plan.prompts.has(form)) return false;
  return plainPlaces.has(placeOf(move)) && plan.reader.forms.some((other) => plan.areSiblings(form, other));
}

/** The student has no such branch at all, and prints the lines of another in its place. */
function isReplaced(moves: Move[], at: number, plan: Plan, { meanings, printed }: Dictionary): boolean {
  const { form, previous } = (moves[at] as Move).wanted;
  const next = moves.slice(at).find(({ kind }) => kind !== 'missing');
  const isBranch = !form?.isFree && (previous?.decides ?? form?.owner) !== undefined && plan.after(previous).size > 1;
  if (!isBranch || next?.kind !== 'extra' || next.given.isReminder) return false;
  const others = new Set([...plan.after(previous)].filter((it) => it !== form));
  for (const it of others) if (it !== 'end' && !printed.has(it)) for (const then of plan.after(it)) others.add(then);
  const isOther = (it: Form): boolean => it === next.given.exact || others.has(it);
  return (meanings.get(next.given.key) ?? []).some((it) => it.owner && isOther(it));
}

/** Ends the walk at its first move that is logic. The games parted where they last agreed. */
function untilParted(
  walked: Move[],
  plan: Plan,
  dictionary: Dictionary,
  contexts: Contexts,
  plainPlaces: Set<string>,
): Move[] {
  const moves = walked.map((move, at) => {
    const isAlone = move.kind === 'extra' && walked[at - 1]?.kind === 'pair' && walked[at + 1]?.kind === 'pair';
    const isBranch = isAlone && move.given.values.length === 0 && isWrongBranch(move, plan, dictionary);
    return isBranch ? { ...move, isBranch } : move;
  });
  const end = moves.findIndex(
    (move, at) =>
      move.kind === 'parted' ||
      (move.kind === 'extra' && !move.isBranch && isWrongBranch(move, plan, dictionary)) ||
      (move.kind === 'extra' && !move.isBranch && isStray(move, plan, plainPlaces)) ||
      (move.kind === 'missing' &&
        (isSkipped(moves, at, contexts, dictionary) || isReplaced(moves, at, plan, dictionary))),
  );
  if (end < 0) return moves;
  const start = moves.slice(0, end).findLastIndex(({ kind }) => kind !== 'extra' && kind !== 'missing') + 1;
  const since = moves.slice(start, end + 1);
  const wanted = (since.find((move) => !move.wanted.form?.isFree) ?? (moves[end] as Move)).wanted;
  // A line that is the student's own says more than the read or the end that follows it.
  const { given } = moves[end] as Move;
  const isOwnLine = given.kind === 'read' || (given.kind === 'phrase' && moves[end]?.kind === 'missing');
  return [...moves.slice(0, start), { kind: 'parted', wanted, given: isOwnLine ? (since[0] as Move).given : given }];
}

function stretchPairs({ golden }: PlayedGame, steps: StudentStep[]): StretchPair[] {
  const given = stretchesOf(steps);
  return stretchesOf(golden.steps).flatMap((wanted, index) => (given[index] ? { wanted, given: given[index] } : []));
}

/** Lines the student's games up with the golden ones, whatever the student's wording. */
export function align(played: PlayedGame[], plan: Plan): Alignment {
  const steps = studentStepsOf(played, plan);
  const stretches = played.map((game, index) => stretchPairs(game, steps[index] ?? []));
  let trusted = stretches.flat().filter(({ wanted, given }) => wanted.at(-1)?.kind === given.at(-1)?.kind);
  for (let round = 1; ; round++) {
    const dictionary = learnDictionary(plan, trusted, steps.flat());
    const walks = played.map(({ golden }, index) => walk(golden.steps, steps[index] ?? [], plan, dictionary));
    const [contexts, plainPlaces] = [contextsOf(walks), plainPlacesOf(walks)];
    const games = played.map((game, index) => ({
      ...game,
      steps: steps[index] ?? [],
      moves: untilParted(walks[index] ?? [], plan, dictionary, contexts, plainPlaces),
      exactly: (walks[index] ?? []).flatMap(({ kind, wanted, given }) =>
        kind === 'pair' && wanted.text === given.text ? wanted : [],
      ),
    }));
    const inStep = games.flatMap(({ moves }, index) => {
      const answered = moves.filter((move) => isPaired(move) && move.wanted.kind === 'read').length;
      return stretches[index]?.slice(0, answered + 1) ?? [];
    });
    if (round === ROUNDS || (inStep.length === trusted.length && inStep.every((it, at) => it === trusted[at]))) {
      return { games, dictionary };
    }
    trusted = inStep;
  }
}
