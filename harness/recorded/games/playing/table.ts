import { type Candidate, type Playable, type Program, tapeDice } from '../../../model/candidate';
import { type Draw, isStall, type Transcript } from '../../../model/transcript';
import { answersOf } from '../game';
import { keyOf, type PlayedGame } from '../judging/phrases';
import type { PlannedGame } from '../plan';
import { linesOf } from '../reading/steps';
import { type Fit, tapeUnder } from './fit';
import { playInShownOrder } from './shown-order';

/** Each stall takes real time. After this many, no more games are played. */
const MOST_STALLS = 4;
const MOST_ASIDES = 40;
const MOST_RETAPINGS = 30;

/** The words of the last line that was printed before a read. */
export function promptKeyOf(printed: string): string {
  return keyOf(printed.trimEnd().split('\n').at(-1) ?? '');
}

/** The tape, with a number that is unlike the next die wherever one of these draws is idle. */
function paddedTape(tape: number[], draws: Draw[], isIdle: NonNullable<Fit['isIdle']>): number[] {
  const rest = [...tape];
  const padded: number[] = [];
  for (const [index, draw] of draws.entries()) {
    if (rest.length > 0) padded.push(isIdle(draw, index) ? ((rest[0] as number) + 0.5) % 1 : (rest.shift() as number));
  }
  return [...padded, ...rest];
}

/** Plays golden games on one student's program. */
export class Table {
  private playable: Playable;
  private stalls = 0;

  constructor(
    readonly candidate: Candidate,
    private readonly program: Program,
  ) {
    this.playable = candidate;
  }

  /** Leaves out the games that the program's dice cannot give, and those that come after too many stalls. */
  async playAll(games: PlannedGame[], fit: Fit): Promise<PlayedGame[]> {
    const played: PlayedGame[] = [];
    for (const golden of games) {
      const tape = tapeUnder(fit, golden.dice);
      if (!tape || this.stalls >= MOST_STALLS) continue;
      const play = async (numbers: number[]): Promise<PlayedGame | undefined> =>
        this.stalls < MOST_STALLS ? this.play(golden, numbers, fit) : undefined;
      const game = await (fit.shownOrder ? playInShownOrder(tape, play) : this.playRoundIdleDraws(golden, tape, fit));
      if (game) played.push(game);
    }
    return played;
  }

  /** The same game again, with the source lines behind its output. */
  async trace({ golden, transcript }: PlayedGame, fit: Fit): Promise<Transcript> {
    if (this.stalls >= MOST_STALLS && isStall(transcript.ending)) return transcript;
    const tape = (transcript.draws ?? []).map(({ uniform }) => uniform);
    return (await this.play(golden, tape, fit, true)).transcript;
  }

  async play(golden: PlannedGame, tape: number[], { asides }: Fit, trace = false): Promise<PlayedGame> {
    const answers = answersOf(golden);
    const isAside: boolean[] = [];
    let next = 0;
    const typist = (printed: string): string | undefined => {
      const aside =
        asides.size > 0 && isAside.length - next < MOST_ASIDES ? asides.get(promptKeyOf(printed)) : undefined;
      isAside.push(aside !== undefined);
      return aside ?? answers[next++];
    };
    const ahead = asides.size > 0 ? [] : answers;
    const transcript = await this.playable.play(this.program, tapeDice(tape), typist, { ahead, trace });
    await this.noteRunaway(transcript);
    const reads = asides.size > 0 ? linesOf(transcript).filter(({ typed }) => typed !== undefined) : [];
    return { golden, transcript, asides: reads.flatMap(({ number }, index) => (isAside[index] ? number : [])) };
  }

  /** Where the idle draws come is learned by playing, and each mended tape lets the game go further. */
  private async playRoundIdleDraws(golden: PlannedGame, tape: number[], fit: Fit): Promise<PlayedGame> {
    let padded = tape;
    for (let tries = 1; ; tries++) {
      const played = await this.play(golden, padded, fit, fit.isIdle !== undefined);
      const mended = fit.isIdle ? paddedTape(tape, played.transcript.draws ?? [], fit.isIdle) : padded;
      if (String(mended) === String(padded) || tries === MOST_RETAPINGS) return played;
      padded = mended;
    }
  }

  /** Once a program has run away, it is played as a mutant is: with its laps counted, which stops it at once. */
  private async noteRunaway({ ending }: Transcript): Promise<void> {
    const isCounted = this.playable !== this.candidate;
    const limit = ending.kind === 'limit' ? ending.limit : undefined;
    if (isStall(ending) && !(isCounted && limit === 'cpu' && 'stack' in ending && ending.stack?.length)) this.stalls++;
    if (!isCounted && (limit === 'cpu' || limit === 'output'))
      this.playable = (await this.candidate.mutant([])) ?? this.playable;
  }
}
