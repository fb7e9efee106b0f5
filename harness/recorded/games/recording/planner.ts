import { tapeDice, typing } from '../../../model/candidate';
import type { Transcript } from '../../../model/transcript';
import { isInText } from '../../mutants';
import type { BuiltMutant } from '../../studio';
import { answersOf, firstDifference, type Game, tapeOf } from '../game';
import { linesOf } from '../reading/steps';
import type { Exploration } from './explore';
import type { FeatureReader, Features } from './features';
import { type Goal, shrink } from './shrink';
import { cutAfter, lengthOf, type Solution, type Trial } from './solution';

const GAMES_FOR_A_MUTANT = 3;
/** So many trial games are searched first for one that tells a mutant from the solution, since most show in those. */
const FIRST_SEARCHED = 120;
const MOST_BASIC_GAMES = 40;
const MOST_DEEP_LINES = 450;
/** What one more game costs to play, in lines. */
const GAME_COST = 12;

/** Whether playing the second game plays all of the first. */
function isStartOf(start: Game, game: Game): boolean {
  const isSameDie = (index: number): boolean => start.dice[index]?.face === game.dice[index]?.face;
  const answers = answersOf(game);
  return (
    [...start.dice.keys()].every(isSameDie) && answersOf(start).every((answer, index) => answer === answers[index])
  );
}

/** Chooses the golden games among the trials. */
export class Planner {
  private kept: Trial[] = [];
  private readonly plays = new Map<BuiltMutant, WeakMap<Game, Transcript>>();
  private readonly searched: Trial[];

  constructor(
    private readonly solution: Solution,
    private readonly trials: Exploration,
    private readonly features: FeatureReader,
  ) {
    const byLength = (games: Trial[]): Trial[] => games.toSorted((a, b) => lengthOf(a) - lengthOf(b));
    this.searched = [trials.plain.slice(0, FIRST_SEARCHED), trials.odd, trials.plain.slice(FIRST_SEARCHED)].flatMap(
      byLength,
    );
  }

  /** The shortest first. */
  get games(): Trial[] {
    return this.kept.toSorted((a, b) => lengthOf(a) - lengthOf(b));
  }

  keep(trial: Trial): void {
    if (this.kept.some((game) => isStartOf(trial, game))) return;
    this.kept = [...this.kept.filter((game) => !isStartOf(game, trial)), trial];
  }

  /** Keeps a short game for each basic feature. */
  async coverBasics(): Promise<void> {
    const read = (trial: Trial): Features => this.features.basic(trial);
    const shown = new Set<string>();
    for (const trials of [this.trials.plain, this.trials.odd]) {
      const earliest = new Map<string, { trial: Trial; line: number }>();
      for (const trial of trials) {
        for (const [feature, line] of read(trial)) {
          if (line < (earliest.get(feature)?.line ?? Infinity)) earliest.set(feature, { trial, line });
        }
      }
      for (const [feature, { trial, line }] of [...earliest].sort(([, a], [, b]) => a.line - b.line)) {
        if (shown.has(feature) || (trials === this.trials.plain && this.kept.length >= MOST_BASIC_GAMES)) continue;
        const short = await shrink(trial, line, (game) => read(game).get(feature), this.solution);
        this.keep(short);
        for (const name of read(short).keys()) shown.add(name);
      }
    }
  }

  /** Keeps the games that show the most deep features for their length, while there is room. */
  coverDepths(): void {
    const shown = new Set(this.kept.flatMap((trial) => [...this.features.deep(trial).keys()]));
    const offers = this.trials.plain.map((trial) => ({ trial, features: [...this.features.deep(trial)] }));
    for (let room = MOST_DEEP_LINES; room > 0;) {
      let best: { trial: Trial; line: number; worth: number } | undefined;
      for (const { trial, features } of offers) {
        const lines = features.flatMap(([name, line]) => (shown.has(name) ? [] : line)).sort((a, b) => a - b);
        for (const [index, line] of lines.entries()) {
          const worth = (index + 1) / (line + GAME_COST);
          if (worth > (best?.worth ?? 0)) best = { trial, line, worth };
        }
      }
      if (!best) return;
      const game = cutAfter(best.trial, best.line);
      this.keep(game);
      for (const name of this.features.deep(game).keys()) shown.add(name);
      room -= lengthOf(game) + GAME_COST;
    }
  }

  /** Adds games until a few tell the mutant from the solution. Says what it changes, if any does. */
  async tellApart(mutant: BuiltMutant): Promise<'wording' | 'logic' | undefined> {
    const goal: Goal = async (trial) => firstDifference(trial.transcript, await this.play(mutant, trial));
    let telling = 0;
    for (const trial of [...this.games, ...this.searched]) {
      const line = await goal(trial);
      if (line === undefined) continue;
      const isKept = this.kept.includes(trial);
      if (!isKept) this.keep(await shrink(trial, line, goal, this.solution));
      const played = await this.play(mutant, trial);
      const runsAlike =
        played.ending.kind === trial.transcript.ending.kind && linesOf(played).length === lengthOf(trial);
      if (isInText(mutant) && runsAlike) return 'wording';
      if (++telling === GAMES_FOR_A_MUTANT) break;
    }
    return telling > 0 ? 'logic' : undefined;
  }

  async play(mutant: BuiltMutant, game: Game): Promise<Transcript> {
    const plays = this.plays.get(mutant) ?? new WeakMap<Game, Transcript>();
    this.plays.set(mutant, plays);
    const ahead = answersOf(game);
    const transcript =
      plays.get(game) ??
      (await mutant.candidate.play(this.solution.program, tapeDice(tapeOf(game)), typing(ahead), { ahead }));
    plays.set(game, transcript);
    return transcript;
  }
}
