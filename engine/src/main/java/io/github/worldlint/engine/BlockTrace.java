package io.github.worldlint.engine;

import io.github.worldlint.engine.aquifer.Aquifer;
import io.github.worldlint.engine.aquifer.FluidStatus;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Carver;
import io.github.worldlint.schema.model.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one block came to be.
 *
 * @param fill null outside the noise range and for other generators
 * @param materialPath the conditions that held, outermost first, and then the rule that matched; empty if none did. A
 *     state that changes without one is a badlands pillar or an iceberg.
 * @param carver the first carver that reached the block, which an aquifer's wall may still keep
 * @param isCarvable whether that carver cuts blocks like this one
 */
public record BlockTrace(
        BlockPos pos,
        Id biome,
        @Nullable Fill fill,
        BlockState afterFill,
        List<Node> materialPath,
        BlockState afterMaterials,
        @Nullable Carver carver,
        boolean isCarvable,
        BlockState result) {
    /** @param nearest the nearest aquifer cell's status, where cells decided; its state is a palette index */
    public record Fill(
            float density, Aquifer.Reason reason, @Nullable FluidStatus nearest) {}
}
