import { type Call, type Case, changes, type GoldenCase, signatureOf, stateOf } from '../cases';
import { orderOf } from '../kinds';
import type { Drawing } from './drawing';
import type { Listing } from './listing';
import { caseOf, copyOf, type Recipe, recipeIn } from './recipes';

// An object can read rightly after a call and still hold something else inside, such as minutes that were never wrapped.
// That shows only when it is compared with a new object that reads the same.

/** A call, the object that it changed or gave, and a way to make one that reads as that does. */
interface Twins {
  call: Recipe;
  object: Recipe;
  twin: Recipe;
  /** The member, and which way each value moved. */
  kind: string;
}

function twinsIn({ calls, expected: [effects] }: GoldenCase, { made }: Drawing): Twins[] {
  const last = calls.at(-1) as Call;
  const [before, after] = [effects.at(-2), effects.at(-1)];
  const maker = calls.find(({ variable }) => variable && variable === last.target);
  if (!maker || !(last.variable || changes(before, after))) return [];
  const target = recipeIn(calls, maker);
  const call = { ...recipeIn(calls, last), target };
  const object = last.variable ? call : target;
  const state = stateOf(after, last.variable ?? last.target);
  const twin = made.get(object.member.returns)?.find(({ shows }) => shows?.join() === state.join());
  const kind = `${signatureOf(last.member)} ${orderOf(stateOf(before, last.target), state)}`;
  return twin && state.length > 0 ? [{ call, object, twin, kind }] : [];
}

/** For the first of the cases of each kind: its call, and then the comparison of its object with a twin. */
export function twinCases(comparison: Listing, cases: GoldenCase[], drawing: Drawing): Case[] {
  const { member } = comparison;
  const all = cases
    .flatMap((it) => twinsIn(it, drawing))
    .filter(({ object }) => object.member.returns === member.owner);
  const firsts = all.filter(({ kind }, index) => all.findIndex((other) => other.kind === kind) === index);
  return firsts.map(({ call, object, twin }) =>
    caseOf([call, { member, target: object, args: [copyOf(twin)] }], drawing.readers),
  );
}

/** Whether a method only tells how its object stands to another of its class, as `equals` does. */
export function isComparison({ member, args: [choices, ...more] }: Listing): boolean {
  const takesItsLike = choices?.some((choice) => choice.kind === 'class' && choice.type === member.owner);
  return !member.isStatic && more.length === 0 && takesItsLike === true && ['boolean', 'int'].includes(member.returns);
}
