package io.github.worldlint.engine.density;

import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.DensityFunction.RoundingType;
import io.github.worldlint.schema.model.DensityFunction.UnaryType;

/** The float arithmetic of density functions, shared by ranges and by every way of sampling. */
final class Formulas {
    private Formulas() {}

    static float clamp(float value, float min, float max) {
        return value < min ? min : Math.min(value, max);
    }

    static float lerp(float alpha, float first, float second) {
        return first + alpha * (second - first);
    }

    /** The {@code lerp} type, which gives its ends exactly. */
    static float blend(float alpha, float first, float second) {
        if (alpha == 0) {
            return first;
        }
        return alpha == 1 ? second : lerp(alpha, first, second);
    }

    /** Strict, so that every machine gives the same bits. */
    static float pow(float base, float exponent) {
        return (float) StrictMath.pow(base, exponent);
    }

    /** The game multiplies out the small constant exponents. */
    static float powOfConstant(float base, float exponent) {
        float size = Math.abs(exponent);
        float power;
        if (size == 0.5f) {
            power = (float) Math.sqrt(base);
        } else if (size == 1) {
            power = base;
        } else if (size == 2) {
            power = base * base;
        } else if (size == 3) {
            power = base * base * base;
        } else {
            return pow(base, exponent);
        }
        return exponent < 0 ? 1 / power : power;
    }

    static float unary(UnaryType type, float v) {
        return switch (type) {
            case ABS -> Math.abs(v);
            case SQUARE -> v * v;
            case CUBE -> v * v * v;
            case SQRT -> (float) Math.sqrt(v);
            case HALF_NEGATIVE -> v > 0 ? v : v * 0.5f;
            case QUARTER_NEGATIVE -> v > 0 ? v : v * 0.25f;
            case RECIPROCAL -> 1 / v;
            case NEGATE -> -v;
            case SQUEEZE -> squeeze(v);
            case LOG -> (float) StrictMath.log(v);
            case SIGN -> Math.signum(v);
        };
    }

    static float squeeze(float value) {
        float c = clamp(value, -1, 1);
        return c / 2 - c * c * c / 24;
    }

    static float toMultiple(RoundingType type, float value, float multiple) {
        return multiple == 0 ? value : round(type, value / multiple) * multiple;
    }

    static float round(RoundingType type, float value) {
        return switch (type) {
            case FLOOR -> (float) Math.floor(value);
            case CEIL -> (float) Math.ceil(value);
            case TRUNCATE -> (float) (value > 0 ? Math.floor(value) : Math.ceil(value));
            case ROUND -> (float) Math.round(value);
        };
    }

    static float gradient(DensityFunction.Gradient gradient, int coordinate) {
        int from = gradient.fromCoordinate();
        int to = gradient.toCoordinate();
        int span = to - from;
        int offset = coordinate - from;
        int steps = switch (gradient.tiling()) {
            case CLAMP_TO_EDGE -> Math.min(Math.max(coordinate, Math.min(from, to)), Math.max(from, to)) - from;
            case REPEAT -> Math.floorMod(offset, span);
            case MIRRORED_REPEAT ->
                (Math.floorDiv(offset, span) & 1) == 0
                        ? Math.floorMod(offset, span)
                        : span - Math.floorMod(offset, span);
        };
        return gradient.fromValue() + (float) steps * ((gradient.toValue() - gradient.fromValue()) / (float) span);
    }

    static float distance(DensityFunction.DistanceToPoint point, int x, int y, int z) {
        float dx = (float) (point.x() - x);
        float dy = (float) (point.y() - y);
        float dz = (float) (point.z() - z);
        return switch (point.metric()) {
            case EUCLIDEAN -> (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
            case EUCLIDEAN_SQUARED -> dx * dx + dy * dy + dz * dz;
            case MANHATTAN -> Math.abs(dx) + Math.abs(dy) + Math.abs(dz);
            case CHEBYSHEV -> Math.max(Math.max(Math.abs(dx), Math.abs(dy)), Math.abs(dz));
        };
    }

    /** The branch of an {@code interval_select}; NaN takes the last. */
    static int interval(float[] thresholds, float value) {
        for (int i = 0; i < thresholds.length; i++) {
            if (value < thresholds[i]) {
                return i;
            }
        }
        return thresholds.length;
    }

    /** A spline beyond its end point. */
    static float extend(float value, float derivative, float location, float coordinate) {
        return derivative == 0 ? value : value + derivative * (coordinate - location);
    }
}
