import { type Dice, fairDice } from '../../model/candidate';
import type { Observation, Observations, Operand, Script, Step } from '../../model/probe';
import type { Ending } from '../../model/transcript';
import { onceFor } from '../../system/once';
import type { Runner } from './session';

/** Each stall costs a whole time limit. After this many, nothing more is tried. */
const STALL_LIMIT = 3;

function signatureOf({ type, name, params }: Step): string {
  return `${type}.${name}(${params.join()})`;
}

const signaturesOf = onceFor((steps: Step[]) => steps.map(signatureOf));

function untried(trouble: Ending | undefined): Observation | undefined {
  return trouble && { trouble, untried: true };
}

/** The trouble of the first step that should have given one of the operands. */
function troubleBehind(operands: Operand[], observations: Observation[]): Ending | undefined {
  for (const operand of operands) {
    if (typeof operand !== 'object' || operand === null) continue;
    const trouble =
      operand.kind === 'list'
        ? troubleBehind(operand.items, observations)
        : operand.kind === 'slot' && observations[operand.slot]?.trouble;
    if (trouble) return trouble;
  }
  return undefined;
}

/** Many stack overflows can use up a run's time, and the step that is then under way is not to blame. */
function setOverflowsAside(observations: Observation[], known: (Observation | undefined)[]): boolean {
  const overflows = [...observations.entries()].filter(
    ([, { trouble }]) => trouble?.kind === 'crash' && /StackOverflow|RangeError/.test(trouble.error),
  );
  for (const [index, observation] of overflows) known[index] = observation;
  return overflows.length > 0;
}

/** Runs scripts so that a call which hangs or kills the process spoils only the steps that depend on it. */
export class Prober {
  /** Members that have stalled and never returned. */
  private readonly hanging = new Map<string, Ending>();
  private readonly returned = new Set<string>();
  private readonly stalls: Ending[] = [];

  constructor(
    private readonly runner: Runner,
    private readonly seed: number,
  ) {}

  async run({ steps, dice }: Script): Promise<Observations> {
    // What is worked out from the steps is kept, so a script takes no more once it has run.
    Object.freeze(steps);
    const mayHang = ({ op }: Step): boolean => this.hanging.size > 0 && op !== 'inspect';
    const known = steps.map((step) => untried(mayHang(step) ? this.hanging.get(signatureOf(step)) : undefined));
    const observations = await this.runAround(steps, { ...fairDice(this.seed), ...dice }, known);
    for (const [index, { target, args }] of steps.entries()) {
      const inherited = untried(troubleBehind([target, ...args], observations));
      observations[index] = inherited ?? known[index] ?? observations[index] ?? {};
    }
    return ({ slot }) => observations[slot] ?? {};
  }

  /** Skips the steps whose trouble is `known`, and adds to it. */
  private async runAround(steps: Step[], dice: Dice, known: (Observation | undefined)[]): Promise<Observation[]> {
    let observations: Observation[] = [];
    while (observations.length < steps.length && this.stalls.length < STALL_LIMIT) {
      const runnable = known.some(Boolean)
        ? steps.map((step, index): Step => (known[index] ? { ...step, op: 'skip' } : step))
        : steps;
      const result = await this.runner.probe(runnable, dice);
      ({ observations } = result);
      const signatures = signaturesOf(steps);
      for (const [index, { trouble }] of observations.entries()) {
        const signature = signatures[index] as string;
        if (trouble?.kind === 'limit' && trouble.limit === 'memory') this.hanging.set(signature, trouble);
        else if (!trouble && !known[index]) this.returned.add(signature);
      }
      if (observations.length === steps.length || setOverflowsAside(observations, known)) continue;
      this.noteStall(steps, observations.length, result.ending, known);
    }
    return steps.map((_, index) => observations[index] ?? untried(this.stalls.at(-1)) ?? {});
  }

  private noteStall(steps: Step[], stuck: number, ending: Ending, known: (Observation | undefined)[]): void {
    this.stalls.push(ending);
    const signature = signatureOf(steps[stuck] as Step);
    if (!this.returned.has(signature)) this.hanging.set(signature, ending);
    known[stuck] = { trouble: ending };
    for (const [index, step] of steps.entries()) {
      if (index > stuck && signatureOf(step) === signature) known[index] = untried(ending);
    }
  }
}
