import { join } from 'node:path';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { catalogue } from '../../../specs/assignments';
import { fullMarks } from '../../grading/rubric';
import { folderOf } from '../../tests/support';
import { settingsWith } from '../catalogue';
import { loadCourse } from '../course';

const FILE = `format: 1
id: high-low
answers:
  "Your number:": 1..50
  "Code?": [007, 2.50, No, true, ""]
checks:
  game.hints:
    points: 40
    lines: [Aim]
  manual.design: { points: 10, title: short methods }
`;

const load = (text: string | Buffer, others = {}) =>
  loadCourse({ assignment: folderOf({ 'assignment.yaml': text, ...others }) }, catalogue);

test('answers are kept as they were typed', async () => {
  const { recipe } = await load(FILE);
  expect(recipe?.spec.games?.answers).toEqual({
    'Your number:': ['1..50'],
    'Code?': ['007', '2.50', 'No', 'true', ''],
  });
});

test('a read with no prompt is answered under the empty key', async () => {
  const { recipe } = await load(FILE.replace('"Your number:"', '""'));
  expect(recipe?.spec.games?.answers['']).toEqual(['1..50']);
});

test('the rows become checks, and the wording is checked even where it is not listed', async () => {
  const course = await load(`${FILE}  style.checkstyle: { points: 5 }\nmain: HighLow\n`);
  const [assignment] = catalogue.assignments(settingsWith(course));
  expect(assignment?.checks.map(({ id, points }) => `${id} ${points}`)).toEqual([
    'build.compiles 0',
    'build.classes 0',
    'game.wording 0',
    'game.hints 40',
    'manual.design 10',
    'style.checkstyle 5',
  ]);
  expect(assignment && [assignment.id, assignment.mainRole, fullMarks(assignment)]).toEqual([
    'high-low',
    'HighLow',
    55,
  ]);
});

test('a file saved on Windows reads like a clean one', async () => {
  const saved = Buffer.from(`\uFEFF${FILE.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`, 'utf16le');
  expect((await load(saved)).recipe?.spec).toEqual((await load(FILE)).recipe?.spec);
});

test.each([
  ['format: 1', 'format: 2', 'line 1: format: this file needs a newer rpskit'],
  ['id: high-low', 'id: RPS7', "line 2: id: RPS7 is one of the kit's own"],
  ['id: high-low', 'id: ../up', 'line 2: id: use letters'],
  ['1..50', '[]', 'line 4: answers.Your number: this prompt has no answers'],
  ['1..50', '', 'line 4: answers.Your number: this prompt has no answers'],
  ['points: 40', 'pints: 40', 'line 8: checks.game.hints.pints: this is not a known key'],
  ['points: 40', 'title: hints', 'line 7: checks.game.hints: it needs points'],
  ['points: 40', 'points: -1', 'line 8: checks.game.hints.points'],
  ['lines: [Aim]', 'title: hints', 'line 7: checks.game.hints: it owns no line, decision or call'],
  ['lines: [Aim]', 'lines: [Total: ]', 'line 9: checks.game.hints.lines: expected text; put it in quotes'],
  ['lines: [Aim]', 'lines: Total: {n}', 'line 9: '],
  ['title: short methods', 'lines: [Aim]', 'line 10: checks.manual.design: it takes no lines'],
  ['checks:', 'hidden: game.hint\nchecks:', 'line 6: hidden: game.hint is no check'],
  ['checks:', 'objects: { A: { make: A() } }\nchecks:', 'line 6: objects: no check lists calls'],
])('with %j as %j it is refused at its line', async (find, replacement, cause) => {
  await expect(load(FILE.replace(find, replacement))).rejects.toThrow(`assignment.yaml, ${cause}`);
});

test('any prompts and answers come back as they were written', () => {
  const words = fc.string({ minLength: 1, maxLength: 12 }).filter((it) => it !== '__proto__');
  return fc.assert(
    fc.asyncProperty(
      fc.dictionary(words, fc.array(words, { minLength: 1, maxLength: 4 }), { minKeys: 1 }),
      async (answers) => {
        const { recipe } = await load(stringify({ id: 'any', answers, checks: { 'game.wording': { points: 1 } } }));
        expect(recipe?.spec.games?.answers).toEqual({ ...answers });
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test("a config names the folder from where it lies, and its starter files win over the file's", async () => {
  const folder = folderOf({
    'course.yaml': 'assignment: pa3\nstarter: ours\nhidden: manual.design',
    'ours/A.java': 'class A {}',
    'pa3/assignment.yaml': `${FILE}starter: starter\nhidden: [game.hints]`,
    'pa3/starter/B.java': 'class B {}',
  });
  const { settings } = await loadCourse({ config: join(folder, 'course.yaml') }, catalogue);
  expect(settings).toMatchObject({ assignment: 'high-low', hidden: ['game.hints', 'manual.design'] });
  expect(Object.keys(settings.starter ?? {})).toEqual(['A.java']);
});

test('a folder without the file is refused', async () => {
  await expect(loadCourse({ assignment: folderOf({}) }, catalogue)).rejects.toThrow('holds no assignment.yaml');
});
