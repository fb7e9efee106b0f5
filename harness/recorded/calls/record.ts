import type { Candidate } from '../../model/candidate';
import type { CallsSpec } from '../../model/recorded';
import { spread } from '../../system/spread';
import type { Recording, Studio } from '../studio';
import { type GoldenCase, javaOf, type Plan } from './cases';
import { wentRight } from './differences';
import { goldenText } from './golden';
import { perform } from './perform';
import { Answers } from './plan/answers';
import { Drawing } from './plan/drawing';
import { covering } from './plan/features';
import { interleaved, MutantHunt } from './plan/mutants';
import { constantsOf } from './plan/numbers';
import { type Pool, Pooling } from './plan/pools';
import { caseOf, distinctCases, recipeIn, shortestFirst } from './plan/recipes';
import { summaryOf } from './plan/summary';
import { syllabusOf } from './plan/syllabus';
import { markPrinters, markSummaries } from './plan/traits';
import { type Stage, stageFor } from './stage';

/** A call with no more cases than this has them all tried. */
const FEW_CASES = 50;
/** Taken from all through a pool, for the faults that no feature foresees. */
const EXTRA_CASES = 5;

function chosenFrom(pool: Pool, constants: number[]): GoldenCase[] {
  const { entry, cases, isAllNeeded } = pool;
  if (isAllNeeded || (entry && cases.length <= FEW_CASES)) return cases;
  // Fillings are long, and there is a pool of them for each method that changes something.
  if (pool.isFilling) return covering(pool, constants, 0);
  const extra = [...cases.filter(({ isRandom }) => isRandom), ...spread(cases.toReversed(), EXTRA_CASES)];
  return [...new Set([...covering(pool, constants, FEW_CASES), ...extra])];
}

/** Every object that a case starts from is also made in a case of its own, so that a fault in making it is found there. */
async function withTheirObjects(chosen: GoldenCase[], answers: Answers): Promise<GoldenCase[]> {
  const makings = chosen.flatMap(({ calls, setup }) =>
    calls
      .slice(0, setup)
      .flatMap((call) => (call.member.isMaker ? caseOf([recipeIn(calls, call)], answers.stages[0].readers) : [])),
  );
  const { kept } = await answers.to(distinctCases(makings));
  return shortestFirst(distinctCases([...kept, ...chosen]));
}

async function firstWrong(stage: Stage, cases: GoldenCase[], spec: CallsSpec): Promise<GoldenCase | undefined> {
  const seen = await perform(stage, cases);
  return cases.find((it, index) => !wentRight(it, seen[index] ?? [], spec.checks));
}

/** Plans the calls that tell right work from wrong, and records what the solution does with them. */
export async function recordCalls(spec: CallsSpec, studio: Studio): Promise<Recording> {
  const [solution, ...others] = studio.solutions as [Candidate, ...Candidate[]];
  const syllabus = syllabusOf(spec, solution, studio.refuse);
  const { readers } = syllabus;
  const stage = stageFor(solution, readers);
  const answers = new Answers([stage, ...others.map((other) => stageFor(other, readers))]);
  const constants = constantsOf(solution);
  const drawing = new Drawing(readers, constants);
  const pools = await new Pooling(drawing, answers, studio.refuse).poolsOf(syllabus);
  const spare = pools.map(({ cases }) => cases);
  markSummaries(readers, spare.flat(), solution);
  markPrinters(spare.flat());

  const entries = [...syllabus.makers, ...syllabus.calls];
  const chosen = interleaved(pools.map((pool) => chosenFrom(pool, constants)));
  const unsteady = await firstWrong(stage, chosen, spec);
  if (unsteady) {
    const path = entries.find(({ member }) => member === unsteady.calls.at(-1)?.member)?.path ?? ['objects'];
    studio.refuse(path, `the solution does not repeat itself: ${javaOf(unsteady)} went another way the second time`);
  }
  const hunt = new MutantHunt(stage, spec.checks, chosen, spare);
  const caught = await hunt.catchAll(studio);

  const cases = await withTheirObjects(hunt.chosen, answers);
  const listed = [...entries, ...Object.values(readers).flat()].map(({ member }) => member);
  const members = [...new Set([...listed, ...drawing.listMembers.values()])];
  const plan: Plan = { members, readers, cases };
  const reached = studio.mutants.filter((mutant) => caught.has(mutant) || hunt.isRunBy(members, mutant));
  return { text: goldenText(plan), summary: summaryOf(plan, spec, [...answers.crashes.values()]), caught, reached };
}
