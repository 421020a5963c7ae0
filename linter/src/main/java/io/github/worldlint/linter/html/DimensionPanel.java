package io.github.worldlint.linter.html;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.block.BlockStates;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.linter.DimensionSummary;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.linter.picture.BiomeColors;
import io.github.worldlint.linter.picture.BlockColors;
import io.github.worldlint.linter.picture.ChunkSupply;
import io.github.worldlint.linter.picture.Cut;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.picture.LegendEntry;
import io.github.worldlint.linter.picture.OreProfile;
import io.github.worldlint.linter.picture.Plots;
import io.github.worldlint.linter.picture.Survey;
import io.github.worldlint.linter.picture.Viewpoint;
import io.github.worldlint.linter.support.Faults;
import io.github.worldlint.linter.workspace.ChunkStage;
import io.github.worldlint.linter.workspace.StagedDrawing;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.probe.TerrainSummary;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One dimension on the page of a check.
 *
 * @param pictures null if it was not probed, or if {@code failure} says why it could not be drawn
 * @param bare why the pictures have no features, or an empty text
 * @param charts null if it was not probed
 */
record DimensionPanel(
        String label,
        String text,
        @Nullable Pictures pictures,
        String failure,
        String bare,
        @Nullable Charts charts) {
    private static final int MOST_ROWS = 12;
    /** Ores are counted in 16 x 16 chunks that lie this many blocks apart, to meet many biomes. */
    private static final int ORE_SPACING = 512;

    /** @param ores null if there are none */
    record Pictures(
            List<Picture> maps, Picture section, @Nullable OreRows ores) {}

    /** @param sample what the figures were counted over */
    record Charts(String sample, HistogramChart heights, ShareBars biomes, ShareBars blocks) {}

    static DimensionPanel of(Target target, DimensionSummary summary, String label) {
        TerrainSummary terrain = summary.terrain().orElse(null);
        if (terrain == null || terrain.chunks() == 0) {
            return new DimensionPanel(label, summary.text(), null, "", "", null);
        }
        StackDimension dimension = target.dimensions().all().stream()
                .filter(each -> each.id().equals(summary.id()) && each.presets().equals(summary.presets()))
                .findFirst()
                .orElseThrow();
        BiomeColors biomes = new BiomeColors(dimension.biomes());
        String sample = Words.count(terrain.chunks(), "scattered chunk") + " under "
                + Words.count(terrain.seeds().size(), "seed");
        Charts charts = new Charts(
                sample,
                HistogramChart.of("y", List.of(new HistogramChart.Series("Surface", terrain.surfaceHeights()))),
                bars(terrain.biomes(), biomes::of),
                bars(terrain.blocks(), BlockColors::of));
        try {
            World world = World.of(
                    target.loaded().worldgen(),
                    dimension.definition(),
                    terrain.seeds().get(0));
            Job job = new Job(
                    "Drawing " + summary.id(),
                    target.options().threads(),
                    target.workspace().progress());
            StagedDrawing<Pictures> drawing = StagedDrawing.of(
                    target, world, ChunkStage.FEATURES, false, chunks -> draw(target.loaded(), chunks, biomes, job));
            return new DimensionPanel(
                    label, summary.text(), drawing.result(), "", String.join(" ", drawing.faults()), charts);
        } catch (GenerationException crash) {
            return new DimensionPanel(label, summary.text(), null, Faults.describe(crash), "", charts);
        }
    }

    private static ShareBars bars(List<TerrainSummary.Portion> portions, ToIntFunction<Id> color) {
        return ShareBars.of(
                portions.stream()
                        .map(portion -> new LegendEntry(
                                Words.name(portion.id()), color.applyAsInt(portion.id()), portion.share()))
                        .toList(),
                MOST_ROWS);
    }

    private static Pictures draw(LoadedStack stack, ChunkSupply chunks, BiomeColors biomes, Job job) {
        World world = chunks.world();
        BlockPos spawn = world.spawnOrigin();
        // The ores come first, since their scattered chunks are the likeliest to meet a feature that fails.
        OreProfile ores = OreProfile.of(
                chunks,
                BlockStates.of(stack.worldgen()),
                Area.around(spawn.x(), spawn.z(), 16 * ORE_SPACING, 16 * ORE_SPACING, ORE_SPACING),
                job);
        Viewpoint view = Viewpoint.of(world);
        Survey survey = Survey.of(chunks, Area.around(spawn.x(), spawn.z(), 512, 384, 1), view, job);
        Cut cut = Cut.of(Area.around(spawn.x(), spawn.z(), 1024, 1, 1), world.heights());
        Plots plots = new Plots(chunks, new BlockColors(stack), biomes, job);
        String seed = ", seed " + world.seed();
        String area = view.phrase() + " around the spawn" + seed + ", north up";
        return new Pictures(
                List.of(
                        Picture.of((chunks.isBare() ? "Bare terrain" : "Terrain") + area, plots.terrain(survey, view)),
                        Picture.of("Biomes" + area, plots.biomes(survey, view))),
                Picture.of("Cross-section at z=" + cut.z(0) + seed, plots.section(cut)),
                ores.ores().isEmpty()
                        ? null
                        : OreRows.of(
                                ores,
                                Words.count(ores.chunks(), "scattered chunk")
                                        + (chunks.isBare() ? " of bare terrain" : "")
                                        + seed));
    }
}
