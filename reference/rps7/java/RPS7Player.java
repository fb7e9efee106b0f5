/**
 * A player, with a name and the points kept from finished turns.
 *
 * <p>Acknowledgments: the gestures and rules come from the assignment handout.
 */
public class RPS7Player {
    private final String name;
    private final RPS7Gesture gesture;
    private int points;

    /**
     * Makes a player with no points.
     *
     * @param name the name to show
     */
    public RPS7Player(String name) {
        this.name = name;
        gesture = new RPS7Gesture();
        points = 0;
    }

    /** Returns this player's name. */
    public String getName() {
        return name;
    }

    /** Returns the points kept so far. */
    public int getPoints() {
        return points;
    }

    /** Keeps the points of a finished turn. */
    public void addPoints(int turnPoints) {
        points += turnPoints;
    }

    /** Throws a random gesture and returns it. */
    public RPS7Gesture shoot() {
        gesture.setGesture();
        return gesture;
    }
}
