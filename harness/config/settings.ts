import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { core } from 'zod';
import { decodeText } from '../intake/decode';
import { MEGABYTE } from '../intake/limits';
import { readGoldenFolder } from '../judge/golden';
import type { Assignment } from '../model/assignment';
import { messageOf, UsageError } from '../model/errors';
import type { Settings } from '../model/settings';
import { type Config, configSchema } from './schema';

export type Overrides = Partial<Pick<Settings, 'assignment' | 'profile' | 'seed'>> & { config?: string };

function readText(path: string, what: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UsageError(`${what} ${path} ${stats ? 'is not a file' : 'does not exist'}.`);
  if (stats.size > MEGABYTE) throw new UsageError(`${what} ${path} is larger than 1 MB, the limit.`);
  return decodeText(readFileSync(path));
}

async function readYaml(path: string): Promise<unknown> {
  const typed = readText(path, 'The config file').replaceAll('\u00a0', ' ');
  if (typed.trim() === '') throw new UsageError(`The config file ${path} is empty.`);
  // YAML forbids tabs in indentation, but editors put them there, each for one level.
  const level = /^ +(?=[^ \t#\n])/m.exec(typed)?.[0] ?? '  ';
  const text = typed.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', level));
  const { parse } = await import('yaml');
  try {
    return parse(text, { logLevel: 'error' });
  } catch (error) {
    throw new UsageError(`${path}: ${messageOf(error).split('\n')[0]?.replace(/:$/, '')}.`);
  }
}

function describe(issue: core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') {
    return `${[...issue.path, issue.keys[0]].join('.')} is not a known key (see docs/config.md)`;
  }
  return `${issue.path.join('.') || 'the file must hold keys and values'}: ${issue.message}`;
}

export async function readConfig(path: string | undefined, assignments: Assignment[]): Promise<Config> {
  const parsed = configSchema(assignments).safeParse(path === undefined ? {} : await readYaml(path));
  if (!parsed.success) throw new UsageError(`${path}: ${parsed.error.issues.map(describe).join('; ')}.`);
  return parsed.data;
}

/** Paths in a config start from its own folder. */
export function pathInConfig(configPath: string | undefined, path: string): string {
  return resolve(dirname(configPath ?? '.'), path.replaceAll('\\', '/'));
}

function checkstyleOf({ checkstyle }: Config, configPath?: string): Settings['checkstyle'] {
  if (checkstyle === undefined) return undefined;
  if (checkstyle.toLowerCase() === 'kit') return {};
  return { xml: readText(pathInConfig(configPath, checkstyle), `${configPath}: checkstyle: the file`) };
}

export async function loadSettings(overrides: Overrides, assignments: Assignment[]): Promise<Settings> {
  const config = await readConfig(overrides.config, assignments);
  const assignment = overrides.assignment ?? config.assignment;
  if (assignment !== undefined && !assignments.some(({ id }) => id === assignment)) {
    throw new UsageError(
      `There is no assignment "${assignment}"; choose ${assignments.map(({ id }) => id).join(' or ')}.`,
    );
  }
  return {
    assignment,
    profile: overrides.profile ?? config.profile,
    seed: overrides.seed ?? config.seed,
    points: config.points as Settings['points'],
    javaRelease: config.javaRelease,
    checkstyle: checkstyleOf(config, overrides.config),
    golden: config.golden === undefined ? undefined : readGoldenFolder(pathInConfig(overrides.config, config.golden)),
    limits: config.limits,
    options: Object.fromEntries(assignments.map(({ id }) => [id, config[id]])),
  };
}
