import { seededRandom, shuffled } from '../../../harness/system/seeded';
import type { Move, Turn } from '../referee/faults';
import {
  ALL_PAIRS,
  opponentOf,
  type Pair,
  type Player,
  PLAYERS,
  pointsAfter,
  type Result,
  resultOf,
  type Rules,
} from '../rules';
import { parseScenarioId, type Scenario } from './scenario';

export const GOLDEN_SEED = 7;

export interface NamedScenario extends Scenario {
  name: string;
  about: string;
}

const RESULTS: Record<string, Result> = { W: 'win', L: 'loss', T: 'tie' };
const HANDOUT_SAMPLE = 'play-Y44-712566-y75-3543-Y35y25y27';

/** Deals each player every pair once, in seeded order, before any comes twice. */
class Dealer {
  private readonly random = seededRandom(GOLDEN_SEED);
  private readonly undealt = { Human: shuffled(ALL_PAIRS, this.random), Computer: shuffled(ALL_PAIRS, this.random) };

  deal(player: Player, result: Result): Pair {
    const index = this.undealt[player].findIndex((pair) => resultOf(pair) === result);
    const pairs = index < 0 ? shuffled(ALL_PAIRS, this.random) : this.undealt[player].splice(index, 1);
    return pairs.find((pair) => resultOf(pair) === result) as Pair;
  }

  /** A turn that uses up one more undealt pair and leaves the score alone. */
  turnToDrain(player: Player): string | undefined {
    const [pair] = this.undealt[player];
    return pair && { win: 'WT', loss: 'L', tie: 'T' }[resultOf(pair)];
  }
}

/** Plays patterns such as `WWN` (two wins, then N) by the rules, which may cut a turn or the game short. */
class GameWriter {
  readonly turns: Turn[] = [];
  readonly totals = { Human: 0, Computer: 0 };
  isWhole = false;

  constructor(
    private readonly dealer: Dealer,
    private readonly rules: Rules,
  ) {}

  get player(): Player {
    return PLAYERS[this.turns.length % 2] as Player;
  }

  /** `answers` holds what is typed at each of the human's prompts, where that is not a plain y or n. */
  turn(pattern: string, answers: string[][] = []): this {
    if (this.isWhole) return this;
    const { player, rules } = this;
    const moves: Move[] = [];
    let points = 0;
    for (const [index, letter] of [...pattern].entries()) {
      const result = RESULTS[letter];
      const plain = (result ? 'yY' : 'nN')[(this.turns.length / 2 + index) % 2] ?? '';
      moves.push({
        answers: player === 'Human' ? (answers[index] ?? [plain]) : [],
        pair: result && this.dealer.deal(player, result),
      });
      points = result ? pointsAfter(result, points) : points;
      this.isWhole = this.totals[player] + points >= rules.targetScore;
      if (this.isWhole || (player === 'Computer' && points >= rules.computerLimit)) break;
    }
    this.totals[player] += points;
    this.turns.push({ player, moves });
    return this;
  }

  all(patterns: string): this {
    for (const pattern of patterns.split(' ')) this.turn(pattern);
    return this;
  }

  /** Both climb to one short of the target, and then `winner` takes the last point. */
  closeRace(winner: Player): this {
    const missing = (player: Player): number => this.rules.targetScore - 1 - this.totals[player];
    while (missing('Human') + missing('Computer') > 0) {
      this.turn(`${'W'.repeat(Math.min(missing(this.player), 1 + (this.turns.length % 3)))}L`);
    }
    if (this.player !== opponentOf(winner)) this.turn('T');
    return this.turn('L').turn('W');
  }

  /** One player scores as fast as the rules allow, and the other not at all. */
  sweep(winner: Player): this {
    while (!this.isWhole) this.turn(this.player === winner ? 'W'.repeat(this.rules.targetScore) : 'L');
    return this;
  }

