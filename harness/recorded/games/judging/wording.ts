import type { Plan } from '../plan';
import { type Fault, type LogicFault, placeOfFault, type Slip, type Verdict } from './judge';

/** Each wrongly worded line costs an equal share of the wording's points. */
const WRONG_LINES_FOR_NOTHING = 4;

/** Without the missing lines that a logic check pays for: absent ones, and those of a branch that is never taken. */
export function unpaidSlips({ games, dictionary }: Verdict, plan: Plan, charged: Fault[], absent: Fault[]): Slip[] {
  const paid = new Set(absent.map(placeOfFault));
  const isNeverTaken = ({ wanted: { form } }: Slip): boolean =>
    form !== undefined &&
    !dictionary.printed.has(form) &&
    charged.some(({ wanted, given }) => wanted.form === form && given.exact && plan.areSiblings(form, given.exact));
  return games.flatMap(({ slips }) => {
    const branch = slips.find((slip) => slip.kind === 'missing' && isNeverTaken(slip))?.wanted.line ?? Infinity;
    return slips.filter(
      (slip) => slip.kind !== 'missing' || (slip.wanted.line < branch && !paid.has(placeOfFault(slip))),
    );
  });
}

export function shareOfWording(faults: Fault[], plan: Plan): number {
  const lines = plan.reader.forms.filter(({ isFree }) => !isFree).length;
  const wrong = new Set(faults.map(({ wanted }) => wanted.form ?? wanted.previous)).size;
  return Math.max(0, 1 - wrong / Math.min(lines, WRONG_LINES_FOR_NOTHING));
}

/** Where a program that never gets to the solution's closing lines stops short. */
export function unfinishedAt({ dictionary }: Verdict, plan: Plan, charged: LogicFault[]): LogicFault | undefined {
  const closing = plan.reader.forms.filter((form) => plan.after(form).has('end'));
  const isClosed = closing.some((form) => dictionary.printed.has(form));
  return isClosed ? undefined : charged.find(({ given }) => given.kind === 'end');
}
