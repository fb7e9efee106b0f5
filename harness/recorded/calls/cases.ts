import { onceFor } from '../../system/once';

/** The name of every constructor. */
export const NEW = 'new';
/** The name of the member that stands for writing out an array or a list. */
export const LITERAL = '{}';

/** A constructor or method of the solution, as one check lists it. Types are written as in source. */
export interface Member {
  owner: string;
  name: string;
  params: string[];
  returns: string;
  isStatic: boolean;
  /** The check that is charged when it goes wrong. */
  check?: string;
  /** It is listed under `make`. */
  isMaker?: boolean;
  /** Printing is all that it does, so what it prints is judged. */
  isPrinter?: boolean;
}

export interface Call {
  member: Member;
  /** The variable that it is called on. */
  target?: string;
  /** Literals and variables. */
  args: string[];
  /** Where an object that it gives is kept. */
  variable?: string;
}

export interface Reader extends Call {
  /** It shows nothing which the other readers do not, as most `toString`s. */
  isSummary?: boolean;
}

export const RESULT = 'result';
export const PRINTED = 'printed';
export const NOTHING = 'nothing';
export const THROWS = 'throws ';

/** What one call did, as Java text: its RESULT, what it PRINTED, and what each look such as `a.feet()` then showed. */
export type Effect = Record<string, string>;

/** A few lines of Java. The first `setup` calls only make objects for the others. */
export interface Case {
  calls: Call[];
  setup: number;
  /** It depends on chance, so it is run many times. */
  isRandom?: boolean;
}

export interface GoldenCase extends Case {
  /** The effect of each call, for each of the behaviours that the handout allows. */
  expected: [Effect[], ...Effect[][]];
}

/** By class, in an order in which a class comes after those that it is made from. */
export type Readers = Record<string, Reader[]>;

export interface Plan {
  members: Member[];
  readers: Readers;
  cases: GoldenCase[];
}

/** One way to look at a variable: a reader, and then the readers of the object that it gives, if it gives one. */
export interface Look {
  label: string;
  variable: string;
  readers: Reader[];
}

export function signatureOf({ owner, name, params }: Member): string {
  return `${name === NEW ? `new ${owner}` : `${owner}.${name}`}(${params.join(', ')})`;
}

/** Whether the method is named as that field's getter would be. */
export function namesField({ name }: { name: string }, field: string): boolean {
  const plain = (text: string): string => text.replace(/^(get|is|my|the|m)(?=[A-Z_])|_/g, '').toLowerCase();
  return plain(name) === plain(field);
}

/** Whether it may count the objects that were made. */
export function isCensus({ isStatic, isMaker, params }: Member): boolean {
  return isStatic && !isMaker && params.length === 0;
}

export function isLook(label: string): boolean {
  return label !== RESULT && label !== PRINTED;
}

/** `a` for the look `a.feet()`. */
export function variableIn(label: string): string {
  return label.split('.', 1)[0] as string;
}

/** What the readers showed of one variable. */
export function stateOf(effect: Effect = {}, variable?: string): string[] {
  return Object.entries(effect).flatMap(([label, text]) => (variableIn(label) === variable ? text : []));
}

/** Whether a call changed an object that was there before it. */
export function changes(before: Effect = {}, after: Effect = {}): boolean {
  return Object.keys(before).some((label) => isLook(label) && before[label] !== after[label]);
}

export function changingCalls({ calls, setup, expected: [effects] }: GoldenCase): Call[] {
  return calls.filter((_, index) => index >= setup && changes(effects[index - 1], effects[index]));
}

/** What the solution gave for each of the member's tested calls. */
export function resultsOf(member: Member, cases: GoldenCase[]): string[] {
  return cases.flatMap(({ calls, setup, expected: [effects] }) =>
    calls.flatMap((call, index) => (index >= setup && call.member === member ? (effects[index]?.[RESULT] ?? []) : [])),
  );
}

/** Whether a call is given the same object twice, as in `a.add(a)`. */
export function isAliased({ target, args }: Call): boolean {
  const variables = [target ?? '', ...args].filter(isVariable);
  return new Set(variables).size < variables.length;
}

export function isVariable(text: string): boolean {
  return /^[a-z]\d*$/.test(text);
}

export function isList(type: string): boolean {
  return /\[\]$|^(List|ArrayList)$/.test(type);
}

export function isThrow(text: string | undefined): boolean {
  return text?.startsWith(THROWS) ?? false;
}

function chainsOf(readers: Readers, type: string, outer: string[]): Reader[][] {
  return (readers[type] ?? []).flatMap((reader) => {
    const { returns } = reader.member;
    const inner = [type, ...outer].includes(returns) ? [] : chainsOf(readers, returns, [type, ...outer]);
    return inner.length === 0 ? [[reader]] : inner.map((chain) => [reader, ...chain]);
  });
}

export function looksAt(readers: Readers, { variable, member }: Call): Look[] {
  if (!variable) return [];
  if (member.name === LITERAL) return [{ label: variable, variable, readers: [] }];
  return chainsOf(readers, member.returns, []).map((chain) => ({
    label: variable + chain.map(({ member, args }) => `.${member.name}(${args.join(', ')})`).join(''),
    variable,
    readers: chain,
  }));
}

const looksInCase = onceFor((readers: Readers) =>
  onceFor(({ calls, setup }: Case): Look[][] => {
    const looks = calls.map((call) => looksAt(readers, call));
    return calls.map((_, index) => (index < setup - 1 ? [] : looks.slice(0, index + 1).flat()));
  }),
);

/** The looks that are taken after one of a case's calls: none until the objects are all made, and then all. */
export function looksAfter(readers: Readers, it: Case, index: number): Look[] {
  return looksInCase(readers)(it)[index] ?? [];
}

export function expressionOf({ member, target, args }: Call, nameOf = (type: string): string => type): string {
  const list = args.join(', ');
  if (member.name === NEW) return `new ${nameOf(member.owner)}(${list})`;
  if (member.name !== LITERAL) return `${target ?? nameOf(member.owner)}.${member.name}(${list})`;
  return member.returns.endsWith('[]') ? list : `new ArrayList<>(List.of(${list.slice(1, -1)}))`;
}

export function statementOf(call: Call, nameOf = (type: string): string => type): string {
  const { variable, member } = call;
  const type = /List$/.test(member.returns) && member.name === LITERAL ? 'var' : nameOf(member.returns);
  return `${variable ? `${type} ${variable} = ` : ''}${expressionOf(call, nameOf)};`;
}

export function javaOf({ calls }: Case): string {
  return calls.map((call) => statementOf(call)).join(' ');
}
