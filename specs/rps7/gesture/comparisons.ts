import type { Candidate } from '../../../harness/model/candidate';
import {
  ANY_TYPE,
  type ClassShape,
  type MethodShape,
  type Observation,
  type Operand,
  Script,
  type Value,
} from '../../../harness/model/probe';
import { isSame, keyOf, OBJECT } from '../../common/values';
import { best, hasSignature } from '../signatures';
import type { Construction } from './construction';
import type { Draws } from './draws';

/** A method's answers for every ordered pair of values. */
export interface Comparison {
  method: MethodShape;
  /** A returned gesture or value is given as `own` or `other`. */
  answerFor(own: Value, other: Value): Observation;
}

const COMPARING =
  /compar|beat|win|defeat|los[est]|versus|vs|against|outcome|result|fight|battle|judge|duel|match|better|stronger|check|evaluat/i;
const NOT_COMPARING =
  /^(equals?|is_?(same|tie|equal|valid|draw)\w*|ties?(With)?|same\w*|matches|set\w*|valueOf|of|from\w*|toString|\w*name\w*|verb\w*|describe\w*|\w*phrase\w*)$/i;

interface Binding {
  owner: ClassShape;
  method: MethodShape;
}

/** Binds by shape, name and use. What a method answers plays no part, so a stub or an inverted method is bound too. */
function bind(candidate: Candidate, shape: ClassShape, { field }: Draws, signature?: string): Binding[] {
  const valueType = shape.fields.find(({ name }) => name === field)?.type;
  const valueEnum = candidate.classes.filter(({ type, constants }) => constants && type === valueType);
  const plausible = [shape, ...valueEnum].flatMap((owner) =>
    owner.methods
      .filter(
        ({ params, returns, isStatic }) =>
          returns !== 'void' && (params.length === 2 || (params.length === 1 && !isStatic)),
      )
      .filter(({ params }) => params.every((type) => [shape.type, valueType, OBJECT, ANY_TYPE].includes(type)))
      .filter((method) => (signature ? hasSignature(method, signature) : !NOT_COMPARING.test(method.name)))
      .filter(({ name, params }) => signature || COMPARING.test(name) || params[0] === shape.type || owner === shape)
      .map((method) => ({ owner, method })),
  );
  return best(plausible, ({ owner, method: { name, params, isCalled, isPublic } }) => {
    const looksTheJob = COMPARING.test(name) || params[0] === shape.type;
    return (
      16 * Number(looksTheJob) +
      8 * Number(owner === shape) +
      4 * Number(isCalled) +
      2 * Number(COMPARING.test(name)) +
      Number(isPublic)
    );
  }).filter(
    ({ method }) => signature || COMPARING.test(method.name) || method.params[0] === shape.type || method.isCalled,
  );
}

async function tabulate(
  candidate: Candidate,
  shape: ClassShape,
  { owner, method }: Binding,
  values: Value[],
  { make }: Construction,
  byValue: boolean,
): Promise<Comparison> {
  const script = new Script();
  const sides = (): { value: Value; gesture: Operand & { slot: number } }[] =>
    values.map((value) => ({ value, gesture: make(script, value) }));
  const [owns, others] = [sides(), sides()];
  const calls = owns.flatMap((own) =>
    others.map((other) => {
      const args = (method.params.length === 2 ? [own, other] : [other]).map((side, index) =>
        byValue || ![shape.type, OBJECT, ANY_TYPE].includes(method.params[index] ?? '') ? side.value : side.gesture,
      );
      const target = method.isStatic ? null : owner === shape ? own.gesture : own.value;
      return { own, other, slot: script.call(owner, target, method, args) };
    }),
  );
  const seen = await candidate.probe(script);
  const returnsGesture = calls.every(
    ({ own, other, slot }) =>
      isSame(own.value, other.value) || [own, other].some((side) => isSame(seen(slot).value, side.value)),
  );
  const answers = new Map(
    calls.map(({ own, other, slot }) => {
      const { value } = seen(slot);
      const isSide = (side: typeof own): boolean =>
        typeof value === 'object' && value?.kind === 'object'
          ? value.slot === side.gesture.slot
          : returnsGesture && isSame(value, side.value);
      const side = isSide(own) ? 'own' : isSide(other) ? 'other' : undefined;
      return [
        keyOf(own.value) + keyOf(other.value),
        side ? { value: isSame(own.value, other.value) ? 'tie' : side } : seen(slot),
      ];
    }),
  );
  return { method, answerFor: (own, other) => answers.get(keyOf(own) + keyOf(other)) ?? {} };
}

/** Whether an answer depends on the second gesture at all. */
function looksAtOther({ answerFor }: Comparison, values: Value[]): boolean {
  return values.every((own) => new Set(values.map((other) => keyOf(answerFor(own, other).value))).size > 1);
}

export async function examineComparisons(
  candidate: Candidate,
  shape: ClassShape,
  draws: Draws,
  construction: Construction,
  values: Value[],
  signature?: string,
): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  for (const binding of bind(candidate, shape, draws, signature)) {
    const byGesture = await tabulate(candidate, shape, binding, values, construction, false);
    // JavaScript does not say whether a parameter is a gesture or its value.
    const isUnclear = binding.method.returns === ANY_TYPE && !looksAtOther(byGesture, values);
    const byValue = isUnclear ? await tabulate(candidate, shape, binding, values, construction, true) : undefined;
    comparisons.push(byValue && looksAtOther(byValue, values) ? byValue : byGesture);
  }
  return comparisons;
}
