import { type Change, failing, feedbackOf, gradeChanged, together, trouble } from '../../tests/grading';

type Edit = [find: string, replace: string];

const edits = {
  // BankAccount
  ownerNotKept: ['this.owner = owner;', 'owner = owner; this.owner = null;'],
  balanceNotKept: ['this.balance = balance;', 'balance = balance;'],
  opensBelowZero: ['balance < 0', 'false'],
  refusesZero: ['balance < 0', 'balance <= 0'],
  staticBalance: ['private double balance', 'private static double balance'],
  getterStub: ['return balance;', 'return 0;'],
  getterRounds: ['return balance;', 'return Math.round(balance * 100) / 100.0;'],
  getterMisnamed: ['getBalance', 'getbalance'],
  depositReplaces: ['balance += amount;', 'balance =+ amount;'],
  depositTooEarly: [
    'requirePositive(amount);\n        balance += amount;',
    'balance += amount; requirePositive(amount);',
  ],
  guardLetsZero: ['amount <= 0', 'amount < 0'],
  keepsLastCent: ['amount > balance', 'amount >= balance'],
  neverSubtracts: ['balance -= amount;', ''],
  transferLoses: ['other.deposit(amount);', ''],
  transferAlwaysTrue: ['if (!withdraw(amount)) {\n            return false;', 'if (!withdraw(amount)) { return true;'],
  interestRounds: ['balance * percent / 100', 'Math.round(balance * percent) / 100.0'],
  commas: ['%.2f', '%,.2f'],
  noToString: ['@Override\n    public String toString()', 'public String text()'],
  textByGetter: ['owner, balance);', 'owner, getBalance());'],
  chatty: ['balance += amount;', 'balance += amount; System.out.println("Done");'],
  voidConstructor: [
    'final String owner;\n    private double balance;\n\n    /** Opens an account. */\n    public',
    'String owner; double balance; public void',
  ],
  // Fraction
  neverReduces: ['gcd(Math.abs(numerator), Math.abs(denominator))', '1'],
  keepsSign: ['divisor = -divisor;', ''],
  losesSign: ['this.numerator = numerator / divisor', 'this.numerator = Math.abs(numerator / divisor)'],
  allowsZero: ['if (denominator == 0)', 'if (denominator == 0 && numerator == 0)'],
  gcdHangs: [
    'return second == 0 ? first : gcd(second, first % second);',
    'while (first != second) { if (first > second) first -= second; else second -= first; } return first;',
  ],
  wrongGetter: ['return denominator;', 'return numerator;'],
  addsAcross: [
    'new Fraction(top, denominator * other.denominator)',
    'new Fraction(numerator + other.numerator, denominator + other.denominator)',
  ],
  addStub: [
    'int top = numerator * other.denominator + other.numerator * denominator;\n        return new Fraction(top, denominator * other.denominator);',
    'return null;',
  ],
  multiplyIgnoresTop: ['numerator * other.numerator,', 'numerator,'],
  divideByMultiply: [
    'new Fraction(numerator * other.denominator, denominator * other.numerator)',
    'multiply(new Fraction(other.denominator, other.numerator))',
  ],
  divideUnguarded: ['other.numerator == 0', 'false'],
  lessByDouble: ['numerator * other.denominator < other.numerator * denominator', 'toDouble() < other.toDouble()'],
  lessOrEqual: [' < other.', ' <= other.'],
  wholeDivision: ['(double) numerator', 'numerator'],
  slashAlways: ['denominator == 1', 'false'],
  parseGivesZero: ['parse(String text) {', 'parse(String text) { if (text.endsWith("/0")) return new Fraction(0, 1);'],
  parseNotStatic: ['static Fraction parse', 'Fraction parse'],
} satisfies Record<string, Edit>;

type Name = keyof typeof edits;

/** The slips, the checks that fail with words from their feedback, and those left for review. */
type Row = [slips: Name[], fails: Record<string, string>, unseen?: string[]];

