import { existsSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cuesOf } from '../../model/candidate';
import type { Operand, Step } from '../../model/probe';
import type { RunLimits } from '../../model/settings';
import { temporaryFolder } from '../../system/cleanup';
import { onceFor } from '../../system/once';
import { PLAIN_RUN, type RunRequest } from '../session/request';
import type { Driver } from '../session/session';
import type { Helpers } from './helpers';
import { type Jdk, LEAN_JVM, NEUTRAL_LOCALE } from './jdk';
import { commandFor } from './startup-archive';

const DRIVER_JVM = [
  ...LEAN_JVM,
  ...NEUTRAL_LOCALE,
  ...['-Xlog:disable', '-XX:+DisableAttachMechanism', '-Xms16m'],
  ...['-Djava.awt.headless=true', '-Duser.timezone=UTC', '-XX:-OmitStackTraceInFastThrow'],
  // In so short a life, inlining more costs the compiler more time than it saves.
  '-XX:C1MaxInlineSize=8',
  // So does the class that Java 17 would generate for each method that reflection calls often.
  `-Dsun.reflect.inflationThreshold=${2 ** 31 - 1}`,
  // Identity hashes otherwise differ from run to run, and with them default toString texts and HashMap orders.
  ...['-XX:+UnlockExperimentalVMOptions', '-XX:hashCode=2'],
];

/** Unlike a game, a script of more steps than this runs the same code often enough to repay compiling it early. */
const LONG_SCRIPT = 300;
const EAGER_JIT = ['-XX:CompileThresholdScaling=0.5'];

/** Escapes only the separators and what URLDecoder would change, so that most fields need no decoding. */
function encodeField(field: string | number | boolean): string {
  return String(field).replace(/[%+,\t\n]/g, encodeURIComponent);
}

/** The first letter tells Operands.java the kind. */
function encodeOperand(operand: Operand): string {
  if (operand === null) return '-';
  if (typeof operand !== 'object') return `${(typeof operand)[0]}${operand}`;
  switch (operand.kind) {
    case 'slot':
      return `@${operand.slot}`;
    case 'literal':
      return `l${operand.type} ${operand.text}`;
    case 'list':
      return `[${operand.items.map((item) => `,${operandField(item)}`).join('')}`;
    case 'fresh':
      return `f${operand.text}`;
    case 'constant':
      return `c${operand.type} ${operand.name}`;
    default:
      return operand.kind;
  }
}

function operandField(operand: Operand): string {
  const text = encodeOperand(operand);
  return text.startsWith('@') ? text : encodeField(text);
}

/** A script has thousands of steps and few actions, so each action is written once, and a step gives its number. */
const encodeScript = onceFor((steps: Step[]): string => {
  const actions = new Map<string, number>();
  const lines = steps.map(({ op, type, target, name, times, params, args }) => {
    // Java's names hold nothing that needs an escape.
    let action = `action\t${op}\t${type}\t${name}\t${times}`;
    for (const param of params) action += `\t${param}`;
    if (!actions.has(action)) actions.set(action, actions.size);
    let line = `step\t${actions.get(action)}\t${operandField(target)}`;
    for (const arg of args) line += `\t${operandField(arg)}`;
    return line;
  });
  return [...actions.keys(), ...lines].join('\n');
});

function encode({ steps, roundEnd, roundRestart, ...settings }: RunRequest): string {
  const cues = Object.entries({ roundEnd, roundRestart }).map(([key, kinds]) => [
    key,
    ...cuesOf(kinds).map((cue) => cue.map((words) => words.join('|')).join('\n')),
  ]);
  const lines = [
    ...Object.entries(settings).flatMap(([key, value]) => (value === undefined ? [] : [[key, value].flat()])),
    ...cues,
  ];
  return [
    ...lines.map((fields) => fields.map(encodeField).join('\t')),
    ...(steps.length > 0 ? [encodeScript(steps)] : []),
  ].join('\n');
}

/** Debian keeps a JDK's configuration in /etc, and conda keeps its libraries in the environment around it. */
function foldersOf({ home }: Jdk): string[] {
  const environment = dirname(dirname(home));
  const configuration = existsSync('/etc') ? readdirSync('/etc').filter((name) => /^java(-|$)/.test(name)) : [];
  return [
    existsSync(join(environment, 'conda-meta')) ? join(environment, 'lib') : home,
    ...configuration.map((name) => realpathSync(`/etc/${name}`)),
  ];
}

function rehearsalFolder(): string {
  const { path } = temporaryFolder();
  const limits = {
    cpuMillis: 60_000,
    waitMillis: 60_000,
    outputBytes: 10_000,
    memoryMegabytes: 0,
  };
  const dice = {
    seed: 1,
    roundSeeds: [1],
    sides: [2, 2],
    roundEnd: [[['y', '=']]],
    roundRestart: [],
    roundLimit: 9,
  };
  writeFileSync(join(path, 'request'), encode({ ...PLAIN_RUN, ...limits, ...dice, entry: 'rpskit.driver.Warmup' }));
  writeFileSync(join(path, 'classes'), '');
  return path;
}

export async function javaDriver(helpers: Helpers, limits: RunLimits): Promise<Driver> {
  const { command, files } = await commandFor(helpers, {
    name: 'driver',
    flags: [...DRIVER_JVM, `-Xmx${limits.memoryMegabytes}m`],
    mainClass: 'rpskit.driver.Driver',
    rehearsal: () => ({ args: [rehearsalFolder(), 'marker'], input: 'run\ny\ny\ny\n' }),
  });
  const visible = [...foldersOf(helpers.jdk), ...files];
  return {
    launchFor: ({ steps }) => ({
      command: (scratch) =>
        command.toSpliced(-1, 0, `-Djava.io.tmpdir=${scratch}`, ...(steps.length > LONG_SCRIPT ? EAGER_JIT : [])),
      visible,
    }),
    encode,
  };
}
