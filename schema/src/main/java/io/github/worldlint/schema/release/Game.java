package io.github.worldlint.schema.release;

import java.util.List;

/** The release of the game that packs are checked against. */
public final class Game {
    public static final String RELEASE = "26.3";

    /** Its data pack format is 121.0. */
    public static final int FORMAT_MAJOR = 121;

    public static final int FORMAT_MINOR = 0;

    /** The feature flags that a pack may ask for, all in the {@code minecraft} namespace. */
    public static final List<String> FEATURE_FLAGS =
            List.of("vanilla", "trade_rebalance", "redstone_experiments", "minecart_improvements");

    private Game() {}
}
