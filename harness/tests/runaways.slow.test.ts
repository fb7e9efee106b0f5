import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { RUNAWAYS } from '../../fixtures/tools/runaways';
import { edited, loadSubmission, writeSubmission } from '../../fixtures/tools/submissions';
import type { Report } from '../model/report';
import { failures, feedbackOf } from './grading';
import { CLI, rpskit, scratch } from './support';

/** Every driver has the temporary folder in its command line. The stray child is told by its argument. */
function processesLeft(temporary: string) {
  return spawnSync('pgrep', ['--list-full', '--full', `${temporary}|^sleep 86.4$`], { encoding: 'utf8' }).stdout;
}

async function folderFor({ base, edits }: (typeof RUNAWAYS)[number]) {
  const folder = scratch();
  writeSubmission(edited(await loadSubmission(base), edits), folder);
  return folder;
}

async function expectContained(runaway: (typeof RUNAWAYS)[number], ...flags: string[]) {
  const temporary = scratch();
  const { stdout } = await rpskit(['grade', await folderFor(runaway), '--format', 'json', ...flags], {
    env: { TMPDIR: temporary },
  });
  const report: Report = JSON.parse(stdout);
  expect(failures(report)).toEqual(Object.keys(runaway.fails));
  for (const [id, words] of Object.entries(runaway.fails)) expect(feedbackOf(report, id)).toContain(words);
  expect(report.score.max).toBe(report.language === 'java' ? 100 : 88);
  expect(stdout.length).toBeLessThan(40_000);
  expect([processesLeft(temporary), readdirSync(temporary)]).toEqual(['', []]);
}

test.each(RUNAWAYS)('$name fails only what it touches, and leaves nothing behind', (runaway) =>
  expectContained(runaway),
);

test.each(RUNAWAYS.filter(({ name }) => /shutdown hook|child process/.test(name)))(
  'without a sandbox, $name leaves nothing behind',
  (runaway) => expectContained(runaway, '--no-sandbox'),
);

test.each([[[]], [['--no-sandbox']]])('Ctrl-C leaves no process or temporary folder %j', async (flags) => {
  const temporary = scratch();
  const folder = await folderFor(RUNAWAYS[0] as (typeof RUNAWAYS)[number]);
  const grading = spawn(process.execPath, [CLI, 'grade', folder, ...flags], {
    env: { ...process.env, TMPDIR: temporary },
    stdio: 'ignore',
  });
  // Each run writes a request, so by the second one a driver is running.
  let requests = 0;
  const watcher = watch(temporary, { recursive: true }, (_event, name) => {
    if (name?.endsWith('request') && ++requests === 2) grading.kill('SIGINT');
  }).on('error', () => undefined);
  const [code] = await once(grading, 'close');
  watcher.close();
  expect([code, readdirSync(temporary)]).toEqual([130, []]);
  // The kernel takes a moment to end what has been killed; pidwait returns when it has.
  spawnSync('pidwait', ['--full', temporary], { timeout: 20_000 });
  expect(processesLeft(temporary)).toBe('');
});
