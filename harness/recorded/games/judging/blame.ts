import { GAME_WORDING } from '../../../model/recorded';
import type { GoldenStep, Plan } from '../plan';
import type { Form } from '../reading/forms';
import type { AlignedGame } from './align';
import type { Dictionary } from './dictionary';
import type { Move } from './walk';

/** The owner of the last decision before a step. */
function lastDecider(steps: GoldenStep[], step: GoldenStep): string | undefined {
  return steps.slice(0, steps.indexOf(step)).findLast(({ form }) => form?.decides)?.form?.decides;
}

/** The owner of the decision by which the solution comes to end with this form. */
function ownerOfEnding(last: Form | undefined, plan: Plan): string | undefined {
  for (const { steps } of plan.games) {
    const end = steps.at(-1) as GoldenStep;
    if (end.kind === 'end' && end.previous === last) return lastDecider(steps, end);
  }
  return undefined;
}

/** The owner of the first line or decision from this form on. */
function nextOwner(form: Form, plan: Plan): string | undefined {
  const ahead = new Set([form]);
  for (const it of ahead) {
    if (it.owner ?? it.decides) return it.owner ?? it.decides;
    for (const next of plan.after(it)) if (next !== 'end') ahead.add(next);
  }
  return undefined;
}

/** Whether a check has no value and no decision, so that it can only be about when its lines come. */
function ownsOnlyComings(owner: string, { reader }: Plan): boolean {
  return reader.forms.every((it) => it.decides !== owner && (it.owner !== owner || it.shape.valueCount === 0));
}

/** The check that owns the decision at which a game went another way. */
export function ownerOfDecision(
  { kind, wanted, given }: Move,
  game: AlignedGame,
  plan: Plan,
  dictionary: Dictionary,
): string {
  const { steps } = game.golden;
  const [printed] = dictionary.meanings.get(given.key) ?? [];
  const isTrouble = given.kind === 'trouble';
  const branches = plan.after(wanted.previous);

  // A program that leaps to its closing lines, where the solution has no such choice, is wrong about when to end.
  const rest = game.steps.slice(game.steps.indexOf(given));
  const endsHere = game.transcript.ending.kind === 'exit' && rest.every(({ kind }) => kind !== 'read');
  const isRefusalDue = plan.prompts.has(wanted.previous) && plan.after(wanted.form).has(wanted.previous as Form);
  if (printed && endsHere && !branches.has(printed) && !isRefusalDue) {
    const last = rest.flatMap(({ key }) => dictionary.meanings.get(key) ?? []).at(-1);
    const isDue = steps.slice(steps.indexOf(wanted)).every(({ kind }) => kind !== 'read');
    const owner = isDue ? undefined : ownerOfEnding(last, plan);
    if (owner) return owner;
  }

  // One that ends where the solution has no choice, or before a line that it never prints, lacks the work that is next.
  if (given.kind === 'end' && !branches.has('end') && wanted.form) {
    const owner =
      branches.size === 1 || !dictionary.printed.has(wanted.form) ? nextOwner(wanted.form, plan) : undefined;
    if (owner) return owner;
  }

  const byLine = wanted.form?.owner;
  if (byLine && byLine === printed?.owner) return byLine;
  const isDecidersLine = printed?.owner === wanted.previous?.decides;
  if (byLine && branches.size > 1 && !isDecidersLine && ownsOnlyComings(byLine, plan)) return byLine;
  const isChoice = branches.size > 1;
  const comesBefore = wanted.form && plan.after(printed).has(wanted.form) && !plan.rivalsOf(wanted.form).length;
  const isAdded = kind === 'extra' || comesBefore || (!isChoice && !byLine);
  if (isAdded && !wanted.previous?.decides && printed?.owner) return printed.owner;
  return (
    (isChoice || !isTrouble ? wanted.previous?.decides : undefined) ??
    (isTrouble || isChoice || given.kind === 'end' ? byLine : undefined) ??
    (isChoice ? printed?.owner : undefined) ??
    lastDecider(steps, wanted) ??
    byLine ??
    steps.slice(0, steps.indexOf(wanted)).findLast(({ form }) => form?.owner)?.form?.owner ??
    plan.reader.forms.flatMap(({ owner, decides }) => decides ?? owner ?? [])[0] ??
    GAME_WORDING
  );
}
