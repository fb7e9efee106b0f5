import { spread } from '../../../system/spread';
import { type Member, namesField, type Plan, type Reader } from '../cases';
import { agrees } from '../differences';
import { isAlike } from '../java-text';
import { perform, type Sightings } from '../perform';
import type { Detours, Stage } from '../stage';
import type { Trial } from './trials';

// When a look is wrong, either the reader or the object is. The student's own fields tell which.

/** So many cases in which a reader was wrong are run again, and so many in which it was right. */
const SAMPLE = 20;

/** One look through a reader, and at a field in the same moment. */
interface Reading {
  isRight: boolean;
  isFresh: boolean;
  isFieldRight: boolean;
  isFieldSame: boolean;
}

function labelsOf({ looks }: Trial, reader: Reader): string[] {
  return looks.filter(({ readers }) => readers.length === 1 && readers[0] === reader).map(({ label }) => label);
}

function readingsOf(trial: Trial, reader: Reader, throughField: Sightings = {}): Reading[] {
  const { call, expected, seen, wrong } = trial;
  return Object.entries(throughField)
    .filter(
      ([label]) =>
        label.replace(/^\w+/, '') === `.${reader.member.name}(${reader.args.join(', ')})` && label in expected,
    )
    .map(([label, field]) => ({
      isRight: label in seen && !wrong.includes(label),
      isFresh: Boolean(call.member.isMaker),
      isFieldRight: agrees(expected[label] ?? '', field),
      isFieldSame: isAlike(seen[label]?.text ?? '', field.text),
    }));
}

/** How many of the reader's wrong answers the field has right, or 0 if it does not hold what the reader should give. */
function answersPutRight(readings: Reading[]): number {
  if (readings.some(({ isRight, isFieldRight }) => isRight && !isFieldRight)) return 0;
  const missed = readings.filter(({ isRight }) => !isRight);
  const fresh = missed.filter(({ isFresh }) => isFresh);
  const putRight = (list: Reading[]): number => list.filter(({ isFieldRight }) => isFieldRight).length;
  return putRight(fresh) * 2 < fresh.length ? 0 : putRight(missed);
}

async function readingsByField(
  stage: Stage,
  plan: Plan,
  trials: Trial[][],
  reader: Reader,
): Promise<Map<string, Reading[]>> {
  const ends = plan.cases.flatMap((it, index) => {
    const trial = trials[index]?.at(-1);
    return trial && it.calls.some(({ member }) => member.returns === reader.member.owner) ? { it, trial } : [];
  });
  const isOff = (trial: Trial): boolean => labelsOf(trial, reader).some((label) => trial.wrong.includes(label));
  const [off, others] = [ends.filter(({ trial }) => isOff(trial)), ends.filter(({ trial }) => !isOff(trial))];
  const byField = new Map<string, Reading[]>();
  if (off.length === 0 && stage.binder.bind(reader.member)) return byField;
  const sample = [...off.slice(0, SAMPLE), ...spread(others, SAMPLE)];
  for (const { name } of stage.binder.shapeOf(reader.member.owner)?.fields ?? []) {
    const detours = { standIns: new Map([[reader.member, name]]), mends: new Map<Member, string>() };
    const seen = await perform(
      { ...stage, detours },
      sample.map(({ it }) => it),
    );
    byField.set(
      name,
      sample.flatMap(({ trial }, index) => readingsOf(trial, reader, seen[index]?.[trial.earlier.length])),
    );
  }
  return byField;
}

/** For each reader that was seen wrong or is missing: the field that it gives faithfully, or the one that it should give. */
export async function detoursFor(stage: Stage, plan: Plan, trials: Trial[][]): Promise<Detours> {
  const detours: Detours = { standIns: new Map(), mends: new Map() };
  for (const reader of Object.values(plan.readers)
    .flat()
    .filter(({ args }) => args.length === 0)) {
    const { member } = reader;
    const fields = [...(await readingsByField(stage, plan, trials, reader))].filter(
      ([, readings]) => readings.length > 0,
    );
    const mirrors = fields
      .filter(([, readings]) => readings.every(({ isFieldSame }) => isFieldSame))
      .map(([name]) => name);
    const named = mirrors.find((name) => namesField(member, name));
    const [best] = fields
      .map(([name, readings]) => ({ name, count: answersPutRight(readings) }))
      .sort((a, b) => b.count - a.count);
    const mirror = named ?? mirrors[0];
    if (!named && best && best.count > 0) detours.standIns.set(member, best.name);
    else if (mirror) detours.mends.set(member, mirror);
  }
  return detours;
}
