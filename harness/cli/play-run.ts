import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { SEED_LIMIT } from '../config/schema';
import { loadSettings } from '../config/settings';
import { readUploadAt } from '../intake/upload';
import { Grader } from '../judge/grader';
import type { Assignment } from '../model/assignment';
import { fairDice, type Program } from '../model/candidate';
import { referencePath } from './reference';

/** Plays through the same driver as grading does, which is what lets a seed fix the game. */
export async function runPlay(
  options: { assignment: string; seed?: number; typescript?: boolean },
  assignments: Assignment[],
): Promise<void> {
  const settings = await loadSettings({ assignment: options.assignment }, assignments);
  const upload = await readUploadAt([referencePath(options.assignment, options.typescript ? 'typescript' : 'java')]);
  const grader = new Grader(assignments, settings, { sandbox: false, jobs: 1 });
  const keyboard = createInterface({ input: process.stdin, terminal: false });
  const answers = keyboard[Symbol.asyncIterator]();
  try {
    const { exchanges, ending } = await grader.withBuild(upload, (_, { candidate }) =>
      candidate.play(
        candidate.programs[0] as Program,
        fairDice(options.seed ?? randomInt(SEED_LIMIT)),
        async (printed) => {
          process.stdout.write(printed);
          return (await answers.next()).value;
        },
      ),
    );
    if (ending.kind === 'exit') process.stdout.write(exchanges.at(-1)?.text ?? '');
    else {
      process.stderr.write('\nThe input ended before the game did.\n');
      process.exitCode = 1;
    }
  } finally {
    keyboard.close();
    grader.close();
  }
}
