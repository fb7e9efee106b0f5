import { GAME_RANDOM, GAME_WORDING, type GamesSpec } from '../../../model/recorded';
import type { Refuse } from '../../studio';
import type { Game } from '../game';
import { goldenStepsOf } from '../plan';
import { type Form, FormReader, type StoredForm } from '../reading/forms';
import { linesOf } from '../reading/steps';
import { searchFor } from './prompts';

interface Phrase {
  form: Form;
  start: number;
  end: number;
}

/** One pattern of the file's, and what it asks for. */
interface Claim {
  keys: (string | number)[];
  pattern: string;
  /** A check's id, or FREE. */
  by: string;
  role: 'owner' | 'decides';
}

const FREE = 'free';

/** Each different line that the solution prints, with its phrases. */
function linesIn(games: Game[], reader: FormReader): Map<string, Phrase[]> {
  const all = new Map<string, Phrase[]>();
  for (const game of games) {
    const steps = goldenStepsOf(game, reader);
    for (const { number, text } of linesOf(game.transcript).filter((line) => !all.has(line.text))) {
      const phrases = steps.flatMap(({ form, line, column, text: { length } }) =>
        form && line === number ? { form, start: column, end: column + length } : [],
      );
      all.set(text, phrases);
    }
  }
  return all;
}

function claimsOf({ free, checks }: GamesSpec): Claim[] {
  const listed = (patterns: string[], keys: string[], by: string, role: Claim['role']): Claim[] =>
    patterns.map((pattern, index) => ({ keys: [...keys, index], pattern, by, role }));
  return [
    ...listed(free, [FREE], FREE, 'owner'),
    ...Object.entries(checks).flatMap(([id, { lines, after }]) => [
      ...listed(lines, ['checks', id, 'lines'], id, 'owner'),
      ...listed(after, ['checks', id, 'after'], id, 'decides'),
    ]),
  ];
}

/** Each solution's forms, with their owners. Refuses a pattern that matches nothing, and a line with two owners. */
export function ownedForms(
  solutions: { patterns: string[]; trials: Game[] }[],
  spec: GamesSpec,
  refuse: Refuse,
): StoredForm[][] {
  const readers = solutions.map(({ patterns }) => new FormReader(patterns.map((pattern) => ({ pattern }))));
  const lines = solutions.flatMap(({ trials }, index) => [...linesIn(trials, readers[index] as FormReader)]);
  const holders = { owner: new Map<Form | string, string>(), decides: new Map<Form | string, string>() };
  const neighbours: [Form, string][] = [];

  for (const { keys, pattern, by, role } of claimsOf(spec)) {
    const search = searchFor(pattern);
    const touchedIn = (text: string, phrases: Phrase[]): Phrase[] => {
      const found = search.exec(text);
      // A line with no fixed word can only be named by its whole pattern.
      if (!found) return phrases.filter(({ form }) => form.pattern === pattern);
      return phrases.filter(({ start, end }) => start < found.index + found[0].length && end > found.index);
    };
    const matches = lines.filter(([text, phrases]) => touchedIn(text, phrases).length > 0);
    if (matches.length === 0)
      refuse(
        keys,
        `"${pattern}" is part of no line that the solution printed. If only rare answers bring it, list them by themselves under answers`,
      );
    for (const [text, phrases] of matches) {
      const touched = touchedIn(text, phrases);
      const claimed = role === 'owner' ? [text, ...touched.map(({ form }) => form)] : [(phrases.at(-1) as Phrase).form];
      for (const thing of claimed) {
        const holder = holders[role].get(thing) ?? by;
        const what = role === 'owner' ? 'the line' : 'the decision after';
        if (holder !== by) refuse(keys, `${what} "${text.trim()}" has two owners, ${holder} and ${by}`);
        holders[role].set(thing, by);
      }
      if (role === 'owner') neighbours.push(...phrases.map(({ form }): [Form, string] => [form, by]));
    }
  }
  // A sentence that stands in the lines of two checks goes to the one that names it, or else to the first.
  for (const [form, by] of neighbours) if (!holders.owner.has(form)) holders.owner.set(form, by);

  const stored = (form: Form): StoredForm => {
    const [owner, decides] = [holders.owner.get(form), holders.decides.get(form)];
    return owner === FREE
      ? { pattern: form.pattern, decides, isFree: true }
      : { pattern: form.pattern, owner, decides };
  };
  return readers.map(({ forms }) => forms.map(stored));
}

/** The ids of the checks that own lines and decisions. */
export function logicChecksOf({ checks }: GamesSpec): string[] {
  return Object.keys(checks).filter((id) => id !== GAME_WORDING && id !== GAME_RANDOM);
}
