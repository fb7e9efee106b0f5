import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../../model/report';
import { detailLines } from '../../report/details';
import { kitPath } from '../../system/kit';
import { gradeFiles, together, trouble } from '../../tests/grading';
import { rpskit, scratch } from '../../tests/support';
import { OF_EXAMPLES } from '../../tests/variations/of-examples';
import { OF_FIXTURES } from '../../tests/variations/of-fixtures';
import type { Variation } from '../../tests/variations/variation';

const MARKS: Record<string, string> = { fail: '', blocked: '', review: '?' };

function unpassedIn(report: Report): string[] {
  return Object.entries(trouble(report)).map(([id, status]) => `${id.replace('game.', '')}${MARKS[status]}`);
}

describe.each(Object.entries({ ...OF_EXAMPLES, ...OF_FIXTURES }))('%s', (id, variations) => {
  const fixture = kitPath('fixtures/assignments', id);
  const isExample = !existsSync(fixture);
  const assignment = isExample ? id : join(scratch(), id);
  const solution = isExample ? kitPath('reference', id, 'java') : join(fixture, 'solution');
  const [file = ''] = readdirSync(solution);

  beforeAll(async () => {
    if (isExample) return;
    cpSync(fixture, assignment, { recursive: true });
    expect(await rpskit(['fixtures', '--assignment', assignment])).toMatchObject({ code: 0 });
  });

  const reportOn = together(variations, ([, , ...edits]: Variation) => {
    let text = readFileSync(join(solution, file), 'utf8');
    for (const [find, replace] of edits) {
      expect(text).toContain(find);
      text = text.replaceAll(find, () => replace);
    }
    return gradeFiles({ [file]: text }, `assignment: ${assignment}`);
  });

  test.each(variations.map((variation) => ({ about: variation[0], variation })))('$about', async ({ variation }) => {
    const report = await reportOn(variation);
    const feedback = report.checks.flatMap((check) => [check.id, ...detailLines(check)]).join('\n');
    expect({ feedback, unpassed: unpassedIn(report).sort() }).toEqual({
      feedback,
      unpassed: (variation[1].match(/\S+/g) ?? []).sort(),
    });
  });
});
