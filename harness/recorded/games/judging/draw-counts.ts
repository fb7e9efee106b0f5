import type { PlayedGame } from './phrases';

/** How many fewer numbers the program had drawn by one line than the solution by another. */
export function shortfall({ golden, transcript }: PlayedGame, goldenLine: number, line: number): number {
  const drawn = (transcript.draws ?? []).filter(({ at }) => at.line <= line);
  return golden.dice.filter((die) => die.line <= goldenLine).length - drawn.length;
}
