package io.github.worldlint.linter.workspace;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.linter.picture.ChunkSupply;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;

/**
 * Something drawn from chunks at a stage, or at an earlier one where that cannot be generated.
 *
 * @param stage the one that it shows
 * @param faults why features that were asked for are missing, as whole sentences
 * @param unbuilt the same for structures, by their names
 */
public record StagedDrawing<T>(T result, ChunkStage stage, List<String> faults, SortedMap<String, String> unbuilt) {
    /** Ends a drawing at the first feature that fails. */
    private static final class Abandoned extends WorldlintException {
        private static final long serialVersionUID = 1L;

        Abandoned(String message) {
            super(message);
        }
    }

    /** @param keepsGoing whether to leave out only the features that fail, in place of all. Structures always go on. */
    public static <T> StagedDrawing<T> of(
            Target target, World world, ChunkStage stage, boolean keepsGoing, Function<ChunkSupply, T> draw) {
        List<String> faults = List.of();
        SortedMap<String, String> unbuilt = new ConcurrentSkipListMap<>();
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

                @Override
                public void failed(Starts.Failure failure) {
                    unbuilt.computeIfAbsent(failure.name(), name -> StrictDecoration.describe(target, failure));
                }
            };
            boolean isFull = stage == ChunkStage.FULL && hasStructures(world, listener);
            try {
                T result =
                        draw.apply(isFull ? ChunkSupply.full(world, listener) : ChunkSupply.decorated(world, listener));
                return new StagedDrawing<>(
                        result, isFull ? stage : ChunkStage.FEATURES, List.copyOf(failed.values()), unbuilt);
            } catch (Abandoned | GenerationException | UnusableException failure) {
                // If the terrain itself is at fault, it fails again below.
                faults = List.of(StrictDecoration.cause(target, failure));
            }
        }
        return new StagedDrawing<>(draw.apply(ChunkSupply.bare(world)), ChunkStage.TERRAIN, faults, unbuilt);
    }

    public boolean isBare() {
        return stage == ChunkStage.TERRAIN;
    }

    /** What to tell the user of the features that it lacks. */
    public Optional<String> warning() {
        return faults.stream()
                .findFirst()
                .map(first -> "The picture "
                        + (isBare() ? "shows bare terrain" : "lacks " + Words.count(faults.size(), "feature")) + ". "
                        + first);
    }

    /** The same for its title, after a comma. */
    public String shortfall() {
        return faults.isEmpty()
                ? ""
                : isBare() ? ", features cannot be placed" : ", " + Words.count(faults.size(), "feature") + " missing";
    }

    private static boolean hasStructures(World world, DecorationListener listener) {
        try {
            world.structures().leftOut().forEach(listener::failed);
            return true;
        } catch (UnusableException noGameData) {
            listener.failed(new Starts.Failure("Structures", noGameData));
            return false;
        }
    }
}
