import type { Die } from '../game';
import { type Fault, type GameVerdict, judge, type Verdict } from '../judging/judge';
import type { PlayedGame } from '../judging/phrases';
import type { Plan, PlannedGame } from '../plan';
import { type Fit, PLAIN_FIT, tapeUnder } from './fit';
import { asideGuesses, faceGuesses, idleGuesses, narrowGuess, orderGuesses, sidesIn } from './guesses';
import type { Table } from './table';

/** A program's games, played under the fit that suits it best. */
export interface Fitted {
  fit: Fit;
  played: PlayedGame[];
  verdict: Verdict;
}

/** A guess is first tried on this many games that went wrong. */
const SAMPLE = 5;
const MOST_TRIED_IN_FULL = 5;
const MOST_ASIDES = 3;
/** The share of what went wrong that a guess must put right. Less is luck. */
const CURED = 0.3;
/** Or it must put right every face that showed wrong, and at least this many. */
const FEWEST_FACES = 2;

function stepsMissed({ games }: Verdict, among: PlayedGame[]): number {
  const counted = games.filter(({ game }) => among.some(({ golden }) => golden === game.golden));
  return counted.reduce((sum, { game, seen }) => sum + game.golden.steps.length - seen.size, 0);
}

function shareMissed({ verdict, played }: Fitted): number {
  return stepsMissed(verdict, played) / played.reduce((sum, { golden }) => sum + golden.steps.length, 0);
}

/** The games that went wrong, the shortest first. Those whose dice show, and are new, tell most and so come before the rest. */
function faultyGames({ games }: Verdict): PlannedGame[] {
  const faulty = [...new Set([...games.filter(castsDoubt), ...games])].flatMap(({ game, faults }) =>
    faults.length > 0 ? game.golden : [],
  );
  const shown = faulty.map(({ dice }) => dice.flatMap(({ face, shownBy }) => (shownBy ? face : [])).join());
  const telling = faulty.filter((_, at) => shown[at] && shown.indexOf(shown[at]) === at);
  return [...new Set([...telling, ...faulty])];
}

/** Whether this comes between a draw and the line that shows its face, in the solution and in the program alike. */
function awaitsFace({ golden, transcript }: PlayedGame, { wanted, given }: Pick<Fault, 'wanted' | 'given'>): boolean {
  const shown = golden.dice.filter(({ shownBy = Infinity }) => shownBy < wanted.line);
  const drawn = (transcript.draws ?? []).filter(({ at }) => at.line <= given.line);
  const isDue = ({ line, shownBy = 0 }: Die): boolean => line <= wanted.line && wanted.line <= shownBy;
  return drawn.length > shown.length && golden.dice.some(isDue);
}

function castsDoubt({ game, faults, unread }: GameVerdict): boolean {
  const telling = faults.filter(({ kind }, index) => index === 0 || kind !== 'value');
  // Where the wording is misread, the wrong face may show only as a line that is missing before the fault.
  return [...telling, ...(faults.length > 0 ? unread : [])].some((it) => awaitsFace(game, it));
}

/** If no game goes wrong while it awaits a face, the dice are as they should be. */
function areDiceInDoubt({ games }: Verdict): boolean {
  return games.some(castsDoubt);
}

/** The wrong values in lines that are the first to show a face. */
function facesMissed({ games }: Verdict): number {
  return games.flatMap(({ game, faults }) => faults.filter((it) => it.kind === 'value' && awaitsFace(game, it))).length;
}

class Fitter {
  constructor(
    private readonly table: Table,
    private readonly plan: Plan,
  ) {}

  async under(fit: Fit, games = this.plan.games): Promise<Fitted> {
    const played = await this.table.playAll(games, fit);
    return { fit, played, verdict: judge(played, this.plan) };
  }

  /** The best of the guesses, if it is clearly better than what is `known`. */
  async improve(known: Fitted, guesses: Fit[]): Promise<Fitted> {
    const faulty = faultyGames(known.verdict);
    const promising: { fit: Fit; cured: number }[] = [];
    for (const fit of guesses) {
      const sample = faulty.filter(({ dice }) => tapeUnder(fit, dice)).slice(0, SAMPLE);
      const cured = this.shareCured(known, await this.under(fit, sample));
      if (cured >= CURED) promising.push({ fit, cured });
    }
    let best = known;
    for (const { fit } of promising.sort((a, b) => b.cured - a.cured).slice(0, MOST_TRIED_IN_FULL)) {
      const tried = await this.under(fit);
      const isBest =
        best === known || (shareMissed(tried) - shareMissed(best) || best.played.length - tried.played.length) < 0;
      if (isBest && this.shareCured(known, tried) >= CURED) best = tried;
    }
    return best;
  }

  /** Both are judged on the same games, since fewer games teach less of the student's wording. */
  private shareCured(known: Fitted, { played, verdict }: Fitted): number {
    const same = known.played.filter(({ golden }) => played.some((it) => it.golden === golden));
    const before = same.length === known.played.length ? known.verdict : judge(same, this.plan);
    const missed = stepsMissed(before, same);
    const share = missed === 0 ? 0 : 1 - stepsMissed(verdict, same) / missed;
    // In half-finished work, most of what goes wrong has nothing to do with the dice.
    const showsEveryFace = share > 0 && facesMissed(before) >= FEWEST_FACES && facesMissed(verdict) === 0;
    return showsEveryFace ? Math.max(share, CURED) : share;
  }
}

/**
 * Plays the golden games. If some go wrong, that may be only because the program asks something of its own, or makes
 * its dice in another way, so each such way is tried before any logic is blamed.
 */
export async function playFitted(table: Table, plan: Plan): Promise<Fitted> {
  const fitter = new Fitter(table, plan);
  let best = await fitter.under(PLAIN_FIT);

  for (let asides = 0; asides === best.fit.asides.size && asides < MOST_ASIDES; asides++) {
    best = await fitter.improve(best, asideGuesses(best.fit, best.verdict));
  }
  const plain = best;
  // The guesses of both kinds compete, since a wrong one of the kind that came first could cure some games by luck.
  for (let known; best !== known && areDiceInDoubt(best.verdict);) {
    const { fit, verdict } = (known = best);
    const unfitted = sidesIn(plan).filter((sides) => fit.faces.every((faces) => faces.sides !== sides));
    const guesses = fit.isIdle ? [] : await idleGuesses(fit, verdict, table);
    for (const sides of unfitted) guesses.push(...(await faceGuesses(fit, sides, verdict, table, plan)));
    best = await fitter.improve(best, guesses);
  }
  for (const sides of sidesIn(plan)) {
    // A die with too few faces may go wrong only in the games that it cannot give, and then there is nothing to cure.
    const narrow = areDiceInDoubt(best.verdict) && narrowGuess(best.fit, sides, best.verdict);
    const tried = narrow && (await fitter.under(narrow));
    if (tried && tried.played.length > 0 && !areDiceInDoubt(tried.verdict)) best = tried;
  }
  if (!areDiceInDoubt(best.verdict)) return best;
  return fitter.improve(
    best,
    [...new Set([plain, best])].flatMap(({ fit, verdict }) => orderGuesses(fit, verdict, plan)),
  );
}
