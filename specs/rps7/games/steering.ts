import type { Turn } from '../referee/faults';
import { ALL_PAIRS, GESTURES, type Pair, type Player, PLAYERS } from '../rules';

/** Where in a game a shot is taken. */
export interface Place {
  player: Player;
  isFirstOfTurn: boolean;
}

/** One guess at how a roll becomes a printed pair: shots with the same `key` treat rolls alike. */
interface Theory {
  key(place: Place): string;
  /** Whether the pair is printed in the opposite order to the one in which it is stored. */
  isSwapped(place: Place): boolean;
}

/** From the simplest up. The first that nothing contradicts is used. */
const THEORIES: Theory[] = [
  // The order of the draws follows the turn.
  { key: () => '', isSwapped: () => false },
  // The same player always draws first.
  { key: () => '', isSwapped: ({ player }) => player === 'Computer' },
  // Spare draws shift the dice, differently for each player or at the start of a turn.
  { key: ({ player, isFirstOfTurn }) => `${player} ${isFirstOfTurn}`, isSwapped: () => false },
];

const PLACES: Place[] = PLAYERS.flatMap((player) => [true, false].map((isFirstOfTurn) => ({ player, isFirstOfTurn })));
export const GRID_ROLLS = GESTURES.length ** 2;

export function shotsIn(turns: Turn[]): (Place & { pair?: Pair })[] {
  return turns.flatMap(({ player, moves }) =>
    moves
      .filter((move) => move.pair ?? move.result)
      .map(({ pair }, index) => ({ player, isFirstOfTurn: index === 0, pair })),
  );
}

class Table {
  isRefuted = false;
  private readonly pairs = new Map<string, string>();
  private readonly rolls = new Map<string, number>();

  constructor(private readonly theory: Theory) {}

  learn(place: Place, roll: number, pair: Pair): void {
    if (this.isRefuted) return;
    const [stored, rollKey] = [this.stored(place, pair), `${this.theory.key(place)} ${roll}`];
    this.isRefuted ||= (this.pairs.get(rollKey) ?? stored) !== stored;
    this.pairs.set(rollKey, stored);
    if (!this.rolls.has(stored)) this.rolls.set(stored, roll);
  }

  rollFor(place: Place, pair: Pair): number | undefined {
    return this.rolls.get(this.stored(place, pair));
  }

  private stored(place: Place, [own, other]: Pair): string {
    return this.theory.key(place) + (this.theory.isSwapped(place) ? other + own : own + other);
  }
}

/** Learns which roll makes this program print which pair. */
export class Steering {
  private readonly tables = THEORIES.map((theory) => new Table(theory));

  learn(rolls: number[], turns: Turn[]): void {
    for (const [index, { pair, ...place }] of shotsIn(turns).entries()) {
      const roll = rolls[index];
      if (pair && roll !== undefined) for (const table of this.tables) table.learn(place, roll, pair);
    }
  }

  /** Counts up as theories are refuted. -1 once the program's gestures are known not to follow from the rolls. */
  get theory(): number {
    return this.tables.findIndex((table) => !table.isRefuted);
  }

  rollFor(place: Place, pair: Pair): number | undefined {
    return this.tables[this.theory]?.rollFor(place, pair);
  }

  get tieRolls(): number[] {
    const place = { player: 'Human', isFirstOfTurn: false } as const;
    const rolls = GESTURES.flatMap((gesture) => this.rollFor(place, [gesture, gesture]) ?? []);
    return rolls.length === GESTURES.length ? rolls : [];
  }

  private allRolls(): (number | undefined)[] {
    return PLACES.flatMap((place) => ALL_PAIRS.map((pair) => this.rollFor(place, pair)));
  }

  get knownCount(): number {
    return this.allRolls().filter((roll) => roll !== undefined).length;
  }

  /** Whether some theory still stands, and knows a roll for at least one pair. */
  get canSteer(): boolean {
    return this.knownCount > 0;
  }

  get isComplete(): boolean {
    return !this.allRolls().includes(undefined);
  }

  /** Whether the 49 evenly spread rolls give the 49 pairs, which shows fair gestures better than any sample could. */
  get isEven(): boolean {
    return this.allRolls().every((roll) => roll !== undefined && roll < GRID_ROLLS);
  }
}
