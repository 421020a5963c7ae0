package io.github.worldlint.linter.diff;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.linter.html.Axes;
import io.github.worldlint.linter.picture.Area;
import io.github.worldlint.rules.compare.SampledStart;
import io.github.worldlint.rules.compare.StartShift;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Where the starts of one seed stayed, went and came, from above. */
record StartChart(String caption, List<Dot> dots, Axes axes) {
    private static final int SIDE = 200;

    /** @param x in pixels of the chart, like {@code y} */
    record Dot(String fate, int x, int y, String title) {}

    /** Empty if none came or went. */
    static Optional<StartChart> of(StartShift shift) {
        return Stream.concat(shift.came().stream(), shift.went().stream())
                .findFirst()
                .map(first -> of(shift, first.seed()));
    }

    private static StartChart of(StartShift shift, long seed) {
        int reach = Stream.of(shift.kept(), shift.went(), shift.came())
                .flatMap(List::stream)
                .filter(start -> start.seed() == seed)
                .map(start -> start.place().at())
                .mapToInt(at -> Math.max(Math.abs(at.x()), Math.abs(at.z())))
                .max()
                .orElseThrow();
        int scale = reach * 11 / 5 / SIDE + 1;
        List<Dot> dots = new ArrayList<>();
        BiConsumer<String, List<SampledStart>> add = (fate, starts) -> starts.stream()
                .filter(start -> start.seed() == seed)
                .forEach(start -> {
                    BlockPos at = start.place().at();
                    dots.add(new Dot(
                            fate,
                            SIDE / 2 + at.x() / scale,
                            SIDE / 2 + at.z() / scale,
                            Words.name(start.structure()) + " " + fate + ": x " + at.x() + ", z " + at.z()));
                });
        add.accept("stayed", shift.kept());
        add.accept("went", shift.went());
        add.accept("came", shift.came());
        return new StartChart(
                "The sampled starts under seed " + seed + ", north up.",
                dots,
                Axes.of(new Area(-SIDE / 2 * scale, -SIDE / 2 * scale, SIDE, SIDE, scale)));
    }
}