  /** The computer reaches its limit turn after turn, the last time `gap` points short of the target. */
  stopShort(gap: number): this {
    const { targetScore, computerLimit } = this.rules;
    // A game may let the computer take risks when it is far behind.
    this.turn(`${'W'.repeat(gap === 2 ? targetScore - 1 : 0)}N`);
    this.turn(`${'W'.repeat(Math.max(0, targetScore - gap) % computerLimit)}L`);
    while (this.totals.Computer < targetScore - gap) this.turn('N').turn('W'.repeat(computerLimit));
    return this.turn('N').turn(`${'W'.repeat(gap - 1)}T`);
  }

  drain(): this {
    while (!this.isWhole && PLAYERS.some((player) => this.dealer.turnToDrain(player))) {
      this.turn(this.dealer.turnToDrain(this.player) ?? 'L');
    }
    return this;
  }
}

/** The games that the golden files record. Between them they hold every situation in coverage.ts. */
export function goldenScenarios(rules: Rules): NamedScenario[] {
  const dealer = new Dealer();
  const named = (name: string, about: string, write: (game: GameWriter) => GameWriter): NamedScenario => {
    const { turns, isWhole } = write(new GameWriter(dealer, rules));
    return { name, about, turns, isWhole };
  };
  const limit = 'W'.repeat(rules.computerLimit);
  const sample = { name: 'handout-sample', about: "The shots of the handout's sample session." };
  return [
    ...(rules.targetScore > 2 && rules.computerLimit > 2
      ? [{ ...sample, ...(parseScenarioId(HANDOUT_SAMPLE) as Scenario) }]
      : []),
    named('valid-answers', 'Y and N count in either case, and with white space around them.', (game) =>
      game
        .turn('WWN', [['y'], ['Y'], ['n']])
        .turn('L')
        .turn('N', [['N']])
        .turn('L')
        .turn('WN', [[' y '], ['  n ']])
        .turn('L')
        .turn('WN', [['\tY'], ['N\t']]),
    ),
    named('odd-answers', 'Any other answer is asked for again, without a shot and without ending the turn.', (game) =>
      game
        .turn('WN', [
          ['x', '1', 'y'],
          ['yellow', 'n'],
        ])
        .turn('L')
        .turn('WN', [
          ['nope', 'maybe', 'Y'],
          ['no', 'N'],
        ])
        .turn('L')
        .turn('WWN', [
          ['yes', 'y'],
          ['', 'y'],
          ['', 'x', 'n'],
        ]),
    ),
    named('ties', "A tie drops the turn's points, and only those.", (game) =>
      game.all('T T WWN WL WWT WT WT WWT N WWWT WWWWWT L T T WL L'),
    ),
    named('stopping', 'The computer stops at its limit; the human stops when they choose.', (game) =>
      game.all(`N ${limit} WWWWWWN ${limit} L WWL WWWWL ${limit} N L`),
    ),
    ...[1, 2, 3]
      .filter((gap) => gap < Math.min(rules.computerLimit, rules.targetScore))
      .map((gap) =>
        named(`stopping-${gap}-short`, `The computer stops at its limit even when ${gap} short of winning.`, (game) =>
          game.stopShort(gap),
        ),
      ),
    named('human-wins', 'Human wins by one point.', (game) => game.closeRace('Human')),
    named('computer-wins', 'Computer wins by one point.', (game) => game.closeRace('Computer')),
    named('human-sweeps', 'Human wins in the first turn.', (game) => game.sweep('Human')),
    named('computer-sweeps', 'Computer wins without a loss.', (game) => game.sweep('Computer')),
    named('remaining-pairs', 'The pairs that no other golden game holds.', (game) => game.all('L L').drain()),
  ];
}

/** For a game that looks for the target only when a turn ends: the human goes past it, and then stops or ties. */
export function scenariosPastTheTarget(rules: Rules): Scenario[] {
  const outOfReach = { ...rules, targetScore: Infinity };
  const wins = 'W'.repeat(rules.targetScore + 2);
  return [`${wins}N`, `${wins}T L`].map((patterns) => new GameWriter(new Dealer(), outOfReach).all(patterns));
}
