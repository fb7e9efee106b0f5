import type { Draw } from '../../../model/transcript';
import { type Die, edgeOf, uniformOf } from '../game';

/** How a program makes one kind of the solution's dice. */
export interface Faces {
  /** The solution's die has this many faces. */
  sides: number;
  /** The program cuts a draw into this many equal cells. */
  cells: number;
  /** The cell that gives each face. With a half in it, the program rounds, and the face lies across two cells. */
  cellOf(face: number): number;
  /** A cell to draw before each face, to see whether the program throws it away and draws again. */
  redrawn?: number;
}

/** What must be known of a program, beyond the golden games, to play them on it. */
export interface Fit {
  faces: Faces[];
  /** Whether the program makes no use of a draw. `index` counts all its draws. */
  isIdle?(draw: Draw, index: number): boolean;
  /** The order in which the program shows a game's dice, where that is all that is known of how it draws them. */
  shownOrder?(dice: Die[]): Die[];
  /** A prompt that the solution does not have, by its words, and what to type there. */
  asides: Map<string, string>;
}

export const PLAIN_FIT: Fit = { faces: [], asides: new Map() };

const HAIR = 1e-12;

export function withFaces(fit: Fit, faces: Faces): Fit {
  return { ...fit, faces: [...fit.faces.filter(({ sides }) => sides !== faces.sides), faces] };
}

export function isRounded({ cellOf }: Faces): boolean {
  return !Number.isInteger(cellOf(0));
}

export function canGive({ cells, cellOf }: Faces, face: number): boolean {
  return cellOf(face) >= -0.5 && cellOf(face) <= cells - 0.5;
}

function drawsFor(die: Die, index: number, faces?: Faces): number[] {
  if (!faces) return [uniformOf(die, index)];
  const { cells, cellOf, redrawn } = faces;
  const uniform = (cellOf(die.face) + edgeOf(die, index)) / cells;
  const first = redrawn === undefined ? [] : [(redrawn + 0.5) / cells];
  return [...first, Math.min(1 - HAIR, Math.max(HAIR, uniform))];
}

/** The tape on which the program draws these dice, or undefined if it cannot give one of the faces. */
export function tapeUnder(fit: Fit, dice: Die[]): number[] | undefined {
  const facesOf = (die: Die): Faces | undefined => fit.faces.find(({ sides }) => sides === die.sides);
  const isGiven = (die: Die): boolean =>
    fit.faces.every((faces) => faces.sides !== die.sides || canGive(faces, die.face));
  const ordered = fit.shownOrder?.(dice) ?? dice;
  return dice.every(isGiven) ? ordered.flatMap((die) => drawsFor(die, dice.indexOf(die), facesOf(die))) : undefined;
}
