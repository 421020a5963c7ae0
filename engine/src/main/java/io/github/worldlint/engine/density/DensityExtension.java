package io.github.worldlint.engine.density;

import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.LibraryCode;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic of one node of a mod library's type. It is computed in double and rounded once.
 *
 * @param range from those of the children. It must hold every value but NaN, since {@code min} and {@code max} trust it
 * @param ownAxes the axes that it depends on besides its children's, as in {@link Ranges#axes}
 */
public record DensityExtension(
        Formula formula, Function<List<Interval>, Interval> range, int ownAxes, Set<Trait> traits) {
    /** A library's density functions. {@link LibraryCode} finds it as the part {@code Functions}. */
    public interface Library {
        @Nullable
        DensityExtension find(DensityFunction.Extension node);
    }

    /** It must depend on its operands alone, since threads share it. */
    public interface Formula {
        double at(Operands in);
    }

    /** One block, and the children's values there. */
    public interface Operands {
        int x();

        int y();

        int z();

        long seed();

        double get(int child);

        /** The first child's point value at any block. Only with {@link Trait#MOVES}. */
        double first(int x, int y, int z);

        /** Whether the block is one of a volume. Only with {@link Trait#DIFFERS_BY_VOLUME}. */
        boolean isInVolume();

        /** Counts work, for a formula whose cost grows with a field. */
        void charge(long steps);

        /** A moved sample: each shift is cut toward zero. */
        default double moved(double shiftX, double shiftY, double shiftZ) {
            return first(x() + (int) shiftX, y() + (int) shiftY, z() + (int) shiftZ);
        }
    }

    public enum Trait {
        /** It reads its first child at other blocks, and not at its own. */
        MOVES,
        DIFFERS_BY_VOLUME,
        /** Its range proves nothing, since some finite operands give NaN. */
        MAY_BE_NAN,
        /** It is a constant that a player can change, so its range proves nothing about the pack. */
        SETTING
    }

    /** Null if no library has the node's type. */
    public static @Nullable DensityExtension find(DensityFunction.Extension node) {
        return LibraryCode.find(node.type().namespace(), "Functions", Library.class)
                .map(library -> library.find(node))
                .orElse(null);
    }

    public static boolean has(DensityFunction node, Trait trait) {
        DensityExtension extension = node instanceof DensityFunction.Extension own ? find(own) : null;
        return extension != null && extension.traits.contains(trait);
    }

    /** With no known range. */
    public static DensityExtension of(Formula formula) {
        return new DensityExtension(formula, children -> Interval.ALL, 0, Set.of(Trait.MAY_BE_NAN));
    }

    public static DensityExtension bounded(double lo, double hi, Formula formula) {
        return new DensityExtension(formula, children -> Interval.of((float) lo, (float) hi), 0, Set.of());
    }

    /** A function of one child that never falls as the child rises. */
    public static DensityExtension rising(DoubleUnaryOperator function) {
        return new DensityExtension(
                in -> function.applyAsDouble(in.get(0)),
                children -> children.get(0).map(value -> (float) function.applyAsDouble(value)),
                0,
                Set.of());
    }

    /** Its value is that of its first child at another block. */
    public static DensityExtension moving(Formula formula) {
        return new DensityExtension(formula, children -> children.get(0), 0, Set.of(Trait.MOVES));
    }

    public static DensityExtension setting(double value) {
        return bounded(value, value, in -> value).with(Trait.SETTING);
    }

    /** The block's x or z, held within a limit. */
    public static DensityExtension coordinate(int axis, int limit) {
        return bounded(-limit, limit, in -> Math.max(-limit, Math.min(limit, axis == Ranges.X ? in.x() : in.z())))
                .reading(axis);
    }

    public DensityExtension reading(int axes) {
        return new DensityExtension(formula, range, axes, traits);
    }

    public DensityExtension with(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return new DensityExtension(formula, range, ownAxes, more);
    }
}
