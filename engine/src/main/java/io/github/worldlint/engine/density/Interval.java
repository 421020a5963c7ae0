package io.github.worldlint.engine.density;

import static java.lang.Float.NEGATIVE_INFINITY;
import static java.lang.Float.POSITIVE_INFINITY;

/**
 * The game's interval arithmetic, signs of zero included. Its results are the game's estimates, not proven bounds.
 *
 * <p>{@link #NAI}, "not an interval", has NaN at both ends, so every comparison with it is false.
 */
public record Interval(float lo, float hi) {
    public static final Interval NAI = new Interval(Float.NaN, Float.NaN);
    public static final Interval ALL = new Interval(NEGATIVE_INFINITY, POSITIVE_INFINITY);

    /** A function of one float. */
    public interface Mapping {
        float apply(float value);
    }

    public static Interval exactly(float value) {
        return of(value, value);
    }

    /** NaI if either bound is NaN. */
    public static Interval of(float lo, float hi) {
        return Float.isNaN(lo) || Float.isNaN(hi) ? NAI : new Interval(lo, hi);
    }

    /** The interval between two numbers in either order, leaving out a NaN. */
    public static Interval span(float a, float b) {
        return exactly(a).hull(exactly(b));
    }

    /** A product in which zero wins over infinity. */
    static float times(float a, float b) {
        return a == 0 || b == 0 ? 0 : a * b;
    }

    public boolean isNaI() {
        return Float.isNaN(lo);
    }

    public boolean holdsZero() {
        return lo <= 0 && hi >= 0;
    }

    public Interval hull(Interval other) {
        if (isNaI() || other.isNaI()) {
            return isNaI() ? other : this;
        }
        return new Interval(Math.min(lo, other.lo), Math.max(hi, other.hi));
    }

    public Interval add(Interval other) {
        return of(lo + other.lo, hi + other.hi);
    }

    public Interval sub(Interval other) {
        return of(lo - other.hi, hi - other.lo);
    }

    public Interval mul(Interval other) {
        if (isNaI() || other.isNaI()) {
            return NAI;
        }
        return span(times(lo, other.lo), times(lo, other.hi)).hull(span(times(hi, other.lo), times(hi, other.hi)));
    }

    public Interval reciprocal() {
        if (lo == 0 && hi == 0) {
            return NAI;
        }
        if (!holdsZero()) {
            return of(1 / hi, 1 / lo);
        }
        return of(lo == 0 ? 1 / hi : NEGATIVE_INFINITY, hi == 0 ? 1 / lo : POSITIVE_INFINITY);
    }

    public Interval div(Interval other) {
        return mul(other.reciprocal());
    }

    public Interval min(Interval other) {
        return of(Math.min(lo, other.lo), Math.min(hi, other.hi));
    }

    public Interval max(Interval other) {
        return of(Math.max(lo, other.lo), Math.max(hi, other.hi));
    }

    public Interval map(Mapping mapping) {
        return isNaI() ? NAI : span(mapping.apply(lo), mapping.apply(hi));
    }

    /** Maps by a function that is even and least at zero. */
    Interval mapEven(Mapping mapping) {
        Interval ends = map(mapping);
        return holdsZero() ? new Interval(0, ends.hi) : ends;
    }

    Interval log() {
        return hi < 0 ? NAI : map(value -> (float) StrictMath.log(Math.max(value, 0f)));
    }

    Interval sign() {
        if (isNaI() || lo == hi) {
            return exactly(Math.signum(lo));
        }
        return new Interval(lo == 0 ? 0 : Math.signum(lo), hi == 0 ? 0 : Math.signum(hi));
    }

    public Interval clamp(float min, float max) {
        if (lo >= max) {
            return exactly(max);
        }
        return hi <= min ? exactly(min) : of(Math.max(lo, min), Math.min(hi, max));
    }

    /** The range of a lerp whose alpha has this range. */
    Interval lerp(Interval first, Interval second) {
        if (isNaI() || first.isNaI() || second.isNaI()) {
            return NAI;
        }
        return between(first.lo, second.lo)
                .hull(between(first.lo, second.hi))
                .hull(between(first.hi, second.lo))
                .hull(between(first.hi, second.hi));
    }

    private Interval between(float first, float second) {
        if (Float.isFinite(first) && Float.isFinite(second)) {
            return map(alpha -> first + times(alpha, second - first));
        }
        if (first == second) {
            return exactly(first);
        }
        float a = unboundedLerp(lo, first, second);
        float b = unboundedLerp(hi, first, second);
        return of(Math.min(a, b), Math.max(a, b));
    }

    private static float unboundedLerp(float alpha, float first, float second) {
        float near = times(1 - alpha, first);
        float far = times(alpha, second);
        if (!Float.isInfinite(near) || !Float.isInfinite(far)) {
            return near + far;
        }
        float rising = second > first ? POSITIVE_INFINITY : NEGATIVE_INFINITY;
        if (alpha <= 0) {
            return -rising;
        }
        return alpha >= 1 ? rising : Float.NaN;
    }
}
