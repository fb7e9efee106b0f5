import { type GoldenStep, goldenStepsOf } from '../plan';
import type { FormReader } from '../reading/forms';
import { numberIn } from '../reading/words';
import { isRange } from './chooser';
import type { Trial } from './solution';

/** The things that a game shows, each with the line by which it has. */
export type Features = Map<string, number>;

type Note = (line: number, ...feature: unknown[]) => void;

/** A value with no more than this many states may be told apart by state, as the sum of two dice is. */
const FEW_STATES = 13;
const MOST_REPEATS = 4;

function nameOf(step?: GoldenStep): string | undefined {
  return step?.form?.pattern ?? step?.kind;
}

/** Rounding, signs, plurals and a too small start for a minimum go wrong in some kinds of number alone. */
function kindOfNumber(text: string): string {
  const number = numberIn(text);
  const lastDigit = text.includes('.') ? Number(text.at(-1)) : undefined;
  const fraction = lastDigit === undefined ? '' : Math.ceil(lastDigit / 5);
  return `${Math.abs(number) <= 1 ? Math.ceil(number) : Math.sign(number) * 2} ${number > 10} ${fraction}`;
}

/** Reads what trial games show. Mutants alone would miss the cases that a student adds, or takes for one. */
export class FeatureReader {
  private readonly states = new Map<string, Set<string>>();

  constructor(
    private readonly reader: FormReader,
    private readonly answers: Record<string, string[]>,
    trials: Trial[],
  ) {
    for (const step of trials.flatMap((trial) => goldenStepsOf(trial, reader))) {
      for (const [slot, { text }] of step.values.entries()) {
        const name = `${nameOf(step)} ${slot}`;
        this.states.set(name, (this.states.get(name) ?? new Set()).add(text));
      }
    }
  }

  /** Each order of two phrases, each second retry, each listed answer, and each end of a die with what follows from it. */
  basic(trial: Trial): Features {
    return this.read(trial, (steps, note) => {
      for (const [at, step] of steps.entries()) {
        if (step.kind === 'read') continue;
        note(step.line, 'follows', step.previous?.pattern, nameOf(step));
        const isRetry = steps[at - 1]?.kind === 'read' && step.form && steps[at - 3]?.form === step.form;
        if (isRetry) note(step.line, 'retry', nameOf(step));
        const latest = trial.dice.findLast(({ line }) => line <= step.line);
        for (const { face, sides } of trial.dice.filter(({ line }) => line === latest?.line)) {
          if (step.values.length > 0 && (face === 0 || face === sides - 1))
            note(step.line, 'end', face, sides, nameOf(step));
        }
      }
      for (const [index, { text, line }] of steps.filter(({ kind }) => kind === 'read').entries()) {
        const key = trial.keys[index];
        if (key !== undefined && this.answers[key]?.some((it) => it === text && !isRange(it)))
          note(line + 1, 'typed', key, text);
      }
    });
  }

  /** Longer courses, states of values, and ways round a die that is wrong at one end or is never drawn again. */
  deep(trial: Trial): Features {
    return this.read(trial, (all, note) => {
      const steps = all.filter(({ kind }) => kind !== 'read');
      const earlier = new Map<string | undefined, GoldenStep[]>();
      for (const [at, step] of steps.entries()) {
        const [name, next] = [nameOf(step), steps[at + 1]];
        const repeats = [...(earlier.get(name) ?? []), step];
        earlier.set(name, repeats);
        const ways = waysRound(trial, step.line);
        note(step.line, 'course', nameOf(steps[at - 2]), nameOf(steps[at - 1]), name);
        note(step.line, 'repeat', name, Math.min(repeats.length, MOST_REPEATS));
        for (const [slot, { kind, text }] of step.values.entries()) {
          if (kind === 'number') note(step.line, 'number', name, slot, kindOfNumber(text));
          for (const way of /\.\d*[1-9]/.test(text) ? ways : []) note(step.line, way, 'fraction', name, slot);
          if (!next || (this.states.get(`${name} ${slot}`)?.size ?? 0) > FEW_STATES) continue;
          const isChoice = step.form?.decides !== undefined;
          note(next.line, 'state', name, slot, text, isChoice && [step.previous?.pattern, nameOf(next)]);
        }
        for (const way of ways) note(step.line, way, step.previous?.pattern, name);
        if (step.kind === 'end') noteTallies(earlier, step.line, note);
      }
    });
  }

  private read(trial: Trial, find: (steps: GoldenStep[], note: Note) => void): Features {
    const features: Features = new Map();
    const steps = goldenStepsOf(trial, this.reader);
    find(steps, (line, ...feature) => {
      const name = feature.join('\n');
      if (!features.has(name)) features.set(name, line);
    });
    return features;
  }
}

function waysRound({ dice }: Trial, line: number): string[] {
  const drawn = dice.filter((die) => die.line <= line);
  const ways = {
    'no lowest face': drawn.every(({ face }) => face !== 0),
    'no highest face': drawn.every(({ face, sides }) => face !== sides - 1),
    'one face': drawn.length > 1 && drawn.every(({ face }) => face === drawn[0]?.face),
  };
  return Object.entries(ways).flatMap(([way, isOpen]) => (isOpen ? way : []));
}

/** Closing lines sum up what came before: how often each thing happened, and in what order its values came. */
function noteTallies(earlier: Map<string | undefined, GoldenStep[]>, line: number, note: Note): void {
  for (const [name, steps] of earlier) {
    note(line, 'tally', name, Math.min(steps.length, MOST_REPEATS));
    for (const slot of steps.length >= 3 ? (steps[0] as GoldenStep).values.keys() : []) {
      const [a = 0, b = 0, c = 0] = steps.slice(-3).map(({ values }) => numberIn(values[slot]?.text ?? ''));
      if (a !== b && b !== c && a !== c) note(line, 'order', name, slot, a < b, b < c, a < c);
    }
  }
}
