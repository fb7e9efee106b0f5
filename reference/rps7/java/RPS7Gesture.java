import java.util.Random;

/**
 * One of the seven gestures. They are numbered from 1 around a circle in which each beats the
 * next three.
 *
 * <p>Acknowledgments: the gestures and rules come from the assignment handout.
 */
public class RPS7Gesture {
    private static final int NONE = -1;
    private static final String[] NAMES = {
        "ROCK", "FIRE", "SCISSORS", "SPONGE", "PAPER", "AIR", "WATER"
    };
    private static final int BEATEN_BY_EACH = 3;

    private final Random random;
    private int gesture;

    /** Makes a gesture that has not been chosen yet. */
    public RPS7Gesture() {
        random = new Random();
        gesture = NONE;
    }

    /**
     * Makes a known gesture.
     *
     * @param gesture its number, from 1 (ROCK) to 7 (WATER)
     */
    public RPS7Gesture(int gesture) {
        random = new Random();
        this.gesture = gesture;
    }

    /** Returns this gesture's number. */
    public int getGesture() {
        return gesture;
    }

    /** Chooses one of the seven gestures at random. */
    public void setGesture() {
        gesture = random.nextInt(NAMES.length) + 1;
    }

    /** Returns 1 if this gesture beats the other, -1 if it is beaten, and 0 for a tie. */
    public int compareTo(RPS7Gesture other) {
        int stepsAhead = Math.floorMod(other.gesture - gesture, NAMES.length);
        if (stepsAhead == 0) {
            return 0;
        }
        return stepsAhead <= BEATEN_BY_EACH ? 1 : -1;
    }

    @Override
    public String toString() {
        return gesture == NONE ? "NONE" : NAMES[gesture - 1];
    }
}
