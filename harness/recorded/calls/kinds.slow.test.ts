import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { edited } from '../../../fixtures/tools/submissions';
import { readUploadAt } from '../../grading/intake/upload';
import { kitPath } from '../../system/kit';
import { type Change, failing, feedbackOf, gradeUpload, together, trouble } from '../../tests/grading';
import { rpskit, scratch } from '../../tests/support';

/** Drafts an assignment, and records it as drafted. */
async function recorded(name: string) {
  const [solution, folder] = [kitPath('fixtures/solutions', name), join(scratch(), name)];
  expect(await rpskit(['new', folder, '--from', solution])).toMatchObject({ code: 0 });
  const { code, stdout } = await rpskit(['fixtures', '--assignment', folder]);
  expect(code).toBe(0);
  return {
    draft: readFileSync(join(folder, 'assignment.yaml'), 'utf8'),
    summary: stdout,
    async grade(changes: Change[]) {
      const edits = changes.map(([file, find, replace]) => ({ file: `${file}.java`, find, replace }));
      return gradeUpload(edited(await readUploadAt([solution]), edits), `assignment: ${JSON.stringify(folder)}`);
    },
  };
}

interface Submission {
  about: string;
  changes: Change[];
  /** With words from their feedback. */
  fails: Record<string, string>;
}

// The classes have nothing to do with each other, so one submission tries a slip in each.
const SUBMISSIONS: Submission[] = [
  {
    about: 'right work in other ways',
    changes: [
      ['Date', 'return year - other.year;', 'return year < other.year ? -1 : 1;'],
      ['Date', 'throw new IllegalArgumentException();', 'throw new NumberFormatException("No such day");'],
      ['Die', '(int) (Math.random() * sides) + 1', 'sides - new java.util.Random().nextInt(sides)'],
      ['Toolbox', 'int largest = values[0];', 'int largest = Integer.MIN_VALUE;'],
      ['Toolbox', 'List<String> without', 'ArrayList<String> without'],
      ['Toolbox', 'List<String> kept', 'ArrayList<String> kept'],
      ['Money', 'times(int factor)', 'times(long factor)'],
      ['Money', 'total * factor', '(int) (total * factor)'],
    ],
    fails: {},
  },
  {
    about: 'slips that others lean on',
    changes: [
      ['Date', ' && year % 100 != 0 || year % 400 == 0', ''],
      ['Date', 'month - other.month', '0'],
      ['Die', '(int) (Math.random() * sides) + 1', '(int) (Math.random() * sides)'],
      ['Toolbox', 'int largest = values[0];', 'int largest = 0;'],
      ['Toolbox', '!word.equals(unwanted)', 'word != unwanted'],
      ['Ticket', 'sold++;', ''],
      ['Pile', 'cards.add(card);', ''],
      ['Money', '%02d', '%d'],
    ],
    fails: {
      'date.is-leap': '00) should give false',
      'date.compare-to': 'a.compareTo(b) should give',
      'die.roll': 'a.getFace() should still give 1, but gave 0',
      'toolbox.largest': 'Toolbox.largest(a) should give -',
      'toolbox.without': 'To compare their letters, use equals',
      'ticket.new': 'a.getNumber() should give 1',
      'pile.push': 'Write the body of push',
      'money.to-string': 'should give "$0.00"',
    },
  },
  {
    about: 'slips in rare states',
    changes: [
      ['Date', 'day > daysIn(year, month)) {\n            day = 1;', 'day > daysIn(1, month)) { day = 1;'],
      ['Date', 'equals(Object other)', 'equals(Date other)'],
      ['Date', 'other instanceof Date date && compareTo(date)', 'compareTo(other)'],
      ['Date', 'month % 12 / 3', 'month / 3'],
      ['Die', '(int) (Math.random() * sides) + 1', 'new java.util.Random(7).nextInt(sides) + 1'],
      ['Toolbox', 'values.length / 2', 'values.length'],
      ['Toolbox', 'score >= 80', 'score > 80'],
      ['Toolbox', 'i <= steps', 'i < steps'],
      ['Ticket', 'holder.equals(other.holder)', 'holder == other.holder'],
      ['Pile', 'cards.remove(cards.size() - 1)', 'cards.remove(0)'],
      ['Pile', 'double sum', 'int sum'],
      ['Money', '%02d', '%d'],
      ['Money', 'total + other.total', 'total'],
    ],
    fails: {
      'date.next-day': ', 2, 28)',
      'date.equals': 'Yours takes (Date)',
      'date.get-season': 'crashed with ArrayIndexOutOfBoundsException',
      'die.roll': 'should give any of',
      'toolbox.reverse': 'a should hold',
      'toolbox.grade': "Toolbox.grade(80.0) should give 'B'",
      'toolbox.print-stairs': 'should print "#"',
      'ticket.has-same-holder': 'use equals',
      'pile.pop': 'a.pop() should give',
      'pile.average': 'Write (double) sum',
      'money.to-string': '',
      'money.plus': '',
    },
  },
];

