import { seededRandom } from '../../../system/seeded';
import { answersOf, firstDifference, numbersWrittenIn, tapeOf } from '../game';
import { Chooser, isRange, pick } from './chooser';
import { seekRareMessages } from './rare-messages';
import { repeatingTrials } from './repeats';
import { scriptOf, type Solution, type Trial } from './solution';

/** An odd answer, such as "Y", does just what a plain one that is listed before it does. */
export interface Exploration {
  /** Games with plain answers alone. */
  plain: Trial[];
  /** Games with one odd answer each. A program that fails on it is still judged in all the others. */
  odd: Trial[];
}

interface OddAnswer {
  key: string;
  entry: string;
  plain: string;
}

const FIRST_TRIALS = 40;
const PLAIN_TRIALS = 320;
const TRIALS_OF_AN_ODD_ANSWER = 8;
const MOST_ANSWERS = [6, 12, 24, 24, 48];
const TAPE_LENGTH = 120;
const MOST_SIDES = 1000;
/** In how many games two things must do the same, to be taken for the same. */
const COMPARISONS = 20;

/** Half the tapes are skewed: to a few values, or to one end. */
function trialTape(random: () => number): number[] {
  const favourites = [random(), random(), pick([0.0001, 0.9999, random()], random)];
  const skewed = [
    (): number => (random() < 0.8 ? pick(favourites, random) : random()),
    (): number => (random() < 0.9 ? (favourites[2] as number) : random()),
    (): number => Math.sqrt(random()),
  ];
  const next = random() < 0.5 ? random : pick(skewed, random);
  return Array.from({ length: TAPE_LENGTH }, () => Math.floor(next() * 10_000) / 10_000);
}

/** Traced games with random dice and answers. The same `seed` gives the same ones. */
export async function playTrials(
  solution: Solution,
  count: number,
  seed: number,
  answers = solution.answers,
): Promise<Trial[]> {
  const random = seededRandom(seed);
  const written = numbersWrittenIn(solution.candidate);
  const trials: Trial[] = [];
  while (trials.length < count) {
    const chooser = new Chooser(written, random);
    let left = pick(MOST_ANSWERS, random);
    const trial = await solution.play(
      trialTape(random),
      (key, printed, draws) => (left-- > 0 ? chooser.answer(answers[key] ?? [], printed, draws) : undefined),
      { trace: true },
    );
    trials.push(trial);
    if (trial.keys.length === 0 && trial.dice.length === 0) break;
  }
  return trials;
}

async function actsAlike(solution: Solution, trials: Trial[], { key, entry, plain }: OddAnswer): Promise<boolean> {
  const outputOf = ({ transcript }: Trial): string =>
    JSON.stringify(transcript.exchanges.filter(({ direction }) => direction === 'out'));
  const isEntry = (trial: Trial, answer: string, index: number): boolean =>
    answer === entry && trial.keys[index] === key;
  const typing = trials.filter((trial) => answersOf(trial).some((answer, index) => isEntry(trial, answer, index)));
  for (const trial of typing.slice(0, COMPARISONS)) {
    const answers = answersOf(trial).map((answer, index) => (isEntry(trial, answer, index) ? plain : answer));
    if (outputOf(await solution.replay({ ...scriptOf(trial), answers })) !== outputOf(trial)) return false;
  }
  return typing.length > 0;
}

async function oddAnswersIn(solution: Solution, trials: Trial[]): Promise<OddAnswer[]> {
  const found: OddAnswer[] = [];
  for (const [key, entries] of Object.entries(solution.answers)) {
    const plains: string[] = [];
    for (const entry of new Set(entries.filter((it) => !isRange(it)))) {
      let plain: string | undefined;
      for (const other of plains) if (await actsAlike(solution, trials, { key, entry, plain: other })) plain ??= other;
      if (plain === undefined) plains.push(entry);
      else found.push({ key, entry, plain });
    }
  }
  return found;
}

/** Whether moving each fraction to either edge of its part leaves every game as it was. */
async function cutsInto(sides: number, solution: Solution, trials: Trial[]): Promise<boolean> {
  for (const trial of trials) {
    for (const edge of [0.01, 0.99]) {
      const moved = (trial.transcript.draws ?? []).map(({ uniform, range }) =>
        range ? uniform : (Math.floor(uniform * sides) + edge) / sides,
      );
      const { transcript } = await solution.replay({ ...scriptOf(trial), tape: moved });
      if (firstDifference(trial.transcript, transcript) !== undefined) return false;
    }
  }
  return true;
}

/** `(int) (Math.random() * 6)` is a die too. Its sides are found by experiment, among the numbers in the code. */
async function fractionSidesOf(solution: Solution, trials: Trial[]): Promise<number> {
  const drawing = trials.filter(({ transcript }) => transcript.draws?.some(({ range }) => !range));
  const written = numbersWrittenIn(solution.candidate);
  const spans = written.flatMap((high) => [high, ...written.map((low) => high - low + 1)]);
  const candidates = [...new Set([2, 10, 100, ...spans])].filter(
    (it) => Number.isInteger(it) && it > 1 && it <= MOST_SIDES,
  );
  for (const sides of drawing.length > 0 ? candidates.sort((a, b) => a - b) : []) {
    if (await cutsInto(sides, solution, drawing.slice(0, 2 * COMPARISONS))) return sides;
  }
  return 0;
}

export async function explore(solution: Solution): Promise<Exploration> {
  const first = await playTrials(solution, FIRST_TRIALS, 1);
  const odds = await oddAnswersIn(solution, first);
  solution.fractionSides = await fractionSidesOf(solution, first);

  const isOdd = (key: string, entry: string): boolean => odds.some((it) => it.key === key && it.entry === entry);
  const plainAnswers = Object.fromEntries(
    Object.entries(solution.answers).map(([key, entries]) => [key, entries.filter((it) => !isOdd(key, it))]),
  );
  const plain = await playTrials(solution, PLAIN_TRIALS, 2, plainAnswers);
  const rare = await seekRareMessages(solution, plain, plainAnswers);
  const exploration: Exploration = {
    plain: [...rare, ...(await repeatingTrials(solution, [...rare, ...plain])), ...plain],
    odd: [],
  };
  for (const odd of odds) {
    // A plain game is played again, since chance might never reach the prompt.
    const isPlain = ({ keys }: Trial, answer: string, at: number): boolean =>
      answer === odd.plain && keys[at] === odd.key;
    const typing = exploration.plain.filter((trial) => answersOf(trial).some((it, at) => isPlain(trial, it, at)));
    for (const trial of typing.slice(0, TRIALS_OF_AN_ODD_ANSWER)) {
      const answers = answersOf(trial).map((it, at) => (isPlain(trial, it, at) ? odd.entry : it));
      let next = 0;
      exploration.odd.push(await solution.play(tapeOf(trial), () => answers[next++], { trace: true }));
    }
  }
  return exploration;
}
