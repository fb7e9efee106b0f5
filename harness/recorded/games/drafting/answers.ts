import type { Candidate } from '../../../model/candidate';
import type { Frame } from '../../../model/transcript';
import { codeOnly, maskedJava } from '../../../runtime/lexer';
import { answersOf, numbersWrittenIn } from '../game';
import { NUMBER_PATTERN } from '../reading/words';
import { promptLines } from '../recording/prompts';
import type { Trial, Unanswered } from '../recording/solution';

const READS_WHOLE = /\b(?:next(?:Int|Long|Short)|parse(?:Int|Long)|hasNextInt|Integer\.valueOf)\b/;
const READS_DECIMAL = /\b(?:next(?:Double|Float)|parse(?:Double|Float)|hasNextDouble)\b/;
const STATED_RANGE = /(-?\d+) ?(?:to|and|-|–|\.\.|through) ?(-?\d+)/g;
const OPTIONS = /\b\p{L}+(?: ?\/ ?\p{L}+)+\b|(?<=[([])\p{L}+(?:(?:,? or |, )\p{L}+)+(?=[)\]])/u;
const COMPARED =
  /(?:(?:equals|equalsIgnoreCase|startsWith)\(|case +|[=!]= *)["']([^"'\n]{1,20})["']|"([^"\n]{1,20})"\.equals/g;
/** An answer is parsed within this many lines of its read. */
const PARSED_WITHIN = 3;
const MOST_OPTIONS = 8;
export const STRAY_WORD = 'oops';
const SUM = /\d(?: [-x/] | ?[+*×] ?)\d+ ?[=?]/;

export interface Guess {
  key: string;
  entries: string[];
  /** Sentinels, numbers just outside the range, and a word that is not offered. The solution may not be made for them. */
  invalid?: string[];
}

/** The longest stretch of the prompt that holds no earlier answer, with `{n}` for its numbers. */
function keyFor(prompt: string, trial: Trial): string {
  const echoes = answersOf(trial).filter((answer) => /\p{L}{2}/u.test(answer));
  const pieces = echoes.reduce((parts, echo) => parts.flatMap((part) => part.split(echo)), [prompt]);
  const longest = pieces.reduce((a, b) => (b.length > a.length ? b : a));
  return longest.replace(new RegExp(NUMBER_PATTERN, 'gu'), '{n}').replace(/^[\s,.]+|\s+$/g, '');
}

function codeAt({ sources }: Candidate, file: string, first: number, last: number): string {
  const text = sources.find(({ path }) => path === file)?.text ?? '';
  return codeOnly(text, 'java', true)
    .split('\n')
    .slice(first - 1, last)
    .join('\n');
}

/** The range that a menu or the program's own words allow. */
function statedRange({ printed, trial }: Unanswered): [number, number] | undefined {
  const screen = trial.transcript.exchanges.map(({ text }) => text).join('');
  const menu = [...printed.matchAll(/(?:^| {2}|, )\s*[[(]?(\d+)(?:[.):\]]| [-=]) *\p{L}/gmu)].map(([, number]) =>
    Number(number),
  );
  if (menu.length > 1) return [Math.min(...menu), Math.max(...menu)];
  const stated = [...(trial.dice.length === 0 ? printed : screen).matchAll(STATED_RANGE)].findLast(
    ([, low, high]) => Number(low) < Number(high),
  );
  return stated && [Number(stated[1]), Number(stated[2])];
}

