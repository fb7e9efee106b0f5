// Acknowledgments: the gestures and rules come from the assignment handout.
import { RPS7Gesture } from './RPS7Gesture';

/** A player, with a name and the points kept from finished turns. */
export class RPS7Player {
  private readonly name: string;
  private readonly gesture: RPS7Gesture = new RPS7Gesture();
  private points = 0;

  constructor(name: string) {
    this.name = name;
  }

  getName(): string {
    return this.name;
  }

  getPoints(): number {
    return this.points;
  }

  /** Keeps the points of a finished turn. */
  addPoints(turnPoints: number): void {
    this.points += turnPoints;
  }

  /** Throws a random gesture and returns it. */
  shoot(): RPS7Gesture {
    this.gesture.setGesture();
    return this.gesture;
  }
}
