import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createTwoFilesPatch } from 'diff';
import writeFileAtomic from 'write-file-atomic';
import { pathInConfig, readConfig } from '../config/settings';
import { readUploadAt } from '../intake/upload';
import { formatGolden, GOLDEN_EXTENSION, kitGoldenFolder, readGoldenFolder } from '../judge/golden';
import { Grader } from '../judge/grader';
import type { Assignment } from '../model/assignment';
import { UsageError } from '../model/errors';
import { printable } from '../report/visible';
import { type GradingOptions, sandboxIfAny, settingsFrom } from './grading-options';
import { referencePath } from './reference';

export interface FixturesOptions extends Pick<GradingOptions, 'config' | 'sandbox'> {
  check?: boolean;
  from?: string;
}

async function record(
  assignment: Assignment,
  options: FixturesOptions,
  assignments: Assignment[],
): Promise<Record<string, string>> {
  const settings = await settingsFrom({ ...options, assignment: assignment.id }, assignments);
  const upload = await readUploadAt([options.from ?? referencePath(assignment.id, 'java')]);
  const grader = new Grader(assignments, settings, { sandbox: sandboxIfAny(options), jobs: 1 });
  try {
    const games = await grader.withBuild(upload, async (_, { candidate }) =>
      assignment.games?.record(candidate, settings),
    );
    const origin = `Recorded by "rpskit fixtures" from ${options.from ? "an instructor's solution" : `the ${assignment.id} reference`}.`;
    return Object.fromEntries((games ?? []).map((game) => [game.name, formatGolden(game, origin)]));
  } finally {
    grader.close();
  }
}

/** Prints what differs, writes it unless this is only a check, and returns how many files differ. */
function update(folder: string, recorded: Record<string, string>, isCheck: boolean): number {
  const stored = readGoldenFolder(folder);
  const changed = Object.keys({ ...stored, ...recorded }).filter((name) => stored[name] !== recorded[name]);
  for (const name of changed.sort()) {
    const [file, text] = [name + GOLDEN_EXTENSION, recorded[name]];
    process.stdout.write(
      printable(createTwoFilesPatch(file, file, stored[name] ?? '', text ?? '', 'stored', 'recorded', { context: 1 })),
    );
    if (isCheck) continue;
    mkdirSync(folder, { recursive: true });
    if (text === undefined) rmSync(join(folder, file));
    else writeFileAtomic.sync(join(folder, file), text);
  }
  return changed.length;
}

export async function runFixtures(options: FixturesOptions, assignments: Assignment[]): Promise<void> {
  const { golden } = await readConfig(options.config, assignments);
  if (options.config && !golden) {
    throw new UsageError(
      `${options.config} names no folder for the course's golden files; add a line such as "golden: golden".`,
    );
  }
  for (const assignment of assignments.filter(({ games }) => games)) {
    const folder = golden ? pathInConfig(options.config, golden) : kitGoldenFolder(assignment.id);
    const recorded = await record(assignment, options, assignments);
    const count = update(folder, recorded, options.check === true);
    const verb = options.check ? 'out of date' : 'changed';
    process.stdout.write(`${assignment.title}: ${Object.keys(recorded).length} golden games, ${count} ${verb}.\n`);
    if (options.check && count > 0) process.exitCode = 1;
  }
}
