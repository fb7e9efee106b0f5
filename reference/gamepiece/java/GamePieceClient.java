/** Introduces each piece and plays it against all five. */
public class GamePieceClient {

    public static void main(String[] args) {
        for (Piece kind : Piece.values()) {
            GamePiece piece = new GamePiece(kind, kind.name(), "Player 1");
            System.out.println(piece.getName() + ": " + piece);
            for (Piece otherKind : Piece.values()) {
                GamePiece other = new GamePiece(otherKind, otherKind.name(), "Player 2");
                System.out.println("  against " + other.getName() + ": " + piece.winPhrase(other));
            }
        }
    }
}
