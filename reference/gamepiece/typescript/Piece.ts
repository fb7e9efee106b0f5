/** The five kinds of piece in Rock, Paper, Scissors, Lizard, Spock. */
export enum Piece {
  Rock = 'Rock',
  Paper = 'Paper',
  Scissors = 'Scissors',
  Lizard = 'Lizard',
  Spock = 'Spock',
}
