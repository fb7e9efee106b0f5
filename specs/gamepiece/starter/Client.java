/** Tries out GamePiece. */
public class Client {

    public static void main(String[] args) {
        // TODO: make some pieces and compare them.
    }
}
