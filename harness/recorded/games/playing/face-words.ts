import { groupBy } from '../../../system/group';
import type { Plan } from '../plan';
import { linesOf } from '../reading/steps';
import { wordsOf } from '../reading/words';
import type { Faces, Fit } from './fit';
import type { Table } from './table';

// A die that picks a word may have its words in any order, and there are too many orders to try each.

const MOST_SIDES = 20;
const TAPE_LENGTH = 50;

/** The word that the solution prints for each face, if each has one of its own. */
function wordsOfFaces(sides: number, { games }: Plan): string[] | undefined {
  const shown = games.flatMap(({ dice, steps }) =>
    dice
      .filter((die) => die.sides === sides && die.shownBy)
      .map(({ face, shownBy }) => ({
        face,
        words: steps.flatMap(({ line, text }) => (line === shownBy ? wordsOf(text) : [])),
      })),
  );
  const byFace = groupBy(shown, ({ face }) => face);
  const always = (some: typeof shown = []): string[] =>
    [...new Set(some[0]?.words)].filter((word) => some.every(({ words }) => words.includes(word)));
  const fixed = always(shown);
  const own = Array.from({ length: sides }, (_, face) => always(byFace.get(face)).filter((it) => !fixed.includes(it)));
  // A face that was seldom drawn always stood beside some other's word too.
  const sure = own.filter(({ length }) => length === 1).flat();
  const words = own.map((list) => (list.length === 1 ? list : list.filter((word) => !sure.includes(word))));
  return words.every(({ length }) => length === 1) && new Set(words.flat()).size === sides ? words.flat() : undefined;
}

/** Plays one game with every draw in each cell in turn, to see which word that cell gives. */
export async function facesByWords(sides: number, fit: Fit, plan: Plan, table: Table): Promise<Faces[]> {
  const words = sides <= MOST_SIDES ? wordsOfFaces(sides, plan) : undefined;
  const game = plan.games.find(({ dice }) => dice.some((die) => die.sides === sides && die.shownBy));
  if (!words || !game) return [];
  const screens: string[][] = [];
  for (let cell = 0; cell < sides; cell++) {
    const { transcript } = await table.play(game, Array<number>(TAPE_LENGTH).fill((cell + 0.5) / sides), fit);
    screens.push(linesOf(transcript).flatMap(({ text }) => wordsOf(text)));
  }
  const cells = words.map((word) => {
    const counts = screens.map((screen) => screen.filter((it) => it === word).length);
    return counts.indexOf(Math.max(...counts));
  });
  return new Set(cells).size === sides ? [{ sides, cells: sides, cellOf: (face) => cells[face] as number }] : [];
}
