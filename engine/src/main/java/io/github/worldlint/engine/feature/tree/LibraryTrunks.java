package io.github.worldlint.engine.feature.tree;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.feature.TrunkPlacer;

/** A mod library's trunk placers. {@code LibraryCode} finds it as the part {@code Trunks}. */
public interface LibraryTrunks {
    /** Sets the logs and names the crowns. */
    void place(GrowingTree tree, TrunkPlacer.Extension placer, BlockPos base);
}
