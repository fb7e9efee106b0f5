import type { GoldenStep, Plan } from '../plan';
import { compareValues, type Value } from '../reading/words';
import type { Dictionary } from './dictionary';
import type { StudentStep } from './phrases';

/** What became of one step, when the two games were walked side by side. */
export interface Move {
  /**
   * `moved`: a pair, but out of order. `swapped`: one phrase in place of another, after which the game goes on alike.
   * `parted`: the games went different ways, and the walk ended.
   */
  kind: 'pair' | 'moved' | 'extra' | 'missing' | 'swapped' | 'parted';
  /** For an extra step, the one that was due. */
  wanted: GoldenStep;
  /** For a missing step, the one that came next. */
  given: StudentStep;
  /** An extra step that is logic: a branch that the solution did not take, after which the game goes on alike. */
  isBranch?: boolean;
}

/** How many steps must agree, for the walk to go on after a difference. */
const AGREEING = 2;
const LONGEST_RUN = 20;

class Walker {
  readonly moves: Move[] = [];
  private readonly given: StudentStep[];
  private wantedAt = 0;
  private givenAt = 0;

  constructor(
    private readonly wanted: GoldenStep[],
    given: StudentStep[],
    private readonly plan: Plan,
    private readonly dictionary: Dictionary,
  ) {
    this.given = [...given];
  }

  walk(): void {
    for (;;) {
      const [wanted, given] = [this.wanted[this.wantedAt], this.given[this.givenAt]];
      if (!wanted || !given) return;
      if (wanted.form?.isFree && this.passFreeText()) continue;
      if (this.matches(wanted, given)) this.move('pair');
      else if (this.isUnknown(given)) this.move('extra');
      else if (this.isLeftOut(wanted, given)) this.move('missing');
      else if (this.isSpare(given, this.wantedAt)) this.move('extra');
      else if (!this.recover(wanted, given)) return this.move('parted');
    }
  }

  /** Free text may happen to hold a phrase of the solution's, as "Let's play Pig!" holds "Pig!". */
  private passFreeText(): boolean {
    const due = this.wanted.slice(this.wantedAt).find(({ form }) => !form?.isFree) as GoldenStep;
    const run = this.given.slice(this.givenAt, this.givenAt + LONGEST_RUN);
    const text = run.slice(
      0,
      Math.max(
        0,
        run.findIndex((step) => this.matches(due, step)),
      ),
    );
    const known = text.filter((step) => !this.isUnknown(step));
    const branches = [...this.plan.after(due.previous), ...this.plan.after(this.wanted[this.wantedAt]?.previous)];
    const isChance = ({ exact, values }: StudentStep): boolean =>
      exact !== undefined && values.length === 0 && !branches.includes(exact);
    if (known.length === 0 || !known.every(isChance)) return false;
    this.move('pair');
    this.givenAt += text.length - 1;
    return true;
  }

  private move(kind: Move['kind'], count = 1): void {
    for (let made = 0; made < count; made++) {
      const wanted = this.wanted[kind === 'extra' ? this.wantedAt : this.wantedAt++] as GoldenStep;
      const given = this.given[kind === 'missing' ? this.givenAt : this.givenAt++] as StudentStep;
      this.moves.push({ kind, wanted, given });
    }
  }

  private matches(wanted: GoldenStep, given: StudentStep): boolean {
    if (!wanted.form || given.kind !== 'phrase') return wanted.kind === given.kind;
    if (wanted.form.isFree && this.isUnknown(given)) return true;
    return this.dictionary.meanings.get(given.key)?.includes(wanted.form) ?? false;
  }

  private isUnknown({ kind, key }: StudentStep): boolean {
    return kind === 'phrase' && !this.dictionary.meanings.has(key);
  }

  /** A reminder that the solution does not print before its next read. */
  private isSpare(given: StudentStep, wantedAt: number): boolean {
    return Boolean(given.isReminder) && !phrasesFrom(this.wanted, wantedAt).some((it) => this.matches(it, given));
  }

  private isLeftOut(wanted: GoldenStep, next?: StudentStep): boolean {
    const { form } = wanted;
    if (next && isJoinedTo(wanted, next, this.dictionary)) return true;
    return form !== undefined && (form.isFree || !this.dictionary.printed.has(form));
  }

