import type { Candidate } from '../../../model/candidate';
import { codeOnly } from '../../../runtime/lexer';
import { groupBy } from '../../../system/group';
import { seededRandom } from '../../../system/seeded';
import { numbersWrittenIn } from '../game';
import { linesOf } from '../reading/steps';
import { wordsOf } from '../reading/words';
import { Chooser, pick } from './chooser';
import { scriptOf, type Solution, type Trial } from './solution';

const MESSAGE = /\.print(?:ln|f)?\(\s*"([^"%\\\n]*\p{L}{2}[^"%\\\n]*)/gu;
const MOST_TRIES = 1500;

function outputOf({ transcript }: Trial): string {
  return transcript.exchanges.map(({ text }) => text).join('');
}

export function messagesIn({ sources }: Candidate): string[] {
  const messages = sources.flatMap(({ text }) => [...codeOnly(text, 'java', true).matchAll(MESSAGE)]);
  return [...new Set(messages.map(([, message = '']) => message))];
}

/** The messages in a solution's code that none of these games brought out. */
export function unreachedMessages(candidate: Candidate, trials: Trial[]): string[] {
  const printed = trials.map(outputOf).join('');
  return messagesIn(candidate).filter((message) => !printed.includes(message));
}

/** For each wording of a line, the game that prints it most often. */
class Records {
  private readonly best = new Map<string, { trial: Trial; count: number }>();

  note(trial: Trial): void {
    const byWording = groupBy(linesOf(trial.transcript), ({ text }) => wordsOf(text).join(' '));
    for (const [wording, { length: count }] of byWording) {
      if (count >= (this.best.get(wording)?.count ?? 0)) this.best.set(wording, { trial, count });
    }
  }

  get holders(): Trial[] {
    return [...new Set([...this.best.values()].map(({ trial }) => trial))].filter(({ keys }) => keys.length > 0);
  }
}

/**
 * Games that bring out the messages which the trials missed. Chance hardly ever answers a whole quiz rightly, so the
 * games that print a line most often are changed by one answer at a time.
 */
export async function seekRareMessages(
  solution: Solution,
  trials: Trial[],
  listed = solution.answers,
): Promise<Trial[]> {
  let unreached = unreachedMessages(solution.candidate, trials);
  const random = seededRandom(0);
  const written = numbersWrittenIn(solution.candidate);
  const records = new Records();
  for (const trial of unreached.length > 0 ? trials : []) records.note(trial);
  const found: Trial[] = [];
  for (let tries = 0; tries < MOST_TRIES && unreached.length > 0 && records.holders.length > 0; tries++) {
    const { tape, answers, keys } = scriptOf(pick(records.holders, random));
    const changed = pick([...keys.keys()], random);
    const chooser = new Chooser(written, random);
    let at = -1;
    const trial = await solution.play(
      tape,
      (key, printed, draws) => {
        if (++at > keys.length) return undefined;
        const fresh = chooser.answer(listed[key] ?? [], printed, draws);
        return at !== changed && key === keys[at] ? answers[at] : fresh;
      },
      {},
    );
    records.note(trial);
    const left = unreached.filter((message) => !outputOf(trial).includes(message));
    if (left.length < unreached.length) found.push(await solution.replay(scriptOf(trial), { trace: true }));
    unreached = left;
  }
  return found;
}
