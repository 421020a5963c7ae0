package io.github.worldlint.engine.density;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.noise.Octaves;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The range and axes that the game infers for each density function, which need no seed. Each node is visited once,
 * without recursion, however long the chains of references are. Safe to share between threads.
 */
public final class Ranges {
    public static final int X = 1;
    public static final int Y = 2;
    public static final int Z = 4;
    public static final int XYZ = X | Y | Z;

    /** A range that the game throws on is harmless until something asks for it, so the failure is kept. */
    record Facts(Interval range, @Nullable GenerationException failure, int axes, int depth, boolean isKnown) {}

    private final Worldgen worldgen;
    private final Function<Id, NoiseParameters> noises;
    private final ToDoubleFunction<Octaves> noiseReach;
    private final IdentityHashMap<DensityFunction, Facts> known = new IdentityHashMap<>();

    public Ranges(Worldgen worldgen) {
        this(worldgen, Octaves::declaredReach);
    }

    /** With another greatest magnitude for each noise than the game's estimate, such as a proven one. */
    public Ranges(Worldgen worldgen, ToDoubleFunction<Octaves> noiseReach) {
        this(worldgen, worldgen::noise, noiseReach);
    }

    Ranges(Worldgen worldgen, Function<Id, NoiseParameters> noises, ToDoubleFunction<Octaves> noiseReach) {
        this.worldgen = worldgen;
        this.noises = noises;
        this.noiseReach = noiseReach;
    }

    /** @throws GenerationException if a bound is NaN, on which the game throws, or the references form a cycle */
    public Interval of(DensityFunction function) {
        Facts facts = facts(function);
        if (facts.failure() != null) {
            throw facts.failure();
        }
        return facts.range();
    }

    /** False if it is computed from a faulty node or a mod's. Its range is then NaI, which says nothing of its values. */
    public boolean isKnown(DensityFunction function) {
        return facts(function).isKnown();
    }

    /** The axes that the value depends on, as a mask of {@link #X}, {@link #Y} and {@link #Z}. */
    public int axes(DensityFunction function) {
        return facts(function).axes();
    }

    /** The number of nodes on the longest path down from this one, references included. */
    int depth(DensityFunction function) {
        return facts(function).depth();
    }

    synchronized Facts facts(DensityFunction root) {
        Facts facts = known.get(root);
        if (facts != null) {
            return facts;
        }
        Set<DensityFunction> open = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<DensityFunction> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            DensityFunction function = pending.element();
            if (known.containsKey(function)) {
                pending.pop();
            } else if (open.add(function)) {
                for (DensityFunction input : function.inputs(worldgen)) {
                    if (open.contains(input)) {
                        throw new GenerationException(function.at(), "This density function refers to itself.");
                    }
                    pending.push(input);
                }
            } else {
                known.put(function, infer(function));
                open.remove(function);
            }
        }
        return Objects.requireNonNull(known.get(root));
    }

    private Facts infer(DensityFunction function) {
        int axes = 0;
        int depth = 0;
        boolean isKnown = true;
        for (DensityFunction input : function.inputs(worldgen)) {
            Facts below = facts(input);
            axes |= below.axes();
            depth = Math.max(depth, below.depth());
            isKnown &= below.isKnown();
        }
        NodeRange node = new NodeRange(this, worldgen);
        NodeRange.Estimate estimate = function.accept(node);
        isKnown &= node.isKnown();
        GenerationException failure = isKnown ? node.failure() : null;
        return new Facts(
                isKnown && failure == null ? estimate.range() : Interval.NAI,
                failure,
                (axes | estimate.addedAxes()) & ~estimate.droppedAxes(),
                depth + 1,
                isKnown);
    }

    /** The range of a noise's values. */
    Interval of(Holder<NoiseParameters> noise) {
        float reach = (float) noiseReach.applyAsDouble(Octaves.of(noise.resolve(noises)));
        return new Interval(-reach, reach);
    }

    static int mask(DensityFunction.Axis axis) {
        return 1 << axis.ordinal();
    }
}
