import { isatty } from 'node:tty';
import { readUploadAt } from '../intake/upload';
import { Grader } from '../judge/grader';
import type { Assignment } from '../model/assignment';
import { UploadError, UsageError } from '../model/errors';
import { isFailure } from '../model/report';
import type { Settings } from '../model/settings';
import type { Format } from '../report/format-names';
import { PLATFORM_FORMATS, render } from '../report/formats';
import { renderTranscript } from '../report/text';
import { complain, COULD_NOT_GRADE, explain } from './explain';
import { type GradingOptions, sandboxIfAny, settingsFrom } from './grading-options';
import { onEachSave } from './watch';

export interface GradeOptions extends GradingOptions {
  format: Format;
  replay?: string;
  watch?: boolean;
}

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** The command that plays the same games again. */
function commandFor(paths: string[], { assignment, seed, config }: GradeOptions): string {
  const flags = Object.entries({ assignment, seed, config }).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  return `${process.env.RPSKIT_COMMAND ?? 'rpskit'} grade ${[...paths, ...flags].map(quoted).join(' ')}`;
}

async function replay(grader: Grader, paths: string[], id: string, settings: Settings): Promise<void> {
  const transcript = await grader.withBuild(await readUploadAt(paths), (assignment, { candidate }) => {
    if (!assignment.games) throw new UsageError(`${assignment.title} has no games to replay.`);
    return assignment.games.replay(candidate, settings, grader.goldenGames(assignment), id);
  });
  process.stdout.write(renderTranscript(transcript));
}

async function gradeOnce(grader: Grader, paths: string[], options: GradeOptions): Promise<void> {
  const graded = await grader.grade(await readUploadAt(paths));
  const colour = isatty(1) && !process.env.NO_COLOR;
  process.stdout.write(await render(graded, options.format, { colour, command: commandFor(paths, options) }));
  process.exitCode = graded.report.judged ? Number(graded.report.checks.some(isFailure)) : COULD_NOT_GRADE;
}

export async function runGrade(paths: string[], options: GradeOptions, assignments: Assignment[]): Promise<void> {
  let grader: Grader | undefined;
  let settings: Settings | undefined;
  try {
    const chosen = (settings = await settingsFrom(options, assignments));
    const opened = (grader = new Grader(assignments, chosen, { sandbox: sandboxIfAny(options), jobs: 1 }));
    const run = (): Promise<void> =>
      options.replay ? replay(opened, paths, options.replay, chosen) : gradeOnce(opened, paths, options);
    await (options.watch ? onEachSave(paths, () => run().catch(complain)) : run());
  } catch (error) {
    const assignment = assignments.find(({ id }) => id === settings?.assignment);
    const problem = { problem: explain(error), isUploads: error instanceof UploadError, assignment };
    complain(error);
    process.stdout.write(PLATFORM_FORMATS[options.format]?.(problem) ?? '');
  } finally {
    grader?.close();
  }
}
