package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.Volume;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Worldgen;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** One dimension under judgement: its worlds, its options, and the wording that all its findings share. */
final class ProbeContext {
    private static final List<Long> DEFAULT_SEEDS = List.of(1L, 2L, 3L);

    /** Samples shrink for dimensions that take more than this multiple of vanilla's work. */
    private static final double FULL_EFFORT_RATIO = 3;

    private final LoadedStack stack;
    private final StackDimension dimension;
    private final Options options;
    private final Blame blame;
    private final Map<Long, World> worlds = new HashMap<>();
    private double workRatio = -1;

    ProbeContext(LoadedStack stack, StackDimension dimension, Options options) {
        this.stack = stack;
        this.dimension = dimension;
        this.options = options;
        this.blame = new Blame(stack, dimension);
    }

    StackDimension dimension() {
        return dimension;
    }

    Dimension definition() {
        return dimension.definition();
    }

    Worldgen worldgen() {
        return stack.worldgen();
    }

    Options options() {
        return options;
    }

    Blame blame() {
        return blame;
    }

    List<Long> seeds() {
        return options.seeds().isEmpty()
                ? DEFAULT_SEEDS
                : options.seeds().stream().distinct().toList();
    }

    /** The chosen seeds, or else as many of our own as are wanted, for verdicts that turn on one place per seed. */
    List<Long> seeds(int wanted) {
        return options.seeds().isEmpty()
                ? LongStream.rangeClosed(1, wanted).boxed().toList()
                : seeds();
    }

    synchronized World world(long seed) {
        return worlds.computeIfAbsent(seed, key -> World.of(worldgen(), definition(), seed));
    }

    World world(Spot spot) {
        return world(spot.seed());
    }

    World firstWorld() {
        return world(seeds().get(0));
    }

    Heights heights() {
        return firstWorld().heights();
    }

    /** Only for a noise generator. */
    NoiseSettings settings() {
        return firstWorld().settings().orElseThrow();
    }

    DensityFunction finalDensity() {
        return settings().router().finalDensity();
    }

    boolean hasCeiling() {
        return definition().type().resolve(worldgen()::dimensionType).hasCeiling();
    }

    boolean intends(Intent intent) {
        return options.intends(dimension.id(), intent);
    }

    double threshold(Threshold threshold) {
        return options.threshold(threshold);
    }

    /** The game's work for a chunk, as a multiple of the vanilla overworld's. */
    double workRatio() {
        if (workRatio < 0) {
            workRatio = guarded(() -> SlowGeneration.ratio(this));
        }
        return workRatio;
    }

    /** As much of a sample as keeps the work in bounds. */
    int affordable(int wanted) {
        return (int) Math.ceil(wanted * Math.min(1, FULL_EFFORT_RATIO / workRatio()));
    }

    float valueAt(DensityFunction function, Spot spot) {
        return world(spot).trace(function, spot.pos()).value();
    }

    /** The values of a spot's column, over the height of the fill. */
    float[] column(DensityFunction function, Spot spot) {
        Heights heights = heights();
        return world(spot)
                .sample(
                        function,
                        Volume.ofBlocks(
                                1,
                                heights.fillHeight(),
                                1,
                                spot.pos().x(),
                                heights.fillMin(),
                                spot.pos().z()));
    }

    /** @throws GenerationFailure if the engine cannot go on */
    <T> T guarded(Supplier<T> work) {
        return GenerationFailure.guard(new Spot(seeds().get(0), 0, 64, 0), work);
    }

    Finding finding(Rule rule, Suspect suspect, Spot spot, String problem, String remedy) {
        String evidence = suspect.evidence().isEmpty() ? "" : " " + suspect.evidence();
        Finding finding = rule.at(suspect.at(), problem + evidence, remedy + " " + spot.directions(dimension.id()))
                .withSubject(dimension.toString());
        for (Finding.Note note : suspect.notes()) {
            finding = finding.withNote(note.text(), note.at());
        }
        return finding;
    }

    /** The sentence that tells how to declare an intent. */
    String unlessMeant(Intent intent) {
        return " If it is meant, put `intent = [\"" + intent + "\"]` under `[dimensions.\"" + dimension.id()
                + "\"]` in worldlint.toml.";
    }
}
