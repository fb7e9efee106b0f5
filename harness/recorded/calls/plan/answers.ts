import { troubleWith } from '../../../grading/feedback/trouble';
import type { Ending } from '../../../model/transcript';
import { spread } from '../../../system/spread';
import { type Case, type Effect, type GoldenCase, javaOf, LITERAL, RESULT } from '../cases';
import { LEAST_COUNT } from '../chance';
import { AN_OBJECT } from '../java-text';
import { perform, type Sightings } from '../perform';
import type { Stage } from '../stage';
import { clearCases, withoutChance } from './fairness';
import { shortestFirst } from './recipes';
import { CallError } from './syntax';

const CHANCE_TRIES = 12;
const CHANCE_CASES = 3;

interface Answered {
  /** The cases that have a fair answer, each with what the solutions do. */
  kept: GoldenCase[];
  /** The first crash for which a case was left out. */
  loss?: string;
}

/** Whether a call is given an object that an earlier one did not make, as when that one gave null. */
function usesUnmade({ calls }: Case, seen: Sightings[]): boolean {
  const unmade = calls.filter(
    ({ variable, member }, index) => variable && member.name !== LITERAL && seen[index]?.[RESULT]?.text !== AN_OBJECT,
  );
  const used = calls.flatMap(({ target, args }) => [target, ...args]);
  return unmade.some(({ variable }) => used.includes(variable));
}

/** False if a call was not tried, or has a rare outcome. */
function isWhole(seen: Sightings[]): boolean {
  const isSure = seen.flatMap((it) => Object.values(it)).every(({ rarest = LEAST_COUNT }) => rarest >= LEAST_COUNT);
  return isSure && seen.every((sightings) => RESULT in sightings);
}

function effectOf(sightings: Sightings): Effect {
  return Object.fromEntries(Object.entries(sightings).map(([label, { text }]) => [label, text]));
}

function distinct(behaviours: Effect[][]): Effect[][] {
  return [...new Map(behaviours.map((effects) => [JSON.stringify(effects), effects])).values()];
}

/** Asks the solutions what they do. */
export class Answers {
  /** For each line on which a solution crashed, what happened there. Such cases are left out. */
  readonly crashes = new Map<string, string>();

  constructor(readonly stages: [Stage, ...Stage[]]) {}

  /** `withChance` keeps a few of the cases that depend on chance, to be run many times. Throws a CallError. */
  async to(cases: Case[], withChance = false): Promise<Answered> {
    const { kept, loss } = await this.run(cases);
    const clear = clearCases(kept);
    const steady = await withoutChance(this.stages[0], clear);
    const chancy = withChance ? shortestFirst(clear.filter((it) => !steady.includes(it))) : [];
    if (!chancy[0]) return { kept: steady, loss };
    const { kept: repeated } = await this.run(spread(chancy, CHANCE_TRIES).map((it) => ({ ...it, isRandom: true })));
    if (repeated.length === 0 && chancy.length > steady.length) {
      throw new CallError(`${javaOf(chancy[0])} depends on chance, and has too many or too rare outcomes to compare`);
    }
    return { kept: [...steady, ...spread(repeated, CHANCE_CASES)], loss };
  }

  private async run(cases: Case[]): Promise<Answered> {
    const runs: Sightings[][][] = [];
    for (const stage of this.stages) runs.push(await perform(stage, cases));
    const answered: Answered = { kept: [] };
    for (const [index, it] of cases.entries()) {
      const seen = runs.map((run) => run[index] ?? []);
      if (seen.some((sightings) => usesUnmade(it, sightings))) continue;
      const crash = this.crashIn(it, seen.flat());
      const [first, ...others] = distinct(seen.map((sightings) => sightings.map(effectOf)));
      const setups = distinct([first ?? [], ...others].map((effects) => effects.slice(0, it.setup)));
      answered.loss ??= crash;
      if (crash || !first || setups.length > 1 || !seen.every(isWhole)) continue;
      answered.kept.push({ ...it, expected: [first, ...others] });
    }
    return answered;
  }

  private crashIn(it: Case, seen: Sightings[]): string | undefined {
    const trouble = seen
      .flatMap((sightings) => Object.values(sightings))
      .find(({ trouble }) => trouble && !this.isMeant(trouble))?.trouble;
    if (!trouble) return undefined;
    const crash = `with ${javaOf(it)} ${troubleWith('the solution', trouble).message.slice(0, -1)}`;
    if (trouble.kind !== 'crash' || trouble.error === 'StackOverflowError') throw new CallError(crash);
    const key = JSON.stringify([trouble.error, trouble.place]);
    if (crash.length < (this.crashes.get(key)?.length ?? Infinity)) this.crashes.set(key, crash);
    return crash;
  }

  /** An exception is meant if a solution names it, if only in a comment, or if it refuses an argument. */
  private isMeant(trouble: Ending): boolean {
    if (trouble.kind !== 'crash') return false;
    const sources = this.stages.flatMap(({ binder }) => binder.candidate.sources);
    const names = (error: string): boolean => sources.some(({ text }) => text.includes(error));
    return names(trouble.error) || (trouble.supers ?? []).includes('IllegalArgumentException');
  }
}
