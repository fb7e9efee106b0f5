import type { Plan } from '../plan';
import type { Form } from '../reading/forms';
import type { Dictionary } from './dictionary';
import type { Evidence, Sightings } from './evidence';
import type { StudentStep } from './phrases';

/** Words that can turn a phrase round: "lower than the secret" says that the secret is higher. */
const TURNING_WORDS = ['your', 'than', 'not'];
/** Words that say much the same. */
const KINDS = [
  'high higher big bigger great greater large larger up above',
  'low lower small smaller less down below',
  'win winner gain right correct yes good congratulation',
  'lose loser loss wrong incorrect no nope not sorry miss bad',
  'tie tied draw drawn push',
  'two double pair',
  'three triple',
].map((words) => words.split(' '));
const SEATS = ['you player user human', 'computer cpu machine bot opponent'].map((words) => words.split(' '));

/** How many answers before a result its menu may have been answered. */
const MENU_DISTANCES = [1, 2, 3, 4];

type IsSame = (word: string, other: string) => boolean;

function isKindred(word: string, other: string): boolean {
  const sharesStart = Math.min(word.length, other.length) >= 3 && (word.startsWith(other) || other.startsWith(word));
  return (
    word === other || sharesStart || [...KINDS, ...SEATS].some((kind) => kind.includes(word) && kind.includes(other))
  );
}

function ownWords(form: Form, rival: Form): string[] {
  return form.shape.words.filter((word) => !rival.shape.words.includes(word));
}

/** Whether the words hold one that only the form has, and none that only its rival has. */
export function namesForm(words: string[], form: Form, rival: Form, isSame: IsSame = (a, b) => a === b): boolean {
  const holds = (own: string[]): boolean => own.some((word) => words.some((it) => isSame(word, it)));
  const [own, rivals] = [ownWords(form, rival), ownWords(rival, form)];
  // "is prime" has no word that "is not prime" lacks.
  return (own.length === 0 || holds(own)) && !holds(rivals);
}

/** Whether a number in the key's phrases is one thing with the first form, and another with the second: "Player 2". */
export function numberTellsApart(key: Sightings<StudentStep>, a: Form, b: Form): boolean {
  const beside = (form: Form, other: Form): StudentStep[] =>
    [...key.byStretch].flatMap(([{ wanted }, steps]) => {
      const either = wanted.filter((step) => step.form === form || step.form === other);
      // Where the key also stands for a third form, there is no telling which phrase is which.
      return steps.length > either.length ? [] : steps.filter((_, index) => either[index]?.form === form);
    });
  return key.first.values.some((_, slot) => {
    const [first, second] = [beside(a, b), beside(b, a)].map((steps) => steps.map((it) => it.values[slot]?.text));
    return new Set(first).size === 1 && new Set(second).size === 1 && first?.[0] !== second?.[0];
  });
}

/** Whether an earlier answer picks between two results, as a calculator's menu does. Then the values show the choice. */
function isChosenByMenu(form: Form, rival: Form, { games }: Plan): boolean {
  const answersBefore = (result: Form): string[][] =>
    games.flatMap(({ steps }) =>
      steps.flatMap((step, at) =>
        step.form === result ? [steps.slice(0, at).flatMap(({ kind, text }) => (kind === 'read' ? text : []))] : [],
      ),
    );
  if (form.shape.valueCount === 0) return false;
  const [own, rivals] = [answersBefore(form), answersBefore(rival)];
  return MENU_DISTANCES.some((back) => {
    const [a, b] = [own, rivals].map((all) => new Set(all.map((answers) => answers.at(-back)?.toLowerCase())));
    return a?.size === 1 && b?.size === 1 && new Set([...a, ...b, undefined]).size === 3;
  });
}

function holdsForeign(words: string[], among: string[], forms: Form[]): boolean {
  return words.some((word) => among.includes(word) && !forms.some(({ shape }) => shape.words.includes(word)));
}

