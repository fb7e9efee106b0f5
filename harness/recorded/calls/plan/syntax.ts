import { NEW } from '../cases';
import { charLiteral, NAMED_NUMBERS, tokensOf, unquoted } from '../java-text';

/** One of the things that may stand as an argument. */
export type Choice =
  | { kind: 'range'; low: number; high: number; type: 'int' | 'double' | 'char' }
  /** `type` is `null` for null. */
  | { kind: 'literal'; text: string; type: string }
  /** A class, or with `constant` one of an enum's. */
  | { kind: 'class'; type: string; constant?: string }
  /** An open list may repeat its last item. */
  | { kind: 'list'; items: Choice[][]; isOpen?: boolean };

export interface Listed {
  /** Absent where only a method's name is written. */
  owner?: string;
  name: string;
  /** Absent where no brackets are written. */
  args?: Choice[][];
}

/** The cause, in words that can follow the call. */
export class CallError extends Error {}

const MORE = '...';
const NAME = /^[\p{L}_$]/u;
const NUMBER = /^-?\.?\d/;

function literalOf(token: string): (Choice & { kind: 'literal' }) | undefined {
  if (/^".*"$/s.test(token)) return { kind: 'literal', text: JSON.stringify(unquoted(token)), type: 'String' };
  if (/^'.+'$/s.test(token)) {
    if (unquoted(token).length > 1) throw new CallError(`${token} is no char; text goes between double quotes`);
    return { kind: 'literal', text: charLiteral(unquoted(token)), type: 'char' };
  }
  if (token === 'true' || token === 'false') return { kind: 'literal', text: token, type: 'boolean' };
  if (token === 'null') return { kind: 'literal', text: token, type: 'null' };
  if (!NUMBER.test(token)) return undefined;
  const digits = token.replace(/_|[lfd]$/gi, '');
  if (!/^-?\d+l?$/i.test(token.replaceAll('_', '')))
    return { kind: 'literal', text: String(Number(digits)), type: 'double' };
  const isLong = Number(digits) >= 2 ** 31 || Number(digits) < -(2 ** 31);
  return { kind: 'literal', text: String(BigInt(digits)), type: isLong ? 'long' : 'int' };
}

class Parser {
  private readonly tokens: string[];

  constructor(text: string) {
    this.tokens = tokensOf(text);
  }

  call(): Listed {
    const isNew = this.take(NEW);
    const first = this.name();
    const method = !isNew && this.take('.') ? this.name() : undefined;
    const args = this.take('(') ? this.list(')').items : undefined;
    this.take(';');
    if (this.tokens.length > 0) this.expected('the end of the call');
    if (isNew) return { owner: first, name: NEW, args };
    return method ? { owner: first, name: method, args } : { name: first, args };
  }

  private list(closing: string): { items: Choice[][]; isOpen: boolean } {
    const items: Choice[][] = [];
    while (!this.take(closing)) {
      if (items.length > 0 && !this.take(',')) this.expected(`"," or "${closing}"`);
      const mayGoOn = closing === '}' && items.length > 0 && this.tokens[1] === closing;
      if (mayGoOn && this.take(MORE)) return { items, isOpen: this.take(closing) };
      const choices = [this.choice()];
      while (this.take('|')) choices.push(this.choice());
      items.push(choices);
    }
    return { items, isOpen: false };
  }

  private choice(): Choice {
    if (this.take(NEW)) {
      this.name();
      while (this.take('[')) this.take(']');
      if (this.tokens[0] !== '{') throw new CallError('an object is given by its class alone, and an array as {1, 2}');
    }
    if (this.take('{')) return { kind: 'list', ...this.list('}') };
    const literal = literalOf(this.tokens[0] ?? '');
    if (!literal) return this.named();
    this.tokens.shift();
    if (!this.take('..')) return literal;
    const end = literalOf(this.tokens[0] ?? '') ?? this.expected('the end of the range');
    this.tokens.shift();
    return rangeOf(literal, end);
  }

  private named(): Choice {
    const type = this.name('a range, a literal or a class');
    if (!this.take('.')) return { kind: 'class', type };
    const constant = this.name();
    const text = `${type}.${constant}`;
    if (!(text in NAMED_NUMBERS)) return { kind: 'class', type, constant };
    return { kind: 'literal', text, type: type === 'Integer' ? 'int' : type.toLowerCase() };
  }

  private name(what = 'a name'): string {
    const [token = ''] = this.tokens;
    if (!NAME.test(token)) this.expected(what);
    this.tokens.shift();
    return token;
  }

  private take(token: string): boolean {
    if (this.tokens[0] !== token) return false;
    this.tokens.shift();
    return true;
  }

  private expected(what: string): never {
    const [found] = this.tokens;
    if (found === undefined)
      throw new CallError(`${what} belongs at the end; a call with a comma in it needs quotes round it`);
    throw new CallError(`${what} belongs where ${found} stands`);
  }
}

function rangeOf(...ends: (Choice & { kind: 'literal' })[]): Choice {
  const written = ends.map(({ text }) => text).join('..');
  const areChars = ends.every(({ type }) => type === 'char');
  const [low = NaN, high = NaN] = ends.map(({ text }) => (areChars ? unquoted(text).charCodeAt(0) : Number(text)));
  if (Number.isNaN(low + high)) throw new CallError(`${written} is no range; a range is of numbers or of chars`);
  if (low > high) throw new CallError(`the range ${written} is empty; its lower end comes first`);
  if (Math.max(-low, high) > Number.MAX_SAFE_INTEGER)
    throw new CallError(`the range ${written} goes past 2^53, the limit`);
  if (areChars) return { kind: 'range', low, high, type: 'char' };
  return { kind: 'range', low, high, type: ends.some(({ type }) => type === 'double') ? 'double' : 'int' };
}

/** Reads a call as it is written under `make`, `read` or `calls`. Throws a CallError. */
export function parseCall(text: string): Listed {
  return new Parser(text).call();
}
