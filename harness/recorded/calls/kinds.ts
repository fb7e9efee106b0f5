import { changes, type Effect, isThrow, PRINTED, RESULT } from './cases';
import { numberIn } from './java-text';

// Ways to say that two values, or two calls, are of a kind.

export function signOf(text: string): string {
  const value = numberIn(text);
  return value === undefined ? '' : '-0+'.charAt(Math.sign(value) + 1);
}

/** What kind of value it is: a number's sign and size, or the form of a text. */
export function kindOf(text: string): string {
  const value = numberIn(text);
  if (value === undefined)
    return text.startsWith('"')
      ? text
          .replace(/\d+/g, '0')
          .replace(/\p{L}{2,}/gu, 'a')
          .slice(0, 40)
      : text.slice(0, 20);
  const size =
    Math.abs(value) <= 1 ? Math.floor(Math.abs(value)) : 2 + Math.min(3, Math.floor(Math.log10(Math.abs(value))));
  return `${signOf(text)}${size} ${Number.isInteger(value)} ${/\.\d{3}/.test(text)}`;
}

/** How two objects compare, field by field. */
export function orderOf(a: string[], b: string[]): string {
  const signs = a.map((text, index) => {
    const [left, right] = [numberIn(text), numberIn(b[index])];
    if (left === undefined || right === undefined) return text === b[index] ? '=' : '!';
    return '<=>'.charAt(Math.sign(left - right) + 1);
  });
  return signs.join('');
}

/** Which way a call went: what it threw or decided, whether it changed anything, and what it printed. */
export function outcomeOf(before: Effect | undefined, after: Effect): string {
  const result = after[RESULT] ?? '';
  const gives = isThrow(result) || /^(true|false|null)$/.test(result) ? result : '';
  return `${gives} ${changes(before, after)} ${kindOf(after[PRINTED] ?? '')}`;
}
