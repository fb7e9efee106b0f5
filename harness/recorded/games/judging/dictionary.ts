import type { GoldenStep, Plan } from '../plan';
import { type Form, hasWords } from '../reading/forms';
import { likeness } from '../reading/words';
import { affinity, type Evidence, evidenceIn, type Sightings, type StretchPair } from './evidence';
import type { StudentStep } from './phrases';
import { namesForm, numberTellsApart, settleRivals } from './rivals';

/** What one student's phrases stand for. It is learned over all the games at once. */
export interface Dictionary {
  /** By key. One that is not here is an extra line. */
  meanings: Map<string, Form[]>;
  /** The forms for which the student has a phrase. */
  printed: Set<Form>;
  /** Keys that often stand where their form does not, as when one line is printed as two. */
  loose: Set<string>;
  /** Reworded rivals, of which the words do not say which is which. */
  unsettled: Map<Form, StudentStep>;
}

/** The share of a key's or a form's phrases that must go with the other. */
const MOSTLY = 0.6;
const ALIKE = 0.5;

interface Match {
  key: Sightings<StudentStep>;
  sightings: Sightings<GoldenStep>;
  form: Form;
}

class Learner {
  readonly dictionary: Dictionary = { meanings: new Map(), printed: new Set(), loose: new Set(), unsettled: new Map() };
  private readonly printedExactly: Set<Form>;
  /** Keys that also stand where another branch should. That accounts for their spare phrases. */
  private readonly misplaced = new Set<Match['key']>();

  constructor(
    private readonly plan: Plan,
    private readonly evidence: Evidence,
    steps: StudentStep[],
  ) {
    for (const { key, exact } of steps) if (exact) this.dictionary.meanings.set(key, [exact]);
    this.printedExactly = new Set([...this.dictionary.meanings.values()].flat());
    this.dictionary.printed = new Set(this.printedExactly);
    for (const key of evidence.keys.values()) {
      const sightings = key.first.exact && evidence.forms.get(key.first.exact);
      if (sightings) key.pairWith(sightings);
    }
  }

  /** Takes the likeliest matches first. Each uses up the phrases that it pairs. */
  learn(): void {
    const { keys, forms } = this.evidence;
    const matches = [...keys.values()]
      .flatMap((key) => [...forms].map(([form, sightings]) => ({ key, sightings, form })))
      .filter(({ key, sightings }) => key.overlap(sightings) > 0)
      .map((match) => ({ ...match, affinity: affinity(match.key, match.sightings) }))
      .sort((a, b) => b.affinity - a.affinity);
    const made = matches.filter((match) => this.take(match));
    for (const match of made) this.dropIfChance(match);
  }

  private take(match: Match): boolean {
    const { key, sightings, form } = match;
    const { meanings, printed } = this.dictionary;
    const overlap = key.overlap(sightings);
    const known = meanings.get(key.first.key) ?? [];
    if (form.isFree && known.length === 0) key.pairWith(sightings);
    if (form.isFree) return false;
    const isLikely = overlap >= MOSTLY * Math.min(key.spare, sightings.spare) || isAlike(match);
    const isAllowed = known.length === 0 ? this.mayMean(match) : this.mayAlsoMean(match, known);
    if (overlap === 0 || !isLikely) return false;
    if (!isAllowed && known.some((other) => this.plan.areSiblings(form, other))) this.misplaced.add(key);
    if (!isAllowed || this.misplaced.has(key)) return false;
    meanings.set(key.first.key, [...known, form]);
    printed.add(form);
    key.pairWith(sightings);
    return true;
  }

  private mayMean({ key, sightings, form }: Match): boolean {
    const { words } = key.first;
    if (words.length === 0 && hasWords(form)) return false;
    if (!this.dictionary.printed.has(form)) return true;
    // A second wording stands only where the first is missing, and a rival's must say which rival it is.
    const saysWhich = this.plan.rivalsOf(form).every((rival) => namesForm(words, form, rival));
    return key.overlap(sightings) >= MOSTLY * key.count && (saysWhich || !this.printedExactly.has(form));
  }

  /** One phrase may serve for two forms, as "Rolled 4" does for both players, unless it hides a decision. */
  private mayAlsoMean({ key, sightings, form }: Match, known: Form[]): boolean {
    const { words, exact } = key.first;
    if (this.dictionary.printed.has(form) || key.overlap(sightings) < MOSTLY * sightings.count) return false;
    return known.every((other) => {
      const asksAlike = this.plan.prompts.has(form) === this.plan.prompts.has(other);
      if (!this.plan.areSiblings(form, other))
        return (
          asksAlike &&
          (other.shape.valueCount === form.shape.valueCount || (!exact && numberTellsApart(key, form, other)))
        );
      const isNamed = namesForm(words, other, form) || namesForm(words, form, other);
      return !exact && (numberTellsApart(key, form, other) || (!isNamed && this.plan.rivalsOf(form).includes(other)));
    });
  }

  /** An extra line can happen to stand where a line that the student leaves out would. */
  private dropIfChance(match: Match): void {
    const { key, sightings, form } = match;
    const { meanings, printed, loose } = this.dictionary;
    if (key.first.exact) return;
    if (key.spare >= (1 - MOSTLY) * key.count) loose.add(key.first.key);
    const isChance = key.spare > MOSTLY * key.count || sightings.spare > MOSTLY * sightings.count;
    if (!isChance || isAlike(match) || this.plan.rivalsOf(form).length > 0) return;
    meanings.delete(key.first.key);
    if (!this.printedExactly.has(form)) printed.delete(form);
  }
}

function isAlike({ key, form }: Match): boolean {
  return likeness(key.first.words, form.shape.words) >= ALIKE;
}

/** `stretches` are those in which the two games can be trusted to be at the same point. */
export function learnDictionary(plan: Plan, stretches: StretchPair[], steps: StudentStep[]): Dictionary {
  const evidence = evidenceIn(stretches);
  const learner = new Learner(plan, evidence, steps);
  learner.learn();
  settleRivals(learner.dictionary, plan, evidence);
  return learner.dictionary;
}
