package io.github.worldlint.engine.density;

import static java.lang.Float.POSITIVE_INFINITY;

/** The game's range for {@code pow}. */
final class PowerRange {
    private PowerRange() {}

    static Interval of(Interval base, Interval exponent) {
        if (base.isNaI() || exponent.isNaI()) {
            return Interval.NAI;
        }
        Interval range = ofOne(base.lo(), exponent);
        if (base.lo() == base.hi()) {
            return range;
        }
        range = range.hull(ofOne(base.hi(), exponent));
        if (base.holdsZero() && base.hi() > 0) {
            range = range.hull(ofOne(0f, exponent));
        }
        return base.holdsZero() && base.lo() < 0 ? range.hull(ofOne(-0f, exponent)) : range;
    }

    private static Interval ofOne(float base, Interval exponent) {
        float c = exponent.lo();
        float d = exponent.hi();
        if (c == d) {
            return Interval.exactly(Formulas.pow(base, c));
        }
        if (base == 0) {
            return ofZero(c, d).mul(Interval.exactly(Math.copySign(1, base)));
        }
        if (base == 1) {
            return Interval.exactly(1);
        }
        // An infinite exponent takes a positive base to 0 or infinity, which is the bound wanted.
        return base > 0 ? exponent.map(power -> Formulas.pow(base, power)) : ofNegative(base, c, d);
    }

    private static Interval ofZero(float c, float d) {
        if (d < 0 || c > 0) {
            return Interval.exactly(d < 0 ? POSITIVE_INFINITY : 0);
        }
        return new Interval(d == 0 ? 1 : 0, c == 0 ? 1 : POSITIVE_INFINITY);
    }

    /** Only whole exponents give a number, and the extremes lie at the two outermost on each side. */
    private static Interval ofNegative(float base, float c, float d) {
        float m = (float) Math.ceil(c);
        float n = (float) Math.floor(d);
        if (n < m) {
            return Interval.NAI;
        }
        Interval range = Interval.span(Formulas.pow(base, m), Formulas.pow(base, n));
        if (Float.isInfinite(m)) {
            range = range.hull(Interval.exactly(-Formulas.pow(base, m)));
        } else if (m + 1 < n) {
            range = range.hull(Interval.exactly(Formulas.pow(base, m + 1)));
        }
        if (Float.isInfinite(n)) {
            return range.hull(Interval.exactly(-Formulas.pow(base, n)));
        }
        return n - 1 > m ? range.hull(Interval.exactly(Formulas.pow(base, n - 1))) : range;
    }
}
