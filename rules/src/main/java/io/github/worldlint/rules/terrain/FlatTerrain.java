package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.BlockCause;
import io.github.worldlint.rules.blame.DominantTerm;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.blame.Vocabulary;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.Histogram;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Scatter;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code flat-terrain}: a noise-driven surface with no relief. */
public final class FlatTerrain extends TerrainCheck {
    public static final Threshold FLAT_RELIEF = new Threshold(
            "flat-relief",
            3,
            0,
            4064,
            "Reports below this many blocks between the 15th and the 99th percentile of the surface. Gentle "
                    + "plains have 8 or more.");
    public static final Rule RULE = new Rule("flat-terrain", Rule.Stage.PROBE, Severity.WARNING, FLAT_RELIEF)
            .silencedBy(Unplayable.rules(ClippedTerrain.RULE));

    /** With ground in fewer columns than this share, the world is islands, whose tops may be flat. */
    private static final double LEAST_GROUND = 0.9;

    private static final int PLACES = 12;
    private static final int MAX_NODES = 1000;

    /** Noises of the usual strength spread over about 1. */
    private static final double FAINT = 0.05;

    public FlatTerrain() {
        super(RULE, Intent.FLAT);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Sample sample = probe.sample();
        if (probe.kind() != TerrainKind.ORDINARY
                || sample.ofColumns(chunk -> sample.surface(chunk).count()).value() < LEAST_GROUND
                || !isFlat(probe, sample, sample.chunks())) {
            return;
        }
        sample.growTo(probe.affordable(2 * Sample.FIRST_LOOK));
        if (!isFlat(
                probe,
                sample,
                Stream.concat(sample.chunks().stream(), sample.beyond().stream())
                        .toList())) {
            return;
        }
        ChunkFigures first = sample.most(chunk -> sample.surface(chunk).count());
        Spot spot = first.spot(sample.surface(first), sample.surface(first).highestColumn());
        int relief = relief(probe, sample, sample.chunks());
        String problem = probe.dimension() + " is flat: its surface "
                + (relief == 0 ? "is level" : "varies by only " + Words.count(relief, "block")) + " in " + sample + ".";
        DensityGraph graph = DensityGraph.of(probe.worldgen(), probe.finalDensity());
        Spot above = spot.above();
        if (graph.nodes().stream().noneMatch(FlatTerrain::isNoise)) {
            Suspect suspect =
                    probe.blame().inDensity(List.of(probe.finalDensity()), "The final density reads no noise.");
            reporter.report(reporter.finding(suspect, above, problem, "Add a noise to give it relief.")
                    .withSeverity(Severity.INFO));
            return;
        }
        Optional<Suspect> removal =
                BlockCause.inColumn(probe.blame(), spot, above.pos().y());
        reporter.report(
                removal.orElseGet(() -> suspect(probe, graph, spot)),
                above,
                problem,
                (removal.isPresent()
                        ? "Keep it away from the hills."
                        : "Let the noise vary, and give it enough weight against the height gradient."));
    }

    private static boolean isFlat(ProbedDimension probe, Sample sample, List<ChunkFigures> chunks) {
        return relief(probe, sample, chunks) < probe.threshold(FLAT_RELIEF);
    }

    /** The median over the seeds, since each may have a level of its own. The lowest columns may be cave mouths. */
    private static int relief(ProbedDimension probe, Sample sample, List<ChunkFigures> chunks) {
        return probe.seeds().stream()
                .map(seed -> new Histogram(chunks.stream()
                        .filter(chunk -> chunk.seed() == seed)
                        .map(sample::surface)
                        .toList()))
                .mapToInt(heights -> heights.percentile(0.99) - heights.percentile(0.15))
                .sorted()
                .toArray()[probe.seeds().size() / 2];
    }

    private static boolean isNoise(DensityFunction node) {
        return node instanceof DensityFunction.Noise
                || node instanceof DensityFunction.Shift
                || node instanceof DensityFunction.OldBlendedNoise;
    }

