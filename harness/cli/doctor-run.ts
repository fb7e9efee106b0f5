import { loadSettings } from '../config/settings';
import { Java } from '../languages/java/java';
import { findJdk } from '../languages/java/jdk';
import type { Assignment } from '../model/assignment';
import { forgetSandbox } from '../play/sandbox';
import { commandFor, install } from '../setup/install';
import { requirements } from '../setup/requirements';
import { COULD_NOT_GRADE } from './explain';

/** Compiles the kit's own Java now, so that the first real grading does not have to. */
async function prepareJava(assignments: Assignment[]): Promise<void> {
  const java = new Java(await loadSettings({}, assignments));
  try {
    await java.build([java.scan({ path: 'Empty.java', text: 'class Empty {}' })]);
  } finally {
    java.close();
  }
}

export async function runDoctor(
  options: { install?: boolean; quiet?: boolean },
  assignments: Assignment[],
): Promise<void> {
  if (options.install) {
    for (const { found, packages } of await requirements()) if (!found && packages) install(packages);
    forgetSandbox();
  }
  if (findJdk()) await prepareJava(assignments);
  for (const { name, found, without, packages, isEssential } of await requirements()) {
    const state = found
      ? `ok       ${found}`
      : `missing  ${without}${packages ? `\n${' '.repeat(21)}Run: ${commandFor(packages)}` : ''}`;
    if (!found || !options.quiet) process.stdout.write(`${name.padEnd(12)}${state}\n`);
    if (!found && isEssential) process.exitCode = COULD_NOT_GRADE;
  }
}
