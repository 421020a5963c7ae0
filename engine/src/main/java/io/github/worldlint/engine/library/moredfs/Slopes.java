package io.github.worldlint.engine.library.moredfs;

import io.github.worldlint.engine.density.DensityExtension;
import java.util.Arrays;
import java.util.List;

/** The types {@code gradient_magnitude} and {@code derivative}, which take central differences. */
final class Slopes {
    private Slopes() {}

    /** @param arguments the steps on x, y and z, which are 0 where absent, and then the direction */
    static DensityExtension of(List<?> arguments, boolean isDirected) {
        double[] numbers = arguments.stream().mapToDouble(Double.class::cast).toArray();
        DensityExtension.Formula formula;
        if (isDirected) {
            double length = MoredfsFunctions.length(numbers[3], numbers[4], numbers[5]);
            formula = in -> (along(in, numbers, 0) * numbers[3]
                            + along(in, numbers, 1) * numbers[4]
                            + along(in, numbers, 2) * numbers[5])
                    / length;
        } else if (Arrays.stream(numbers).filter(step -> step != 0).count() == 1) {
            formula = in -> along(in, numbers, 0) + along(in, numbers, 1) + along(in, numbers, 2);
        } else {
            formula =
                    in -> MoredfsFunctions.length(along(in, numbers, 0), along(in, numbers, 1), along(in, numbers, 2));
        }
        return DensityExtension.of(formula).with(DensityExtension.Trait.MOVES);
    }

    private static double along(DensityExtension.Operands in, double[] steps, int axis) {
        int step = (int) steps[axis];
        int x = axis == 0 ? step : 0;
        int y = axis == 1 ? step : 0;
        int z = axis == 2 ? step : 0;
        return step == 0 ? 0 : (in.moved(x, y, z) - in.moved(-x, -y, -z)) / (2.0 * step);
    }
}
