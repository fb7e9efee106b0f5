import { classesExist } from '../grading/checks/classes';
import { compiles } from '../grading/checks/compiles';
import { sharedCheck, withRow } from '../grading/rubric';
import { type Assignment, type Check, type CommonFindings, PROGRAM, type Role } from '../model/assignment';
import { UsageError } from '../model/errors';
import { type Outcome, paidUnder, pass, review } from '../model/outcome';
import { GAME_RANDOM, GAME_WORDING, type RecordedRow, type RecordedSettings } from '../model/recorded';
import type { Settings } from '../model/settings';
import { type Part, type PartFindings, partsOf } from './part';
import { classesCalled } from './recipe/recipe';

interface RecordedFindings extends CommonFindings {
  recordedOutcomes: Record<string, Outcome>;
}

const KIT_TITLES: Record<string, string> = {
  [GAME_WORDING]: 'the output is worded as the handout shows',
  [GAME_RANDOM]: 'the random numbers differ from run to run, and cover their whole range',
};

function roleNamed(name: string): Role {
  return { name, alike: /(?!)/ };
}

/** A name such as `isEmpty` keeps its small letter. */
function sentenceOf(title: string): string {
  return title.replace(/^[a-z](?![a-z]*[A-Z(])/, (letter) => letter.toUpperCase()).replace(/(?<![.?!:…])$/, '.');
}

function recordedCheck({ id, points = 0, rule, hint, ...row }: RecordedRow, needs: string[]): Check<RecordedFindings> {
  const title = row.title ?? KIT_TITLES[id];
  return {
    id,
    title: title ?? id,
    points,
    rule: rule ?? (title ? sentenceOf(title) : ''),
    needs,
    only: 'java',
    judge({ recordedOutcomes }) {
      const outcome = recordedOutcomes[id] ?? review('The kit could not judge this.');
      return outcome.status === 'fail' ? { ...outcome, hint: outcome.hint ?? hint } : outcome;
    },
  };
}

/** The checks that the golden files judge. A game always has its wording checked, if only for no points. */
function recordedChecks({ rows, games, calls }: RecordedSettings): Check<RecordedFindings>[] {
  const unlisted = games && !rows.some(({ id }) => id === GAME_WORDING) ? [{ id: GAME_WORDING }] : [];
  return [...unlisted, ...rows].flatMap((row) => {
    const called = calls?.checks[row.id];
    if (called) return recordedCheck(row, classesCalled({ objects: {}, checks: { called } }));
    return games?.checks[row.id] ? recordedCheck(row, [PROGRAM]) : [];
  });
}

function lazyParts(recorded: RecordedSettings): () => Promise<Part[]> {
  let parts: Promise<Part[]> | undefined;
  return () => (parts ??= partsOf(recorded));
}

/** A game that goes wrong only where it uses a wrong method is not charged again. */
function unlessCausedBy(causeAt: PartFindings['causeAt'], id: string, outcome: Outcome): Outcome {
  if (outcome.status !== 'fail' || id === GAME_WORDING) return outcome;
  const causes = [outcome, ...(outcome.others ?? [])].map(({ locations = [] }) => causeAt?.(locations));
  const [cause] = causes;
  if (!cause || causes.includes(undefined)) return outcome;
  return pass({
    ...paidUnder(cause),
    flag: `${id} goes wrong where it uses the method of ${cause}, and was not charged.`,
  });
}

async function withParts(found: CommonFindings, parts: Part[]): Promise<RecordedFindings> {
  const findings: RecordedFindings = { ...found, recordedOutcomes: {} };
  for (const part of found.candidate.language === 'java' ? parts : []) {
    const { outcomes, method, expectedMembers, causeAt } = await part.examine(found.candidate);
    for (const [id, earlier] of Object.entries(findings.recordedOutcomes))
      findings.recordedOutcomes[id] = unlessCausedBy(causeAt, id, earlier);
    Object.assign(findings.recordedOutcomes, outcomes);
    findings.method = [...findings.method, ...method];
    findings.expectedMembers = [...findings.expectedMembers, ...expectedMembers];
  }
  return findings;
}

/** A coded assignment with the `calls` checks of a course's config. */
export function extended(coded: Assignment, recorded: RecordedSettings): Assignment {
  const parts = lazyParts(recorded);
  const checks = recordedChecks(recorded);
  const isNew = (name: string): boolean => !coded.roles.some((role) => role.name === name);
  const assignment: Assignment<RecordedFindings> = {
    ...coded,
    roles: [...coded.roles, ...(recorded.calls ? classesCalled(recorded.calls) : []).filter(isNew).map(roleNamed)],
    checks: [...coded.checks, ...checks],
    gradeChecks: [...coded.gradeChecks, ...checks.map(({ id }) => id)],
    examine: async (candidate) => withParts(await coded.examine(candidate), await parts()),
  };
  return assignment;
}

/** An assignment that is made from a solution and its file alone. */
export function recordedAssignment(
  { id, title, main }: NonNullable<RecordedSettings['assignment']>,
  recorded: RecordedSettings,
  settings: Settings,
): Assignment {
  const { rows, games, calls } = recorded;
  const parts = lazyParts(recorded);
  const names = [...new Set([...(calls ? classesCalled(calls) : []), ...(main ? [main] : [])])];
  const checks = recordedChecks(recorded);
  const withItsRow = (check: Check): Check => withRow(check, { ...rows.find((row) => row.id === check.id) });
  const required = names.map((name) => ({ name, methods: name === main ? ['main'] : [] }));
  const classes = names.length > 0 ? [withItsRow(classesExist(required, 0))] : [];
  const shared = rows.flatMap((row) => sharedCheck(row.id, settings) ?? []);
  const assignment: Assignment<RecordedFindings> = {
    id,
    title,
    roles: names.map(roleNamed),
    focus: names[0] ?? '',
    mainRole: main,
    anyMain: games !== undefined,
    only: 'java',
    paths: { solutions: {} },
    checks: [compiles, ...classes, ...checks, ...shared.map(withItsRow)],
    gradeChecks: checks.map((check) => check.id),
    games: games && {
      async replay(candidate, gameId) {
        const replay = (await parts()).find((part) => part.replay)?.replay;
        if (!replay) throw new UsageError(`${title} has no games to replay.`);
        return replay(candidate, gameId);
      },
    },
    examine: async (candidate) => withParts({ candidate, method: [], expectedMembers: [] }, await parts()),
  };
  return assignment;
}
