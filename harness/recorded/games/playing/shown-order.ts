import type { Transcript } from '../../../model/transcript';
import type { PlayedGame } from '../judging/phrases';

// A right program may draw a number early, or draw one that it then has no use for. So each draw is changed in turn, to
// learn where it shows, and the golden dice are given to the draws in the order in which those show.

/** Gives undefined when no more games may be played. */
type Play = (tape: number[]) => Promise<PlayedGame | undefined>;

const EXTREMES = [0.001, 0.999];
/** How many of the latest unused draws may still be waiting to show. */
const MOST_WAITING = 6;

function screenOf({ exchanges }: Transcript): string {
  return exchanges.map(({ text }) => text).join('');
}

function tapeIn({ transcript }: PlayedGame): number[] {
  return (transcript.draws ?? []).map(({ uniform }) => uniform);
}

/** What the screen holds before another number for one draw changes it, or undefined if none does. */
async function screenBefore(index: number, wanted: number, game: PlayedGame, play: Play): Promise<string | undefined> {
  const screen = screenOf(game.transcript);
  for (const uniform of [...EXTREMES, wanted]) {
    const other = screenOf(((await play(tapeIn(game).with(index, uniform))) ?? game).transcript);
    if (other === screen) continue;
    let length = 0;
    while (other[length] === screen[length]) length++;
    return screen.slice(0, length);
  }
  return undefined;
}

async function nextToShow(used: number[], wanted: number, game: PlayedGame, play: Play): Promise<number | undefined> {
  const unused = [...(game.transcript.draws ?? []).entries()].filter(([index]) => !used.includes(index));
  const passed = unused.filter(([index]) => index < Math.max(...used)).length;
  let first: { index: number; before: string } | undefined;
  for (const [index, { at }] of unused.slice(Math.max(0, passed - MOST_WAITING), passed + MOST_WAITING)) {
    if (first && at.line > first.before.split('\n').length) break;
    const before = await screenBefore(index, wanted, game, play);
    if (before !== undefined && before.length < (first?.before.length ?? Infinity)) first = { index, before };
  }
  return first?.index;
}

/** Plays a game so that the program shows these numbers in this order, whenever it draws them. */
export async function playInShownOrder(uniforms: number[], play: Play): Promise<PlayedGame | undefined> {
  const used: number[] = [];
  let game = await play([]);
  for (const uniform of uniforms) {
    const index = game && (await nextToShow(used, uniform, game, play));
    if (!game || index === undefined) break;
    used.push(index);
    game = await play(tapeIn(game).with(index, uniform));
  }
  return game;
}
