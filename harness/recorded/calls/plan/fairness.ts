import { tapeDice } from '../../../model/candidate';
import { codeOnly } from '../../../runtime/lexer';
import { type Call, changingCalls, type GoldenCase, isAliased } from '../cases';
import { wentRight } from '../differences';
import { numberIn } from '../java-text';
import { perform } from '../perform';
import type { Stage } from '../stage';

// A case is kept only if every right program must give the solution's answer to it.

const OTHER_DICE = [
  tapeDice(Array<number>(20_000).fill(0)),
  tapeDice(Array<number>(20_000).fill(0.999)),
  tapeDice([], 2),
  tapeDice([], 3),
  tapeDice([], 4),
];

/** Whether a right program could give another answer, just by doing its arithmetic in another order. */
function isOnAKnifeEdge({ calls, setup, expected: [effects] }: GoldenCase): boolean {
  const doublesIn = (texts: string[]): number[] =>
    texts.flatMap((text) => (text.includes('.') ? (numberIn(text) ?? []) : []));
  const texts = effects.flatMap((effect) => Object.values(effect));
  const places = texts
    .flatMap((text) => (text.startsWith('"') ? [...text.matchAll(/\d\.(\d{1,6})(?!\d)/g)] : []))
    .map(([, decimals = '']) => decimals.length);
  const isHalf = (value: number, decimals: number): boolean =>
    Math.abs((Math.abs(value * 10 ** decimals) % 1) - 0.5) < 1e-6 &&
    !texts.some((text) => text.startsWith('"') && text.includes(String(value)));
  if (doublesIn(texts).some((value) => places.some((decimals) => isHalf(value, decimals)))) return true;
  return calls.some(({ args }, index) => {
    const [start = {}, before = {}] = [effects[setup - 1], effects[index - 1]];
    const computed = index > setup ? Object.keys(before).filter((label) => before[label] !== start[label]) : [];
    return doublesIn(computed.map((label) => before[label] ?? '')).some((value) =>
      doublesIn(args).some((arg) => Math.abs(arg - value) < 1e-6),
    );
  });
}

/** The cases that go the same way whatever the dice. */
export async function withoutChance(stage: Stage, cases: GoldenCase[]): Promise<GoldenCase[]> {
  const mayDraw = stage.binder.candidate.sources.some(({ text }) => /random|shuffle/i.test(codeOnly(text, 'java')));
  let steady = cases;
  for (const dice of mayDraw ? OTHER_DICE : []) {
    const seen = await perform({ ...stage, dice }, steady);
    steady = steady.filter((it, index) => wentRight(it, seen[index] ?? [], {}));
  }
  return steady;
}

export function clearCases(cases: GoldenCase[]): GoldenCase[] {
  const changing = new Set(cases.flatMap(changingCalls).map(({ member }) => member));
  // Few handouts say what a transfer from an account to itself should do.
  const isUnspoken = (call: Call): boolean => isAliased(call) && changing.has(call.member);
  const clear = cases.filter((it) => !isOnAKnifeEdge(it) && !it.calls.some(isUnspoken));
  return clear.length > 0 ? clear : cases;
}
