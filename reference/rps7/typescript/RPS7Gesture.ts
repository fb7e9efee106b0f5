// Acknowledgments: the gestures and rules come from the assignment handout.

const NONE = -1;
const NAMES = ['ROCK', 'FIRE', 'SCISSORS', 'SPONGE', 'PAPER', 'AIR', 'WATER'];
const BEATEN_BY_EACH = 3;

/** One of the seven gestures. They are numbered from 1 around a circle in which each beats the next three. */
export class RPS7Gesture {
  private gesture: number;

  /** Makes a known gesture, from 1 (ROCK) to 7 (WATER), or one that has not been chosen yet. */
  constructor(gesture: number = NONE) {
    this.gesture = gesture;
  }

  getGesture(): number {
    return this.gesture;
  }

  /** Chooses one of the seven gestures at random. */
  setGesture(): void {
    this.gesture = Math.floor(Math.random() * NAMES.length) + 1;
  }

  /** Returns 1 if this gesture beats the other, -1 if it is beaten, and 0 for a tie. */
  compareTo(other: RPS7Gesture): number {
    const stepsAhead = (other.gesture - this.gesture + NAMES.length) % NAMES.length;
    if (stepsAhead === 0) return 0;
    return stepsAhead <= BEATEN_BY_EACH ? 1 : -1;
  }

  toString(): string {
    return NAMES[this.gesture - 1] ?? 'NONE';
  }
}
