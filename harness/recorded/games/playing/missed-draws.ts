import { GAME_RANDOM } from '../../../model/recorded';
import { shortfall } from '../judging/draw-counts';
import type { GameVerdict, LogicFault, Verdict } from '../judging/judge';
import { isPaired } from '../judging/walk';

/** Whether the program draws its numbers later than the solution does. */
function drawsLate({ game }: GameVerdict): boolean {
  const pairs = game.moves.filter(isPaired);
  const shortfalls = pairs.map(({ wanted, given }) => shortfall(game, wanted.line, given.line));
  return shortfalls.some((count, index) => count > 0 && shortfalls.slice(index).includes(0));
}

function followsMissedDraw({ game, kind, wanted, given }: LogicFault, isLate: boolean): boolean {
  // Dice that have all shown the right face by now did no harm, whether or not they were drawn.
  const haveShown = game.golden.dice.every(
    ({ line, shownBy = Infinity }) => line > wanted.line || shownBy < wanted.line,
  );
  if (given.kind === 'trouble' || haveShown) return false;
  const before = game.moves.slice(
    0,
    game.moves.findIndex((move) => move.wanted === wanted),
  );
  const isInPlace = kind === 'value' || kind === 'swapped';
  const agreed = isInPlace ? wanted.line : (before.findLast(isPaired)?.wanted.line ?? 0) - 1;

  return shortfall(game, agreed, isLate ? Infinity : given.line) > 0;
}

/** A game that went wrong after the program failed to draw a new number is the fault of its dice, wherever it shows. */
export function withDrawsBlamed(verdict: Verdict): Verdict {
  const isLate = verdict.games.some((game) => game.faults.every(({ kind }) => kind !== 'parted') && drawsLate(game));
  const games = verdict.games.map((game) => {
    const at = game.faults.findIndex((fault) => followsMissedDraw(fault, isLate));
    const fault = game.faults[at];
    const isInStep = game.faults.slice(0, at).every(({ kind }) => kind !== 'parted');
    return fault && isInStep
      ? { ...game, faults: [...game.faults.slice(0, at), { ...fault, check: GAME_RANDOM }] }
      : game;
  });
  return { ...verdict, games };
}