function numbersFor(unanswered: Unanswered, candidate: Candidate, isWhole: boolean): Omit<Guess, 'key'> {
  const range = (low: number, high: number): string => (isWhole ? `${low}..${high}` : `${low}.0..${high}.0`);
  if (SUM.test(unanswered.printed)) return { entries: [range(unanswered.printed.includes('-') ? -20 : 0, 150)] };
  const code = candidate.sources.map(({ text }) => maskedJava(text)).join('\n');
  const sentinels = [...code.matchAll(/[=!]= *(-\d+|9{3,})\b/g)].map(([, it = '']) => it);
  const highest = Math.max(10, ...numbersWrittenIn(candidate).filter((it) => it <= 10_000));
  const stated = statedRange(unanswered);
  const [low, high] = stated ?? [0, 10 * Math.floor(highest / 10) + 10];
  const outside = stated ? [low - 1, high + 1] : /[<>]=? *[01]\b/.test(code) ? [-1] : [];
  const below = outside.map((it) => (sentinels.includes(String(it)) ? it - 1 : it));
  return { entries: [range(low, high)], invalid: [...new Set([...sentinels, ...below.map(String)])] };
}

/** The strings that the code after a read compares with: in the method that reads, or else in those that called it. */
function comparedAfter(stack: Frame[], candidate: Candidate): string[] {
  for (const { file, line } of stack) {
    const method = candidate.declarations.findLast((it) => it.file === file && it.line <= line && line <= it.lastLine);
    const [first = '', ...rest] = codeAt(candidate, file, line, method?.lastLine ?? line).split('\n');
    const untilNextRead = [first, rest.join('\n').split(/\.(?:next(?:Line)?|readLine)\(\)/)[0]].join('\n');
    const compared = [...untilNextRead.matchAll(COMPARED)].map(([, right, left]) => right ?? left ?? '');
    if (compared.length > 0) return [...new Set(compared)].slice(0, MOST_OPTIONS);
  }
  return [];
}

/** The letters of the words that the program may hide, and one that it is unlikely to. */
function lettersIn({ sources }: Candidate): string[] {
  const words = sources.flatMap(({ text }) => text.match(/(?<=")[A-Za-z]{3,}(?=")/g) ?? []);
  return [...new Set(`${words.join('').toLowerCase() || 'aeiost'}z`)].sort();
}

function wordsFor(prompt: string, stack: Frame[], candidate: Candidate): Omit<Guess, 'key'> {
  const oneOf = (entries: string[]): Omit<Guess, 'key'> => ({ entries, invalid: [STRAY_WORD] });
  const offered = OPTIONS.exec(prompt)?.[0].split(/ ?\/ ?|,? or |, /);
  if (offered) return oneOf(offered);
  if (/\bname\b/i.test(prompt)) return { entries: ['Ann', 'Bo', 'Carlos'] };
  if (/\b(letter|character)\b/i.test(prompt)) return { entries: lettersIn(candidate) };
  const compared = comparedAfter(stack, candidate);
  if (compared.length > 1) return oneOf(compared);
  if (/^(y|yes|n|no)$/i.test(compared[0] ?? '')) return oneOf(compared[0]?.length === 1 ? ['y', 'n'] : ['yes', 'no']);
  if (/\b(press|hit) (enter|return)/i.test(prompt)) return { entries: [''] };
  return { entries: ['apple', 'level', 'Banana', 'sky', 'Noon', ...compared] };
}

/** What may be typed at a prompt, by its words and by the code that reads the answer. */
export function guessAnswers(unanswered: Unanswered, candidate: Candidate): Guess {
  const { printed, trial } = unanswered;
  const lines = promptLines(printed);
  const prompt = lines.find((line) => /\p{L}/u.test(line)) ?? lines[0] ?? '';
  const stack = trial.transcript.reads?.at(-1)?.stack ?? [];
  const key = keyFor(prompt, trial);
  const reading = [0, PARSED_WITHIN]
    .flatMap((more) => stack.map(({ file, line }) => codeAt(candidate, file, line, line + more)))
    .map((code) => code.replace(/(\n.*)\.next(?:Line|Int|Double)?\([^]*/, ''))
    .find((code) => READS_WHOLE.test(code) || READS_DECIMAL.test(code));
  if (reading === undefined) return { key, ...wordsFor(prompt, stack, candidate) };
  return { key, ...numbersFor(unanswered, candidate, READS_WHOLE.test(reading)) };
}
