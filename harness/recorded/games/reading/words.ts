/** Stands for any number among a phrase's words. */
export const NUMBER = '#';

/** A word without its case, apostrophes or plural, or else NUMBER. */
export interface Token {
  word: string;
  start: number;
  end: number;
}

const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:E-?\d+)?|(?<![\p{L}\p{N}.])\.\d+`;
/** A minus sign that follows a word or a number is a dash. */
export const NUMBER_PATTERN = String.raw`(?:(?<![\p{L}\p{N})-])-)?(?:${DIGITS}|\b(?:NaN|Infinity)\b)`;
const TOKEN = new RegExp(String.raw`(${NUMBER_PATTERN}(?:(?:st|nd|rd|th)\b)?)|\p{L}+(?:['’]\p{L}+)*(?:\(e?s\))?`, 'gu');
const IRREGULAR = new Map(Object.entries({ an: 'a', are: 'is', were: 'was', won: 'win', lost: 'lose' }));
const PUNCTUATION = /[\s,;:.!?"'()[\]]/g;
/** Doubles that are summed in another order differ by about this share. */
const FLOAT_NOISE = 1e-9;

function stem(typed: string): string {
  const word = typed.toLowerCase().replace(/['’]|\(e?s\)/g, '');
  if (word.length <= 3) return IRREGULAR.get(word) ?? word;
  const singular = word.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$/, '');
  return IRREGULAR.get(singular) ?? singular;
}

export function tokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: found, 1: number, index }) => ({
    word: number ? NUMBER : stem(found),
    start: index,
    end: index + found.length,
  }));
}

export function wordsOf(text: string): string[] {
  return tokensOf(text).map(({ word }) => word);
}

/** Whether it is only numbers, symbols and single letters, as a row of a board is. */
export function isWordless(text: string): boolean {
  return !/\p{L}{2}/u.test(text);
}

/** From 0 to 1: the share of their words that two phrases have in common. */
export function likeness(a: string[], b: string[]): number {
  const [first, second] = [a, b].map((words) => new Set(words.filter((word) => word !== NUMBER))) as [
    Set<string>,
    Set<string>,
  ];
  return (2 * [...first].filter((word) => second.has(word)).length) / (first.size + second.size || 1);
}

/** A part of a phrase that varies from game to game. */
export interface Value {
  kind: 'number' | 'text';
  text: string;
}

/** A `restyled` value is right, but written another way: 2.50 for 2.5, or ANN for Ann. */
export type Agreement = 'same' | 'restyled' | 'wrong';

export function numberIn(text: string): number {
  return parseFloat(text.replaceAll(',', ''));
}

export function numbersIn(text: string): Value[] {
  return tokensOf(text)
    .filter(({ word }) => word === NUMBER)
    .map(({ start, end }) => ({ kind: 'number', text: text.slice(start, end) }));
}

export function decimalsOf(text: string): number {
  return /\.(\d+)/.exec(text)?.[1]?.length ?? 0;
}

function compareNumbers(expected: string, actual: string, within: number): Agreement {
  const gap = Math.abs(numberIn(expected) - numberIn(actual));
  const noise = FLOAT_NOISE * Math.max(1, Math.abs(numberIn(expected)));
  const [wanted, given] = [decimalsOf(expected), decimalsOf(actual)];
  if (gap === 0) return 'restyled';
  if (gap <= within + (Math.max(wanted, given) > 0 ? noise : 0)) return 'same';
  // With no decimals left, rounding cannot be told from a division of whole numbers.
  const fewest = Math.min(wanted, given);
  const isRounding = wanted !== given && fewest > 0 && gap <= 0.5 * 10 ** -fewest + noise;
  return isRounding ? 'restyled' : 'wrong';
}

/** Text without its case, spacing and punctuation. */
export function squashed(text: string): string {
  return text.toLowerCase().replace(PUNCTUATION, '');
}

/** The symbols of a phrase or a pattern, without its words and numbers. */
export function skeletonOf(text: string): string {
  return text.replace(/\{n\}|[\p{L}\p{N}\s]/gu, '');
}

/** Any one symbol may stand for another, as when a board is drawn with - in place of _. */
function outline(text: string): string {
  return squashed(text).replace(/[^\p{L}\p{N}]/gu, '*');
}

function lettersAndNumbers(text: string): string {
  return (text.toLowerCase().match(/\p{L}|-?\p{N}/gu) ?? []).join('');
}

export function compareValues(expected: Value, actual: Value, within = 0): Agreement {
  if (expected.text === actual.text) return 'same';
  if (expected.kind !== actual.kind) return 'wrong';
  if (expected.kind === 'number') return compareNumbers(expected.text, actual.text, within);
  const isSymbol = squashed(expected.text).length === 1;
  const isWordy = !isWordless(expected.text) && !expected.text.includes('_');
  const plain = isSymbol ? squashed : isWordy ? lettersAndNumbers : outline;
  return plain(expected.text) === plain(actual.text) ? 'restyled' : 'wrong';
}
