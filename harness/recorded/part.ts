import type { Games } from '../model/assignment';
import type { Candidate } from '../model/candidate';
import type { Outcome } from '../model/outcome';
import type { RecordedSettings } from '../model/recorded';
import type { CodePlace } from '../model/transcript';

export interface PartFindings {
  /** By check id, for every check of the part's spec. */
  outcomes: Record<string, Outcome>;
  method: string[];
  expectedMembers: string[];
  /** The failed check of this part, if any, whose mistake shows at these lines of the submission. */
  causeAt?(places: CodePlace[]): string | undefined;
}

/** One half of a recorded assignment: its games, or its calls. */
export interface Part {
  replay?: Games['replay'];
  examine(candidate: Candidate): Promise<PartFindings>;
}

/** The engines are loaded only here, so that a coded assignment does not pay for them. */
export async function partsOf({ assignment, games, calls, golden }: RecordedSettings): Promise<Part[]> {
  const parts: Part[] = [];
  if (games) parts.push((await import('./games/part')).gamesPart(games, golden.games, assignment?.main));

  if (calls) parts.push((await import('./calls/part')).callsPart(calls, golden.calls ?? ''));
  return parts;
}
