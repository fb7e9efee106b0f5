import type { Item, Literal, Observation, Operand } from '../../model/probe';

// Arguments and results are kept as Java writes them, so that golden files and feedback need no second notation.

export const AN_OBJECT = 'an object';
export const PLAIN_OBJECT = 'new Object()';

const TOKEN =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)+'|\.{2,3}|-?(?:\d[\d_]*(?:\.(?!\.)\d*)?|\.\d+)(?:e[-+]?\d+)?[lfd]?|[\p{L}_$][\p{L}\d_$]*|\S/giu;
const NUMBER = /(-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)/;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', s: ' ', 0: '\0' };
const BOXES: Record<string, string> = { Integer: 'int', Character: 'char' };
const NUMBER_TYPES = ['byte', 'short', 'int', 'long', 'float', 'double'];
/** Text holds a raw double when it has this many decimals; the last ones depend on the order of the arithmetic. */
const RAW_DOUBLE = /\.\d{8}/;

export const NAMED_NUMBERS: Record<string, string> = {
  'Integer.MAX_VALUE': '2147483647',
  'Integer.MIN_VALUE': '-2147483648',
  'Long.MAX_VALUE': '9223372036854775807',
  'Long.MIN_VALUE': '-9223372036854775808',
  'Double.NaN': 'NaN',
  'Double.POSITIVE_INFINITY': 'Infinity',
  'Double.NEGATIVE_INFINITY': '-Infinity',
};

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** Cuts a list at the commas that are outside brackets and quotes. */
export function itemsOf(list: string): string[] {
  const items: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of list.matchAll(TOKEN)) {
    if (token === '(' || token === '{') depth++;
    if (token === ')' || token === '}') depth--;
    if (token !== ',' || depth > 0) continue;
    items.push(list.slice(start, index).trim());
    start = index + 1;
  }
  return list.trim() === '' ? [] : [...items, list.slice(start).trim()];
}

export function unquoted(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code: string | undefined, letter: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
    );
}

export function charLiteral(letter: string): string {
  return `'${JSON.stringify(letter).slice(1, -1).replace('\\"', '"').replace("'", "\\'")}'`;
}

/** `int[]` for `[I`, and `String` for `java.lang.String`. */
export function sourceType(binaryName: string): string {
  const [, dimensions = '', item = ''] = /^(\[*)(.*)$/.exec(binaryName) ?? [];
  const letters = { Z: 'boolean', C: 'char', B: 'byte', S: 'short', I: 'int', J: 'long', F: 'float', D: 'double' };
  const name = dimensions ? (letters[item as keyof typeof letters] ?? item.slice(1, -1)) : item;
  return name.replace(/^.*[.$]/, '') + '[]'.repeat(dimensions.length);
}

export function unboxed(type: string): string {
  return BOXES[type] ?? (/^(Byte|Short|Long|Float|Double|Boolean)$/.test(type) ? type.toLowerCase() : type);
}

/** A number type's place in the order in which Java widens them, or -1 for any other type. */
export function widthOf(type: string): number {
  return NUMBER_TYPES.indexOf(unboxed(type));
}

export function holdsFractions(type: string): boolean {
  return widthOf(type) >= widthOf('float');
}

/** Undefined for anything but a finite number. */
export function numberIn(text: string | undefined): number | undefined {
  const digits = /^(?:\(\w+\) )?(-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)[lfd]?$/i.exec(text ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function numberLiteral(digits: string, type: string): string {
  const primitive = unboxed(type);
  if (primitive === 'byte' || primitive === 'short') return `(${primitive}) ${digits}`;
  if (primitive === 'long') return type === 'Long' || Math.abs(Number(digits)) >= 2 ** 31 ? `${digits}L` : digits;
  const pointed = holdsFractions(type) && /^-?\d+$/.test(digits) ? `${digits}.0` : digits;
  return primitive === 'float' ? `${pointed}f` : pointed;
}

/** What the driver is given for a literal. `type` is the binary name of the parameter's. */
export function operandOf(text: string, type: string): Operand {
  if (text === 'null') return null;
  if (text === 'true' || text === 'false') return text === 'true';
  if (text === PLAIN_OBJECT) return { kind: 'object', type: 'java.lang.Object' };
  if (text.startsWith('"')) return unquoted(text);
  if (text.startsWith("'")) return { kind: 'literal', type: 'char', text: unquoted(text) };
  if (text.startsWith('new String(')) return { kind: 'fresh', text: unquoted(text.slice('new String('.length, -1)) };
  if (text.startsWith('{')) {
    const itemType = type.startsWith('[[') ? type.slice(1) : sourceType(type).replace('[]', '');
    return { kind: 'list', items: itemsOf(text.slice(1, -1)).map((item) => operandOf(item, itemType)) };
  }
  const digits = NAMED_NUMBERS[text] ?? (numberIn(text) === undefined ? undefined : NUMBER.exec(text)?.[0]);
  if (digits === undefined) return { kind: 'constant', type, name: text.replace(/^.*\./, '') };
  const written = /^-?\d+$/.test(digits) ? 'int' : 'double';
  const primitive = widthOf(sourceType(type)) < 0 ? written : unboxed(sourceType(type));
  return { kind: 'literal', type: primitive as Literal['type'], text: digits };
}

function valueText(value: Item): string {
  if (Array.isArray(value)) return `{${value.map(valueText).join(', ')}}`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return value.kind === 'constant' ? value.name : AN_OBJECT;
}

/** `type` is what the solution returns. A set's order is no part of it. */
export function resultText({ digits, isChar, items, value = null }: Observation, type = ''): string {
  if (digits) return digits;
  if (isChar) return charLiteral(String(value));
  if (items && /^(Hash)?Set$/.test(type)) return `{${items.map(valueText).sort().join(', ')}}`;
  return valueText(items ?? value);
}

/** Whether two results are the same, but for what floating point may do to their numbers. */
export function isAlike(expected: string, actual: string, within = 1e-6): boolean {
  if (expected === actual) return true;
  const [wanted, given] = [expected.split(NUMBER), actual.split(NUMBER)];
  const inexact = expected.includes('"') ? RAW_DOUBLE : /\./;
  const isNear = (a: string, b: string): boolean =>
    (inexact.test(a) || inexact.test(b)) && Math.abs(Number(a) - Number(b)) <= within + Math.abs(Number(a)) * 1e-12;
  return (
    wanted.length === given.length &&
    wanted.every((part, index) => part === given[index] || (index % 2 === 1 && isNear(part, given[index] ?? '')))
  );
}
