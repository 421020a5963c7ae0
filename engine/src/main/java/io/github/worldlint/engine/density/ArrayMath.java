package io.github.worldlint.engine.density;

import io.github.worldlint.schema.model.DensityFunction;

/** The commonest operations as one tight loop each, which the JIT compiler can vectorise. */
final class ArrayMath {
    private ArrayMath() {}

    static void unary(DensityFunction.UnaryType type, float[] in, float[] out, int count) {
        switch (type) {
            case ABS -> {
                for (int i = 0; i < count; i++) {
                    out[i] = Math.abs(in[i]);
                }
            }
            case SQUEEZE -> {
                for (int i = 0; i < count; i++) {
                    out[i] = Formulas.squeeze(in[i]);
                }
            }
            default -> {
                for (int i = 0; i < count; i++) {
                    out[i] = Formulas.unary(type, in[i]);
                }
            }
        }
    }

    static void binary(DensityFunction.BinaryType type, float[] left, float[] right, float[] out, int count) {
        switch (type) {
            case ADD -> {
                for (int i = 0; i < count; i++) {
                    out[i] = left[i] + right[i];
                }
            }
            case SUB -> {
                for (int i = 0; i < count; i++) {
                    out[i] = left[i] - right[i];
                }
            }
            case MUL -> {
                for (int i = 0; i < count; i++) {
                    out[i] = left[i] * right[i];
                }
            }
            case DIV -> {
                for (int i = 0; i < count; i++) {
                    out[i] = left[i] / right[i];
                }
            }
            case MIN -> {
                for (int i = 0; i < count; i++) {
                    out[i] = right[i] < left[i] ? right[i] : left[i];
                }
            }
            case MAX -> {
                for (int i = 0; i < count; i++) {
                    out[i] = right[i] > left[i] ? right[i] : left[i];
                }
            }
        }
    }
}
