package io.github.worldlint.linter.workspace;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.linter.picture.ChunkSupply;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.UnusableException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;

/**
 * Something drawn from chunks at a stage, or from bare terrain where that stage cannot be generated.
 *
 * @param isBare whether it shows bare terrain
 * @param faults why features that were asked for are missing, as whole sentences
 */
public record StagedDrawing<T>(T result, boolean isBare, List<String> faults) {
    /** Ends a drawing at the first feature that fails. */
    private static final class Abandoned extends WorldlintException {
        private static final long serialVersionUID = 1L;

        Abandoned(String message) {
            super(message);
        }
    }

    /** @param keepsGoing whether to leave out only the features that fail, in place of all */
    public static <T> StagedDrawing<T> of(
            Target target, World world, ChunkStage stage, boolean keepsGoing, Function<ChunkSupply, T> draw) {
        List<String> faults = List.of();
        if (stage != ChunkStage.TERRAIN) {
            Map<String, String> failed = new ConcurrentSkipListMap<>();
            DecorationListener listener = new DecorationListener() {
                @Override
                public void failed(ListedFeature feature, WorldlintException failure) {
                    if (!keepsGoing) {
                        throw new Abandoned(StrictDecoration.describe(target, feature, failure));
                    }
                    failed.computeIfAbsent(feature.name(), name -> StrictDecoration.describe(target, feature, failure));
                }
            };
            try {
                T result = draw.apply(ChunkSupply.decorated(world, listener));
                return new StagedDrawing<>(result, false, List.copyOf(failed.values()));
            } catch (Abandoned | GenerationException | UnusableException failure) {
                // If the terrain itself is at fault, it fails again below.
                faults = List.of(StrictDecoration.cause(target, failure));
            }
        }
        return new StagedDrawing<>(draw.apply(ChunkSupply.bare(world)), true, faults);
    }
}
