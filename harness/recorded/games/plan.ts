import type { Game } from './game';
import { type GoldenGames, placeOf } from './golden-games';
import { type Form, FormReader } from './reading/forms';
import { type Step, stepsOf } from './reading/steps';
import { decimalsOf, isWordless, skeletonOf, type Value, wordsOf } from './reading/words';

/** A step of the solution's. */
export interface GoldenStep extends Step {
  form?: Form;
  values: Value[];
  /** The form of the last phrase before it. */
  previous?: Form;
  /** How far off its numbers may be. */
  within?: number;
}

export interface PlannedGame extends Game {
  index: number;
  steps: GoldenStep[];
}

/** What can follow a phrase, if reads are passed over. */
type Next = Form | 'end';

const MOST_ROW_WORDS = 20;

export function goldenStepsOf({ transcript }: Game, reader: FormReader): GoldenStep[] {
  let last: Form | undefined;
  return stepsOf(transcript).map((step) => {
    const reading = step.kind === 'phrase' ? reader.read(step.text) : undefined;
    const previous = last;
    last = reading?.form ?? last;
    return { ...step, form: reading?.form, values: reading?.values ?? [], previous };
  });
}

/** What 1 in the last decimal place is worth, or 0 for whole numbers. */
function lastDigitOf(values: Value[]): number {
  const decimals = Math.max(0, ...values.map(({ text }) => decimalsOf(text)));
  return decimals > 0 ? 10 ** -decimals : 0;
}

/** The golden games, read into steps, with what they tell of the solution's choices. */
export class Plan {
  readonly reader: FormReader;
  readonly games: PlannedGame[];
  /** The phrases of the form that has no fixed word, and the symbols of those that are drawings. */
  private readonly rows = new Set<string>();
  private readonly rowSymbols = new Set<string>();
  /** If those phrases are all so many words out of a few, as a slot machine's are: how many, and out of which. */
  readonly rowLength: number;
  readonly rowWords: Set<string>;
  /** The forms that it prints just before a read. */
  readonly prompts = new Set<Form | undefined>();
  private readonly nexts = new Map<Form | undefined, Set<Next>>();
  private readonly rivals = new Map<Form, Form[]>();

  /** `within` gives a check's tolerance for numbers. */
  constructor(
    readonly golden: GoldenGames,
    within: (checkId?: string) => number | undefined = () => undefined,
  ) {
    this.reader = new FormReader(golden.forms);
    this.games = golden.games.map((game, index) => {
      const steps = goldenStepsOf(game, this.reader).map((step) => {
        const isTie = golden.ties.includes(placeOf(index, step.line));
        return { ...step, within: Math.max(within(step.form?.owner) ?? 0, isTie ? lastDigitOf(step.values) : 0) };
      });
      return { ...game, index, steps };
    });
    for (const { kind, text, form, previous } of this.games.flatMap(({ steps }) => steps)) {
      if (kind === 'read') this.prompts.add(previous);
      else this.nexts.set(previous, this.after(previous).add(form ?? 'end'));
      if (form?.shape.isBare) this.rows.add(text);
      if (form?.shape.isBare && isWordless(text)) for (const symbol of skeletonOf(text)) this.rowSymbols.add(symbol);
    }
    const rows = [...this.rows].map((row) => (isWordless(row) ? [] : wordsOf(row)));
    const [length = 0, ...otherLengths] = new Set(rows.map((words) => words.length));
    this.rowWords = new Set(rows.flat());
    this.rowLength = otherLengths.length === 0 && this.rowWords.size <= MOST_ROW_WORDS ? length : 0;
    for (const form of this.reader.forms) {
      const leadsAlike = (other: Form): boolean => [...this.after(form)].some((next) => this.after(other).has(next));
      const isRival = (other: Form): boolean =>
        this.areSiblings(form, other) && other.shape.valueCount === form.shape.valueCount && leadsAlike(other);
      this.rivals.set(form, form.isFree ? [] : this.reader.forms.filter(isRival));
    }
  }

  after(form: Form | undefined): Set<Next> {
    return this.nexts.get(form) ?? new Set();
  }

  /** Whether a phrase may be of the form that has no fixed word, which any phrase at all would fit. */
  mayBeRow(text: string): boolean {
    const isDrawnAlike = this.rowSymbols.size > 0 && [...skeletonOf(text)].every((it) => this.rowSymbols.has(it));
    return this.rows.has(text) || (isWordless(text) && isDrawnAlike);
  }

  /** The check that owns a decision which leads to this form. */
  deciderOf(form: Form): string | undefined {
    return this.reader.forms.find((it) => it.decides && this.after(it).has(form))?.decides;
  }

  /** Whether the solution ever chooses between the two. */
  areSiblings(a: Form, b: Form): boolean {
    return a !== b && [...this.nexts.values()].some((nexts) => nexts.has(a) && nexts.has(b));
  }

  /** The siblings after which the game goes on alike, so that only their words tell them from this form. */
  rivalsOf(form: Form): Form[] {
    return this.rivals.get(form) ?? [];
  }
}
