import { GAME_RANDOM, GAME_WORDING } from '../../../model/recorded';
import type { DraftCheck } from '../../studio';
import type { Plan } from '../plan';
import { type Form, hasWords } from '../reading/forms';
import { linesOf } from '../reading/steps';
import { likeness } from '../reading/words';
import { searchFor } from '../recording/prompts';

interface Group {
  lines: Form[];
  after: Form[];
}

const SMALL_WORDS = /^(a|an|the|you|your|i|is|are|it|of|to|in|and|or|with|that|this|have|has|enter|please)$/;

/** A pattern that finds this form's lines and no others, if there is one. */
export function partOf(form: Form, plan: Plan): string | undefined {
  const samples = plan.games.flatMap(({ steps, transcript }) => {
    const lines = linesOf(transcript);
    const own = new Set(steps.flatMap((step) => (step.form === form ? step.line : [])));
    return lines.map(({ number, text }) => ({ text, isOwn: own.has(number) }));
  });
  const pieces = form.pattern.split('{text}').map((piece) => piece.trim());
  const telling = pieces
    .sort((a, b) => b.length - a.length)
    .find((piece) => {
      const search = searchFor(piece);
      const found = samples.filter(({ text }) => search.test(text));
      return piece !== '' && found.length > 0 && found.every(({ isOwn }) => isOwn);
    });
  return telling ?? (form.shape.hasText ? form.pattern : undefined);
}

function shareLine(a: Form, b: Form, { games }: Plan): boolean {
  return games.some(({ steps }) =>
    steps.some((step) => step.form === a && steps.some(({ form, line }) => form === b && line === step.line)),
  );
}

/** A group for each decision, and one for each run of lines with values. */
function groupsIn(plan: Plan): Group[] {
  const { forms } = plan.reader;
  const groups: Group[] = [];
  for (const form of forms.filter(({ shape }) => shape.valueCount > 0)) {
    const isRun = (last: Form): boolean =>
      shareLine(last, form, plan) ||
      (plan.rivalsOf(form).includes(last) && likeness(form.shape.words, last.shape.words) > 0.5) ||
      (plan.after(last).size === 1 && plan.after(last).has(form) && !plan.prompts.has(last));
    const group = groups.find(({ lines }) => lines.some(isRun));
    if (group) group.lines.push(form);
    else groups.push({ lines: [form], after: [] });
  }
  for (const form of forms.filter((it) => plan.after(it).size > 1)) {
    const isRival = (other: Form): boolean => plan.rivalsOf(form).includes(other);
    const group = groups.find(({ lines }) => lines.includes(form)) ?? groups.find(({ after }) => after.some(isRival));
    if (group) group.after.push(form);
    else groups.push({ lines: [], after: [form] });
  }
  const placeOf = ({ lines, after }: Group): number => forms.indexOf((lines[0] ?? after[0]) as Form);
  return groups.sort((a, b) => placeOf(a) - placeOf(b));
}

function idFor({ pattern }: Form, taken: string[]): string {
  const all =
    pattern
      .replace(/\{\w+\}/g, '')
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  const telling = all.filter((word) => !SMALL_WORDS.test(word));
  const words = telling.length > 0 ? telling : all;
  const name = `game.${[...new Set(words)].slice(0, 2).join('-') || 'rows'}`;
  let id = name;
  for (let count = 2; taken.includes(id); count++) id = `${name}-${count}`;
  return id;
}

export function guessChecks(plan: Plan): DraftCheck[] {
  const checks: DraftCheck[] = [];
  for (const group of groupsIn(plan)) {
    const [lines = [], after = []] = [group.lines, group.after].map((forms) =>
      forms.flatMap((it) => partOf(it, plan) ?? []),
    );
    const keys = Object.entries({ lines, after }).flatMap(([key, parts]) =>
      parts.length > 0 ? `${key}: [${parts.map((part) => JSON.stringify(part)).join(', ')}]` : [],
    );
    const first = (group.lines[0] ?? group.after[0]) as Form;
    const name = hasWords(first) ? first.pattern.replace(/\{\w+\}/g, '…') : 'each row';
    if (keys.length === 0) continue;
    checks.push({
      id: idFor(first, [GAME_WORDING, GAME_RANDOM, ...checks.map(({ id }) => id)]),
      title: lines.length > 0 ? `the values are right in: ${name}` : `the right thing happens after: ${name}`,
      keys,
      comment:
        checks.length === 0
          ? 'A check owns the values in its "lines", and what happens next "after" a line. Join or split these.'
          : undefined,
    });
  }
  return checks;
}
