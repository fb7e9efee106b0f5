import { groupBy } from '../../system/group';
import { isLook } from './cases';
import { numberIn } from './java-text';
import type { Sighting, Sightings } from './perform';

// A case that depends on chance is run many times, and judged by the values that come up, in whatever order.

export const REPEATS = 480;
/** A value that came up less often than this in the solution's runs could be missed in a right program's. */
export const LEAST_COUNT = 8;

const MOST_SHOWN = 40;

function inOrder(a: string, b: string): number {
  return (numberIn(a) ?? 0) - (numberIn(b) ?? 0) || (a < b ? -1 : 1);
}

function spreadOf(sightings: Sighting[], isDrawnAnew: boolean): Sighting {
  const alike = groupBy(sightings, ({ text }) => text);
  const first = sightings.find(({ trouble }) => trouble) ?? sightings[0];
  if (first && (alike.size === 1 || first.trouble)) return { ...first, rarest: alike.get(first.text)?.length };
  const values = [...alike.keys()].sort(inOrder);
  const shown = values.slice(0, MOST_SHOWN).join(', ') + (values.length > MOST_SHOWN ? ', …' : '');
  return {
    text: `any of ${shown}${isDrawnAnew ? ', drawn anew' : ''}`,
    rarest: Math.min(...[...alike.values()].map(({ length }) => length)),
  };
}

/** What each call did over all the runs of one case. */
export function overRuns(runs: Sightings[][]): Sightings[] {
  return (runs[0] ?? []).map((first, index) => {
    const spreads = Object.keys(first).map((label) => {
      const hasChanged = (run: Sightings[]): boolean => {
        const before = run[index - 1]?.[label];
        return before !== undefined && before.text !== run[index]?.[label]?.text;
      };
      const sightings = runs.flatMap((run) => run[index]?.[label] ?? []);
      return [label, spreadOf(sightings, isLook(label) && runs.some(hasChanged))] as const;
    });
    return Object.fromEntries(spreads);
  });
}
