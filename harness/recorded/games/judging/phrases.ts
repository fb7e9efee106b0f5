import { literalPattern } from '../../../grading/games/form';
import type { Transcript } from '../../../model/transcript';
import type { Plan, PlannedGame } from '../plan';
import { type Form, hasWords } from '../reading/forms';
import { Shape } from '../reading/shape';
import { type Cutter, type Step, stepsOf, stretchesOf } from '../reading/steps';
import { isWordless, numbersIn, type Value, wordsOf } from '../reading/words';
import { withRowsJoined } from './rows';

/** A step of the student's. */
export interface StudentStep extends Step {
  /** Equal for phrases that differ only in their values, case, punctuation or plurals. */
  key: string;
  words: string[];
  /** The solution's form that has the same words. */
  exact?: Form;
  values: Value[];
  /** It asks something that the solution does not. */
  isAside?: boolean;
  /** It shows again what it last showed, as a reminder of the score does, and no new draw is behind it. */
  isReminder?: boolean;
}

/** A golden game as the student's program played it. */
export interface PlayedGame {
  golden: PlannedGame;
  transcript: Transcript;
  /** The lines of reads that the solution does not make, and that were answered apart. */
  asides?: number[];
}

const CAPITAL_INSIDE = /(?<=[\p{L}\p{N}].*)(?<!\p{Lu})\p{Lu}\p{Ll}/gu;
const MOST_CUTS_TRIED = 8;
const FLOOD_LINES = 40;
const FLOOD_CHARACTERS = 2000;

export function keyOf(text: string): string {
  return wordsOf(text).join(' ');
}

/** Parts two phrases that run together on one line, if one of them is the solution's. */
function cutterFor({ reader }: Plan): Cutter {
  const isKnown = (text: string): boolean => {
    const form = reader.read(text)?.form;
    return form !== undefined && hasWords(form) && !form.shape.hasText;
  };
  return (sentence) => {
    const starts = [...sentence.matchAll(CAPITAL_INSIDE)].slice(0, MOST_CUTS_TRIED).map(({ index }) => index);
    if (starts.length === 0 || reader.read(sentence)?.form.shape.isBare === false) return [];
    const isGlued = (start: number): boolean => /\p{Ll}/u.test(sentence.charAt(start - 1));
    return starts
      .filter((at) => isGlued(at) || isKnown(sentence.slice(0, at)) || isKnown(sentence.slice(at)))
      .slice(0, 1);
  };
}

function wordingOf({ kind, text }: Step, plan: Plan): Pick<StudentStep, 'key' | 'words' | 'exact' | 'values'> {
  if (kind !== 'phrase') return { key: '', words: [], values: [] };
  const reading = plan.reader.read(text);
  if (reading && (!reading.form.shape.isBare || plan.mayBeRow(text))) {
    const { form, values } = reading;
    return { key: `=${form.pattern}`, words: form.shape.words, exact: form, values };
  }
  const words = wordsOf(text);
  return { key: words.join(' '), words, values: numbersIn(text) };
}

/** Names every field, since a spread that adds fields gives objects that are slow to make and to read. */
function readStep(step: Step, plan: Plan): StudentStep {
  const { kind, text, lead, line, column } = step;
  const { key, words, exact, values } = wordingOf(step, plan);
  return { kind, text, lead, line, column, key, words, exact, values, isAside: false, isReminder: false };
}

/** Finds a value of text in a phrase. Between words, and in a drawing such as "_ a _", any symbol will do. */
function searchForValue(text: string): RegExp {
  const cells = [...text.replace(/\s/g, '')].map((it) =>
    /[\p{L}\p{N}]/u.test(it) ? it : String.raw`[^\p{L}\p{N}\s:]`,
  );
  const pattern =
    isWordless(text) || text.includes('_')
      ? cells.join(String.raw`\s*`)
      : text
          .split(/(?<=\p{L})[^\p{L}\p{N}]+(?=\p{L})/u)
          .map(literalPattern)
          .join(String.raw`[^\p{L}\p{N}]+`);
  return new RegExp(String.raw`(?<![\p{L}\p{N}{])${pattern}(?![\p{L}\p{N}])`, 'iu');
}

