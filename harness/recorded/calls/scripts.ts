import { type Operand, Script, type Slot } from '../../model/probe';
import { onceFor } from '../../system/once';
import type { Binder } from './binding';
import {
  type Call,
  type Case,
  type Effect,
  isVariable,
  LITERAL,
  type Look,
  looksAfter,
  looksAt,
  NEW,
  type Plan,
  RESULT,
} from './cases';
import { operandOf } from './java-text';
import type { Stage } from './stage';

/** Some cases as one script, with where each of their calls leaves its result and its looks. */
export interface Batch {
  cases: Case[];
  script: Script;
  slots: Slots[][];
}

/** Cases in one script, so that no script comes near the limit on time. */
const BATCH = 150;
const MOST_WAYS_KEPT = 4;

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

export type Slots = [label: string, slot: Slot][];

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

export function batchOf(stage: Stage, cases: Case[]): Batch {
  const script = new Script(stage.dice);
  return { cases, script, slots: cases.map((it) => addCase(script, stage, it)) };
}

/** The scripts for the cases that are not random. */
export function batchesOf(stage: Stage, cases: Case[]): Batch[] {
  const certain = cases.filter(({ isRandom }) => !isRandom);
  return Array.from({ length: Math.ceil(certain.length / BATCH) }, (_, index) =>
    batchOf(stage, certain.slice(index * BATCH, (index + 1) * BATCH)),
  );
}

const keptFor = onceFor<Plan, Map<string, Batch[]>>(() => new Map());

/** The same for a whole plan. Most students declare their members alike, and then share the scripts. */
export function sharedBatchesOf(stage: Stage, plan: Plan): Batch[] {
  const { binder, stateful, detours, dice } = stage;
  if (detours || dice || stateful.size > 0) return batchesOf(stage, plan.cases);
  const bindings = plan.members.map((member) => binder.bind(member));
  const way = JSON.stringify(bindings.map((it) => it && [it.shape.type, it.method?.name, it.params, it.order]));
  const kept = keptFor(plan);
  const batches = kept.get(way) ?? batchesOf(stage, plan.cases);
  kept.delete(way);
  kept.set(way, batches);
  for (const oldest of [...kept.keys()].slice(0, -MOST_WAYS_KEPT)) kept.delete(oldest);
  return batches;
}
