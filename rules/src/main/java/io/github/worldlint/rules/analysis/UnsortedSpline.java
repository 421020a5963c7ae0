package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.support.Words;
import java.util.List;

/** {@code unsorted-spline}: a point that does not lie to the right of the one before it. */
public final class UnsortedSpline {
    public static final Rule RULE = new Rule("unsorted-spline", Rule.Stage.ANALYSIS, Severity.WARNING);

    private UnsortedSpline() {}

    static void check(Analysis analysis) {
        for (Document document : analysis.checked()) {
            // The order of the points can be told even if the coordinate is a mod's or a value is at fault.
            document.nodes().stream()
                    .filter(node -> node.kind() == NodeKind.SPLINE)
                    .forEach(spline -> check(analysis, spline.json()));
        }
    }

    private static void check(Analysis analysis, Json spline) {
        List<Json> locations =
                spline.find("points").filter(Json.Arr.class::isInstance).map(Json::asList).orElse(List.of()).stream()
                        .flatMap(point -> point.find("location").filter(Json.Num.class::isInstance).stream())
                        .toList();
        for (int i = 1; i < locations.size(); i++) {
            if (locations.get(i).asFloat() <= locations.get(i - 1).asFloat()) {
                analysis.report(finding(locations.get(i - 1), locations.get(i)));
                return;
            }
        }
    }

    private static Finding finding(Json previous, Json location) {
        String at = Words.number(location.asFloat());
        Finding finding = location.asFloat() == previous.asFloat()
                ? RULE.at(
                        location.at(),
                        "Two points of this spline lie at " + at
                                + ", so the curve jumps there instead of passing through both.",
                        "Delete one, or give this one a greater location.")
                : RULE.at(
                        location.at(),
                        "This point at " + at + " comes after one at " + Words.number(previous.asFloat())
                                + ". The game takes the points to be in ascending order, so it picks the wrong segments.",
                        "Sort the points by location.");
        return finding.withNote("The point before it", previous.at());
    }
}
