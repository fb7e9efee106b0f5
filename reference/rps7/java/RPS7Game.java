import java.util.Scanner;

/**
 * One game between the human and the computer.
 *
 * <p>Acknowledgments: the gestures and rules come from the assignment handout.
 */
public class RPS7Game {
    private static final int TARGET_SCORE = 20;
    private static final int COMPUTER_LIMIT = 4;

    private final Scanner keyboard = new Scanner(System.in);
    private final RPS7Player human = new RPS7Player("Human");
    private final RPS7Player computer = new RPS7Player("Computer");
    private RPS7Player current = human;
    private int turnPoints;

    /** Plays turns until someone wins. */
    public void play() {
        printWelcome();
        playTurn();
        while (current.getPoints() < TARGET_SCORE) {
            current = opponent();
            playTurn();
        }
        System.out.println();
        System.out.println("The winner is: " + current.getName());
    }

    private void printWelcome() {
        System.out.println("Welcome to the Extended Version of Rock Paper Scissors");
        System.out.println("Each winning shot earns a point. A loss ends your turn.");
        System.out.println("A tie ends it too, and costs you that turn's points.");
        System.out.println("The first player to reach " + TARGET_SCORE + " points wins.");
    }

    private void playTurn() {
        System.out.println();
        printPlayer();
        turnPoints = 0;
        boolean mayShoot = true;
        while (mayShoot && total() < TARGET_SCORE && wantsShot()) {
            mayShoot = takeShot();
        }
        current.addPoints(turnPoints);
        printPlayer();
    }

    private boolean wantsShot() {
        return current == human ? askHuman() : turnPoints < COMPUTER_LIMIT;
    }

    private boolean askHuman() {
        String answer;
        do {
            System.out.print("\tTake shot (Y/N)?: ");
            answer = readAnswer();
        } while (!answer.equalsIgnoreCase("Y") && !answer.equalsIgnoreCase("N"));
        return answer.equalsIgnoreCase("Y");
    }

    private String readAnswer() {
        if (!keyboard.hasNextLine()) {
            System.err.println("The input ended before the game did.");
            System.exit(1);
        }
        return keyboard.nextLine().trim();
    }

    /** Returns whether the current player won the shot, and so may go on. */
    private boolean takeShot() {
        RPS7Gesture own = current.shoot();
        RPS7Gesture other = opponent().shoot();
        int result = own.compareTo(other);
        if (result > 0) {
            turnPoints++;
            printShot(own + " beats " + other);
        } else if (result < 0) {
            printShot(own + " beaten by " + other + ": Forfeit turn");
        } else {
            turnPoints = 0;
            printShot(own + " = " + other + ": Forfeit turn and points");
        }
        return result > 0;
    }

    private void printShot(String outcome) {
        System.out.println(
            "\t" + outcome + " (This Turn: " + turnPoints + ", Total: " + total() + ")");
    }

    private void printPlayer() {
        System.out.println(
            "Player: " + current.getName() + " (Total Points: " + current.getPoints() + ")");
    }

    private int total() {
        return current.getPoints() + turnPoints;
    }

    private RPS7Player opponent() {
        return current == human ? computer : human;
    }
}
