package io.github.worldlint.rules.analysis;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.density.DensityExtension;
import io.github.worldlint.engine.density.Interval;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.engine.noise.Octaves;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.CubicSpline;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.DensityFunction.Binary;
import io.github.worldlint.schema.model.DensityFunction.Unary;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.NoiseParameters;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ranges of density functions, both as the game infers them and as far as they are proven. The game's are no
 * proof: a noise's is an estimate, and NaN lies outside them all.
 *
 * <p>A function that reaches an unknown one, or a document that cannot be used, has no range. Each node is visited
 * once, however many others lead to it.
 */
final class DensityBounds {
    /** Two layers an octave, each of which stays within 1.04. */
    private static final double OCTAVE_REACH = 2.1;

    /** @param bounded whether every value lies in the widened range */
    private record Facts(
            boolean bounded, boolean hasSetting, @Nullable Obstacle obstacle) {
        Facts(Obstacle obstacle) {
            this(false, false, obstacle);
        }
    }

    private final Worldgen worldgen;
    private final Consumer<Obstacle> onObstacle;
    private final Ranges declared;
    private final Ranges widened;
    private final IdentityHashMap<DensityFunction, Facts> known = new IdentityHashMap<>();

    /** @param onObstacle told each time that a range is asked of a function which reaches one */
    DensityBounds(Worldgen worldgen, Consumer<Obstacle> onObstacle) {
        this.onObstacle = onObstacle;
        this.worldgen = worldgen;
        declared = new Ranges(worldgen);
        widened = new Ranges(worldgen, DensityBounds::reach);
    }

    /** A magnitude that a noise cannot exceed. */
    static double reach(Octaves noise) {
        return Math.max(
                noise.declaredReach(),
                OCTAVE_REACH
                        * noise.gain()
                        * Arrays.stream(noise.amplitudes()).map(Math::abs).sum());
    }

    /** Where the game would throw on asking for a function's range, if it would. */
    Optional<Location> rangeFailure(DensityFunction function) {
        try {
            if (facts(function).obstacle() == null) {
                declared.of(function);
            }
            return Optional.empty();
        } catch (GenerationException failure) {
            return Optional.of(failure.at().orElse(function.at()));
        }
    }

    /** The range that the game trusts; NaI if it has none, or if a player's settings decide it. */
    Interval declared(DensityFunction function) {
        return facts(function).obstacle() == null && !facts(function).hasSetting()
                ? range(declared, function)
                : Interval.NAI;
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
        if (!known.containsKey(root)) {
            survey(root);
        }
        Facts facts = Objects.requireNonNull(known.get(root));
        if (facts.obstacle() != null) {
            onObstacle.accept(facts.obstacle());
        }
        return facts;
    }

    private void survey(DensityFunction root) {
        Set<DensityFunction> open = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<DensityFunction> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            DensityFunction function = pending.element();
            if (known.containsKey(function)) {
                pending.pop();
            } else if (open.add(function)) {
                obstacleTo(function)
                        .ifPresentOrElse(
                                obstacle -> known.put(function, new Facts(obstacle)),
                                () -> function.inputs(worldgen).stream()
                                        .filter(input -> !open.contains(input))
                                        .forEach(pending::push));
            } else {
                known.put(function, infer(function));
            }
        }
    }

    /** What keeps the engine from reading the function or the noise that a node names. */
    private Optional<Obstacle> obstacleTo(DensityFunction function) {
        if (function instanceof DensityFunction.Reference reference) {
            return worldgen.find(DensityFunction.class, reference.id()).sound().blocked();
        }
        Holder<NoiseParameters> noise = function instanceof DensityFunction.Noise sampler
                ? sampler.noise()
                : function instanceof DensityFunction.Shift shift ? shift.noise() : null;
        return noise instanceof Holder.Named<NoiseParameters> named
                ? worldgen.find(NoiseParameters.class, named.id()).sound().blocked()
                : Optional.empty();
    }

    private Facts infer(DensityFunction function) {
        boolean hasSetting = DensityExtension.has(function, DensityExtension.Trait.SETTING);
        boolean bounded = !hasSetting && !DensityExtension.has(function, DensityExtension.Trait.MAY_BE_NAN);
        for (DensityFunction input : function.inputs(worldgen)) {
            Facts facts = known.get(input);
            if (facts == null) {
                Key key = Key.of(Registry.DENSITY_FUNCTION, ((DensityFunction.Reference) function).id());
                return new Facts(new Obstacle(key, Obstacle.Cause.CYCLE, null, key + " lies on a cycle.", true));
            } else if (facts.obstacle() != null) {
                return facts;
            }
            bounded &= facts.bounded();
            hasSetting |= facts.hasSetting();
        }
        return new Facts(!range(widened, function).isNaI() && bounded && keepsToItsRange(function), hasSetting, null);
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
