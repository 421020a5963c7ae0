package io.github.worldlint.rules.terrain;

import java.util.List;

/** What the sample is like as a whole, whether or not that is meant or reported. */
enum TerrainKind {
    VOID,
    SOLID,
    OCEAN,
    /** It has ground, room and dry land, so its shape can be judged. */
    ORDINARY;

    static TerrainKind of(ProbedDimension probe) {
        for (Degeneracy degeneracy : List.of(new VoidTerrain(), new SolidTerrain(), new FloodedTerrain())) {
            if (degeneracy.isShownBySample(probe)) {
                return degeneracy.kind();
            }
        }
        return ORDINARY;
    }
}
