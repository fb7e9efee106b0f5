import type { Observation, Slot } from '../../model/probe';
import type { Ending } from '../../model/transcript';
import type { Binder } from './binding';
import { type Case, LITERAL, NEW, NOTHING, PRINTED, RESULT, THROWS, variableIn } from './cases';
import { overRuns, REPEATS } from './chance';
import { AN_OBJECT, resultText } from './java-text';
import { type Batch, batchesOf, batchOf, type Slots } from './scripts';
import type { Stage } from './stage';

export interface Sighting {
  text: string;
  trouble?: Ending;
  /** For a case that was run many times: how often its rarest value came up. */
  rarest?: number;
}

/** As an Effect, less whatever could not be tried. */
export type Sightings = Record<string, Sighting>;

function sightingOf(observation: Observation, type = ''): Sighting {
  const { trouble } = observation;
  if (!trouble) return { text: resultText(observation, type) };
  return { text: trouble.kind === 'crash' ? THROWS + trouble.error : 'does not return', trouble };
}

/** Spaces at the ends of lines, and line ends after the last one, cannot be seen on a screen. */
function printedText({ printed = '' }: Observation): string {
  return printed.replace(/[ \t\r]+$/gm, '').trimEnd();
}

function sightingsOf(
  { calls }: Case,
  slots: Slots[],
  observed: (slot: Slot) => Observation,
  binder: Binder,
): Sightings[] {
  const absent = new Set<string>();
  return calls.map(({ member, variable }, index) => {
    const sightings: Sightings = {};
    for (const [label, slot] of slots[index] ?? []) {
      const observation = observed(slot);
      if (observation.untried || (absent.size > 0 && absent.has(variableIn(label)))) continue;
      const sighting = sightingOf(observation, label === RESULT ? member.returns : '');
      sightings[label] = sighting;
      if (label !== RESULT) continue;
      const isVoid =
        member.returns === 'void' || (member.name !== NEW && binder.bind(member)?.method?.returns === 'void');
      if (isVoid && !sighting.trouble) sighting.text = NOTHING;
      if (variable && member.name !== LITERAL && sighting.text !== AN_OBJECT) absent.add(variable);
      const printed = printedText(observation);
      if (printed) sightings[PRINTED] = { text: JSON.stringify(printed) };
    }
    return sightings;
  });
}

async function performBatch({ playable, binder }: Stage, { cases, script, slots }: Batch): Promise<Sightings[][]> {
  const observed = await playable.probe(script);
  return cases.map((it, index) => sightingsOf(it, slots[index] ?? [], observed, binder));
}

/** Runs the cases, and gives what each of their calls did. */
export async function perform(stage: Stage, cases: Case[], batches = batchesOf(stage, cases)): Promise<Sightings[][]> {
  const certain: Sightings[][] = [];
  for (const batch of batches) certain.push(...(await performBatch(stage, batch)));
  const seen: Sightings[][] = [];
  for (const it of cases) {
    if (it.isRandom) seen.push(overRuns(await performBatch(stage, batchOf(stage, Array<Case>(REPEATS).fill(it)))));
    else seen.push(certain.shift() ?? []);
  }
  return seen;
}
