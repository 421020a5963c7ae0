package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.engine.noise.Octaves;
import io.github.worldlint.engine.noise.SeededNoises;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Worldgen;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prepares density functions for one seed. Those prepared together share their caches. Safe to share between threads. */
public final class Samplers {
    /** Vanilla's deepest path has under 40 nodes. Sampling recurses, so this keeps it within a small thread stack. */
    private static final int MAX_DEPTH = 600;

    final SeededNoises noises;
    final Heights heights;
    private final Ranges ranges;
    private final Worldgen worldgen;
    private final NoiseSettings.@Nullable SharedSampling sampling;
    private final NodeInterner interner = new NodeInterner();

    /** By the interner's number and the use. */
    private final Map<Integer, Sampler> built = new HashMap<>();

    private final IdentityHashMap<Sampler, @Nullable Sampler[]> slices = new IdentityHashMap<>();
    private final IdentityHashMap<DensityFunction, Use> roots = new IdentityHashMap<>();
    private @Nullable Uses uses;
    private int caches;
    private int sliceCount;

    /**
     * @param sampling null from 26.3, where no function depends on the settings that reach it
     * @param heights what anchors resolve against
     */
    public Samplers(
            Worldgen worldgen, SeededNoises noises, NoiseSettings.@Nullable SharedSampling sampling, Heights heights) {
        this.heights = heights;
        this.worldgen = worldgen;
        this.noises = noises;
        this.sampling = sampling;
        this.ranges = new Ranges(worldgen, noises::densityParameters, Octaves::declaredReach);
    }

    /**
     * Prepares a function that generation samples.
     *
     * @throws GenerationException where the game throws as it sets up the dimension
     */
    public synchronized Sampler prepare(DensityFunction function, Use use) {
        Sampler sampler = root(function, use);
        roots.merge(function, use, Use::or);
        uses = null;
        return sampler;
    }

    /** Any function, or any node inside one, as generation samples it. */
    public Sampler asUsed(DensityFunction function) {
        return root(function, useOf(function));
    }

    synchronized Use useOf(DensityFunction function) {
        if (sampling == null) {
            return Use.LOOKUP;
        }
        uses = uses != null ? uses : new Uses(worldgen, roots);
        return uses.of(function);
    }

    synchronized Sampler root(DensityFunction function, Use use) {
        if (ranges.depth(function) > MAX_DEPTH) {
            throw new WorkLimitException(
                    function.at(),
                    "This density function nests " + ranges.depth(function) + " nodes deep, and the limit is "
                            + MAX_DEPTH + ".");
        }
        return within(Ranges.XYZ, function, sampling == null ? Use.LOOKUP : use);
    }

    /** The node with the cells that it has in this use; null where it passes its input through. */
    DensityFunction.@Nullable Interpolated withCells(DensityFunction.Interpolated node, Use use) {
        if (node.hasOwnCells()) {
            return node;
        }
        return sampling == null || use != Use.FILL
                ? null
                : new DensityFunction.Interpolated(
                        node.at(), node.input(), sampling.cellSizeXz(), sampling.cellSizeY());
    }

    /** A range that the game asks for as it prepares. With shared sampling it did not throw on a NaN bound. */
    Interval demandRange(DensityFunction function) {
        return sampling == null ? ranges.of(function) : ranges.facts(function).range();
    }

    boolean hasAxisY(DensityFunction function) {
        return (ranges.axes(function) & Ranges.Y) != 0;
    }

    int nextSlice() {
        return sliceCount++;
    }

    int nextCache() {
        return caches++;
    }

    DensityFunction resolve(DensityFunction function) {
        DensityFunction target = function;
        while (target instanceof DensityFunction.Reference reference) {
            target = worldgen.densityFunction(reference.id());
        }
        return target;
    }

    /** The game pins to 0 each axis that the parent has and the function lacks. */
    Sampler within(int outerAxes, DensityFunction written, Use use) {
        DensityFunction function = resolve(written);
        int number = 2 * interner.of(function) + use.ordinal();
        Sampler sampler = built.get(number);
        if (sampler == null) {
            sampler = function.accept(new NodeSampler(this, ranges.axes(function), use));
            built.put(number, sampler);
        }
        int missing = outerAxes & ~ranges.axes(function);
        for (DensityFunction link = function;
                link instanceof DensityFunction.Slice slice;
                link = resolve(slice.input())) {
            missing &= ~Ranges.mask(slice.axis());
        }
        if (missing == 0
                || function instanceof DensityFunction.Constant
                || function instanceof DensityFunction.Gradient) {
            return sampler;
        }
        @Nullable Sampler[] byAxes = slices.computeIfAbsent(sampler, key -> new Sampler[Ranges.XYZ + 1]);
        Sampler slice = byAxes[missing];
        if (slice == null) {
            slice = new SliceSampler(function, sampler, missing, 0, nextSlice());
            byAxes[missing] = slice;
        }
        return slice;
    }
}
