package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Rule;
import io.github.worldlint.rules.Words;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.validate.DocumentNode;
import io.github.worldlint.schema.validate.NodeKind;
import java.util.List;

/** {@code unsorted-spline}: a point that does not lie to the right of the one before it. */
final class UnsortedSpline {
    private UnsortedSpline() {}

    static void check(Analysis analysis) {
        for (DocumentNode spline : analysis.nodes(NodeKind.SPLINE)) {
            List<Json> locations = spline.json().find("points").map(Json::asList).orElse(List.of()).stream()
                    .map(point -> point.get("location"))
                    .toList();
            for (int i = 1; i < locations.size(); i++) {
                if (locations.get(i).asFloat() <= locations.get(i - 1).asFloat()) {
                    analysis.report(finding(locations.get(i - 1), locations.get(i)));
                    break;
                }
            }
        }
    }

    private static Finding finding(Json previous, Json location) {
        String at = Words.number(location.asFloat());
        Finding finding = location.asFloat() == previous.asFloat()
                ? Rule.UNSORTED_SPLINE.at(
                        location.at(),
                        "Two points of this spline lie at " + at
                                + ", so the curve jumps there instead of passing through both.",
                        "Delete one, or give this one a greater location.")
                : Rule.UNSORTED_SPLINE.at(
                        location.at(),
                        "This point at " + at + " comes after one at " + Words.number(previous.asFloat())
                                + ". The game takes the points to be in ascending order, so it picks the wrong segments.",
                        "Sort the points by location.");
        return finding.withNote("The point before it", previous.at());
    }
}
