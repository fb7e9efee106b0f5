import { Grader } from '../grading/grader';
import type { Upload } from '../grading/intake/upload';
import type { Assignment } from '../model/assignment';
import type { Settings } from '../model/settings';
import { scanJava } from '../runtime/java/scan';
import { draftCalls } from './calls/draft';
import { draftGames } from './games/draft';
import { ASSIGNMENT_FORMAT } from './recipe/assignment-file';
import { withSolutions } from './solutions';
import type { Draft, DraftCheck, Refuse } from './studio';

const FULL_MARKS = 100;

export interface DraftOrder {
  id: string;
  title: string;
  /** The solution's path from the assignment's folder. */
  solution: string;
  upload: Upload;
  settings: Settings;
  sandbox: boolean;
  refuse: Refuse;
}

/** Takes in every class of the solution, since nothing says yet which ones matter. */
function everythingIn({ id, title, upload }: DraftOrder): Assignment {
  const names = upload.sources.map(scanJava).flatMap(({ declares, isTest }) => (isTest ? [] : declares));
  return {
    id,
    title,
    roles: names.map((name) => ({ name, alike: /(?!)/ })),
    focus: '',
    anyMain: true,
    only: 'java',
    paths: { solutions: {} },
    checks: [],
    gradeChecks: [],
    examine: (candidate) => Promise.resolve({ candidate, method: [], expectedMembers: [] }),
  };
}

async function draftsOf(order: DraftOrder): Promise<Draft[]> {
  const { id, upload, sandbox, refuse } = order;
  const grader = new Grader([everythingIn(order)], { ...order.settings, assignment: id }, { sandbox, jobs: 1 });
  try {
    return await withSolutions(grader, [upload], refuse, async ([solution]) => {
      const drafts: Draft[] = [];
      if (solution?.programs.length) drafts.push(await draftGames(solution, refuse));
      if (solution) drafts.push(await draftCalls(solution));
      return drafts;
    });
  } finally {
    grader.close();
  }
}

function checkLines({ id, title, keys, comment, isOptional }: DraftCheck, points: number): string[] {
  const all = [`points: ${points}`, ...(title ? [`title: ${JSON.stringify(title)}`] : []), ...keys];
  const body = all.length === 1 ? [`  ${id}: { ${all.join('')} }`] : [`  ${id}:`, ...all.map((key) => `    ${key}`)];
  const lines = isOptional ? body.map((line) => line.replace('  ', '  # ')) : body;
  return comment ? [`  # ${comment}`, ...lines] : lines;
}

/** Runs a solution, and gives the text of an assignment.yaml for it. */
export async function draftFile(order: DraftOrder): Promise<string> {
  const drafts = await draftsOf(order);
  const all = drafts.flatMap((draft) => draft.checks);
  const checks = all.filter(({ isOptional }) => !isOptional);
  if (checks.length === 0) order.refuse([], 'it has no main that prints, and no public method to call');
  const share = (index: number): number =>
    Math.floor(FULL_MARKS / checks.length) + Number(index < FULL_MARKS % checks.length);
  return [
    '# A draft. Decide what the comments ask, then run "rpskit fixtures --assignment" on this folder.',
    `format: ${ASSIGNMENT_FORMAT}`,
    `id: ${JSON.stringify(order.id)}`,
    `title: ${JSON.stringify(order.title)}   # Reports show this.`,
    `solution: ${JSON.stringify(order.solution)}`,
    '# starter: starter   # a folder of the files that students start from',
    ...drafts.flatMap(({ lines }) => lines),
    '# The points are shared evenly. Students read the titles.',
    'checks:',
    ...checks.flatMap((check, index) => checkLines(check, share(index))),
    ...all.filter(({ isOptional }) => isOptional).flatMap((check) => checkLines(check, 0)),
    '  # manual.design: { points: 10, title: the code is broken into short methods }',
    '',
  ].join('\n');
}
