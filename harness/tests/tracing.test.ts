import { fairDice, tapeDice, typing } from '../model/candidate';
import { type ClassShape, type Literal, type MethodShape, Script } from '../model/probe';
import { declarationOf, stackBehind, stackOfRead } from '../model/source-lines';
import type { Ending, Frame } from '../model/transcript';
import { withProgram } from './runtime-support';

const JAVA = `import java.util.*;
public class Quiz {
  static Scanner keys = new Scanner(System.in);
  static String ask(String question) {
    System.out.print("\\033[1m" + question);
    return keys.nextLine();
  }
  @Deprecated
  static long ask(long a, char b) { System.out.print(b); return a + 1; }
  static int[] ask(double[] none) { throw new NumberFormatException("no"); }
  public static void main(String[] args) {
    System.out.printf("%s and %d%n", "one", 2);
    for (String answer = ask("Go? "); !answer.equals("n"); answer = ask("Again? ")) {
      if (answer.equals("dice")) System.out.println(new Random().nextInt(1, 7) + " " + new Random(4).nextInt(10));
      if (answer.equals("clock")) for (int i : new int[2]) new Random(System.currentTimeMillis()).nextDouble();
      if (answer.equals("crash")) ask(null + "").charAt(9);
      int laps;
      do { laps = 1; } while (laps < 0);
    }
  }
}`;

const SCRIPT = `import * as readline from 'node:readline/promises';
const keys = readline.createInterface({ input: process.stdin, output: process.stdout });
interface Unused { a: number }
class Quiz {
  private count: number = 0;
  async ask(question: string): Promise<string> {
    return await keys.question(question);
  }
  spin() {
    for (;;) this.count++;
  }
}
async function main() {
  console.log('one');
  const answer = await new Quiz().ask('Go? ');
  if (answer === 'spin') new Quiz().spin();
  keys.close();
}
main();`;

const brief = (stack: Frame[] = []) => stack.map(({ method, line }) => `${method}:${line}`);
const stackOf = (ending: Ending) => brief('stack' in ending ? ending.stack : []);
const dice = fairDice(1);

test('a Java program is traced, fed ahead, put on a tape, probed exactly and mutated', () =>
  withProgram('src/Quiz.java', JAVA, async (candidate, program) => {
    const traced = await candidate.play(program, dice, typing(['y', 'crash', '']), { trace: true });
    expect(traced.prints?.slice(0, 2)).toMatchObject([
      { from: { line: 1, column: 0 }, to: { line: 2, column: 0 } },
      { from: { line: 2, column: 0 }, to: { line: 2, column: 4 } },
    ]);
    expect(stackBehind(traced, 1)).toEqual([{ file: 'src/Quiz.java', line: 12, method: 'main' }]);
    expect(brief(stackBehind(traced, 4))).toEqual(['ask:5', 'main:16']);
    expect(brief(stackOfRead(traced, 3))).toEqual(['ask:6', 'main:13']);
    expect(traced.ending).toMatchObject({ kind: 'crash', place: { line: 16 } });

    for (const answers of [['y', 'dice', 'n'], ['y']]) {
      const live = await candidate.play(program, dice, typing(answers));
      expect(live.prints).toBeUndefined();
      for (const ahead of [answers, ['y'], ['n'], ['y', 'crash', 'y'], [...answers, 'y']]) {
        const prompts: string[] = [];
        const played = await candidate.play(program, dice, (text) => answers[prompts.push(text) - 1], { ahead });
        expect(played).toEqual(live);
        expect(prompts).toEqual(live.exchanges.filter((it) => it.direction === 'out').map((it) => it.text));
      }
    }

    const taped = await candidate.play(program, tapeDice([0.99, 0.35]), typing(['dice', 'clock']));
    expect(taped.exchanges[2]?.text).toBe('6 3\nAgain? ');
    expect(taped.draws?.map(({ seeding }) => seeding)).toEqual(['none', 'constant', 'clock', 'repeated']);
    expect(taped.draws?.[0]).toMatchObject({ uniform: 0.99, range: { low: 1, high: 6 }, at: { line: 3, column: 0 } });

    const quiz = candidate.classes[0] as ClassShape;
    const [text, number, array] = quiz.methods;
    const members = [undefined, quiz.fields[0], text, number, array];
    expect(members.map((member) => declarationOf(candidate, quiz, member)?.line)).toEqual([2, 3, 4, 9, 10]);
    const literal = (type: Literal['type'], text: string): Literal => ({ kind: 'literal', type, text });
    const script = new Script();
    const sum = script.call(quiz, null, number as MethodShape, [
      literal('long', '9007199254740992'),
      literal('char', ' '),
    ]);
    const thrown = script.call(quiz, null, array as MethodShape, [null]);
    const seen = await candidate.probe(script);
    expect(seen(sum)).toMatchObject({ digits: '9007199254740993', printed: ' ' });
    expect(seen(thrown).trouble).toMatchObject({
      supers: ['IllegalArgumentException', 'RuntimeException', 'Exception', 'Throwable'],
    });

    const mutant = (from: string, to: string) =>
      candidate.mutant([{ path: program.name, text: JAVA.replace(from, to) }]);
    expect(await mutant('laps = 1', 'laps = ')).toBeUndefined();
    const endless = await (await mutant('laps < 0', 'laps > 0'))?.play(program, dice, typing(['y']));
    expect(endless?.ending).toMatchObject({ limit: 'cpu', stack: [{ line: 18 }] });
    expect((await candidate.play(program, dice, typing(['y', 'n']))).ending).toEqual({ kind: 'exit', code: 0 });
  }));

