package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.JsonContent;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.WrittenNodes;
import io.github.worldlint.schema.model.CubicSpline;
import io.github.worldlint.schema.model.CubicSpline.Point;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.support.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** {@code unsorted-spline}: a point that does not lie to the right of the one before it. */
public final class UnsortedSpline implements Check<DocumentContext> {
    public static final Rule RULE = new Rule("unsorted-spline", Rule.Stage.ANALYSIS, Severity.WARNING);

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(DocumentContext context, Reporter reporter) {
        context.forEachDensityFunction(function -> {
            if (function instanceof DensityFunction.Spline spline) {
                check(context, spline.spline(), reporter);
            }
        });
    }

    private static void check(DocumentContext context, CubicSpline spline, Reporter reporter) {
        List<Point> points = spline instanceof CubicSpline.Multipoint curve ? curve.points() : List.of();
        IntStream.range(1, points.size())
                .filter(i -> points.get(i).location() <= points.get(i - 1).location()
                        && !isStep(context.document(), points, i))
                .findFirst()
                .ifPresent(i -> reporter.report(
                        withSorting(finding(context.nodes(), points.get(i - 1), points.get(i)), points)));
        points.forEach(point -> check(context, point.value(), reporter));
    }

    /** Two values at one location are meant as a step if the curve runs level up to it or on from it. */
    private static boolean isStep(Document document, List<Point> points, int second) {
        return points.get(second).location() == points.get(second - 1).location()
                && !hasSameValue(document, points.get(second - 1), points.get(second))
                && (isLevel(document, points, second - 2) || isLevel(document, points, second));
    }

    private static boolean isLevel(Document document, List<Point> points, int from) {
        return from >= 0
                && from + 1 < points.size()
                && points.get(from).location() < points.get(from + 1).location()
                && hasSameValue(document, points.get(from), points.get(from + 1));
    }

    private static boolean hasSameValue(Document document, Point one, Point other) {
        return document.valueAt(one.value().at())
                .map(JsonContent::of)
                .equals(document.valueAt(other.value().at()).map(JsonContent::of));
    }

    private static Finding finding(WrittenNodes nodes, Point previous, Point point) {
        Location place = nodes.placeOf(point, "location");
        String at = Words.number(point.location());
        Finding finding = point.location() == previous.location()
                ? RULE.at(
                        place,
                        "Two points of this spline lie at " + at + ", so the curve cannot pass through both.",
                        "Delete one, or give this one a greater location.")
                : RULE.at(
                        place,
                        "This point at " + at + " comes after one at " + Words.number(previous.location())
                                + ". The game takes the points to be in ascending order, so it picks the wrong segments.",
                        "Sort the points by location.");
        return finding.withNote("The point before it", nodes.placeOf(previous, "location"));
    }

    /** Sorting does not part two points at one location. */
    private static Finding withSorting(Finding finding, List<Point> points) {
        // Adding zero makes -0.0 equal to 0.0.
        if (points.stream().map(point -> point.location() + 0f).distinct().count() < points.size()) {
            return finding;
        }
        List<Location> sorted = points.stream()
                .sorted(Comparator.comparing(Point::location))
                .map(Point::at)
                .toList();
        return finding.withFix(new Fix(
                "Sort the points",
                false,
                TextFixes.reorder(points.stream().map(Point::at).toList(), sorted)));
    }
}
