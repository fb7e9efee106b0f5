import type { Grader } from '../grading/grader';
import type { Upload } from '../grading/intake/upload';
import type { Candidate } from '../model/candidate';
import { UploadError } from '../model/errors';
import { spread } from '../system/spread';
import { applyMutant, JAVA_SWAPS, mutantsOf } from './mutants';
import type { BuiltMutant, Refuse } from './studio';

/** Keeps the recording of a long solution to a few minutes. */
const MOST_MUTANTS = 500;

export interface Progress {
  /** Starts a stage of this many steps. */
  start(stage: string, steps: number): void;
  advance(): void;
}

/** Builds every solution, and lends them to `use`. The grader needs a job for each. */
export async function withSolutions<T>(
  grader: Grader,
  [upload, ...others]: Upload[],
  refuse: Refuse,
  use: (solutions: Candidate[]) => Promise<T>,
): Promise<T> {
  if (!upload) return use([]);
  const building = grader.withBuild(upload, (_, { candidate }) => {
    const [error] = candidate.problems;
    if (error) refuse(['solution'], `it does not compile: ${error.file}, line ${error.line}: ${error.message}`);
    return withSolutions(grader, others, refuse, (rest) => use([candidate, ...rest]));
  });
  return building.catch((error: unknown) => {
    if (!(error instanceof UploadError)) throw error;
    return refuse(['solution'], error.message.replace(/^The upload/, 'it'));
  });
}

/** The mutants of a solution that compile. */
export async function builtMutants(solution: Candidate, progress: Progress): Promise<BuiltMutant[]> {
  const all = solution.sources.flatMap((source) => mutantsOf(source, JAVA_SWAPS));
  const tried = spread(all, MOST_MUTANTS);
  const built: BuiltMutant[] = [];
  progress.start('Compiling mutants', tried.length);
  for (const mutant of tried) {
    const playable = await solution.mutant(solution.sources.map((source) => applyMutant(source, mutant)));
    if (playable) built.push({ ...mutant, candidate: { ...solution, ...playable } });
    progress.advance();
  }
  return built;
}
