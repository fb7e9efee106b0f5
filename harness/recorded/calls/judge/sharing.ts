import type { Playable } from '../../../model/candidate';
import { declarationOf } from '../../../model/source-lines';
import type { Binder } from '../binding';
import type { Member, Plan } from '../cases';
import type { Detours } from '../stage';
import { type Trial, wrongLooks } from './trials';

/** The readers through which making one object was seen to change another. */
export function sharedReadersIn(trial: Trial): Member[] {
  const { member, variable, args } = trial.call;
  const ofOthers = wrongLooks(trial).filter((look) => ![variable, ...args].includes(look.variable));
  return member.isMaker ? ofOthers.flatMap(({ readers }) => readers[0]?.member ?? []) : [];
}

/** The submission with no `static` before these readers' fields, nor before the methods that should have none. */
export function withoutSharing(
  binder: Binder,
  plan: Plan,
  shared: Member[],
  { mends }: Detours,
): Promise<Playable | undefined> {
  const { candidate } = binder;
  const declarations = plan.members.flatMap((member) => {
    const { shape, method } = binder.bind(member) ?? {};
    const field = shared.includes(member) && shape?.fields.find(({ name }) => name === mends.get(member));
    return [field, !member.isStatic && method].flatMap(
      (it) => (shape && it && declarationOf(candidate, shape, it)) || [],
    );
  });
  const changed = candidate.sources.map(({ path, text }) => {
    const isListed = (index: number): boolean =>
      declarations.some(({ file, line }) => file === path && line === index + 1);
    const lines = text.split('\n').map((line, index) => (isListed(index) ? line.replace(/\bstatic\b/, '') : line));
    return { path, text: lines.join('\n') };
  });
  return candidate.mutant(changed);
}
