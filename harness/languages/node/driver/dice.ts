import type { Dice } from '../../../model/candidate';
import { seededRandom } from '../../../system/seeded';

/** Every random number of one run. harness/model/candidate.ts describes rounds and rolls. */
export class LoadedDice {
  private random: () => number;
  private round = 0;
  private draws = 0;

  constructor(private readonly dice: Dice) {
    this.random = seededRandom(~dice.seed);
    this.restartRound();
  }

  restartRound(): void {
    const roll = this.dice.rolls[this.round];
    this.draws = 0;
    if (roll !== undefined) this.random = seededRandom(roll);
  }

  /** A line that follows no draw only quotes a round, as a welcome may. */
  endRound(): void {
    if (this.draws === 0) return;
    this.round++;
    this.restartRound();
  }

  next(): number {
    const { rolls, sides } = this.dice;
    const roll = rolls[this.round] ?? Infinity;
    const value = this.random();
    if (++this.draws > 2 || roll >= sides * sides) return value;
    return ((this.draws === 1 ? roll % sides : Math.floor(roll / sides)) + value) / sides;
  }
}
