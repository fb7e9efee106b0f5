import { type Look, looksAfter, type Member, type Plan, RESULT } from '../cases';
import type { Sightings } from '../perform';
import type { Detours } from '../stage';
import type { Trial } from './trials';

function isSummary({ readers }: Look): boolean {
  return Boolean(readers[0]?.isSummary);
}

/**
 * Whether a wrong look is its own reader's fault. A summary and the other readers bear witness for each other that the
 * object is right. A lone reader with a check of its own has no witness, and is taken to be the one at fault.
 */
export function isReadersFault({ call, looks, wrong }: Trial, look: Look, { mends }: Detours): boolean {
  const [reader, ...inner] = look.readers;
  if (!reader || inner.length > 0 || wrong.includes(RESULT)) return false;
  const others = looks.filter(({ variable, readers }) => variable === look.variable && readers[0] !== reader);
  if (!reader.isSummary) {
    const isJustMade = call.member.isMaker && look.variable === call.variable;
    if (!isJustMade || mends.has(reader.member)) return false;
    if (others.length === 0) return reader.member.check !== call.member.check;
  }
  const witnesses = others.filter((other) => isSummary(other) !== isSummary(look));
  return witnesses.length > 0 && witnesses.every(({ label }) => !wrong.includes(label));
}

/**
 * The sightings with a faulty reader's answers put into the solution's words, as learnt from objects that were just
 * made. An answer that was never learnt, or that stood for several, is left out.
 */
export function reworded(reader: Member, plan: Plan, seen: Sightings[][], trials: Trial[]): Sightings[][] {
  const isThroughIt = ({ readers }: Look): boolean => readers.at(-1)?.member === reader;
  const meanings = new Map<string | undefined, Set<string | undefined>>();
  for (const trial of trials.filter(({ call }) => call.member.isMaker)) {
    for (const { label } of trial.looks.filter(isThroughIt)) {
      const text = trial.seen[label]?.text;
      meanings.set(text, new Set([...(meanings.get(text) ?? []), trial.expected[label]]));
    }
  }
  return plan.cases.map((it, at) =>
    (seen[at] ?? []).map((sightings, index) => {
      const labels = looksAfter(plan.readers, it, index)
        .filter(isThroughIt)
        .map(({ label }) => label);
      const entries = Object.entries(sightings).flatMap(([label, sighting]) => {
        if (!labels.includes(label)) return [[label, sighting] as const];
        const [text, ...others] = meanings.get(sighting.text) ?? [];
        return text === undefined || others.length > 0 ? [] : [[label, { text }] as const];
      });
      return Object.fromEntries(entries);
    }),
  );
}
