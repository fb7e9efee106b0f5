import { groupBy } from '../../../system/group';
import type { GoldenStep } from '../plan';
import type { Form } from '../reading/forms';
import { type Agreement, compareValues, numbersIn, squashed, type Value } from '../reading/words';
import type { AlignedGame } from './align';
import { isPaired, type Move } from './walk';

export interface ValueVerdict {
  /** `unseen`: the student's wording leaves a value out. */
  agreement: Agreement | 'unseen';
  wrong?: { wanted: Value; given: Value };
  /** With a wrong value: all the student's, in the order of the form's. */
  shown?: (Value | undefined)[];
}

/** A move with what surrounds it. */
interface Sample extends Move {
  /** What the student printed just before and after it. */
  nearby: string;
  /** The last answer. */
  typed: Value;
}

/** A value that is in the same place at least this often is taken to belong there. */
const OFTEN = 1 / 3;

function samplesOf({ moves, steps }: AlignedGame): Sample[] {
  const places = new Map(steps.map((step, index) => [step, index]));
  let typed = '';
  return moves.map((move) => {
    const at = places.get(move.given) ?? 0;
    const beside =
      move.kind === 'missing' ? steps.slice(Math.max(0, at - 1), at + 1) : steps.slice(Math.max(0, at - 2), at + 3);
    const nearby = beside.flatMap(({ kind, text }) => (kind === 'phrase' ? text : [])).join('\n');
    const sample: Sample = { ...move, nearby, typed: { kind: 'number', text: typed } };
    if (move.wanted.kind === 'read' && isPaired(move)) typed = move.given.text;
    return sample;
  });
}

function agrees(wanted?: Value, given?: Value): boolean {
  return wanted !== undefined && given !== undefined && compareValues(wanted, given) !== 'wrong';
}

/** For each of a form's values, its place among those of the student's own wording, if it has one. */
function slotsOf(samples: Sample[]): (number | undefined)[] {
  const { wanted, given } = samples[0] as Sample;
  const share = (value: number, slot: number): number =>
    samples.filter((it) => agrees(it.wanted.values[value], it.given.values[slot])).length / samples.length;
  const isEcho = (slot: number): boolean => samples.every((it) => agrees(it.typed, it.given.values[slot]));
  const isConstant = (slot: number): boolean => new Set(samples.map((it) => it.given.values[slot]?.text)).size === 1;
  const hasAsMany = given.values.length === wanted.values.length;
  const pairs = wanted.values
    .flatMap(({ kind }, value) =>
      given.values.flatMap((it, slot) => (it.kind === kind ? { value, slot, share: share(value, slot) } : [])),
    )
    .filter(({ slot, share }) => share === 1 || (!isEcho(slot) && (hasAsMany || (share >= OFTEN && !isConstant(slot)))))
    .sort((a, b) => b.share - a.share || Math.abs(a.value - a.slot) - Math.abs(b.value - b.slot));
  const slots: (number | undefined)[] = wanted.values.map(() => undefined);
  for (const { value, slot } of pairs) if (!slots.includes(slot)) slots[value] ??= slot;
  return slots;
}

function isNearby(value: Value, { nearby, wanted }: Sample): boolean {
  if (value.kind === 'text') return squashed(nearby).includes(squashed(value.text));
  return numbersIn(nearby).some((it) => compareValues(value, it, wanted.within) !== 'wrong');
}

/** The student's values, in the order of the form's. */
function givenValues(samples: Sample[]): Map<Sample, (Value | undefined)[]> {
  const groups = new Map<string, Sample[]>();
  const values = new Map<Sample, (Value | undefined)[]>();
  for (const sample of samples.filter(isPaired)) {
    const { wanted, given } = sample;
    if (given.exact === wanted.form) values.set(sample, given.values);
    else if (wanted.form?.shape.isBare && !given.key.startsWith('~'))
      values.set(sample, [{ kind: 'text', text: given.text }]);
    else {
      const name = `${wanted.form?.pattern}\n${given.key}`;
      groups.set(name, [...(groups.get(name) ?? []), sample]);
    }
  }
  for (const group of groups.values()) {
    const slots = slotsOf(group);
    for (const sample of group)
      values.set(
        sample,
        slots.map((slot) => sample.given.values[slot ?? -1]),
      );
  }
  return values;
}

function wrongConstantIn({ wanted, given }: Move): ValueVerdict['wrong'] {
  if (wanted.text === given.text) return undefined;
  const printed = numbersIn(given.text);
  return numbersIn(wanted.text)
    .flatMap((number, at) => (printed[at] ? { wanted: number, given: printed[at] } : []))
    .find((it) => !agrees(it.wanted, it.given));
}

/** A number that the solution never varies, as in "Nickels: 1", is a value after all if the student's is only sometimes right. */
function wrongConstants(games: AlignedGame[]): [GoldenStep, ValueVerdict][] {
  const fixed = games
    .flatMap(({ moves }) => moves.filter(isPaired))
    .filter(({ wanted, given }) => wanted.form?.owner && given.exact === wanted.form && wanted.values.length === 0);
  return [...groupBy(fixed, ({ wanted }) => wanted.form).values()].flatMap((moves) => {
    const verdicts = moves.flatMap((move): [GoldenStep, ValueVerdict][] => {
      const wrong = wrongConstantIn(move);
      return wrong ? [[move.wanted, { agreement: 'wrong', wrong }]] : [];
    });
    return verdicts.length < moves.length ? verdicts : [];
  });
}

/** Judges the values of every paired or missing step that has any. */
export function judgeValues(games: AlignedGame[]): Map<GoldenStep, ValueVerdict> {
  const hasValues = (it: Sample): boolean =>
    (isPaired(it) || it.kind === 'missing') && it.wanted.values.length > 0 && !it.wanted.form?.isFree;
  const byGame = games.map((game) => samplesOf(game).filter(hasValues));
  const samples = byGame.flat();
  const values = givenValues(samples);
  const isWrong = (sample: Sample): boolean =>
    sample.wanted.values.some((value, index) => {
      const given = values.get(sample)?.[index];
      return given && compareValues(value, given, sample.wanted.within) === 'wrong';
    });
  const isLost = (sample: Sample): boolean =>
    sample.wanted.values.some((value, index) => !values.get(sample)?.[index] && !isNearby(value, sample));

  // A value that is not on its own line has still been seen, if it is always on one close by. After a wrong value it
  // may be there but wrong too, so those places count only where there are no others.
  const sound = new Set(byGame.flatMap((game) => game.slice(0, game.findIndex(isWrong) + 1 || undefined)));
  const unseen = new Set<Form | undefined>();
  for (const [form, all] of groupBy(samples, ({ wanted }) => wanted.form)) {
    const telling = all.filter((it) => sound.has(it));
    if ((telling.length > 0 ? telling : all).some(isLost)) unseen.add(form);
  }

  const verdictOf = (sample: Sample): ValueVerdict => {
    const { form, within, values: wantedValues } = sample.wanted;
    const compared = wantedValues.map((wanted, index) => {
      const given = values.get(sample)?.[index];
      return given && { wanted, given, agreement: compareValues(wanted, given, within) };
    });
    const wrong = compared.find((it) => it?.agreement === 'wrong');
    if (wrong) return { agreement: 'wrong', wrong, shown: values.get(sample) };
    if (compared.includes(undefined) && unseen.has(form)) return { agreement: 'unseen' };
    return { agreement: compared.every((it) => it?.agreement === 'same') ? 'same' : 'restyled' };
  };
  return new Map([...samples.map((sample) => [sample.wanted, verdictOf(sample)] as const), ...wrongConstants(games)]);
}
