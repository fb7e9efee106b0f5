import { answersOf, tapeOf } from '../game';
import { linesOf } from '../reading/steps';
import { wordsOf } from '../reading/words';
import { cutAfter, lengthOf, type Solution, type Trial } from './solution';

const REPEATS = 5;
const MOST_ANSWERS = 12;

/** For each wording of a line, the shortest start of a game that prints it. */
function shortestStarts(trials: Trial[]): Trial[] {
  const earliest = new Map<string, { trial: Trial; line: number }>();
  for (const trial of trials) {
    for (const { text, number: line } of linesOf(trial.transcript)) {
      const wording = wordsOf(text).join(' ');
      if (line < (earliest.get(wording)?.line ?? Infinity)) earliest.set(wording, { trial, line });
    }
  }
  const starts = [...earliest.values()].map(({ trial, line }) => cutAfter(trial, line));
  return [...new Map(starts.map((it) => [JSON.stringify([tapeOf(it), answersOf(it)]), it])).values()];
}

/** Games that do one thing again and again, as chance hardly ever does: that is how a stock runs out. */
export async function repeatingTrials(solution: Solution, trials: Trial[]): Promise<Trial[]> {
  const repeated = <Item>(items: Item[]): Item[] => Array<Item[]>(REPEATS).fill(items).flat();
  const games: Trial[] = [];
  for (const start of shortestStarts(trials)) {
    if (start.keys.length > MOST_ANSWERS) continue;
    const [keys, answers] = [repeated(start.keys), repeated(answersOf(start))];
    let at = -1;
    // What is asked only once, such as a name, is passed over in the repeats.
    const player = (key: string): string | undefined => answers[(at = keys.indexOf(key, at + 1))];
    const game = await solution.play(repeated(tapeOf(start)), player, { trace: true });
    if (lengthOf(game) > lengthOf(start)) games.push(game);
  }
  return games;
}
