import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadSettings } from '../harness/config/settings';
import { kitPath } from '../harness/system/kit';
import { folderOf } from '../harness/tests/support';
import { assignments } from './assignments';

const read = (path: string) => readFileSync(kitPath(path), 'utf8');

test.each(assignments)("the manual's table for $title is the code's", ({ title, checks }) => {
  const table = read('docs/checks.md').split(`\n## ${title}\n`)[1]?.split('\n## ')[0] ?? '';
  const rows = table
    .split('\n')
    .filter((line) => line.startsWith('| `'))
    .map((line) =>
      line
        .replaceAll('\\', '')
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  expect(rows).toEqual(
    checks.map((check) => [
      `\`${check.id}\``,
      check.deductionPercent ? `-${check.deductionPercent}%` : String(check.points),
      check.title + (check.only ? ' (Java only)' : ''),
    ]),
  );
});

test("the manual's config is valid, and shows the defaults", async () => {
  const [, yaml = ''] = /```yaml\n([^]*?)```/.exec(read('docs/config.md')) ?? [];
  const shown = await loadSettings({ config: join(folderOf({ 'course.yaml': yaml }), 'course.yaml') }, assignments);
  const { profile, seed, javaRelease, limits, options } = await loadSettings({}, assignments);
  expect(shown).toMatchObject({ profile, seed, javaRelease, limits, options, points: { 'game.prompt': 3 } });
});

test('every link in the manual leads to a file', () => {
  const pages = [
    'README.md',
    ...readdirSync(kitPath('docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].map((match) => join(dirname(page), match[1] ?? '')),
  );
  expect(targets.length).toBeGreaterThan(pages.length);
  expect(targets.filter((target) => !existsSync(kitPath(target)))).toEqual([]);
});
