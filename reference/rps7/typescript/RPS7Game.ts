// Acknowledgments: the gestures and rules come from the assignment handout.
import { createInterface, type Interface } from 'node:readline';
import { RPS7Player } from './RPS7Player';

const TARGET_SCORE = 20;
const COMPUTER_LIMIT = 4;

/** One game between the human and the computer. */
export class RPS7Game {
  private readonly keyboard: Interface = createInterface({ input: process.stdin });
  private readonly answers: AsyncIterator<string> = this.keyboard[Symbol.asyncIterator]();
  private readonly human: RPS7Player = new RPS7Player('Human');
  private readonly computer: RPS7Player = new RPS7Player('Computer');
  private current: RPS7Player = this.human;
  private turnPoints = 0;

  /** Plays turns until someone wins. */
  async play(): Promise<void> {
    this.printWelcome();
    await this.playTurn();
    while (this.current.getPoints() < TARGET_SCORE) {
      this.current = this.opponent();
      await this.playTurn();
    }
    console.log();
    console.log(`The winner is: ${this.current.getName()}`);
    this.keyboard.close();
  }

  private printWelcome(): void {
    console.log('Welcome to the Extended Version of Rock Paper Scissors');
    console.log('Each winning shot earns a point. A loss ends your turn.');
    console.log("A tie ends it too, and costs you that turn's points.");
    console.log(`The first player to reach ${TARGET_SCORE} points wins.`);
  }

  private async playTurn(): Promise<void> {
    console.log();
    this.printPlayer();
    this.turnPoints = 0;
    let mayShoot = true;
    while (mayShoot && this.total() < TARGET_SCORE && (await this.wantsShot())) {
      mayShoot = this.takeShot();
    }
    this.current.addPoints(this.turnPoints);
    this.printPlayer();
  }

  private async wantsShot(): Promise<boolean> {
    return this.current === this.human ? this.askHuman() : this.turnPoints < COMPUTER_LIMIT;
  }

  private async askHuman(): Promise<boolean> {
    let answer: string;
    do {
      process.stdout.write('\tTake shot (Y/N)?: ');
      answer = await this.readAnswer();
    } while (answer !== 'Y' && answer !== 'N');
    return answer === 'Y';
  }

  private async readAnswer(): Promise<string> {
    const line = await this.answers.next();
    if (line.done) {
      console.error('The input ended before the game did.');
      process.exit(1);
    }
    return line.value.trim().toUpperCase();
  }

  /** Returns whether the current player won the shot, and so may go on. */
  private takeShot(): boolean {
    const own = this.current.shoot();
    const other = this.opponent().shoot();
    const result = own.compareTo(other);
    if (result > 0) {
      this.turnPoints++;
      this.printShot(`${own} beats ${other}`);
    } else if (result < 0) {
      this.printShot(`${own} beaten by ${other}: Forfeit turn`);
    } else {
      this.turnPoints = 0;
      this.printShot(`${own} = ${other}: Forfeit turn and points`);
    }
    return result > 0;
  }

  private printShot(outcome: string): void {
    console.log(`\t${outcome} (This Turn: ${this.turnPoints}, Total: ${this.total()})`);
  }

  private printPlayer(): void {
    console.log(`Player: ${this.current.getName()} (Total Points: ${this.current.getPoints()})`);
  }

  private total(): number {
    return this.current.getPoints() + this.turnPoints;
  }

  private opponent(): RPS7Player {
    return this.current === this.human ? this.computer : this.human;
  }
}
