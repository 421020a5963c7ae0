package io.github.worldlint.engine.library.moredfs;

import io.github.worldlint.engine.density.DensityExtension;
import io.github.worldlint.engine.density.Ranges;
import io.github.worldlint.schema.model.DensityFunction;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The functions of More Density Functions. Where its versions differ, the first argument is the version. */
public final class MoredfsFunctions implements DensityExtension.Library {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    /** What is computed, and when version 2.0 gives its {@code error_argument} instead. */
    private record Partial(DensityExtension.Formula formula, Predicate<DensityExtension.Operands> isInvalid) {}

    @Override
    public @Nullable DensityExtension find(DensityFunction.Extension node) {
        String type = node.type().path();
        List<?> arguments = node.arguments();
        return switch (type) {
            case "x" -> DensityExtension.coordinate(Ranges.X, Integer.MAX_VALUE);
            case "z" -> DensityExtension.coordinate(Ranges.Z, Integer.MAX_VALUE);
            case "y" ->
                DensityExtension.bounded(Integer.MIN_VALUE, Integer.MAX_VALUE, DensityExtension.Operands::y)
                        .reading(Ranges.Y);
            case "polar_coords" -> angle(in -> StrictMath.atan2(in.x(), in.z())).reading(Ranges.X | Ranges.Z);
            case "vector_angle" -> angle(in -> StrictMath.atan2(in.get(0), in.get(1)));
            case "radius" ->
                DensityExtension.bounded(0, INFINITY, in -> length(in.x(), 0, in.z()))
                        .reading(Ranges.X | Ranges.Z);
            case "radius_3d" ->
                DensityExtension.bounded(0, INFINITY, in -> length(in.x(), in.y(), in.z()))
                        .reading(Ranges.XYZ);
            case "sin", "sine" -> DensityExtension.bounded(-1, 1, in -> StrictMath.sin(in.get(0)));
            case "cos" -> DensityExtension.bounded(-1, 1, in -> StrictMath.cos(in.get(0)));
            case "tan" -> DensityExtension.of(in -> StrictMath.tan(in.get(0)));
            case "asin", "acos" ->
                angle(
                                type.equals("asin") && !isOld(node)
                                        ? in -> StrictMath.asin(in.get(0))
                                        : in -> StrictMath.acos(in.get(0)))
                        .with(DensityExtension.Trait.MAY_BE_NAN);
            case "atan" -> DensityExtension.rising(StrictMath::atan);
            case "cbrt" -> DensityExtension.rising(StrictMath::cbrt);
            case "sinh" -> DensityExtension.rising(StrictMath::sinh);
            case "tanh" -> DensityExtension.rising(StrictMath::tanh);
            case "cosh" -> DensityExtension.bounded(1, INFINITY, in -> StrictMath.cosh(in.get(0)));
            case "round" -> DensityExtension.rising(value -> Math.floor(value + 0.5));
            case "sigmoid" -> DensityExtension.rising(value -> 1 / (1 + StrictMath.exp(-value)));
            case "mod" -> DensityExtension.of(in -> in.get(0) - in.get(1) * Math.floor(in.get(0) / in.get(1)));
            case "or_else" -> DensityExtension.of(in -> in.get(Double.isFinite(in.get(0)) ? 0 : 1));
            case "shift", "shift_df" -> DensityExtension.moving(in -> in.moved(in.get(1), in.get(2), in.get(3)));
            case "gradient_magnitude", "derivative" -> Slopes.of(arguments, type.equals("derivative"));
            case "value_noise" -> ValueNoise.of(arguments, isOld(node));
            default -> partial(node);
        };
    }

    private static boolean isOld(DensityFunction.Extension node) {
        return !node.arguments().isEmpty() && node.arguments().get(0).equals("2.0");
    }

    private static DensityExtension angle(DensityExtension.Formula formula) {
        return DensityExtension.bounded(-Math.PI, Math.PI, formula);
    }

    static double length(double x, double y, double z) {
        return StrictMath.sqrt(x * x + y * y + z * z);
    }

    /** In 2.0 the last child is the {@code error_argument}, and further arguments are the upper and the lower limit. */
    private static @Nullable DensityExtension partial(DensityFunction.Extension node) {
        Partial partial = partial(node.type().path());
        if (partial == null || !isOld(node)) {
            return partial == null ? null : DensityExtension.of(partial.formula());
        }
        int error = node.children().size() - 1;
        boolean isLimited = node.arguments().size() > 1;
        double hi = isLimited ? (Double) node.arguments().get(1) : INFINITY;
        double lo = isLimited ? (Double) node.arguments().get(2) : -INFINITY;
        boolean isPower = node.type().path().equals("power");
        return DensityExtension.of(in -> {
            if (partial.isInvalid().test(in)) {
                return in.get(error);
            }
            double value = partial.formula().at(in);
            return isPower && (in.get(1) == 0 || in.get(1) == 1) ? value : Math.max(Math.min(value, hi), lo);
        });
    }

    private static @Nullable Partial partial(String type) {
        return switch (type) {
            case "div" -> new Partial(in -> in.get(0) / in.get(1), in -> in.get(1) == 0);
            case "reciprocal" -> new Partial(in -> 1 / in.get(0), in -> in.get(0) == 0);
            case "floor_div" -> ofFloors(Math::floorDiv);
            case "floor_mod" -> ofFloors(Math::floorMod);
            case "rem", "remainder" -> new Partial(in -> in.get(0) % in.get(1), in -> in.get(1) == 0);
            case "ieee_rem" -> new Partial(in -> StrictMath.IEEEremainder(in.get(0), in.get(1)), in -> in.get(1) == 0);
            case "sqrt" -> new Partial(in -> StrictMath.sqrt(in.get(0)), in -> in.get(0) < 0);
            case "ln" -> logarithm(StrictMath::log);
            case "log2" -> logarithm(value -> StrictMath.log(value) / StrictMath.log(2));
            case "log2_floor" -> logarithm(value -> value > 0 ? Math.getExponent(value) : Double.NaN);
            case "log" ->
                new Partial(
                        in -> StrictMath.log(in.get(0)) / StrictMath.log(in.get(1)),
                        in -> in.get(0) <= 0 || in.get(1) <= 0 || in.get(1) == 1);
            case "power" ->
                new Partial(
                        in -> StrictMath.pow(in.get(0), in.get(1)),
                        in -> Double.isNaN(StrictMath.pow(in.get(0), in.get(1))));
            default -> null;
        };
    }

    private static Partial logarithm(DoubleUnaryOperator function) {
        return new Partial(in -> function.applyAsDouble(in.get(0)), in -> in.get(0) <= 0);
    }

    private static Partial ofFloors(IntBinaryOperator function) {
        Predicate<DensityExtension.Operands> isInvalid = in -> (int) Math.floor(in.get(1)) == 0;
        return new Partial(
                in -> isInvalid.test(in)
                        ? Double.NaN
                        : function.applyAsInt((int) Math.floor(in.get(0)), (int) Math.floor(in.get(1))),
                isInvalid);
    }
}
