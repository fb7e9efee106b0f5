/** One player's piece in Rock, Paper, Scissors, Lizard, Spock. */
public class GamePiece implements Comparable<GamePiece> {
    private static final int NAME_LIMIT = 20;

    /** Each phrase starts with its winner and ends with its loser. */
    private static final String[] WIN_PHRASES = {
        "Scissors cuts paper", "Paper covers rock", "Rock crushes lizard", "Lizard poisons Spock",
        "Spock smashes scissors", "Scissors decapitates lizard", "Lizard eats paper",
        "Paper disproves Spock", "Spock vaporizes rock", "Rock crushes scissors"
    };

    private Piece classification;
    private String name;
    private String playerName;

    /** Makes a rock that belongs to nobody yet. */
    public GamePiece() {
        this(Piece.Rock, "Rock", "");
    }

    /** Makes a piece from the given values. The player's name must be under 20 characters. */
    public GamePiece(Piece classification, String name, String playerName) {
        this.classification = classification;
        this.name = name;
        this.playerName = checkedPlayerName(playerName);
    }

    public Piece getClassification() {
        return classification;
    }

    /** Changes the kind of piece, and its name with it. */
    public void setClassification(Piece classification) {
        this.classification = classification;
        name = classification.name();
    }

    public String getName() {
        return name;
    }

    /** Changes the name to that of another kind of piece, and the classification with it. */
    public void setName(String name) {
        setClassification(Piece.valueOf(name));
    }

    public String getPlayerName() {
        return playerName;
    }

    public void setPlayerName(String playerName) {
        this.playerName = checkedPlayerName(playerName);
    }

    /** Returns how the contest with the other piece ends, such as "Paper covers rock". */
    public String winPhrase(GamePiece other) {
        if (equals(other)) {
            return "It's a tie!";
        }
        return compareTo(other) > 0 ? phraseForBeating(other) : other.phraseForBeating(this);
    }

    /** Returns 1 for a win, -1 for a loss and 0 for a tie. Wins go in circles, so never sort. */
    @Override
    public int compareTo(GamePiece otherPiece) {
        if (equals(otherPiece)) {
            return 0;
        }
        return phraseForBeating(otherPiece) == null ? -1 : 1;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GamePiece && classification == ((GamePiece) other).classification;
    }

    @Override
    public int hashCode() {
        return classification.ordinal();
    }

    @Override
    public String toString() {
        return switch (classification) {
            case Rock -> "I’m hard and have sharp edges.";
            case Paper -> "I’m made of trees and can cover a rock easily.. and disprove Spock!";
            case Scissors -> "I’m extra sharp to cut right through paper… and lizards!";
            case Lizard -> "Hsssss.";
            case Spock -> "It is only logical that you do your CIS 2353 homework.";
        };
    }

    /** Returns null if this piece does not beat the other. */
    private String phraseForBeating(GamePiece other) {
        for (String phrase : WIN_PHRASES) {
            String[] words = phrase.split(" ");
            if (words[0].equals(classification.name())
                    && words[2].equalsIgnoreCase(other.classification.name())) {
                return phrase;
            }
        }
        return null;
    }

    private static String checkedPlayerName(String playerName) {
        if (playerName.length() >= NAME_LIMIT) {
            throw new IllegalArgumentException("A player's name must be under 20 characters.");
        }
        return playerName;
    }
}
