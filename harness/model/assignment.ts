import type { ZodType } from 'zod';
import type { Candidate } from './candidate';
import type { Outcome } from './outcome';
import type { LanguageId } from './report';
import type { Settings } from './settings';
import type { Transcript } from './transcript';

/** A class that the handout asks for. */
export interface Role {
  name: string;
  /** Other names that are taken for it when none has the right one. */
  alike: RegExp;
}

/** In a check's `needs`: some way to start the submission. */
export const PROGRAM = 'main';

export interface Check<Findings = unknown> {
  id: string;
  /** A claim that a first-year student understands. */
  title: string;
  points: number;
  /** The requirement, in a sentence. */
  rule: string;
  /** Role names, or PROGRAM. The check is blocked if one of them did not build. */
  needs: string[];
  /** Skipped for every other language. */
  only?: LanguageId;
  /** A failure takes this percentage off the maximum, in place of points of its own. */
  deductionPercent?: number;
  judge(findings: Findings): Outcome;
}

/** What every assignment's findings hold, for the report. */
export interface CommonFindings {
  candidate: Candidate;
  /** How the work was graded, in sentences. */
  method: string[];
  /** Members that the handout names or that a check was bound to, as `Class.member`. */
  expectedMembers: string[];
}

export interface GoldenGame {
  name: string;
  about: string;
  /** The settings that it was played under. */
  conditions: string;
  transcript: Transcript;
}

/** For an assignment that is played on the terminal. */
export interface Games {
  /** Plays the golden games. Throws a UsageError if the referee rejects one. */
  record(candidate: Candidate, settings: Settings): Promise<GoldenGame[]>;
  replay(candidate: Candidate, settings: Settings, golden: GoldenGame[], id: string): Promise<Transcript>;
}

export interface Assignment<Findings extends CommonFindings = CommonFindings> {
  id: string;
  title: string;
  roles: Role[];
  /** The role whose organization a person marks. */
  focus: string;
  /** Whether any class with `main` that uses the roles is part of the work. */
  hasClient: boolean;
  /** The kit's own Checkstyle rules, as a path in the kit, if style is checked. */
  styleRules?: string;
  /** The ids of the checks of behaviour start with this. With none of them judged, there is no grade. */
  corePrefix: string;
  /** Validates this assignment's section of the config, and fills in the defaults. */
  options: ZodType;
  checks: Check<Findings>[];
  games?: Games;
  /** Plays and probes. The checks then judge what it found, and run nothing themselves. */
  examine(candidate: Candidate, settings: Settings, golden: GoldenGame[]): Promise<Findings>;
}
