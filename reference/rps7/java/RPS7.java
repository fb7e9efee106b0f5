/**
 * Starts a game of seven-gesture Rock, Paper, Scissors.
 *
 * <p>Acknowledgments: the gestures and rules come from the assignment handout.
 */
public class RPS7 {

    /**
     * Plays one game.
     *
     * @param args not used
     */
    public static void main(String[] args) {
        RPS7Game game = new RPS7Game();
        game.play();
    }
}
