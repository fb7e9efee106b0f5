import type { Refuse } from '../../studio';
import {
  type Case,
  changingCalls,
  type GoldenCase,
  isThrow,
  javaOf,
  RESULT,
  resultsOf,
  signatureOf,
  stateOf,
} from '../cases';
import { AN_OBJECT } from '../java-text';
import type { Answers } from './answers';
import type { Drawing } from './drawing';
import { caseOf, cornersOf, distinctCases, type Recipe, recipeIn, shortestFirst } from './recipes';
import type { Entry, Syllabus } from './syllabus';
import { CallError } from './syntax';
import { isComparison, twinCases } from './twins';

const DRAWS = 400;
const DRAWS_WITH_BYSTANDERS = 20;

/** Many cases with their answers, shortest first, from which a plan is chosen. */
export interface Pool {
  /** Absent for sequences. */
  entry?: Entry;
  /** Its sequences give one object several things, and then use it. */
  isFilling?: boolean;
  /** Its cases are few, and each was made for a purpose. */
  isAllNeeded?: boolean;
  cases: GoldenCase[];
}

function drawn(count: number, draw: () => Case): Case[] {
  return distinctCases(Array.from({ length: count }, draw));
}

function objectsMadeIn(cases: GoldenCase[]): Recipe[] {
  return cases.flatMap(({ calls, expected: [effects, ...others] }) => {
    const [call, effect = {}] = [calls.at(-1), effects.at(-1)];
    if (!call || others.length > 0 || effect[RESULT] !== AN_OBJECT) return [];
    return { ...recipeIn(calls, call), shows: stateOf(effect, call.variable) };
  });
}

function refusalsIn(cases: GoldenCase[]): Recipe[] {
  return cases
    .filter(({ expected }) => expected.every((effects) => isThrow(effects.at(-1)?.[RESULT])))
    .flatMap(({ calls }) => calls.slice(-1).map((call) => recipeIn(calls, call)));
}

/** For each class, its calls and those of the classes that it takes or gives. Others could not affect them. */
function familiesOf(calls: Entry[]): Entry[][] {
  const uses = (user: string, type: string): boolean =>
    calls.some(({ member }) => member.owner === user && [user, member.returns, ...member.params].includes(type));
  const owners = new Set(calls.map(({ member }) => member.owner));
  return [...owners].map((owner) => calls.filter(({ member }) => uses(owner, member.owner)));
}

/** Draws cases for each listed call, and refuses a call of which nothing can be recorded. */
export class Pooling {
  private readonly pools: Pool[] = [];
  /** Why some of an entry's cases were left out. */
  private readonly losses = new Map<Entry, string>();

  constructor(
    private readonly drawing: Drawing,
    private readonly answers: Answers,
    private readonly refuse: Refuse,
    private readonly draws = DRAWS,
  ) {}

  async poolsOf({ makers, calls }: Syllabus): Promise<Pool[]> {
    const { drawing, draws, pools } = this;
    for (const entry of makers) pools.push({ entry, cases: await this.makings(entry) });
    for (const entry of calls) {
      const cases = [...drawn(draws, () => drawing.single(entry)), ...drawing.onEveryObject(entry)];
      pools.push({ entry, cases: await this.ask(entry, distinctCases(cases), true) });
    }
    const singles = pools.flatMap(({ cases }) => cases.filter(({ isRandom }) => !isRandom));
    for (const entry of calls.filter(isComparison))
      pools.push({ cases: await this.ask(entry, twinCases(entry, singles, drawing)), isAllNeeded: true });
    for (const { entry, cases } of pools) {
      if (!entry) continue;
      const crowded = drawn(DRAWS_WITH_BYSTANDERS, () => drawing.withBystanders(entry));
      cases.push(...(await this.ask(entry, crowded)));
    }
    const families = familiesOf(calls);
    const share = Math.ceil(draws * Math.max(0.5, 1.5 / families.length));
    const sequences = families.flatMap((family) => drawn(share, () => drawing.sequence(family)));
    // With several calls in a case, one that never returns is refused at the first.
    if (calls[0]) pools.push({ cases: await this.ask(calls[0], distinctCases(sequences)) });
    const changing = new Set(pools.flatMap(({ cases }) => cases.flatMap(changingCalls)).map(({ member }) => member));
    const ofObjects = calls.filter(({ member }) => !member.isStatic);
    const fillers = ofObjects.filter(({ member, args }) => args.length > 0 && changing.has(member));
    for (const filler of fillers) {
      const users = ofObjects.filter(({ member }) => member.owner === filler.member.owner);
      const fillings = drawn(draws / Math.sqrt(fillers.length), () => drawing.filling(filler, users));
      pools.push({ cases: await this.ask(filler, fillings), isFilling: true });
    }
    for (const entry of calls) this.requireSomethingToSee(entry);
    return pools;
  }

  private async ask(entry: Entry, cases: Case[], withChance = false): Promise<GoldenCase[]> {
    const lacking = this.answers.stages.findIndex(({ binder }) => !binder.bind(entry.member));
    if (lacking >= 0) this.refuse(entry.path, `solution ${lacking + 1} of the list lacks ${signatureOf(entry.member)}`);
    try {
      const { kept, loss } = await this.answers.to(cases, withChance);
      if (loss && !this.losses.has(entry)) this.losses.set(entry, loss);
      return shortestFirst(kept);
    } catch (error) {
      if (error instanceof CallError) this.refuse(entry.path, error.message);
      throw error;
    }
  }

  private async makings(entry: Entry): Promise<GoldenCase[]> {
    const { drawing, draws } = this;
    const type = entry.member.returns;
    const known = drawing.made.get(type) ?? [];
    const singles = drawn(draws / 2, () => drawing.single(entry));
    const first = await this.ask(entry, singles, true);
    if (objectsMadeIn(first).length === 0 && known.length === 0) {
      const example = first[0] && `${javaOf(first[0])} ${first[0].expected[0].at(-1)?.[RESULT]}`;
      this.refuse(entry.path, `the solution makes no ${type} this way: ${example ?? this.losses.get(entry)}`);
    }
    drawing.made.set(type, [...known, ...objectsMadeIn(first)]);
    const more = [
      ...drawn(draws / 2, () => drawing.neighbour(entry)),
      ...drawn(draws * 2, () => drawing.ofConstants(entry)),
    ];
    const second = [...first, ...(await this.ask(entry, distinctCases(more)))];
    const corners = cornersOf(objectsMadeIn(second)).map((recipe) => caseOf([recipe], this.answers.stages[0].readers));
    const cases = shortestFirst(distinctCases([...second, ...(await this.ask(entry, corners))]));
    drawing.made.set(type, [...known, ...objectsMadeIn(cases)]);
    drawing.refused.set(type, [...(drawing.refused.get(type) ?? []), ...refusalsIn(cases)]);
    return cases;
  }

  private requireSomethingToSee(entry: Entry): void {
    const { member, path } = entry;
    const cases = this.pools.flatMap((pool) => pool.cases);
    const results = resultsOf(member, cases);
    if (results.length === 0) this.refuse(path, this.losses.get(entry) ?? 'no call of it could be recorded');
    const isOpaque =
      !this.drawing.made.has(member.returns) && results.every((text) => text === AN_OBJECT || isThrow(text));
    if (
      isOpaque &&
      results.includes(AN_OBJECT) &&
      !cases.flatMap(changingCalls).some((call) => call.member === member)
    ) {
      this.refuse(path, `it gives a ${member.returns}, which the kit can look into only if it is under objects`);
    }
  }
}
