import { onceFor } from '../../../system/once';
import {
  type Call,
  changes,
  stateOf,
  type Effect,
  type GoldenCase,
  isThrow,
  isVariable,
  LITERAL,
  RESULT,
  signatureOf,
} from '../cases';
import { holdsFractions, itemsOf, numberIn } from '../java-text';
import { kindOf, orderOf, outcomeOf, signOf } from '../kinds';
import { landmarksOf } from './numbers';
import type { Pool } from './pools';
import type { Entry } from './syllabus';

// A feature is something that a plan should show at least once. Mutants alone miss half of what students get wrong.

/** A range with no more values than this has each of them tried. */
const FEW_VALUES = 16;
/** Enough for a first, a middle and a last. */
const MOST_HELD = 3;

function argumentFeatures({ args }: Call, entry: Entry, constants: number[]): string[] {
  return args.flatMap((text, index) => {
    const value = numberIn(text);
    const isLandmark = entry.args[index]?.some((choice) => {
      if (choice.kind !== 'range')
        return choice.kind === 'literal' && (value === undefined || value === Number(choice.text));
      const isWhole = !holdsFractions(choice.type);
      const isFew = isWhole && choice.high - choice.low < FEW_VALUES;
      return isFew || value === undefined || landmarksOf({ ...choice, isWhole }, constants).includes(value);
    });
    return [`${index} is ${kindOf(text)}`, ...(isLandmark ? [`${index} = ${text}`] : [])];
  });
}

/** Which way a call moved each of its object's values, and from which of the solution's constants. */
function turnFeatures(before: string[], after: string[], constants: number[]): string[] {
  if (after.length === 0 || before.join() === after.join()) return [];
  const from = before.map((text, index) => (constants.includes(numberIn(text) ?? NaN) ? `${index} = ${text}` : ''));
  return from.map((start) => `moved ${orderOf(before, after)} ${start}`);
}

function callFeatures({ calls, expected: [effects] }: GoldenCase, entry: Entry, constants: number[]): string[] {
  const call = calls.at(-1) as Call;
  const [before, after = {}] = [effects.at(-2), effects.at(-1)];
  const objects = [call.target, ...call.args].flatMap(
    (name) => calls.find(({ variable }) => name && variable === name) ?? [],
  );
  const [first = [], second] = objects.map(({ variable }) => stateOf(before, variable));
  const numbers = call.args.filter((text) => numberIn(text) !== undefined);
  const fields = first.filter((text) => numberIn(text) !== undefined);
  const against = (text: string, others: string[]): string =>
    orderOf(
      others.map(() => text),
      others,
    );
  const closeness = (text: string): string =>
    fields
      .map((it) => Math.abs((numberIn(it) ?? 0) - (numberIn(text) ?? 0)) <= (text.includes('.') ? 0.0101 : 1))
      .join();
  const isSelf = objects.length > 1 && objects[0] === objects[1];
  const left = calls.flatMap(({ variable }) =>
    stateOf(after, variable).map((text, index) => `${variable}${index} ${kindOf(text)}`),
  );
  const lists = objects
    .filter(({ member }) => member.name === LITERAL)
    .map(({ args }) => itemsOf(args.join().slice(1, -1)));
  const features = [
    `calls ${calls.length} ${isSelf} ${isThrow(before?.[RESULT])}`,
    `signs ${numbers.map(signOf).join('')} ${isSelf} ${numbers.map((text) => against(text, fields)).join()}`,
    `near ${numbers.map((text) => against(text, fields) + closeness(text)).join()}`,
    `among ${numbers
      .slice(0, 3)
      .map((text, index) => against(text, numbers.slice(0, index)))
      .join()}`,
    `gives ${kindOf(after[RESULT] ?? '')}`,
    `fields ${objects.map(({ variable }) => stateOf(before, variable).map(signOf).join('')).join()}`,
    `kept ${numbers.map(signOf).join('')} ${orderOf(numbers, stateOf(after, call.variable))}`,
    ...lists.map((items) => `list ${items.length} ${orderOf(items.slice(1, 4), items)}`),
    ...lists.map((items) => `signs of list ${items.length} ${[...new Set(items.map(signOf))].sort().join('')}`),
    ...(isThrow(after[RESULT]) ? [] : left),
    ...argumentFeatures(call, entry, constants),
    ...turnFeatures(first, stateOf(after, call.target), constants),
  ];
  if (second) {
    const [a = [], b = []] = objects.map(({ args }) => args);
    features.push(
      `order ${orderOf(first, second)} ${isSelf} ${a.join() === b.join()}`,
      `made in order ${orderOf(a, b)}`,
    );
    features.push(
      `twins ${orderOf(first, second).replace(/[<>]/g, '!')} ${[...a, ...b].some((it) => it.startsWith('new '))}`,
    );
    features.push(
      `far ${orderOf(first, second).replace(/[<>]/g, '!')} ${first.some((it) => Math.abs(numberIn(it) ?? 0) > 127)}`,
    );
  }
  return features.map((feature) => `${outcomeOf(before, after)}: ${feature}`);
}

