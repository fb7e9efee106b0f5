import { type MethodCode, sourceOf } from '../../../grading/hints/source';
import { codeOnly } from '../../../runtime/lexer';
import { spread } from '../../../system/spread';
import type { BuiltMutant, Studio } from '../../studio';
import type { GoldenCase, Member } from '../cases';
import { type Tolerances, wentRight } from '../differences';
import { perform } from '../perform';
import { Reach } from '../reach';
import type { Stage } from '../stage';

/** A student's fault is seldom just the mutant's, so one case that catches it is too thin a cover. */
const CASES_PER_MUTANT = 3;
/** Most mutants show at once, so the first script is short, and each next one is longer. */
const FIRST_BATCH = 12;
const MOST_SPARE_CASES = 1200;

/** Takes one from each list in turn. */
export function interleaved<Item>(lists: Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length: longest }, (_, index) => lists.flatMap((list) => list.slice(index, index + 1))).flat();
}

/** No call is judged by the words of an exception. */
export function onlyRewordsAnException({ before, after }: BuiltMutant): boolean {
  const codeIn = (line: string): string => codeOnly(line, 'java');
  return /\bthrow\b/.test(before) && codeIn(before) === codeIn(after);
}

/** Adds spare cases to a plan until each mutant is told from the solution. */
export class MutantHunt {
  private readonly reach: Reach;

  constructor(
    private readonly stage: Stage,
    private readonly tolerances: Tolerances,
    readonly chosen: GoldenCase[],
    private readonly pools: GoldenCase[][],
  ) {
    this.reach = new Reach(stage.binder, []);
  }

  /** Gives the mutants that the chosen cases catch. */
  async catchAll({ mutants, advance }: Studio): Promise<Set<BuiltMutant>> {
    const caught = new Set<BuiltMutant>();
    for (const mutant of mutants) {
      if (!onlyRewordsAnException(mutant) && (await this.catches(mutant))) caught.add(mutant);
      advance();
    }
    return caught;
  }

  isRunBy(members: Member[], mutant: BuiltMutant): boolean {
    const method = this.methodOf(mutant);
    return method !== undefined && members.some((member) => this.reach.of(member).has(method));
  }

  private methodOf({ file, line }: BuiltMutant): MethodCode | undefined {
    return sourceOf(this.stage.binder.candidate).methodAt({ file, line: line + 1 });
  }

  private async catches(mutant: BuiltMutant): Promise<boolean> {
    const method = this.methodOf(mutant);
    const { declarations } = this.stage.binder.candidate;
    const classes = new Set(declarations.filter(({ file }) => file === mutant.file).map(({ owner }) => owner));
    const usesFile = ({ calls }: GoldenCase): boolean =>
      calls.some(({ member }) => [member.owner, member.returns].some((it) => classes.has(it)));
    const runsIt = (it: GoldenCase): boolean =>
      method ? it.calls.slice(it.setup).some(({ member }) => this.reach.of(member).has(method)) : usesFile(it);
    const likely = this.chosen.filter(runsIt);
    const found = await this.catching(mutant, likely, CASES_PER_MUTANT);
    const taken = new Set(likely);
    const spare = this.pools.map((pool) => pool.filter((it) => !taken.has(it) && runsIt(it)));
    const sample = interleaved(
      spare.map((pool) => spread(pool, (MOST_SPARE_CASES * pool.length) / spare.flat().length)),
    );
    const more = await this.catching(mutant, sample, CASES_PER_MUTANT - found.length);
    this.chosen.push(...more);
    if (found.length + more.length > 0) return true;
    // The line may still be run by a reader, or in a way that the source does not show.
    const rest = this.chosen.filter((it) => !taken.has(it) && usesFile(it));
    return (await this.catching(mutant, rest, 1)).length > 0;
  }

  private async catching(mutant: BuiltMutant, cases: GoldenCase[], wanted: number): Promise<GoldenCase[]> {
    const found: GoldenCase[] = [];
    for (let start = 0; start < cases.length && found.length < wanted; start = start * 3 + FIRST_BATCH) {
      const batch = cases.slice(start, start * 3 + FIRST_BATCH);
      const seen = await perform({ ...this.stage, playable: mutant.candidate }, batch);
      found.push(...batch.filter((it, index) => !wentRight(it, seen[index] ?? [], this.tolerances)));
    }
    return found.slice(0, wanted);
  }
}
