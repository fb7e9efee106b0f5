/** One player's piece. */
public class GamePiece {
    // TODO: the fields, constructors, getters and setters, toString, equals and compareTo.
}
