package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.Stage;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.BlockCause;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.FlippedSign;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.ChunkMeter;
import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.Lid;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.support.Words;
import java.util.List;

/** {@code solid-terrain}: no room. */
public final class SolidTerrain extends Degeneracy {
    public static final Threshold SOLID_ROOM_SHARE = new Threshold(
            "solid-room-share",
            0.05,
            0,
            1,
            "Reports below this share of open blocks before carving. Caves alone open about 0.03, and the Nether "
                    + "has 0.3.");
    public static final Rule RULE = new Rule("solid-terrain", Rule.Stage.PROBE, Severity.ERROR, SOLID_ROOM_SHARE)
            .silencedBy(NonFiniteDensity.RULE, VoidTerrain.RULE);

    /** Vanilla's carvers open up to 0.09 of a solid Nether. A world that they open further is one of caves. */
    private static final double CARVED_SHARE = 0.1;

    /** Low room is enough if this share of the columns has some. */
    private static final double WIDE_ROOM = 2.0 / 3;

    public SolidTerrain() {
        super(RULE, TerrainKind.SOLID, Intent.SOLID);
    }

    @Override
    void settle(ProbedDimension probe, Sample sample) {
        sample.settle(probe.threshold(SOLID_ROOM_SHARE), () -> room(probe, sample.chunks()));
    }

    @Override
    boolean isLacking(ProbedDimension probe, Sample sample, List<ChunkFigures> chunks) {
        double threshold = probe.threshold(SOLID_ROOM_SHARE);
        if (isUpsideDown(probe, sample, chunks)) {
            return true;
        }
        return room(probe, chunks).value() < threshold + CARVED_SHARE
                && (isCramped(probe, chunks) || isCramped(probe, uncarved(probe, chunks)));
    }

    @Override
    boolean isFoundIn(ProbedDimension probe, Sample sample, ChunkFigures chunk) {
        if (chunk.standing() == 0) {
            return false;
        }
        List<ChunkFigures> uncarved = uncarved(probe, List.of(chunk));
        return !isCramped(probe, uncarved) && !(sample.isRoofed() && hangs(uncarved) && floors(uncarved) < WIDE_ROOM);
    }

    @Override
    void report(ProbedDimension probe, Sample sample, ProbeReporter reporter) {
        Heights heights = probe.heights();
        Spot spot = sample.most(ChunkFigures::solidBlocks).middle(heights.fillMin() + heights.fillHeight() / 2);
        if (isUpsideDown(probe, sample, sample.chunks()) && hangs(sample.chunks())) {
            reporter.report(
                    Lid.find(probe, sample)
                            .flatMap(lid -> FlippedSign.find(probe.blame(), lid))
                            .orElseGet(() -> slope(probe, spot)),
                    spot,
                    probe.dimension() + " is upside down: in " + sample
                            + ", all the room lies under the ground, with no floor to stand on.",
                    "Make the final density fall with the height.");
            return;
        }
        BlockState fluid = probe.settings().defaultFluid();
        Suspect suspect = BlockCause.isSolid(probe.firstWorld(), fluid)
                        && heights.seaLevel() > spot.pos().y()
                ? probe.blame()
                        .at(
                                probe.blame().field(probe.settings().at(), "default_fluid"),
                                "The sea is made of " + fluid.block() + ".")
                : DominantTerm.alongColumn(probe.blame(), spot, heights.fillEnd() - 1, heights.fillMin(), 1)
                        .suspect("keeps the final density above 0");
        String rest = standing(sample.chunks()).value() > 0 ? ", and the rest is narrow caves" : "";
        reporter.report(
                suspect,
                spot,
                probe.dimension() + " has no room: "
                        + Words.percent(1 - room(probe, sample.chunks()).value()) + " of the blocks in " + sample
                        + " are solid" + rest + ".",
                "Open space needs a final density of 0 or less above the ground.");
    }

    /** The first function of the height alone that the pack wrote. */
    private static Suspect slope(ProbedDimension probe, Spot spot) {
        Ranges ranges = new Ranges(probe.worldgen());
        DensityGraph graph = DensityGraph.of(probe.worldgen(), probe.finalDensity());
        DensityFunction slope = graph.nodes().stream()
                .filter(node -> ranges.axes(node) == Ranges.Y && probe.blame().isEdited(node.at()))
                .findFirst()
                .orElse(probe.finalDensity());
        float[] column = probe.column(probe.finalDensity(), spot);
        return probe.blame()
                .inDensity(
                        graph.pathTo(slope),
                        "The final density is " + Words.number(column[0]) + " at the bottom and "
                                + Words.number(column[column.length - 1]) + " at the top.");
    }

    /** All the room lies under the ground, as when a gradient runs the wrong way. */
    private static boolean isUpsideDown(ProbedDimension probe, Sample sample, List<ChunkFigures> chunks) {
        double threshold = probe.threshold(SOLID_ROOM_SHARE);
        // Tunnels in the hanging rock have floors too.
        return sample.isRoofed()
                && (floors(chunks) < threshold / 10 || (hangs(chunks) && floors(uncarved(probe, chunks)) < threshold));
    }

    private static boolean hangs(List<ChunkFigures> chunks) {
        return Share.of(chunks, ChunkFigures::holes, chunk -> 256).value() >= WIDE_ROOM;
    }

    private static double floors(List<ChunkFigures> chunks) {
        return Share.of(chunks, chunk -> chunk.floors().count(), chunk -> 256).value();
    }

    private static boolean isCramped(ProbedDimension probe, List<ChunkFigures> chunks) {
        return room(probe, chunks).value() < probe.threshold(SOLID_ROOM_SHARE)
                && standing(chunks).value() < WIDE_ROOM;
    }

    private static Share standing(List<ChunkFigures> chunks) {
        return Share.of(chunks, ChunkFigures::standing, chunk -> 256);
    }

    private static Share room(ProbedDimension probe, List<ChunkFigures> chunks) {
        double volume = 256.0 * probe.heights().fillHeight();
        return Share.of(chunks, chunk -> volume - chunk.solidBlocks(), chunk -> volume);
    }

    private static List<ChunkFigures> uncarved(ProbedDimension probe, List<ChunkFigures> chunks) {
        return Threads.list(
                Math.min(chunks.size(), Sample.FIRST_LOOK), probe.options().threads(), i -> {
                    ChunkFigures chunk = chunks.get(i);
                    return ChunkMeter.measure(
                            probe.world(chunk.seed()), chunk.chunkX(), chunk.chunkZ(), Stage.MATERIALS);
                });
    }
}