const ACCOUNT: Row[] = [
  [['chatty'], {}],
  [['ownerNotKept'], { new: 'a.getOwner() should give "Shop", but gave null' }],
  [['balanceNotKept'], { new: 'assigns the parameter balance to itself' }],
  [['balanceNotKept', 'keepsLastCent'], { new: '', withdraw: 'should give true, but gave false' }],
  [['opensBelowZero'], { new: 'should throw IllegalArgumentException, but threw nothing' }],
  [['refusesZero'], { new: 'crashed with IllegalArgumentException' }],
  [['staticBalance'], { new: 'makes balance static' }],
  [['staticBalance', 'transferLoses'], { new: '', transfer: 'b.getBalance() should give' }],
  [['voidConstructor'], { new: 'A constructor has no void' }],
  [['getterStub', 'textByGetter'], { new: 'This is getBalance' }, ['text']],
  [['getterStub', 'depositReplaces'], { new: '', deposit: 'write +=' }],
  [['getterRounds'], { new: 'This is getBalance' }],
  [['getterMisnamed', 'interestRounds'], { new: 'The name must be getBalance', interest: '' }],
  [['depositTooEarly'], { deposit: 'Test the arguments first' }],
  [['guardLetsZero'], { deposit: 'a.deposit(0.0) should throw' }],
  [['keepsLastCent'], { withdraw: '' }],
  [['neverSubtracts'], { withdraw: '' }],
  [['keepsLastCent', 'transferLoses'], { withdraw: '', transfer: '' }],
  [['neverSubtracts', 'transferAlwaysTrue'], { withdraw: '', transfer: 'should give false, but gave true' }],
  [['depositReplaces', 'keepsLastCent'], { deposit: '', withdraw: '' }],
  [['commas'], { text: 'but gave "Shop: $1,' }],
  [['noToString', 'interestRounds'], { text: 'BankAccount has no method String toString()', interest: '' }],
  [['ownerNotKept', 'commas'], { new: '', text: '' }],
];

const FRACTION: Row[] = [
  [['divideByMultiply', 'lessByDouble'], {}],
  [['neverReduces'], { new: '' }],
  [['keepsSign'], { new: '' }],
  [['losesSign'], { new: '' }],
  [['allowsZero'], { new: 'new Fraction(1, 0) should throw' }],
  [['gcdHangs'], { new: 'never finished' }],
  [['neverReduces', 'addsAcross'], { new: '', add: '' }],
  [['keepsSign', 'multiplyIgnoresTop'], { new: '', multiply: '' }],
  [['losesSign', 'addsAcross'], { new: '', add: '' }],
  [['allowsZero', 'divideUnguarded'], { new: '', divide: 'should throw ArithmeticException' }],
  [
    ['neverReduces', 'divideUnguarded', 'slashAlways', 'addStub'],
    { new: '', divide: 'but threw IllegalArgumentException', text: '', add: 'Write the body of add' },
  ],
  [['wrongGetter', 'addsAcross'], { new: 'This is getDenominator', add: '' }],
  [['divideByMultiply', 'multiplyIgnoresTop'], { multiply: '' }],
  [['divideByMultiply', 'multiplyIgnoresTop', 'divideUnguarded'], { multiply: '', divide: '' }],
  [['lessByDouble', 'wholeDivision'], { double: 'Write (double) numerator / denominator' }],
  [['lessByDouble', 'wholeDivision', 'lessOrEqual'], { double: '', less: '' }],
  [['allowsZero', 'parseGivesZero'], { new: '', parse: 'should throw IllegalArgumentException' }],
  [['parseNotStatic'], { parse: 'it must be static' }],
];

describe.each([
  ['bank-account', 'BankAccount.java', 'account', ACCOUNT],
  ['fraction', 'Fraction.java', 'fraction', FRACTION],
])('%s', (id, file, prefix, rows) => {
  const graded = together(rows, ([slips]) =>
    gradeChanged(
      `reference/${id}/java`,
      slips.map((slip): Change => [file, ...edits[slip]]),
      `assignment: ${id}`,
    ),
  );

  test.each(rows.map((row) => [row[0].join(' and '), row] as const))(
    '%s: each slip is charged once, and hides no other',
    async (_, row) => {
      const report = await graded(row);
      const fails = Object.entries(row[1]).map(([check, words]) => [`${prefix}.${check}`, words] as const);
      if (process.env.SHOW)
        process.stdout.write(
          `\n#### ${row[0]}\n${report.checks.map((c) => feedbackOf(report, c.id).trim() && `[${c.id} ${c.status}] ${feedbackOf(report, c.id)}\n`).join('')}${report.flags ?? ''}\n`,
        );
      const unseen = (row[2] ?? []).map((check) => [`${prefix}.${check}`, 'review']);
      expect(trouble(report)).toEqual({ ...failing(...fails.map(([check]) => check)), ...Object.fromEntries(unseen) });
      for (const [check, words] of fails) expect(feedbackOf(report, check)).toContain(words);
    },
  );
});
