package io.github.worldlint.engine.library.fable;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.random.SineTable;

/** A vector of floats: a branch's direction, or a place on it. */
record Heading(float x, float y, float z) {
    static final Heading UP = new Heading(0, 1, 0);

    Heading plus(Heading other, float times) {
        return new Heading(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    Heading times(float factor) {
        return new Heading(x * factor, y * factor, z * factor);
    }

    BlockPos block() {
        return new BlockPos((int) x, (int) y, (int) z);
    }

    String mainAxis() {
        float most = Math.max(Math.abs(y), Math.max(Math.abs(x), Math.abs(z)));
        return Math.abs(y) == most ? "y" : Math.abs(x) == most ? "x" : "z";
    }

    Heading tilted(float degrees, float towards) {
        Heading u = cross(Math.abs(unit().x) > 0.9f ? new Heading(0, 0, 1) : new Heading(1, 0, 0))
                .unit();
        return rotated(
                u.times(SineTable.CUT.cos(towards))
                        .plus(cross(u).unit(), SineTable.CUT.sin(towards))
                        .unit(),
                Math.toRadians(degrees));
    }

    /** Turned towards straight up, and no further. */
    Heading raised(float degrees) {
        Heading axis = cross(UP);
        if (axis.dot(axis) < 1e-12f) {
            return this;
        }
        return rotated(
                axis.unit(), Math.min(Math.toRadians(degrees), StrictMath.acos(Math.max(-1, Math.min(1, unit().y)))));
    }

    private Heading rotated(Heading axis, double angle) {
        float cos = (float) StrictMath.cos(angle);
        return times(cos).plus(axis.cross(this), (float) StrictMath.sin(angle)).plus(axis, axis.dot(this) * (1 - cos));
    }

    private Heading cross(Heading other) {
        return new Heading(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    private float dot(Heading other) {
        return x * other.x + y * other.y + z * other.z;
    }

    private Heading unit() {
        return times(1 / (float) Math.sqrt(dot(this)));
    }
}