    /** The node at which the variation from place to place is lost. */
    private static Suspect suspect(ProbedDimension probe, DensityGraph graph, Spot surface) {
        Blame blame = probe.blame();
        Vocabulary names = blame.vocabulary();
        IdentityHashMap<DensityFunction, Double> spreads = new IdentityHashMap<>();
        ToDoubleFunction<DensityFunction> spread =
                node -> spreads.computeIfAbsent(node, key -> spread(probe, node, surface));
        for (DensityFunction node : graph.nodes()) {
            if (node instanceof DensityFunction.Noise noise) {
                Location parameters = graph.noiseOf(node).orElseThrow().at();
                if ((blame.isEdited(node.at()) || blame.isEdited(parameters)) && spread.applyAsDouble(node) < FAINT) {
                    String evidence = "The noise " + varies(spread.applyAsDouble(node)) + " over 10,000 blocks";
                    boolean isWeak = Math.abs(graph.noiseOf(node).orElseThrow().baseAmplitude()) < 2 * FAINT;
                    boolean isMuted = graph.noiseOf(node).orElseThrow().amplitudeModifiers().stream()
                            .allMatch(modifier -> Math.abs(modifier) < 2 * FAINT);
                    return isWeak || isMuted || Math.abs(noise.xzScale()) >= FAINT
                            ? blame.among(
                                            new Suspect(
                                                    blame.field(
                                                            parameters,
                                                            isWeak
                                                                    ? names.loudness()
                                                                    : isMuted
                                                                            ? names.amplitudes()
                                                                            : names.firstOctave()),
                                                    evidence + "."),
                                            List.of(parameters, node.at()))
                                    .withNote("It is read here.", node.at())
                            : blame.among(
                                    new Suspect(
                                            blame.field(node.at(), "xz_scale"),
                                            evidence + ", since its `xz_scale` is " + Words.number(noise.xzScale())
                                                    + "."),
                                    List.of(node.at(), parameters));
                }
            }
        }
        ToDoubleFunction<DensityFunction> incoming =
                node -> graph.inputs(node).stream().mapToDouble(spread).max().orElse(0);
        return graph.nodes().stream()
                .filter(node -> blame.isEdited(node.at()))
                .limit(probe.affordable(MAX_NODES))
                .filter(node ->
                        incoming.applyAsDouble(node) > 2 * spread.applyAsDouble(node) && !scalesTheSlope(probe, node))
                .max(Comparator.comparingDouble(
                        node -> incoming.applyAsDouble(node) / (spread.applyAsDouble(node) + 1e-9)))
                .map(node -> blame.inDensity(
                        graph.pathTo(node),
                        "The input of " + blame.describe(node) + " varies by "
                                + Words.number(incoming.applyAsDouble(node)) + ", but its result "
                                + varies(spread.applyAsDouble(node)) + "."))
                .orElseGet(() -> outweighed(probe, graph, surface));
    }

    /** The noise varies as it should, so the slope is too steep for it. */
    private static Suspect outweighed(ProbedDimension probe, DensityGraph graph, Spot surface) {
        DominantTerm term = DominantTerm.find(
                probe.blame(), probe.finalDensity(), surface.atY(surface.pos().y() + 4), -1);
        if (!(term.node() instanceof DensityFunction.Constant)) {
            return term.suspect("already outweighs the noise");
        }
        DensityFunction noise =
                graph.nodes().stream().filter(FlatTerrain::isNoise).findFirst().orElseThrow();
        return probe.blame()
                .inDensity(
                        graph.pathTo(noise),
                        "The noise varies by " + Words.number(spread(probe, noise, surface))
                                + ", which is too little to move the surface.");
    }

    /** A factor on the noise and the slope alike moves no surface. */
    private static boolean scalesTheSlope(ProbedDimension probe, DensityFunction node) {
        Ranges ranges = new Ranges(probe.worldgen());
        return node instanceof DensityFunction.Binary binary
                && (binary.type() == DensityFunction.BinaryType.MUL || binary.type() == DensityFunction.BinaryType.DIV)
                && DensityGraph.of(probe.worldgen(), node).nodes().stream()
                        .anyMatch(input -> ranges.axes(input) == Ranges.Y);
    }

    private static String varies(double spread) {
        return spread == 0 ? "does not vary" : "varies by only " + Words.number(spread);
    }

    private static double spread(ProbedDimension probe, DensityFunction node, Spot surface) {
        Scatter scatter = new Scatter(surface.seed(), 5000);
        DoubleSummaryStatistics values = IntStream.range(0, PLACES)
                .mapToDouble(i -> probe.valueAt(
                        node,
                        new Spot(surface.seed(), scatter.x(i), surface.pos().y(), scatter.z(i))))
                .filter(Double::isFinite)
                .summaryStatistics();
        return Math.max(0, values.getMax() - values.getMin());
    }
}
