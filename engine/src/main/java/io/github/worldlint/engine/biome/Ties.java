package io.github.worldlint.engine.biome;

/**
 * How equally near climate boxes are told apart. The game prefers the result of its previous search, so that its
 * biomes depend on the order of work; ours do not, unless a test replays that history.
 */
public final class Ties {
    public static final Ties HISTORY_FREE = new Ties(false);

    private final boolean remembers;
    private int previous = -1;

    private Ties(boolean remembers) {
        this.remembers = remembers;
    }

    /** Starts with no previous result, like a new thread of the game. */
    public static Ties replayingTheGame() {
        return new Ties(true);
    }

    boolean remembers() {
        return remembers;
    }

    int nearest(ClimateTree tree, long[] target) {
        int box = tree.nearest(target, previous);
        if (remembers) {
            previous = box;
        }
        return box;
    }
}
