package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.chunk.Palette;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.SurfaceLevel;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.NoiseSettings;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** {@code aquifer-mismatch}: the aquifers' surface level lies above the ground, so they leave the sea's basins dry. */
public final class AquiferMismatch extends TerrainCheck {
    public static final Threshold AQUIFER_DRY_SHARE = new Threshold(
            "aquifer-dry-share",
            0.04,
            0,
            1,
            "Reports from this share of dry columns among those well below the sea level. Vanilla's cave mouths make 0.005, and land lowered by 26 blocks 0.1 or more.");

    public static final Rule RULE = new Rule("aquifer-mismatch", Rule.Stage.PROBE, Severity.WARNING, AQUIFER_DRY_SHARE)
            .silencedBy(Unplayable.rules());

    /** A column that ends more than this far below the sea level belongs under water. */
    private static final int DEPTH = 3;
    /** Of all columns. Where there is next to no sea, cave mouths and ravines are all the low columns that there are. */
    private static final double LEAST_SHARE = 0.02;
    /** Vanilla's surface level lies below the ground, and the aquifers add this much to it. */
    private static final int MARGIN = 8;

    private static final int PITS = 12;

    public AquiferMismatch() {
        super(RULE);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        NoiseSettings.Aquifers aquifers = probe.settings().aquifers();
        Sample sample = probe.sample();
        if (aquifers == null
                || probe.kind() == TerrainKind.VOID
                || probe.kind() == TerrainKind.SOLID
                || sample.isRoofed()
                || !hasSea(probe)) {
            return;
        }
        int low = probe.heights().seaLevel() - DEPTH;
        ToDoubleFunction<ChunkFigures> dry = chunk -> chunk.tops().dryBelow(low).count();
        SurfaceLevel slot = new SurfaceLevel(aquifers.surfaceLevel());
        DensityGraph density = DensityGraph.of(probe.worldgen(), probe.finalDensity());
        DensityGraph level = DensityGraph.of(probe.worldgen(), slot.function());
        Optional<DensityFunction> own = editOnlyIn(level, density, probe.blame());
        // Edits that both read move them together, so one wide cave mouth is no reason for a larger sample.
        boolean mayDiverge =
                own.isPresent() || editOnlyIn(density, level, probe.blame()).isPresent();
        Share pitted = mayDiverge ? sample.settle(LEAST_SHARE, () -> sample.ofColumns(dry)) : sample.ofColumns(dry);
        if (!pitted.exceeds(LEAST_SHARE)) {
            return;
        }
        double threshold = probe.threshold(AQUIFER_DRY_SHARE);
        Share share = sample.settle(
                threshold,
                () -> sample.share(
                        dry, chunk -> chunk.tops().count() - chunk.tops().countFrom(low)));
        if (!share.exceeds(threshold)) {
            return;
        }
        List<Spot> pits = sample.chunks().stream()
                .sorted(Comparator.comparingDouble(dry).reversed())
                .limit(Math.min(PITS, share.hits()))
                .map(chunk -> chunk.spot(
                        chunk.tops(), middle(chunk.tops().dryBelow(low).toArray())))
                .toList();
        // Pits that a carver or a rule dug say nothing about the surface level.
        List<Spot> stale = pits.stream()
                .filter(pit -> probe.valueAt(aquifers.surfaceLevel(), pit.atY(0)) + MARGIN
                                > pit.pos().y()
                        && !(probe.valueAt(probe.finalDensity(), pit.above()) > 0))
                .toList();
        if (2 * stale.size() < pits.size()) {
            return;
        }
        reporter.report(
                suspect(probe, slot, own.map(level::pathTo), stale.get(0)),
                stale.get(0).above(),
                "The seas of " + probe.dimension() + " have dry pits: " + share + " of the columns that end more than "
                        + DEPTH + " blocks below the sea level are dry, in " + sample + ".",
                "Make " + slot.key() + " follow the ground: whatever moves the final density must move it too.");
    }

    private static boolean hasSea(ProbedDimension probe) {
        Palette palette = probe.firstWorld().palette();
        return IntStream.range(0, palette.size())
                .anyMatch(state -> palette.state(state).equals(probe.settings().defaultFluid())
                        && !palette.isAir(state)
                        && !palette.isSolid(state));
    }

    private static int middle(int[] columns) {
        return columns[columns.length / 2];
    }

    private static Optional<DensityFunction> editOnlyIn(DensityGraph graph, DensityGraph other, Blame blame) {
        return graph.nodes().stream()
                .filter(node -> !other.contains(node) && blame.isEdited(node.at()))
                .findFirst();
    }

    /** An edit that only the surface level reads, or else the one that moved the ground away from it. */
    private static Suspect suspect(
            ProbedDimension probe, SurfaceLevel slot, Optional<List<DensityFunction>> own, Spot pit) {
        Blame blame = probe.blame();
        String evidence = "The aquifers' " + (slot.isSearched() ? "surface level from " : "") + slot.key() + " is "
                + Math.round(probe.valueAt(slot.function(), pit.atY(0))) + " where the ground ends at y "
                + pit.pos().y()
                + ", so they take the basin for a cave.";
        if (own.isPresent()) {
            return blame.inDensity(own.get(), evidence);
        }
        Suspect ground =
                DominantTerm.find(blame, probe.finalDensity(), pit.above(), -1).suspect("keeps the ground down");
        return blame.at(ground.at(), evidence + " The pack changes the terrain here.")
                .withNote("The surface level comes from here.", slot.function().at());
    }
}
