package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.BlockCause;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code open-floor}: holes to the void in a world that otherwise has a floor. */
public final class OpenFloor extends TerrainCheck {
    public static final Threshold OPEN_FLOOR_SHARE = new Threshold(
            "open-floor-share",
            0.001,
            0,
            1,
            "Reports from this share of columns open to the void. Vanilla's floors have no hole at all.");
    public static final Rule RULE =
            new Rule("open-floor", Rule.Stage.PROBE, Severity.WARNING, OPEN_FLOOR_SHARE).silencedBy(Unplayable.rules());

    public OpenFloor() {
        super(RULE, Intent.OPEN_FLOOR, Intent.VOID, Intent.FLOATING);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Sample sample = probe.sample();
        if (probe.kind() == TerrainKind.VOID || probe.kind() == TerrainKind.SOLID || !sample.isFloored()) {
            return;
        }
        double threshold = probe.threshold(OPEN_FLOOR_SHARE);
        Share share = sample.settle(threshold, () -> sample.ofColumns(ChunkFigures::holes));
        if (!share.exceeds(threshold) || !sample.isFloored()) {
            return;
        }
        Spot hole = Objects.requireNonNull(sample.most(ChunkFigures::holes).hole());
        Optional<Suspect> removal = BlockCause.ofLostGround(probe.blame(), hole);
        String remedy = removal.isPresent()
                ? BlockCause.remedy(
                        probe.blame(),
                        removal.get(),
                        "Keep it away from the lowest layers, or run the bedrock rule first.")
                : "Fade the final density to a positive value at the bottom, as its last step: a bedrock rule replaces only solid blocks.";
        reporter.report(
                removal.orElseGet(() -> suspect(probe, hole)),
                hole.above(),
                "The floor of " + probe.dimension() + " has holes: " + share + " of the columns in " + sample
                        + " are open to the void at y " + hole.pos().y() + ".",
                remedy);
    }

    private static Suspect suspect(ProbedDimension probe, Spot hole) {
        Blame blame = probe.blame();
        Location noiseBottom = blame.field(probe.settings().at(), "noise", "min_y");
        Location levelBottom = blame.field(probe.dimensionType().at(), "min_y");
        Optional<Suspect> sunkenFade = DensityGraph.of(probe.worldgen(), probe.finalDensity()).nodes().stream()
                .filter(DensityFunction.Gradient.class::isInstance)
                .map(DensityFunction.Gradient.class::cast)
                .filter(fade -> fade.axis() == DensityFunction.Axis.Y
                        && fade.tiling() == DensityFunction.Tiling.CLAMP_TO_EDGE
                        && (Math.max(fade.fromCoordinate(), fade.toCoordinate())
                                        <= hole.pos().y()
                                || isForLevel(fade, probe.heights()))
                        && blame.isEdited(fade.at()))
                .findFirst()
                .map(fade -> blame.at(
                        fade.at(),
                        "A fade runs from y " + fade.fromCoordinate() + " to " + fade.toCoordinate()
                                + (Math.max(fade.fromCoordinate(), fade.toCoordinate())
                                                <= hole.pos().y()
                                        ? ", which is below the world."
                                        : ", but the noise starts only at y "
                                                + probe.heights().noiseMin() + ".")));
        if (sunkenFade.isPresent()) {
            return sunkenFade.get();
        }
        DominantTerm term = DominantTerm.find(probe.blame(), probe.finalDensity(), mostOpen(probe, hole), -1);
        boolean isOwnDensity = term.path().stream().skip(1).anyMatch(node -> blame.isEdited(node.at()));
        return Stream.of(noiseBottom, levelBottom)
                .filter(bottom -> !isOwnDensity && blame.isEdited(bottom))
                .findFirst()
                .map(bottom -> blame.at(
                        bottom,
                        "The world starts at y " + hole.pos().y()
                                + ", where the density that it inherits has no fade to close the caves."))
                .orElseGet(() -> term.suspect("opens the lowest layer"));
    }

    /** The block of least density in a hole's layer of its chunk, where the cause is plainest. */
    private static Spot mostOpen(ProbedDimension probe, Spot hole) {
        Volume layer = Volume.ofBlocks(
                16, 1, 16, hole.pos().x() & ~15, hole.pos().y(), hole.pos().z() & ~15);
        float[] densities = probe.world(hole).sample(probe.finalDensity(), layer);
        int least = IntStream.range(0, densities.length)
                .boxed()
                .min(Comparator.comparingDouble(i -> densities[i]))
                .orElseThrow();
        return new Spot(hole.seed(), layer.x(least & 15), layer.minY(), layer.z(least >> 4));
    }

    /** Whether a fade starts at the floor of the dimension type, under that of the noise, and is cut off halfway. */
    private static boolean isForLevel(DensityFunction.Gradient fade, Heights heights) {
        return heights.levelMin() < heights.noiseMin()
                && Math.min(fade.fromCoordinate(), fade.toCoordinate()) == heights.levelMin()
                && Math.max(fade.fromCoordinate(), fade.toCoordinate()) < heights.seaLevel();
    }
}