  /** Whether the games agree again after passing over this many steps of each. */
  private agreeAfter(wantedSteps: number, givenSteps: number): boolean {
    let [wantedAt, givenAt] = [this.wantedAt + wantedSteps, this.givenAt + givenSteps];
    for (let agreed = 0; agreed < AGREEING;) {
      const [wanted, given] = [this.wanted[wantedAt], this.given[givenAt]];
      if (!wanted || !given) return agreed > 0;
      const isPair = this.matches(wanted, given);
      const isExtra = this.isUnknown(given) || (!this.isLeftOut(wanted, given) && this.isSpare(given, wantedAt));
      if (!isPair && !isExtra && !this.isLeftOut(wanted, given)) return false;
      if (isPair || !isExtra) wantedAt++;
      if (isPair || isExtra) givenAt++;
      agreed += Number(isPair);
    }
    return true;
  }

  private recover(wanted: GoldenStep, given: StudentStep): boolean {
    const wantedRun = phrasesFrom(this.wanted, this.wantedAt);
    const givenRun = phrasesFrom(this.given, this.givenAt);
    const maySwap = wantedRun.length > 0 && givenRun.length > 0 && this.agreeAfter(1, 1);
    const rivals = wanted.form ? this.plan.rivalsOf(wanted.form) : [];
    const isRival = this.dictionary.meanings.get(given.key)?.some((form) => rivals.includes(form));
    if (maySwap && isRival) return this.recovered('swapped', 1);

    const late = givenRun.findIndex((step) => this.matches(wanted, step));
    if (late > 0 && this.areShuffled(wantedRun, givenRun, late)) {
      this.given.splice(this.givenAt, 0, ...this.given.splice(this.givenAt + late, 1));
      return this.recovered('moved', 1);
    }
    for (let count = 1; count <= LONGEST_RUN; count++) {
      if (count <= givenRun.length && this.agreeAfter(0, count)) return this.recovered('extra', count);
      if (count <= wantedRun.length && this.agreeAfter(count, 0)) return this.recovered('missing', count);
      if (maySwap) return this.recovered('swapped', 1);
    }
    return false;
  }

  /** Whether the student's next phrases, up to the `late` one at least, are the solution's in another order. */
  private areShuffled(wantedRun: GoldenStep[], givenRun: StudentStep[], late: number): boolean {
    const due = wantedRun.filter((step) => !this.isLeftOut(step));
    const known = givenRun.filter((step) => !this.isUnknown(step));
    const fewest = known.indexOf(givenRun[late] as StudentStep) + 1;
    for (let count = fewest; count <= Math.min(due.length, known.length); count++) {
      const block = due.slice(0, count);
      const isOneForOne = block.every(
        (it) => known.slice(0, count).filter((step) => this.matches(it, step)).length === 1,
      );
      const [next, after] = [due[count], known[count]];
      // A line that comes again in its right place was added, not moved.
      const comesAgain = after !== undefined && after.key === known[0]?.key && !(next && this.matches(next, after));
      if (isOneForOne && new Set(block.map(({ form }) => form)).size === count) return !comesAgain;
    }
    return false;
  }

  private recovered(kind: Move['kind'], count: number): true {
    this.move(kind, count);
    return true;
  }
}

/** The phrases from here to the next read. */
function phrasesFrom<Item extends GoldenStep | StudentStep>(steps: Item[], start: number): Item[] {
  const ahead = steps.slice(start, start + LONGEST_RUN);
  const end = ahead.findIndex(({ kind }) => kind !== 'phrase');
  return end < 0 ? ahead : ahead.slice(0, end);
}

export function walk(wanted: GoldenStep[], given: StudentStep[], plan: Plan, dictionary: Dictionary): Move[] {
  const walker = new Walker(wanted, given, plan, dictionary);
  walker.walk();
  return walker.moves;
}

/** Whether the student's next phrase holds this step's values, beside those of the form that it stands for. */
export function isJoinedTo({ values, within }: GoldenStep, next: StudentStep, { meanings }: Dictionary): boolean {
  const hasRoom = meanings.get(next.key)?.every(({ shape }) => shape.valueCount + values.length <= next.values.length);
  const isThere = (value: Value): boolean => next.values.some((it) => compareValues(value, it, within) !== 'wrong');
  return values.length > 0 && hasRoom === true && values.every(isThere);
}

export function isPaired({ kind }: Move): boolean {
  return kind === 'pair' || kind === 'moved';
}
