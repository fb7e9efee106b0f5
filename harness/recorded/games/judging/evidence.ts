import type { GoldenStep } from '../plan';
import type { Form } from '../reading/forms';
import { compareValues, likeness } from '../reading/words';
import type { StudentStep } from './phrases';

/** What the solution and the student each print between the same two answers. */
export interface StretchPair {
  wanted: GoldenStep[];
  given: StudentStep[];
}

/** The phrases of one key or one form, by the stretch that they are in. */
export class Sightings<Item> {
  readonly byStretch = new Map<StretchPair, Item[]>();
  /** How many in each stretch have no partner yet. */
  private readonly unpaired = new Map<StretchPair, number>();
  count = 0;
  spare = 0;

  add(stretch: StretchPair, item: Item): void {
    const items = this.byStretch.get(stretch) ?? [];
    this.byStretch.set(stretch, items);
    this.unpaired.set(stretch, items.push(item));
    this.count++;
    this.spare++;
  }

  get first(): Item {
    return [...this.byStretch.values()][0]?.[0] as Item;
  }

  /** How many of the unpaired phrases share a stretch with one of the other's. */
  overlap(other: Sightings<unknown>): number {
    let sum = 0;
    for (const [stretch, count] of this.unpaired) sum += Math.min(count, other.unpaired.get(stretch) ?? 0);
    return sum;
  }

  pairWith(other: Sightings<unknown>): void {
    for (const [stretch, count] of this.unpaired) {
      const pairs = Math.min(count, other.unpaired.get(stretch) ?? 0);
      for (const side of pairs > 0 ? [this, other] : []) {
        side.unpaired.set(stretch, (side.unpaired.get(stretch) ?? 0) - pairs);
        side.spare -= pairs;
      }
    }
  }
}

export interface Evidence {
  keys: Map<string, Sightings<StudentStep>>;
  forms: Map<Form, Sightings<GoldenStep>>;
}

export function evidenceIn(stretches: StretchPair[]): Evidence {
  const evidence: Evidence = { keys: new Map(), forms: new Map() };
  const note = <Key, Item>(all: Map<Key, Sightings<Item>>, key: Key, stretch: StretchPair, item: Item): void => {
    const sightings = all.get(key) ?? new Sightings<Item>();
    all.set(key, sightings);
    sightings.add(stretch, item);
  };
  for (const stretch of stretches) {
    for (const step of stretch.wanted) if (step.form) note(evidence.forms, step.form, stretch, step);
    // Of a flood of output, the start is evidence enough.
    const given = stretch.given.slice(0, 3 * stretch.wanted.length + 30);
    for (const step of given) if (step.kind === 'phrase') note(evidence.keys, step.key, stretch, step);
  }
  return evidence;
}

function agreementOfValues({ values, within }: GoldenStep, step: StudentStep): number {
  if (values.length === 0) return 0;
  if (step.values.length === 0) return -0.3;
  const found = values.filter((value) => step.values.some((it) => compareValues(value, it, within) !== 'wrong'));
  return (0.9 * found.length) / values.length - 0.2;
}

/** How well two phrases agree in their values, and in where they stand in their stretch. */
function agreement({ wanted, given }: StretchPair, golden: GoldenStep, step: StudentStep): number {
  const values = agreementOfValues(golden, step);
  const [wantedAt, givenAt] = [wanted.indexOf(golden), given.indexOf(step)];
  const distance = Math.abs((wantedAt + 1) / wanted.length - (givenAt + 1) / given.length);
  if (given[givenAt + 1]?.kind !== 'read') return values - 0.4 * distance;
  // A prompt stands for another line only where the student has too few phrases for both.
  const asking = wanted[wantedAt + 1]?.kind === 'read' ? 0.3 : given.length >= wanted.length ? -0.6 : 0;
  return values - 0.4 * distance + asking;
}

/** How likely it is that the student's key stands for the form. Only the order of these scores means anything. */
export function affinity(key: Sightings<StudentStep>, form: Sightings<GoldenStep>): number {
  const agreements = [...key.byStretch].flatMap(([stretch, steps]) =>
    (form.byStretch.get(stretch) ?? []).flatMap((golden, index) => {
      const step = steps[index];
      return step ? agreement(stretch, golden, step) : [];
    }),
  );
  const together = (2 * key.overlap(form)) / (key.spare + form.spare);
  const alike = likeness(key.first.words, form.first.form?.shape.words ?? []);
  return 1.5 * together + alike + agreements.reduce((sum, it) => sum + it, 0) / agreements.length;
}
