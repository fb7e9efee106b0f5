import type { Candidate, Dice, Playable } from '../../model/candidate';
import { type Observation, type Operand, Script, type Slot } from '../../model/probe';
import type { Ending } from '../../model/transcript';
import { Binder } from './binding';
import {
  type Call,
  type Case,
  type Effect,
  isVariable,
  LITERAL,
  type Look,
  looksAfter,
  looksAt,
  type Member,
  NEW,
  NOTHING,
  PRINTED,
  type Readers,
  RESULT,
  THROWS,
  variableIn,
} from './cases';
import { overRuns, REPEATS } from './chance';
import { AN_OBJECT, operandOf, resultText } from './java-text';
import { classesWithState } from './statics';

export interface Sighting {
  text: string;
  trouble?: Ending;
  /** For a case that was run many times: how often its rarest value came up. */
  rarest?: number;
}

/** As an Effect, less whatever could not be tried. */
export type Sightings = Record<string, Sighting>;

/** Ways round the faults of a class's readers and constructor. Each names a field, by its reader. */
export interface Detours {
  /** The reader is wrong, so the field is read in its place. */
  standIns: Map<Member, string>;
  /** The constructor is wrong, so the field is set to what the reader should give. */
  mends: Map<Member, string>;
}

export interface Stage {
  playable: Playable;
  binder: Binder;
  readers: Readers;
  /** The classes that are loaded anew for each case. */
  stateful: Set<string>;
  detours?: Detours;
  dice?: Dice;
}

/** Cases in one script, so that no script comes near the limit on time. */
const BATCH = 150;

export function stageFor(candidate: Candidate, readers: Readers): Stage {
  return { playable: candidate, binder: new Binder(candidate), readers, stateful: classesWithState(candidate) };
}

type Variables = Map<string, Slot>;

/** Adds one call to a script, unless the submission lacks its member or one of its objects. */
function addCall(
  script: Script,
  binder: Binder,
  { member, args }: Call,
  target: Slot | null | undefined,
  variables?: Variables,
): Slot | undefined {
  if (member.name === LITERAL) {
    const [type = ''] = member.params;
    return script.hold(type, operandOf(args.join(), type));
  }
  const binding = binder.bind(member);
  if (!binding || target === undefined || args.some((text) => isVariable(text) && !variables?.has(text)))
    return undefined;
  const { shape, method, params, order } = binding;
  const operands = order.map((from, index): Operand => {
    const text = args[from] ?? 'null';
    return variables?.get(text) ?? operandOf(text, params[index] ?? '');
  });
  if (!method) return script.create(shape, params, operands);
  if (member.name !== NEW) return script.call(shape, target, method, operands);
  const made = script.create(shape, [], []);
  script.call(shape, made, method, operands);
  return made;
}

function addLook(script: Script, { binder, detours }: Stage, look: Look, object: Slot): Slot | undefined {
  if (look.readers.length === 0) return script.hold('java.lang.Object', object);
  return look.readers.reduce((holder: Slot | undefined, reader) => {
    const field = detours?.standIns.get(reader.member);
    const shape = field && binder.shapeOf(reader.member.owner);
    return holder && shape ? script.get(shape, holder, field) : addCall(script, binder, reader, holder);
  }, object);
}

function addMends(script: Script, { binder, readers, detours }: Stage, call: Call, object: Slot, wanted: Effect): void {
  const shape = binder.shapeOf(call.member.returns);
  for (const look of looksAt(readers, call)) {
    const [reader, ...inner] = look.readers;
    const field = shape?.fields.find(({ name }) => reader && name === detours?.mends.get(reader.member));
    const text = wanted[look.label];
    if (shape && field && text && inner.length === 0)
      script.set(shape, object, field.name, operandOf(text, field.type));
  }
}

type Slots = [label: string, slot: Slot][];

function addCase(script: Script, stage: Stage, it: Case & { expected?: Effect[][] }): Slots[] {
  const variables: Variables = new Map();
  const { binder, stateful } = stage;
  if (stateful.size > 0 && it.calls.some(({ member }) => stateful.has(binder.nameOf(member.owner)))) script.reload();
  return it.calls.map((call, index) => {
    const result = addCall(script, binder, call, call.target ? variables.get(call.target) : null, variables);
    if (!result) return [];
    if (call.variable) variables.set(call.variable, result);
    if (stage.detours && index < it.setup)
      addMends(script, stage, call, result, it.expected?.[0]?.[it.setup - 1] ?? {});
    const slots: Slots = [[RESULT, result]];
    for (const look of looksAfter(stage.readers, it, index)) {
      const object = variables.get(look.variable);
      const slot = object && addLook(script, stage, look, object);
      if (slot) slots.push([look.label, slot]);
    }
    return slots;
  });
}

function sightingOf(observation: Observation, type = ''): Sighting {
  const { trouble } = observation;
  if (!trouble) return { text: resultText(observation, type) };
  return { text: trouble.kind === 'crash' ? THROWS + trouble.error : 'does not return', trouble };
}

/** Spaces at the ends of lines, and line ends after the last one, cannot be seen on a screen. */
function printedText({ printed = '' }: Observation): string {
  return printed.replace(/[ \t\r]+$/gm, '').trimEnd();
}

function sightingsOf(
  { calls }: Case,
  slots: Slots[],
  observed: (slot: Slot) => Observation,
  binder: Binder,
): Sightings[] {
  const absent = new Set<string>();
  return calls.map(({ member, variable }, index) => {
    const sightings: Sightings = {};
    for (const [label, slot] of slots[index] ?? []) {
      const observation = observed(slot);
      if (observation.untried || (absent.size > 0 && absent.has(variableIn(label)))) continue;
      const sighting = sightingOf(observation, label === RESULT ? member.returns : '');
      sightings[label] = sighting;
      if (label !== RESULT) continue;
      const isVoid =
        member.returns === 'void' || (member.name !== NEW && binder.bind(member)?.method?.returns === 'void');
      if (isVoid && !sighting.trouble) sighting.text = NOTHING;
      if (variable && member.name !== LITERAL && sighting.text !== AN_OBJECT) absent.add(variable);
      const printed = printedText(observation);
      if (printed) sightings[PRINTED] = { text: JSON.stringify(printed) };
    }
    return sightings;
  });
}

async function performOnce(stage: Stage, cases: Case[], batchSize = BATCH): Promise<Sightings[][]> {
  const seen: Sightings[][] = [];
  for (let start = 0; start < cases.length; start += batchSize) {
    const batch = cases.slice(start, start + batchSize);
    const script = new Script(stage.dice);
    const slots = batch.map((it) => addCase(script, stage, it));
    const observed = await stage.playable.probe(script);
    seen.push(...batch.map((it, index) => sightingsOf(it, slots[index] ?? [], observed, stage.binder)));
  }
  return seen;
}

/** Runs the cases, and gives what each of their calls did. */
export async function perform(stage: Stage, cases: Case[]): Promise<Sightings[][]> {
  const certain = await performOnce(
    stage,
    cases.filter(({ isRandom }) => !isRandom),
  );
  const seen: Sightings[][] = [];
  for (const it of cases) {
    if (it.isRandom) seen.push(overRuns(await performOnce(stage, Array<Case>(REPEATS).fill(it), REPEATS)));
    else seen.push(certain.shift() ?? []);
  }
  return seen;
}
