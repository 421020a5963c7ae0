package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.density.Interval;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.engine.noise.Octaves;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.CubicSpline;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.DensityFunction.Binary;
import io.github.worldlint.schema.model.DensityFunction.Unary;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ranges of density functions, both as the game infers them and as far as they are proven. The game's are no
 * proof: a noise's is an estimate, and NaN lies outside them all.
 *
 * <p>Every look-up throws {@link UnusableException} if the function reaches a document that cannot be used. That is
 * remembered like any other result, so each node is visited once however many others lead to it.
 */
final class DensityBounds {
    /** Two layers an octave, each of which stays within 1.04. */
    private static final double OCTAVE_REACH = 2.1;

    /** @param bounded whether every value lies in the widened range */
    private record Facts(boolean bounded, @Nullable UnusableException failure) {}

    private final Worldgen worldgen;
    private final Ranges declared;
    private final Ranges widened;
    private final IdentityHashMap<DensityFunction, Facts> known = new IdentityHashMap<>();

    DensityBounds(Worldgen worldgen) {
        this.worldgen = worldgen;
        declared = new Ranges(worldgen);
        widened = new Ranges(worldgen, DensityBounds::reach);
    }

    /** A magnitude that a noise cannot exceed. */
    static double reach(Octaves noise) {
        return Math.max(
                noise.declaredReach(),
                OCTAVE_REACH * noise.gain() * Arrays.stream(noise.amplitudes()).sum());
    }

    /** @throws GenerationException where the game would throw on asking for the range */
    Interval demand(DensityFunction function) {
        facts(function);
        return declared.of(function);
    }

    /** The range that the game trusts; NaI if it has none. */
    Interval declared(DensityFunction function) {
        facts(function);
        return range(declared, function);
    }

    /** A range that holds every value; NaI, with which every comparison is false, if none is proven. */
    Interval proven(DensityFunction function) {
        return facts(function).bounded() ? range(widened, function) : Interval.NAI;
    }

    private static Interval range(Ranges ranges, DensityFunction function) {
        try {
            return ranges.of(function);
        } catch (GenerationException noRange) {
            return Interval.NAI;
        }
    }

    private Facts facts(DensityFunction root) {
        Set<DensityFunction> open = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<DensityFunction> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            DensityFunction function = pending.element();
            if (known.containsKey(function)) {
                pending.pop();
                continue;
            }
            try {
                if (open.add(function)) {
                    function.inputs(worldgen).stream()
                            .filter(input -> !open.contains(input))
                            .forEach(pending::push);
                } else {
                    known.put(function, infer(function));
                }
            } catch (UnusableException failure) {
                known.put(function, new Facts(false, failure));
            }
        }
        Facts facts = Objects.requireNonNull(known.get(root));
        if (facts.failure() != null) {
            throw facts.failure();
        }
        return facts;
    }

    private Facts infer(DensityFunction function) {
        boolean bounded = true;
        for (DensityFunction input : function.inputs(worldgen)) {
            Facts facts = known.get(input);
            if (facts == null) {
                Key key = Key.of(Registry.DENSITY_FUNCTION, ((DensityFunction.Reference) function).id());
                throw new UnusableException(
                        new Obstacle(key, Obstacle.Cause.CYCLE, null, key + " lies on a cycle.", true));
            } else if (facts.failure() != null) {
                return facts;
            }
            bounded &= facts.bounded();
        }
        return new Facts(!range(widened, function).isNaI() && bounded && keepsToItsRange(function), null);
    }

    private boolean keepsToItsRange(DensityFunction function) {
        if (function instanceof Unary unary) {
            Interval input = range(widened, unary.input());
            return switch (unary.type()) {
                case SQRT -> input.lo() >= 0;
                case LOG -> input.lo() > 0;
                case RECIPROCAL -> !input.holdsZero();
                default -> true;
            };
        } else if (function instanceof Binary binary) {
            return binary.type() != DensityFunction.BinaryType.DIV
                    || !range(widened, binary.right()).holdsZero();
        } else if (function instanceof DensityFunction.Pow pow) {
            Interval base = range(widened, pow.base());
            Interval exponent = range(widened, pow.exponent());
            boolean whole = exponent.lo() == exponent.hi() && exponent.lo() % 1 == 0;
            return base.lo() > 0 || (exponent.lo() > 0 && (whole || base.lo() == 0));
        } else if (function instanceof DensityFunction.Rounding rounding) {
            return !range(widened, rounding.multiple()).holdsZero();
        }
        return !(function instanceof DensityFunction.Spline spline) || isSorted(spline.spline());
    }

    private static boolean isSorted(CubicSpline spline) {
        List<CubicSpline.Point> points = spline instanceof CubicSpline.Multipoint curve ? curve.points() : List.of();
        return IntStream.range(0, points.size())
                .allMatch(i ->
                        (i == 0 || points.get(i - 1).location() < points.get(i).location())
                                && isSorted(points.get(i).value()));
    }
}