/** Whether a phrase says what the form says, or what its rival does. "Too low" says what "Go higher" says. */
function sideOf(words: string[], form: Form, rival: Form, turning: string[]): 'same' | 'opposite' | undefined {
  const saysToo = [form, rival].some(({ shape }) => shape.words.includes('too'));
  const isTurned = words.includes('too') !== saysToo;
  // "Too low" is always said of the answer, whoever the phrase names.
  if (holdsForeign(words, words.includes('too') ? ['not'] : turning, [form, rival])) return undefined;
  // "You lose" names one seat and says that the other wins.
  if (words.includes('lose') && [form, rival].every(({ shape }) => shape.words.includes('win'))) return undefined;
  // "Your guess is low" says what "Too low" says, and "Lower" does not.
  const isComparative = words.some((word) => /er$|^(up|down)$/.test(word) && KINDS.slice(0, 2).flat().includes(word));
  if (saysToo && isTurned && !isComparative) return undefined;
  const [namesOwn, namesRival] = [namesForm(words, form, rival, isKindred), namesForm(words, rival, form, isKindred)];
  if (namesOwn === namesRival) return undefined;
  return namesOwn !== isTurned ? 'same' : 'opposite';
}

/**
 * Position alone would take two swapped hints for a rewording. So where the student's words plainly say the opposite,
 * they are believed; and where they say neither, the pair is left for a person.
 */
export function settleRivals({ meanings, unsettled }: Dictionary, plan: Plan, { keys }: Evidence): void {
  const keysOf = (form: Form): Sightings<StudentStep>[] =>
    [...keys].flatMap(([key, sightings]) => (meanings.get(key)?.includes(form) ? sightings : []));
  const { forms } = plan.reader;
  /** A program that takes the seats in the other order, "Computer" before "You", is rightly the other way round in all. */
  const isMirrored = ({ first }: Sightings<StudentStep>, named: Form, other: Form): boolean =>
    ownWords(named, other).some((word) => {
      const holds = ({ words }: { words: string[] }): boolean => words.some((it) => isKindred(word, it));
      const withValues = (it: Form): boolean => it.shape.valueCount > 0;
      const meant = [...keys]
        .flatMap(([key, it]) => (holds(it.first) ? (meanings.get(key) ?? []) : []))
        .filter(withValues);
      const isSeat = SEATS.flat().includes(word) && forms.some((it) => withValues(it) && holds(it.shape));
      return isSeat && holds(first) && meant.length > 0 && !meant.some(({ shape }) => holds(shape));
    });
  for (const form of forms) {
    for (const rival of plan.rivalsOf(form).filter((it) => forms.indexOf(it) > forms.indexOf(form))) {
      const [own, rivals] = [keysOf(form), keysOf(rival)];
      const confirms = (key: Sightings<StudentStep>, meant: Form, other: Form): boolean =>
        key.first.exact === meant ||
        numberTellsApart(key, meant, other) ||
        isMirrored(key, other, meant) ||
        sideOf(key.first.words, meant, other, TURNING_WORDS) === 'same';
      const isSettled =
        isChosenByMenu(form, rival, plan) ||
        own.some((key) => confirms(key, form, rival)) ||
        rivals.some((key) => confirms(key, rival, form));
      // Of a prompt and another line, the read tells which is which.
      if (!own[0] || !rivals[0] || isSettled || plan.prompts.has(form) !== plan.prompts.has(rival)) continue;

      // "The guess is lower" speaks of what was asked for, where the solution may speak of something else.
      const asked = forms.filter((it) => plan.after(it).has(form)).flatMap(({ shape }) => shape.words);
      const turning = [...TURNING_WORDS, ...asked.filter((word) => word.length > 3)];
      const denies = ({ first }: Sightings<StudentStep>, meant: Form, other: Form): boolean =>
        sideOf(first.words, meant, other, turning) === 'opposite';
      if (own.every((key) => denies(key, form, rival)) && rivals.every((key) => denies(key, rival, form))) {
        for (const key of own) meanings.set(key.first.key, [rival]);
        for (const key of rivals) meanings.set(key.first.key, [form]);
      } else unsettled.set(form, own[0].first).set(rival, rivals[0].first);
    }
  }
}
