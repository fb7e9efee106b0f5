// Starts a game of seven-gesture Rock, Paper, Scissors.
// Acknowledgments: the gestures and rules come from the assignment handout.
import { RPS7Game } from './RPS7Game';

export const RPS7 = {
  async main(): Promise<void> {
    await new RPS7Game().play();
  },
};

void RPS7.main();
