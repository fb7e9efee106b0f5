import { troubleWith } from '../../../grading/feedback/trouble';
import { type Candidate, type PlayOptions, type Program, tapeDice } from '../../../model/candidate';
import type { Draw, Transcript } from '../../../model/transcript';
import { answersOf, type Die, type Game, tapeOf } from '../game';
import { linesOf } from '../reading/steps';
import { Prompts } from './prompts';

/** A game of the solution's that may become a golden one. */
export interface Trial extends Game {
  /** For each answer, the key of its prompt in the file's `answers`. */
  keys: string[];
}

/** All that is needed to play a game. */
export interface Script {
  tape: number[];
  answers: string[];
  keys: string[];
}

/** Gives the answer at a prompt, or undefined to stop the game there. */
export type Player = (key: string, printed: string, draws: Omit<Draw, 'stack'>[]) => string | undefined;

/** The solution waits at a prompt for which the file has no answers. */
export class Unanswered extends Error {
  constructor(
    readonly printed: string,
    readonly trial: Trial,
  ) {
    super('A prompt has no answers.');
  }
}

const MOST_ANSWERS_QUOTED = 12;

export function scriptOf(trial: Trial): Script {
  return { tape: tapeOf(trial), answers: answersOf(trial), keys: trial.keys };
}

export function lengthOf({ transcript }: Game): number {
  return linesOf(transcript).length;
}

/** The game, stopped at the first prompt on this line or after it. */
export function cutAfter(trial: Trial, line: number): Trial {
  const reads = linesOf(trial.transcript).filter(({ typed }) => typed !== undefined);
  const answers = reads.filter(({ number }) => number < line).length;
  const stop = reads[answers];
  if (!stop) return trial;
  let typed = 0;
  const exchanges = trial.transcript.exchanges.filter(({ direction }) => (typed += +(direction === 'in')) <= answers);
  return {
    dice: trial.dice.filter((die) => die.line <= stop.number),
    transcript: { exchanges, ending: { kind: 'stopped' } },
    keys: trial.keys.slice(0, answers),
  };
}

/** Plays one of the instructor's solutions. `onTrouble` is told why a game crashed or never ended. */
export class Solution {
  /** Into how many equal parts it cuts a draw such as `Math.random()`. 0 if that is not known. */
  fractionSides = 0;
  private readonly prompts: Prompts;

  constructor(
    readonly candidate: Candidate,
    readonly program: Program,
    readonly answers: Record<string, string[]>,
    private readonly onTrouble: (cause: string) => void,
  ) {
    this.prompts = new Prompts(Object.keys(answers));
  }

  async play(tape: number[], player: Player, options: PlayOptions, seed = 0): Promise<Trial> {
    const keys: string[] = [];
    let unanswered: string | undefined;
    const typist = (printed: string, draws: Omit<Draw, 'stack'>[] = []): string | undefined => {
      const key = this.prompts.keyFor(printed, keys.at(-1));
      if (key === undefined) return void (unanswered = printed);
      const answer = player(key, printed, draws);
      if (answer !== undefined) keys.push(key);
      return answer;
    };
    const transcript = await this.candidate.play(this.program, tapeDice(tape, seed), typist, options);
    const trial = { dice: this.diceOf(transcript), transcript, keys };
    if (unanswered !== undefined) throw new Unanswered(unanswered, trial);
    this.tellTrouble(transcript);
    return trial;
  }

  /** The game stops where an answer would go to a prompt other than its own. */
  replay({ tape, answers, keys }: Script, { seed = 0, trace = false } = {}): Promise<Trial> {
    let next = 0;
    const player: Player = (key) => (key === keys[next] ? answers[next++] : undefined);
    return this.play(tape, player, { ahead: answers, trace }, seed);
  }

  diceOf({ draws = [] }: Transcript): Die[] {
    return draws.map(({ uniform, range, at }) => {
      const sides = range ? range.high - range.low + 1 : this.fractionSides;
      return { face: sides === 0 ? uniform : Math.floor(uniform * sides), sides, line: at.line };
    });
  }

  private tellTrouble(transcript: Transcript): void {
    if (transcript.ending.kind === 'exit' || transcript.ending.kind === 'stopped') return;
    const { message, locations: [place] = [] } = troubleWith('it', transcript.ending);
    const where = place && !message.includes(place.file) ? ` in ${place.file}, line ${place.line}` : '';
    const answers = answersOf({ transcript }).map((answer) => JSON.stringify(answer));
    const earlier = answers.length > MOST_ANSWERS_QUOTED ? '…, ' : '';
    const typed =
      answers.length > 0 ? `, after the answers ${earlier}${answers.slice(-MOST_ANSWERS_QUOTED).join(', ')}` : '';
    this.onTrouble(`${message.slice(0, -1)}${where}${typed}`);
  }
}
