import type { Candidate } from '../../model/candidate';
import { GAME_RANDOM, GAME_WORDING, type GamesSpec } from '../../model/recorded';
import type { BuiltMutant, Recording, Studio } from '../studio';
import { programOf } from './game';
import { formatGames, type GoldenGames } from './golden-games';
import { Plan } from './plan';
import { type Form, FormReader, type StoredForm } from './reading/forms';
import { type Exploration, explore } from './recording/explore';
import { FeatureReader } from './recording/features';
import { patternsIn } from './recording/induce';
import { tiesIn, withDiceShown } from './recording/leeway';
import { logicChecksOf, ownedForms } from './recording/owners';
import { Planner } from './recording/planner';
import {
  refuseEndless,
  refuseIdleAnswers,
  refuseIdleChecks,
  refuseUnrepeatable,
  refusingUnanswered,
} from './recording/refusals';
import { lengthOf, scriptOf, Solution, type Trial } from './recording/solution';
import { studyMutants } from './recording/study';

function summaryOf(plan: Plan, spec: GamesSpec): string[] {
  const { games, reader } = plan;
  const listed = (title: string, has: (form: Form) => unknown, show = (form: Form) => [form.pattern]): string[] => {
    const shown = reader.forms.filter(has).flatMap(show);
    return shown.length > 0 ? [`${title}:`, ...shown.map((line) => `    ${line}`)] : [];
  };
  const withBranches = (form: Form): string[] => [
    form.pattern,
    ...[...plan.after(form)].map((next) => `    -> ${next === 'end' ? '(the end)' : next.pattern}`),
  ];
  const lines = games.reduce((sum, game) => sum + lengthOf(game), 0);
  const hasDice = games.some(({ dice }) => dice.length > 0);
  return [
    `${games.length} games, of ${lines} lines in all.`,
    ...logicChecksOf(spec).flatMap((id) => [
      ...listed(`${id} owns`, ({ owner }) => owner === id),
      ...listed(`${id} owns the decision after`, ({ decides }) => decides === id, withBranches),
    ]),
    ...listed(
      `No check owns these values, so they go to ${GAME_WORDING}`,
      (it) => !it.owner && !it.isFree && it.shape.valueCount,
    ),
    ...listed('These may be any text', ({ isFree }) => isFree),
    ...(hasDice && !(GAME_RANDOM in spec.checks)
      ? [`${GAME_RANDOM} is not listed, so a constant seed or a wrong range costs nothing.`]
      : []),
  ];
}

function solutionOf(candidate: Candidate, spec: GamesSpec, { refuse }: Studio, main?: string): Solution {
  const program =
    programOf(candidate, main) ?? refuse(['solution'], 'it has no class with main, so no game can be played');
  return new Solution(candidate, program, spec.answers, (cause) => refuse(['solution'], cause));
}

interface Explored {
  solution: Solution;
  exploration: Exploration;
  trials: Trial[];
  patterns: string[];
}

interface Planned {
  plan: Plan;
  games: Trial[];
  caught: Set<BuiltMutant>;
}

async function explored(solution: Solution, spec: GamesSpec, { refuse }: Studio): Promise<Explored> {
  const exploration = await refusingUnanswered(refuse, () => explore(solution));
  const trials = [...exploration.plain, ...exploration.odd];
  await refuseUnrepeatable(solution, trials, spec, refuse);
  refuseEndless(trials, refuse);
  return { solution, exploration, trials, patterns: patternsIn(trials, solution.candidate.sources) };
}

/** The first solution is told from its mutants. Each other one plays the `first` one's games too. */
async function planned(
  { solution, exploration, trials }: Explored,
  forms: StoredForm[],
  { mutants, advance }: Studio,
  first?: Planned,
): Promise<Planned> {
  const planner = new Planner(
    solution,
    exploration,
    new FeatureReader(new FormReader(forms), solution.answers, trials),
  );
  for (const game of first?.games ?? []) planner.keep(await solution.replay(scriptOf(game)));
  await planner.coverBasics();
  planner.coverDepths();
  const caught = new Set<BuiltMutant>();
  const ofLogic: BuiltMutant[] = [];
  for (const mutant of first ? [] : mutants) {
    const change = await planner.tellApart(mutant);
    if (change) caught.add(mutant);
    if (change === 'logic') ofLogic.push(mutant);
    else advance();
  }

  const games: Trial[] = [];
  for (const game of planner.games) games.push(await withDiceShown(game, solution));
  const golden: GoldenGames = { forms, games, shows: {}, spoils: {}, ties: await tiesIn(games, solution) };
  const { shows, spoils } = await studyMutants(golden, ofLogic, { planner, trials, advance });
  return { plan: new Plan({ ...golden, shows, spoils: first?.plan.golden.spoils ?? spoils }), games, caught };
}

/** Plans and records the golden games of each solution. `main` is the class to start, if the file names one. */
export async function recordGames(spec: GamesSpec, studio: Studio, main?: string): Promise<Recording[]> {
  const { refuse } = studio;
  const solutions: Explored[] = [];
  for (const it of studio.solutions) solutions.push(await explored(solutionOf(it, spec, studio, main), spec, studio));
  refuseIdleAnswers(
    solutions.flatMap(({ trials }) => trials),
    spec,
    refuse,
  );
  const forms = ownedForms(solutions, spec, refuse);

  const plans: Planned[] = [];
  for (const [index, solution] of solutions.entries()) {
    plans.push(await refusingUnanswered(refuse, () => planned(solution, forms[index] ?? [], studio, plans[0])));
  }
  refuseIdleChecks(
    plans.map(({ plan }) => plan),
    spec,
    refuse,
  );
  return plans.map(({ plan, caught }) => ({ text: formatGames(plan.golden), summary: summaryOf(plan, spec), caught }));
}
