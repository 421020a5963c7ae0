package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.support.Reads;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Lets the search for mobs go on with the worlds, biomes and terrain that the search for features has found. */
public final class SharedDimensions {
    private record Shared(ProbedDimension probe, Reads.Trail reads) {}

    private final Map<StackDimension, Shared> dimensions = new HashMap<>();

    <T> T search(StackDimension dimension, Supplier<ProbedDimension> fresh, Function<ProbedDimension, T> search) {
        Shared shared = dimensions.computeIfAbsent(dimension, first -> new Shared(fresh.get(), new Reads.Trail()));
        return shared.reads().follow(() -> search.apply(shared.probe()));
    }
}
