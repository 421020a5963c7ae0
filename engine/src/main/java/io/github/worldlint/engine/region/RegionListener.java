package io.github.worldlint.engine.region;

import io.github.worldlint.engine.block.Fluid;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.feature.BuiltFeature;

/** Hears what is done to a region. Marks, ticks and entities change no block during generation, so only a listener keeps them. */
public interface RegionListener {
    /** @param isDirect whether it was stored as an ore is, with no effect on heightmaps or block entities */
    default void wrote(int x, int y, int z, int old, int state, boolean isDirect) {}

    /** A write beyond the 3 x 3 chunks, which the game drops. */
    default void dropped(int x, int y, int z) {}

    /** A position that the game updates once the chunk is live. */
    default void marked(BlockPos pos) {}

    default void tickedBlock(BlockPos pos, int state) {}

    default void tickedFluid(BlockPos pos, Fluid fluid) {}

    default void filled(BlockPos pos, BlockEntity entity) {}

    default void spawned(Entity entity) {}

    /** @param pos the block that it stands in */
    default void spawnedCrystal(BlockPos pos, float yaw, BuiltFeature.EndSpike spike) {}
}
