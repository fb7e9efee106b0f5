import type { Plan } from '../plan';
import { tokensOf } from '../reading/words';
import type { StudentStep } from './phrases';

/** Makes one step of each row of words, such as a slot machine's, however the student sets it out. */
export function withRowsJoined(steps: StudentStep[], { reader, rowWords, rowLength }: Plan): StudentStep[] {
  const form = reader.forms.find(({ shape }) => shape.isBare);
  if (!form || rowLength === 0) return steps;
  const cellsOf = ({ kind, exact, text }: StudentStep): string[] =>
    kind !== 'phrase' || exact
      ? []
      : tokensOf(text).flatMap(({ word, start, end }) => (rowWords.has(word) ? text.slice(start, end) : []));
  const joined: StudentStep[] = [];
  let run: StudentStep[] = [];
  for (const step of steps) {
    joined.push(step);
    run = cellsOf(step).length > 0 ? [...run, step] : [];
    const cells = run.flatMap(cellsOf);
    if (cells.length !== rowLength) continue;
    const text = run.map((it) => it.text).join(' ');
    const values = [{ kind: 'text' as const, text: cells.join(' ') }];
    const row = { ...(run[0] as StudentStep), text, key: `=${form.pattern}`, words: [], exact: form, values };
    joined.splice(-run.length, run.length, row);
    run = [];
  }
  return joined;
}
