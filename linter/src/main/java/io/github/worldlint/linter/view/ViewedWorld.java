package io.github.worldlint.linter.view;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.linter.Progress;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.BiomeColors;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.Column;
import io.github.worldlint.linter.picture.FunctionPlots;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.picture.Ramp;
import io.github.worldlint.linter.picture.Survey;
import io.github.worldlint.linter.picture.Viewpoint;
import io.github.worldlint.linter.workspace.NamedFunction;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.StackDimension;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One world on the map, with what its pictures share. Safe to share between threads. */
final class ViewedWorld {
    static final int TILE = 256;

    /** Of an exact tile, in blocks. Its shadows come from as far. */
    static final int MARGIN = 16;

    private static final int KEPT_TILES = 24;
    private static final int KEPT_RAMPS = 16;

    final Target target;
    final StackDimension dimension;
    final World world;
    final BlockColors blocks;
    final BiomeColors biomes;
    final Job job;

    /** The columns of finished tiles, so that the pointer names the block that is drawn. */
    final Recent<List<?>, Survey> surveys = new Recent<>(KEPT_TILES);

    private final Recent<List<?>, Optional<Ramp>> ramps = new Recent<>(KEPT_RAMPS);
    private @Nullable Viewpoint overhead;

    /** @throws WorldlintException if it cannot be generated */
    ViewedWorld(WorldChoice choice) {
        target = choice.target();
        dimension = choice.dimension();
        world = target.world(dimension, choice.seed());
        blocks = new BlockColors(target.loaded());
        biomes = new BiomeColors(world.possibleBiomes());
        job = new Job("Drawing", target.options().threads(), Progress.NONE);
    }

    synchronized Viewpoint overhead() {
        if (overhead == null) {
            overhead = Viewpoint.of(world);
        }
        return overhead;
    }

    int height(Parameters asked) {
        return asked.number("y", world.heights().levelMin(), world.heights().levelEnd() - 1);
    }

    /** A slice and a function are seen at their own height. */
    Viewpoint viewpoint(Parameters asked) {
        return asked.find("y").isPresent() ? new Viewpoint.Level(height(asked)) : overhead();
    }

    /** The same for all tiles, and so not fitted to any. */
    Ramp heightRamp() {
        Heights heights = world.heights();
        int sea = Math.max(heights.fillMin(), heights.seaLevel());
        return Ramp.ofHeights(
                Math.max(heights.fillMin(), sea - 64),
                Math.max(sea + 1, heights.fillEnd() - Math.max(0, heights.fillEnd() - sea) / 4),
                heights.seaLevel());
    }

    FunctionPlots plots(Parameters asked) {
        NamedFunction named = NamedFunction.find(target, world, asked.id("function"));
        return new FunctionPlots(world, named.name(), named.function(), job);
    }

    /** Fitted to a wide sample. Empty if that has no finite value. */
    Optional<Ramp> functionRamp(Parameters asked) {
        return ramps.get(
                List.of(asked.id("function"), height(asked)),
                () -> Optional.ofNullable(plots(asked)
                        .level(Area.around(0, 0, 12_000, 12_000, 380), height(asked))
                        .ramp()));
    }

    /** As it is drawn, or else in bare terrain. */
    Column column(int x, int z, Viewpoint view) {
        return surveys.find(List.of(Math.floorDiv(x, TILE) * TILE, Math.floorDiv(z, TILE) * TILE, view))
                .map(survey -> survey.at(Math.floorMod(x, TILE) + MARGIN, Math.floorMod(z, TILE) + MARGIN))
                .orElseGet(() -> view.column(world.generate(x >> 4, z >> 4), x, z));
    }
}
