package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.support.Words;
import java.util.List;

/** What runs the game. */
public enum Loader {
    FABRIC("fabric.mod.json", "fabric:load_conditions", "fabricloader", "fabric-api", "fabric"),
    NEOFORGE("META-INF/neoforge.mods.toml", "neoforge:conditions", "neoforge"),
    /** The unmodified game, as a demand: whatever needs a mod is then a fault. */
    NONE("", "");

    static final List<Loader> MODDED = List.of(FABRIC, NEOFORGE);

    final String descriptor;

    /** The key under which a file holds its load conditions. */
    final String conditions;

    private final List<String> modIds;

    Loader(String descriptor, String conditions, String... modIds) {
        this.descriptor = descriptor;
        this.conditions = conditions;
        this.modIds = List.of(modIds);
    }

    /** Whether it counts as this installed mod. */
    boolean provides(String modId) {
        return modIds.contains(modId);
    }

    /** Its section of pack.mcmeta. */
    String overlays() {
        return this + ":overlays";
    }

    @Override
    public String toString() {
        return Words.name(this);
    }
}