test("a TypeScript program is traced to its own lines, and a hang to the loop's", () =>
  withProgram('Quiz.ts', SCRIPT, async (candidate, program) => {
    const traced = await candidate.play(program, dice, typing(['spin']), { trace: true, ahead: ['spin'] });
    expect(brief(stackBehind(traced, 1))).toEqual(['main:14', ':19']);
    expect(brief(stackOfRead(traced, 2))).toEqual(['ask:7', 'main:15', ':19']);
    expect(stackOf(traced.ending)).toEqual(['spin:10', 'main:16']);
    expect(candidate.declarations.map(({ kind, name, line }) => `${kind} ${name} ${line}`)).toEqual([
      'class Quiz 4',
      'field count 5',
      'method ask 6',
      'method spin 9',
      'method main 13',
    ]);
  }));

const LISTS = `import java.util.*;
public class Lists {
  static int calls;
  static int count() { return ++calls; }
  static int[][] turn(int[] row, List<Object> rest) { row[0] = 9; return new int[][] { row, { rest.size() } }; }
  static int gcd(int a, int b) { System.out.print("hm"); while (a != b) { if (a > b) a -= b; else b -= a; } return a; }
  public static void main(String[] args) throws Exception {
    System.out.println(new Scanner(new java.io.File("src/a.txt")).next());
    System.out.println(new Scanner(Lists.class.getResourceAsStream("a.txt")).next());
    System.out.println(java.nio.file.Files.getPosixFilePermissions(java.nio.file.Path.of("a.txt")).size());
    new Thread() { void nap() throws Exception { sleep(50_000); } }.nap();
    System.out.println(new SplittableRandom().split().nextInt(1));
  }
}`;
const dataFile = (path: string, text: string) => ({ path, base64: Buffer.from(text).toString('base64') });

test('a Java program finds its data files, and a probe passes lists, reloads and counts laps', () =>
  withProgram(
    'new/src/Lists.java',
    LISTS,
    async (candidate, program) => {
      const { exchanges } = await candidate.play(program, dice, typing([]));
      expect(exchanges).toEqual([{ direction: 'out', text: 'new\nnew\n3\n0\n' }]);

      const lists = candidate.classes.find(({ name }) => name === 'Lists') as ClassShape;
      const [count, turn, gcd] = lists.methods as [MethodShape, MethodShape, MethodShape];
      const script = new Script();
      const row = script.hold('[I', { kind: 'list', items: [1, 2] });
      const slots = [
        script.call(lists, null, turn, [row, { kind: 'list', items: ['a,b', '', 0.5] }]),
        script.hold('[I', row),
        script.call(lists, null, count),
        script.reload(),
        script.call(lists, null, count),
      ];
      const endless = script.call(lists, null, gcd, [0, 1]);
      slots.push(endless, script.call(lists, null, gcd, [endless, 1]), script.call(lists, null, gcd, [4, 6]));
      const seen = await (await candidate.mutant([]))?.probe(script);
      expect(slots.map((slot) => seen?.(slot))).toMatchObject([
        { items: [[9, 2], [3]] },
        { items: [9, 2] },
        { value: 1 },
        {},
        { value: 1 },
        { trouble: { limit: 'cpu' }, printed: 'hm' },
        { untried: true },
        { value: 2 },
      ]);
    },
    [dataFile('new/src/a.txt', 'new'), dataFile('old/src/a.txt', 'old')],
  ));

test('a script finds a data file beside itself', () =>
  withProgram(
    'main.mjs',
    "import { readFileSync } from 'fs'; console.log(readFileSync(new URL('./a.txt', import.meta.url), 'utf8'));",
    async (candidate, program) => {
      expect((await candidate.play(program, dice, typing([]))).exchanges[0]?.text).toBe('rules\n');
    },
    [dataFile('a.txt', 'rules')],
  ));

test("a feature that the kit's stand-ins lack is not called the student's crash", () =>
  withProgram(
    'A.java',
    'class A { public static void main(String[] a) { new java.security.SecureRandom().getProvider(); } }',
    (candidate, program) => expect(candidate.play(program, dice, typing([]))).rejects.toThrow('The kit could not run'),
  ));

test('a compile error has its code and its column', () =>
  withProgram('A.java', 'class A {\n\tint a = 1\n}', async ({ problems }) => {
    expect(problems).toMatchObject([{ line: 2, column: 11, code: 'compiler.err.expected' }]);
  }));
