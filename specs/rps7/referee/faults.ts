import type { Finding } from '../../../harness/model/outcome';
import type { Ending } from '../../../harness/model/transcript';
import type { Pair, Player, Result } from '../rules';
import type { Line } from './lines';

export type GameCheckId =
  | 'game.welcome'
  | 'game.turn-lines'
  | 'game.prompt'
  | 'game.input'
  | 'game.shot-lines'
  | 'game.outcomes'
  | 'game.scoring'
  | 'game.turn-flow'
  | 'game.computer-stops'
  | 'game.winner';

/** The kinds of fault that other rules look for. They never go by a fault's wording. */
export type Tag =
  | 'win-ends-turn'
  | 'computer-stops-short'
  | 'yes-without-shot'
  | 'wrong-closing-total'
  | 'unknown-gesture'
  | 'hidden-shots';

/** A broken rule, or with `note` a remark that costs nothing. */
export interface Fault extends Finding {
  check: GameCheckId;
  note?: 'plain' | 'strict';
  tag?: Tag;
  /** Whose score is wrong. */
  player?: Player;
  /** Where it shows. Absent when the game ended before a line that should have come. */
  line?: Line;
  expected?: string;
  /** The index of the turn in which it shows. */
  turn?: number;
  /** What else could be behind it, and would then be charged instead. */
  cause?: 'name' | 'compare' | 'dice' | 'points' | 'win-ends-turn' | 'stops-short';
  pair?: Pair;
  trouble?: Ending;
}

/** One prompt's answers, the shot that followed, or both. */
export interface Move {
  answers: string[];
  pair?: Pair;
  /** As the program printed it. */
  result?: Result;
}

export interface Turn {
  player: Player;
  moves: Move[];
}

/** What the referee made of one transcript. */
export interface Ruling {
  lines: Line[];
  turns: Turn[];
  faults: Fault[];
  /** The checks that had something to judge, and the situations in `coverage.ts` that came up. */
  seen: Set<string>;
}

/** Collects faults. A game that breaks a rule once usually breaks it hundreds of times, and the first few suffice. */
export class Notebook {
  readonly faults: Fault[] = [];
  readonly seen = new Set<string>();
  readonly turns: Turn[] = [];
  private readonly kinds = new Set<string>();

  add(fault: Fault): void {
    const kind = `${fault.check} ${fault.mistake} ${fault.pair ?? ''}`;
    if (!fault.trouble) this.seen.add(fault.check);
    if (!this.kinds.has(kind)) this.faults.push({ ...fault, turn: Math.max(0, this.turns.length - 1) });
    this.kinds.add(kind);
  }

  /** `mistake` doubles as the key that tells one kind of fault from another. */
  fault(check: GameCheckId, line: Line | undefined, mistake: string, message: string, more?: Partial<Fault>): void {
    this.add({ check, line, mistake, message, ...more });
  }

  strictNote(check: GameCheckId, line: Line | undefined, mistake: string, message: string, expected?: string): void {
    this.add({ check, line, mistake, message, expected, note: 'strict' });
  }
}
