import type { Draw } from '../../../model/transcript';
import { maskedJava } from '../../../runtime/lexer';
import { groupBy } from '../../../system/group';
import { type Die, numbersWrittenIn } from '../game';
import { shortfall } from '../judging/draw-counts';
import type { GameVerdict, Verdict } from '../judging/judge';
import type { Plan } from '../plan';
import { linesOf } from '../reading/steps';
import { facesByWords } from './face-words';
import { type Faces, type Fit, withFaces } from './fit';
import { promptKeyOf, type Table } from './table';

/** What `nextInt()` cuts a draw into. */
const ALL_INTS = 2 ** 32;
const MOST_SIDES_SHUFFLED = 4;
const MOST_WRITTEN_SIZES = 4;
const MOST_IDLE_PLACES = 8;
const MOST_ASIDES_TRIED = 3;
const ROUNDING = /\b(?:round|rint) *\(|\.5\b/;
const NEARLY_ALL = 0.8;
/** For "Press Enter", "Ready?" and "Your name:". */
const ASIDE_ANSWERS = ['', 'y', '1'];

export function drawsIn({ games }: Verdict): Draw[] {
  return games.flatMap(({ game }) => game.transcript.draws ?? []);
}

export function sizeOf({ range }: Draw): number | undefined {
  return range && range.high - range.low + 1;
}

/** The numbers of sides of the solution's dice. */
export function sidesIn({ games }: Plan): number[] {
  return [...new Set(games.flatMap(({ dice }) => dice.map(({ sides }) => sides)))].filter((sides) => sides > 0);
}

function orders(items: number[]): number[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((first) => orders(items.filter((it) => it !== first)).map((rest) => [first, ...rest]));
}

/** The ways in which a program may make a die of so many sides: right ones, and ones that are off by one or at one end. */
export async function faceGuesses(fit: Fit, sides: number, verdict: Verdict, table: Table, plan: Plan): Promise<Fit[]> {
  const { candidate } = table;
  const shifted = (cells: number, ...shifts: number[]): Faces[] =>
    shifts.map((shift) => ({ sides, cells, cellOf: (face) => face + shift }));
  const sizes = new Set(drawsIn(verdict).map(sizeOf));
  const written = numbersWrittenIn(candidate).filter(
    (it) => Number.isInteger(it) && it > 2 && Math.abs(it - sides) > 1,
  );
  const reordered =
    sides <= MOST_SIDES_SHUFFLED
      ? orders([...Array(sides).keys()])
          .map((order) => (face: number) => order[face] as number)
          .slice(1)
      : [(face: number): number => sides - 1 - face];
  const mayRound = candidate.sources.some(({ text }) => ROUNDING.test(maskedJava(text)));
  const ofFractions = [
    ...shifted(sides, 1, -1),
    ...shifted(sides + 1, 0, 1),
    ...shifted(sides - 1, 0, -1),
    ...(mayRound ? [...shifted(sides, 0.5, -0.5), ...shifted(sides - 1, -0.5, 0.5)] : []),
    ...[1, ALL_INTS].flatMap((cells) => shifted(cells, 0)),
    ...written.slice(-MOST_WRITTEN_SIZES).flatMap((cells) => shifted(cells, 0, cells - sides)),
  ];
  const guesses = [
    ...reordered.map((cellOf) => ({ sides, cells: sides, cellOf })),
    ...(sides > MOST_SIDES_SHUFFLED ? await facesByWords(sides, fit, plan, table) : []),
    ...[...sizes].flatMap((size) => {
      if (size === undefined) return ofFractions;
      return size === sides ? shifted(size, 1, -1) : shifted(size, ...new Set([0, 1, -1, size - sides]));
    }),
  ];
  return guesses.map((faces) => withFaces(fit, faces));
}

/** The die as it is asked for, if every draw has fewer outcomes than it should. */
export function narrowGuess(fit: Fit, sides: number, verdict: Verdict): Fit | undefined {
  const [cells = sides, ...others] = new Set(drawsIn(verdict).map(sizeOf));
  return cells < sides && others.length === 0 ? withFaces(fit, { sides, cells, cellOf: (face) => face }) : undefined;
}

/** The ways in which a program may draw numbers that it never uses: at the start, by turns, or on one line. */
export async function idleGuesses(fit: Fit, verdict: Verdict, table: Table): Promise<Fit[]> {
  const drawsMore = verdict.games.filter(({ game }) => (game.transcript.draws?.length ?? 0) > game.golden.dice.length);
  const longest = drawsMore.at(-1)?.game;
  if (!longest) return [];
  const placesOf = ({ stack }: Draw): string[] =>
    stack.flatMap(({ file, line, method }) => [`${file}:${line}`, method]);
  const { draws = [] } = await table.trace(longest, fit);
  const drawsAt = (place: string): string => draws.map((draw) => Number(placesOf(draw).includes(place))).join('');
  const places = new Map(draws.flatMap(placesOf).map((place) => [drawsAt(place), place]));
  const telling = [...places].flatMap(([which, place]) => (which.includes('0') ? place : []));
  const guesses: Fit['isIdle'][] = [
    ...telling.slice(0, MOST_IDLE_PLACES).map((place) => (draw: Draw) => placesOf(draw).includes(place)),
    ...(telling.length > 0 ? [] : [(_: Draw, index: number) => index < 1, (_: Draw, index: number) => index % 2 === 0]),
  ];
  return guesses.map((isIdle) => ({ ...fit, isIdle }));
}

function shownFirst(dice: Die[]): Die[] {
  return dice.filter(({ shownBy }) => shownBy).sort((a, b) => Number(a.shownBy) - Number(b.shownBy));
}

/** Whether, by a game's first fault, the program had drawn more or fewer numbers, or two were waiting to show. */
function mayDrawOtherwise({ game, faults: [fault] }: GameVerdict): boolean {
  if (!fault) return false;
  const dice = game.golden.dice.filter(({ line }) => line <= fault.wanted.line);
  const overlap = dice.some(({ line }, index) => line <= (dice[index - 1]?.shownBy ?? 0));
  return overlap || shortfall(game, fault.wanted.line, fault.given.line) !== 0;
}

/** The orders in which the solution may show its dice: as drawn, or by their lines, and within a line either way. */
export function orderGuesses(fit: Fit, { games }: Verdict, plan: Plan): Fit[] {
  if (!games.some(mayDrawOtherwise)) return [];
  const orders = [(dice: Die[]) => dice, shownFirst, (dice: Die[]) => shownFirst(dice.toReversed())];
  const byEffect = groupBy(orders, (order) => JSON.stringify(plan.games.map(({ dice }) => order(dice))));
  return [...byEffect.values()].map(([shownOrder]) => ({ ...fit, isIdle: undefined, shownOrder }));
}

/** Ways to answer a prompt in the student's own words, if nearly every game that has it goes wrong. */
export function asideGuesses(fit: Fit, { games }: Verdict): Fit[] {
  const prompts = games.map(({ game: { steps, transcript } }) => {
    const isOwn = (at: number): boolean => steps[at - 1]?.kind === 'phrase' && !steps[at - 1]?.exact;
    const reads = steps.filter(({ kind }, at) => kind === 'read' && isOwn(at));
    const lines = reads.length > 0 ? linesOf(transcript).map(({ text }) => text) : [];
    return new Set(reads.map(({ line }) => promptKeyOf(lines.slice(Math.max(0, line - 3), line).join('\n'))));
  });
  const derails = (key: string): boolean => {
    const asking = games.filter((_, index) => prompts[index]?.has(key));
    return asking.filter(({ faults }) => faults.length > 0).length >= NEARLY_ALL * asking.length;
  };
  const keys = [...new Set(prompts.flatMap((own) => [...own]))].filter((key) => !fit.asides.has(key) && derails(key));
  return keys
    .slice(0, MOST_ASIDES_TRIED)
    .flatMap((key) => ASIDE_ANSWERS.map((answer) => ({ ...fit, asides: new Map([...fit.asides, [key, answer]]) })));
}
