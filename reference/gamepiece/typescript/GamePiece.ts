import { Piece } from './Piece';

const NAME_LIMIT = 20;

const INTRODUCTIONS: Record<Piece, string> = {
  [Piece.Rock]: 'I’m hard and have sharp edges.',
  [Piece.Paper]: 'I’m made of trees and can cover a rock easily.. and disprove Spock!',
  [Piece.Scissors]: 'I’m extra sharp to cut right through paper… and lizards!',
  [Piece.Lizard]: 'Hsssss.',
  [Piece.Spock]: 'It is only logical that you do your CIS 2353 homework.',
};

/** By winner, then loser. */
const WIN_PHRASES: Record<Piece, Partial<Record<Piece, string>>> = {
  [Piece.Rock]: { [Piece.Lizard]: 'Rock crushes lizard', [Piece.Scissors]: 'Rock crushes scissors' },
  [Piece.Paper]: { [Piece.Rock]: 'Paper covers rock', [Piece.Spock]: 'Paper disproves Spock' },
  [Piece.Scissors]: { [Piece.Paper]: 'Scissors cuts paper', [Piece.Lizard]: 'Scissors decapitates lizard' },
  [Piece.Lizard]: { [Piece.Spock]: 'Lizard poisons Spock', [Piece.Paper]: 'Lizard eats paper' },
  [Piece.Spock]: { [Piece.Scissors]: 'Spock smashes scissors', [Piece.Rock]: 'Spock vaporizes rock' },
};

function checkedPlayerName(playerName: string): string {
  if (playerName.length >= NAME_LIMIT) throw new RangeError("A player's name must be under 20 characters.");
  return playerName;
}

/** One player's piece in Rock, Paper, Scissors, Lizard, Spock. */
export class GamePiece {
  private classification: Piece;
  private name: string;
  private playerName: string;

  /** With no values, makes a rock that belongs to nobody yet. The player's name must be under 20 characters. */
  constructor(classification: Piece = Piece.Rock, name = 'Rock', playerName = '') {
    this.classification = classification;
    this.name = name;
    this.playerName = checkedPlayerName(playerName);
  }

  getClassification(): Piece {
    return this.classification;
  }

  /** Changes the kind of piece, and its name with it. */
  setClassification(classification: Piece): void {
    this.classification = classification;
    this.name = classification;
  }

  getName(): string {
    return this.name;
  }

  /** Changes the name to that of another kind of piece, and the classification with it. */
  setName(name: keyof typeof Piece): void {
    this.setClassification(Piece[name]);
  }

  getPlayerName(): string {
    return this.playerName;
  }

  setPlayerName(playerName: string): void {
    this.playerName = checkedPlayerName(playerName);
  }

  /** Returns how the contest with the other piece ends, such as "Paper covers rock". */
  winPhrase(other: GamePiece): string {
    return this.phraseForBeating(other) ?? other.phraseForBeating(this) ?? "It's a tie!";
  }

  /** Returns 1 for a win, -1 for a loss and 0 for a tie. Wins go in circles, so never sort. */
  compareTo(otherPiece: GamePiece): number {
    if (this.equals(otherPiece)) return 0;
    return this.phraseForBeating(otherPiece) === undefined ? -1 : 1;
  }

  equals(other: unknown): boolean {
    return other instanceof GamePiece && this.classification === other.classification;
  }

  toString(): string {
    return INTRODUCTIONS[this.classification];
  }

  private phraseForBeating(other: GamePiece): string | undefined {
    return WIN_PHRASES[this.classification][other.classification];
  }
}
