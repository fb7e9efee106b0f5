import { Grader } from '../grading/grader';
import type { Upload } from '../grading/intake/upload';
import type { Catalogue } from '../model/assignment';
import type { RecordedSettings } from '../model/recorded';
import type { Settings } from '../model/settings';
import { onlyRewordsAnException } from './calls/plan/mutants';
import { recordCalls } from './calls/record';
import { settingsWith } from './catalogue';
import { recordGames } from './games/record';
import { readSolution } from './golden-files';
import type { Mutant } from './mutants';
import type { Recipe } from './recipe/recipe';
import { builtMutants, type Progress, withSolutions } from './solutions';
import type { BuiltMutant, Recording, Studio } from './studio';

export interface Job {
  recipe: Recipe;
  settings: Settings;
  catalogue: Catalogue;
  sandbox: boolean;
  progress: Progress;
}

export interface Recorded {
  golden: RecordedSettings['golden'];
  /** Which check owns what. */
  summary: string[];
  mutants: number;
  survivors: Mutant[];
}

async function withGrader<T>(
  job: Job,
  golden: Recorded['golden'] | undefined,
  use: (grader: Grader, uploads: Upload[]) => Promise<T>,
): Promise<T> {
  const { recipe, catalogue, sandbox } = job;
  const uploads = await Promise.all(recipe.solutions.map((path) => readSolution(path, recipe)));
  const settings = { ...settingsWith(job, golden), assignment: recipe.spec.extends ?? job.settings.assignment };
  const grader = new Grader(catalogue.assignments(settings), settings, { sandbox, jobs: uploads.length });
  try {
    return await use(grader, uploads);
  } finally {
    grader.close();
  }
}

/** Builds the solutions and the first one's mutants, and lends them to `use`. */
export function withStudio<T>(job: Job, use: (studio: Studio) => Promise<T>): Promise<T> {
  const { recipe, progress } = job;
  return withGrader(job, undefined, (grader, uploads) =>
    withSolutions(grader, uploads, recipe.refuse, async (solutions) => {
      const mutants = solutions[0] ? await builtMutants(solutions[0], progress) : [];
      return use({ solutions, mutants, refuse: recipe.refuse, advance: () => progress.advance() });
    }),
  );
}

export async function recordIn(studio: Studio, { recipe: { spec }, progress }: Job): Promise<Recorded> {
  let games: Recording[] = [];
  let calls: Recording | undefined;
  if (spec.games) {
    progress.start('Planning games', studio.mutants.length);
    games = await recordGames(spec.games, studio, spec.assignment?.main);
  }
  if (spec.calls) {
    progress.start('Planning calls', studio.mutants.length);
    calls = await recordCalls(spec.calls, studio);
  }
  const recordings = calls ? [...games, calls] : games;
  // The rest of a coded assignment is left to its own checks.
  const tried = (spec.extends && calls?.reached) || studio.mutants;
  const isCaught = (mutant: BuiltMutant): boolean => recordings.some(({ caught }) => caught.has(mutant));
  const mutants = tried.filter((mutant) => isCaught(mutant) || !onlyRewordsAnException(mutant));
  return {
    golden: { games: games.map(({ text }) => text), calls: calls?.text },
    summary: recordings.flatMap(({ summary }) => summary),
    mutants: mutants.length,
    survivors: mutants.filter((mutant) => !isCaught(mutant)),
  };
}

/** A plan that its own solution fails would fail right work too. */
function gradeSolutions(job: Job, golden: Recorded['golden']): Promise<void> {
  const { spec, refuse } = job.recipe;
  const isRecorded = (id: string): boolean => id in { ...spec.games?.checks, ...spec.calls?.checks };
  return withGrader(job, golden, async (grader, uploads) => {
    for (const upload of uploads) {
      const { report } = await grader.grade(upload);
      const missed = report.checks.find(({ id, status }) => isRecorded(id) && status !== 'pass');
      if (missed) refuse(['checks', missed.id], `the solution itself does not pass it. ${missed.message}`);
    }
  });
}

/** Plans and records the golden games and calls. Throws a UsageError that names the line of the file at fault. */
export async function record(job: Job): Promise<Recorded> {
  const recorded = await withStudio(job, (studio) => recordIn(studio, job));
  await gradeSolutions(job, recorded.golden);
  return recorded;
}
