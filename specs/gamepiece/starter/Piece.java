/** The kinds of piece. */
public enum Piece {
    // TODO: the five values.
}