/** The phrase with a hole in place of each of these texts that it holds. */
function patternAround(phrase: string, texts: string[]): string {
  return texts.reduce((pattern, text) => pattern.replace(searchForValue(text), '{text}'), phrase);
}

/** The student's own ways of wording the solution's values of text: those that were seen round two different values. */
function ownShapes(games: PlayedGame[], steps: StudentStep[][]): Shape[] {
  const seen = new Map<string, { pattern: string; phrases: Set<string> }>();
  for (const [index, { golden }] of games.entries()) {
    const wanted = stretchesOf(golden.steps);
    for (const [at, stretch] of stretchesOf(steps[index] ?? []).entries()) {
      const values = wanted[at]?.flatMap((step) => step.values) ?? [];
      const texts = values.flatMap(({ kind, text }) => (kind === 'text' && text ? text : []));
      for (const { text, key } of stretch.filter(({ kind, exact }) => kind === 'phrase' && !exact)) {
        const holed = patternAround(text, texts);
        if (holed === text || isWordless(text)) continue;
        const pattern = numbersIn(holed).reduce((rest, number) => rest.replace(number.text, '{n}'), holed);
        const known = seen.get(keyOf(pattern)) ?? { pattern, phrases: new Set() };
        seen.set(keyOf(pattern), known);
        known.phrases.add(key);
      }
    }
  }
  return [...seen.values()]
    .filter(({ phrases }) => phrases.size > 1)
    .map(({ pattern }) => new Shape(pattern))
    .filter((shape) => !shape.isBare)
    .sort((a, b) => b.words.length - a.words.length);
}

function inOwnShape(step: StudentStep, shapes: Shape[]): StudentStep {
  for (const shape of step.kind === 'phrase' && !step.exact ? shapes : []) {
    const values = shape.valuesIn(step.text);
    if (values) return { ...step, key: `~${shape.words.join(' ')}`, words: shape.words, values };
  }
  return step;
}

/** Of an endless output, the start is enough. */
function withoutFlood(transcript: Transcript): Transcript {
  const last = transcript.exchanges.at(-1);
  if (transcript.ending.kind !== 'limit' || last?.direction !== 'out') return transcript;
  const text = last.text
    .slice(0, FLOOD_CHARACTERS)
    .split(/(?<=\n)/, FLOOD_LINES)
    .join('');
  return { ...transcript, exchanges: transcript.exchanges.with(-1, { ...last, text }) };
}

const stepsRead = new WeakMap<PlayedGame, StudentStep[]>();

function readSteps({ transcript, asides = [] }: PlayedGame, plan: Plan): StudentStep[] {
  const read = stepsOf(withoutFlood(transcript), cutterFor(plan)).map((step) => readStep(step, plan));
  const steps = withRowsJoined(read, plan);
  const isAside = (step?: Step): boolean => step?.kind === 'read' && asides.includes(step.line);
  const drawLines = new Set(transcript.draws?.map(({ at }) => at.line));
  const lastTexts = new Map<string, string>();
  return steps.flatMap((step, at) => {
    if (isAside(step)) return [];
    const isReminder = step.values.length > 0 && lastTexts.get(step.key) === step.text && !drawLines.has(step.line);
    lastTexts.set(step.key, step.text);
    return { ...step, isAside: isAside(steps[at + 1]), isReminder };
  });
}

/** The steps of each game. */
export function studentStepsOf(games: PlayedGame[], plan: Plan): StudentStep[][] {
  const steps = games.map((game) => {
    if (!stepsRead.has(game)) stepsRead.set(game, readSteps(game, plan));
    return stepsRead.get(game) ?? [];
  });
  const shapes = plan.reader.forms.some(({ shape }) => shape.hasText) ? ownShapes(games, steps) : [];
  return shapes.length === 0 ? steps : steps.map((game) => game.map((step) => inOwnShape(step, shapes)));
}