/** Only a call that may have changed something makes the next one worth a look. */
function sequenceFeatures({ calls, setup, expected: [effects] }: GoldenCase): string[] {
  return calls.flatMap((call, index) => {
    const earlier = calls[index - 1];
    if (index <= setup || !earlier) return [];
    const [start, before = {}, after = {}] = [effects[index - 2], effects[index - 1], effects[index]];
    const isRepeat = calls
      .slice(setup, index)
      .every((it) => it.member === call.member && it.args.join() === call.args.join() && it.target === call.target);
    const hasActed =
      changes(start, before) || earlier.member.returns === 'void' || (isRepeat && before[RESULT] !== after[RESULT]);
    if (!hasActed || earlier.target !== call.target) return [];
    const name = `${call.member.check} ${signatureOf(call.member)}`;
    // What a container gives depends on how much went in, and in which order.
    const given = calls
      .slice(setup, index)
      .filter(({ target }) => target === call.target)
      .flatMap(({ args }) => args);
    const echo = `${Math.min(new Set(given).size, 4)} ${Math.min(given.indexOf(after[RESULT] ?? ''), 3)}`;
    return [
      ...(call.args.length === 0 && call.member.returns !== 'void' ? [`${name} after ${echo}`] : []),
      `${signatureOf(earlier.member)} ${isThrow(before[RESULT])} then ${name} ${isThrow(after[RESULT])}`,
      `${name} later ${outcomeOf(before, after)} ${calls.slice(0, index).some(({ variable }, at) => at >= setup && variable)}`,
      ...(isRepeat ? [`${name} again ${Math.floor(Math.log2(index - setup))} ${outcomeOf(before, after)}`] : []),
    ];
  });
}

/** Which of the things that an object holds a call is about or gives back, and how the last two of them compare. */
function fillingFeatures({ calls, setup, expected: [effects] }: GoldenCase): string[] {
  const call = calls.at(-1) as Call;
  const [before = {}, after = {}] = effects.slice(-2);
  const textsOf = (texts: (string | undefined)[], effect: Effect): string[] =>
    texts.flatMap((text = '') =>
      isVariable(text) ? stateOf(effect, text) : text.replace(/^new String\((.*)\)$/, '$1'),
    );
  const fills = [...calls.entries()].slice(setup, -1);
  const isTaken = ([at, { member }]: [number, Call]): boolean =>
    member === calls[setup]?.member && changes(effects[at - 1], effects[at]);
  if (call.member === calls[setup]?.member || fills.length > MOST_HELD || !fills.every(isTaken)) return [];
  const held = fills.map(([, { args }]) => textsOf(args, before));
  const placesOf = (texts: string[]): string => held.map((it) => +texts.every((text) => it.includes(text))).join('');
  const name = `${call.member.check} ${signatureOf(call.member)}`;
  if (call.args.length > 0) return [`${name} about ${placesOf(textsOf(call.args, before))}`];
  const places = placesOf(textsOf([call.variable ?? after[RESULT]], after));
  if (!places.includes('1')) return [`${name} of ${held.length}`];
  const order = held.length === 2 ? orderOf(held[0] ?? [], held[1] ?? []) : '';
  return [`${name} gives ${places} ${order} ${held.flat().some((text) => numberIn(text) === 0)}`];
}

/** The shortest case with each feature. While there are more than `enough`, those that others make needless are left out. */
export function covering({ cases, entry, isFilling }: Pool, constants: number[], enough: number): GoldenCase[] {
  const ofSequence = isFilling ? fillingFeatures : sequenceFeatures;
  const featuresOf = onceFor((it: GoldenCase) => (entry ? callFeatures(it, entry, constants) : ofSequence(it)));
  const shown = new Set<string>();
  const kept = cases.filter((it) => {
    const count = shown.size;
    for (const feature of featuresOf(it)) shown.add(feature);
    return shown.size > count;
  });
  for (const it of kept.toReversed()) {
    const others = kept.filter((other) => other !== it && other.calls.length <= it.calls.length);
    const isNeedless = featuresOf(it).every((feature) => others.some((other) => featuresOf(other).includes(feature)));
    if (isNeedless && kept.length > enough) kept.splice(kept.indexOf(it), 1);
  }
  return kept;
}
