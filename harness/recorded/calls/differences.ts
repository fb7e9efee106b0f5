import type { CallsSpec } from '../../model/recorded';
import { type Call, type Effect, type GoldenCase, isLook, isThrow, PRINTED, RESULT, THROWS } from './cases';
import { isAlike, numberIn } from './java-text';
import type { Sighting, Sightings } from './perform';

export type Tolerances = CallsSpec['checks'];

/** The method of which only the sign counts. */
export const ORDER = 'compareTo';

export function agrees(expected: string, { text, trouble }: Sighting, within?: number): boolean {
  if (!isThrow(expected)) return isAlike(expected, text, within);
  return (
    trouble?.kind === 'crash' && [trouble.error, ...(trouble.supers ?? [])].includes(expected.slice(THROWS.length))
  );
}

/** The labels of what a call did otherwise than the solution. What could not be tried is no difference. */
export function differencesOf({ member }: Call, expected: Effect, seen: Sightings, tolerances: Tolerances): string[] {
  const { within, exact } = tolerances[member.check ?? ''] ?? {};
  const signOf = (text: string): number => Math.sign(numberIn(text) ?? NaN);
  return [RESULT, PRINTED, ...Object.keys(expected).filter(isLook)].filter((label) => {
    const [wanted, sighting] = [expected[label], seen[label]];
    if (label === PRINTED)
      return (
        Boolean(member.isPrinter || exact) && RESULT in seen && !isAlike(wanted ?? '', sighting?.text ?? '', within)
      );
    if (wanted === undefined || !sighting) return false;
    const isOrder = label === RESULT && member.name === ORDER && !exact;
    return !(isOrder && signOf(wanted) === signOf(sighting.text)) && !agrees(wanted, sighting, within);
  });
}

/** Whether the case went as one of the allowed behaviours, as far as it could be tried. */
export function wentRight({ calls, expected }: GoldenCase, seen: Sightings[], tolerances: Tolerances): boolean {
  return expected.some((effects) =>
    calls.every((call, index) => differencesOf(call, effects[index] ?? {}, seen[index] ?? {}, tolerances).length === 0),
  );
}