describe('classes of many kinds, as drafted', () => {
  let assignment: Awaited<ReturnType<typeof recorded>>;
  beforeAll(async () => {
    assignment = await recorded('assortment');
  });
  const graded = together(SUBMISSIONS, ({ changes }) => assignment.grade(changes));

  test('the draft reads objects through their getters, and says what it left out', () => {
    expect(assignment.draft).toContain("read: ['getYear()', 'getMonth()', 'getDay()', 'toString()']");
    expect(assignment.draft).toContain('# Left out: Date.hashCode');
  });

  test('a crash that the solution does not mean is told to the instructor, and not asked of students', () => {
    expect(assignment.summary).toMatch(/left out: with int\[\] a = \{\}; .*ArrayIndexOutOfBoundsException/);
  });

  test.each(SUBMISSIONS)('$about', async (submission) => {
    const report = await graded(submission);
    const failed = report.checks.filter(({ status }) => status === 'fail').map(({ id }) => id);
    expect(failed.sort()).toEqual(Object.keys(submission.fails).sort());
    for (const [id, words] of Object.entries(submission.fails)) expect(feedbackOf(report, id)).toContain(words);
  });
});

test('a console program and a class are graded in one assignment', async () => {
  const { grade } = await recorded('converter');
  expect(trouble(await grade([]))).toEqual({});
  const report = await grade([['Temperature', 'celsius * 9 / 5', 'celsius * (9 / 5)']]);
  expect(feedbackOf(report, 'temperature.to-fahrenheit')).toContain('Temperature.toFahrenheit(0.5) should give 32.9');
  expect(trouble(report)).toEqual({ 'temperature.to-fahrenheit': 'fail' });
});

describe.each<[string, [about: string, failing: string[], ...Change[]][]]>([
  [
    'basket',
    [
      [
        'a removal that changes the order',
        ['basket.remove'],
        ['Basket', 'items.remove(i);', 'items.set(i, items.get(size() - 1)); items.remove(size() - 1);'],
      ],
      [
        'a removal of every match',
        ['basket.remove'],
        ['Basket', 'items.remove(i);', 'items.removeIf(it -> it.getPrice() == price);'],
      ],
      ['the last of two that tie', ['basket.dearest'], ['Basket', '> best', '>= best']],
      [
        'a wrong limit hides no other slip',
        ['basket.add', 'basket.dearest'],
        ['Basket', '< capacity', '<= capacity'],
        [
          'Basket',
          'item.getPrice() > best.getPrice()',
          'item.getPrice() * item.getCount() > best.getPrice() * best.getCount()',
        ],
      ],
    ],
  ],
  [
    'clock',
    [
      [
        'an object that reads rightly and holds something else',
        ['clock.equals'],
        ['Clock', '(minutes + 1) % 1440', 'minutes + 1'],
        ['Clock', 'minutes / 60', 'minutes / 60 % 24'],
      ],
    ],
  ],
  [
    'road-trip',
    [
      [
        'a field that is right at first does not stand in for a getter',
        ['car.recharge'],
        ['Car', 'Math.min(capacity, charge + units)', 'charge + units'],
      ],
      ['a line that a wrong method keeps from being printed', ['car.is-empty'], ['Car', 'charge == 0', 'charge < 0']],
      [
        'a loop over a method that is wrong in one state',
        ['car.drive'],
        ['Car', 'charge > 0', 'charge > 1'],
        ['Car', 'charge = Math.max(0, charge - miles);', 'for (int i = 0; i < miles; i++) drive();'],
      ],
    ],
  ],
])('%s', (name, rows) => {
  let assignment: Awaited<ReturnType<typeof recorded>>;
  beforeAll(async () => {
    assignment = await recorded(name);
  });
  const graded = together(rows, ([, , ...changes]) => assignment.grade(changes));

  test('no call on a null result is blamed on the solution', () => {
    expect(assignment.summary).not.toContain('left out');
  });

  test.each(rows.map((row) => [row[0], row] as const))('%s', async (_, row) => {
    expect(trouble(await graded(row))).toEqual(failing(...row[1]));
  });
});
