// `CANDIDATE=path npm test` grades that build: one test for each check.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { isFailure, isUnsettled, type Report } from '../harness/model/report';
import { detailLines, summaryLine } from '../harness/report/text';
import { kitPath } from '../harness/system/kit';

const path = resolve(process.env.INIT_CWD ?? '.', process.env.CANDIDATE ?? '');
const config = process.env.CONFIG ? ['--config', resolve(process.env.INIT_CWD ?? '.', process.env.CONFIG)] : [];
// jest must know which tests are to-dos before it runs any, so the grading comes first, and synchronously.
const grading = spawnSync(process.execPath, [kitPath('dist/rpskit.js'), 'grade', path, '--format', 'json', ...config], {
  encoding: 'utf8',
});
const report: Report | undefined = grading.stdout ? JSON.parse(grading.stdout) : undefined;

function failWith(lines: string[]) {
  throw Object.assign(new Error(lines.join('\n')), { stack: lines.join('\n') });
}

if (!report?.judged)
  test('the submission can be graded', () => failWith([report ? summaryLine(report) : grading.stderr]));

for (const check of report?.checks ?? []) {
  const name = `${check.id}: ${check.title}`;
  if (isUnsettled(check)) test.todo(`${name} (${check.message})`);
  else {
    (check.status === 'skipped' ? test.skip : test)(name, () => {
      if (isFailure(check)) failWith(detailLines(check, ['npx rpskit grade', path, ...config].join(' ')));
      expect(check.status).toBe('pass');
    });
  }
}
