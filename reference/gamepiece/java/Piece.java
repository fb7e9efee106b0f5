/** The five kinds of piece in Rock, Paper, Scissors, Lizard, Spock. */
public enum Piece {
    Rock, Paper, Scissors, Lizard, Spock
}
