package io.github.worldlint.rules.analysis;

import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.decode.Values;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.VerticalAnchor;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.DocumentNode;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** {@code empty-range}: a lower end that lies above its upper end. */
public final class EmptyRange {
    public static final Rule RULE = new Rule("empty-range", Rule.Stage.ANALYSIS, Severity.WARNING);

    private static final String MIN = "min_inclusive";
    private static final String MAX = "max_inclusive";

    private final Analysis analysis;

    private EmptyRange(Analysis analysis) {
        this.analysis = analysis;
    }

    static void check(Analysis analysis) {
        EmptyRange rule = new EmptyRange(analysis);
        for (Document document : analysis.checked()) {
            for (DocumentNode node : document.nodes()) {
                // A choice's two limits can be compared whatever its functions hold.
                if (node.isSound() || node.type().equals("range_choice")) {
                    rule.check(document, node);
                }
            }
        }
    }

    private void check(Document document, DocumentNode node) {
        Json json = node.json();
        String never = "the test never holds";
        switch (node.type()) {
            case "range_choice" -> {
                if (json.find(MIN).orElse(null) instanceof Json.Num min
                        && json.find("max_exclusive").orElse(null) instanceof Json.Num max
                        && min.asFloat() >= max.asFloat()) {
                    report(json, MIN, "max_exclusive", " is not below ", "\"when_in_range\" is never chosen");
                }
            }
            case "noise_threshold" -> {
                if (node.kind() == NodeKind.MATERIAL_CONDITION) {
                    numbers(json, "min_threshold", "max_threshold", never);
                }
            }
            case "height_match" -> numbers(json, MIN, MAX, never);
            case "surface_relative_threshold_filter" -> numbers(json, MIN, MAX, "it lets no position through");
            case "vertical_gradient" ->
                anchors(
                        document,
                        json,
                        "true_at_and_below",
                        "false_at_and_above",
                        0,
                        "the gradient collapses to a sharp edge at the former");
            case "height_range" -> {
                if (node.kind() == NodeKind.BLOCK_PREDICATE) {
                    anchors(document, json, MIN, MAX, 0, never);
                }
            }
            case "uniform", "trapezoid", "biased_to_bottom", "very_biased_to_bottom" -> {
                if (node.kind() == NodeKind.HEIGHT_PROVIDER) {
                    int room = node.type().endsWith("to_bottom")
                            ? json.find("inner").map(Json::asInt).orElse(1)
                            : 0;
                    anchors(document, json, MIN, MAX, room, "the game logs a warning and always takes the former");
                }
            }
            default -> {}
        }
    }

    private void numbers(Json json, String lower, String upper, String effect) {
        if (json.find(lower).isPresent()
                && json.find(upper).isPresent()
                && json.get(lower).asDouble() > json.get(upper).asDouble()) {
            report(json, lower, upper, " is above ", effect);
        }
    }

    private void report(Json json, String lower, String upper, String relation, String effect) {
        analysis.report(RULE.at(
                json.get(lower).at(),
                end(lower, Words.number(json.get(lower).asDouble())) + relation
                        + end(upper, Words.number(json.get(upper).asDouble())) + ", so " + effect + ".",
                "Make \"" + lower + "\" the smaller of the two."));
    }

    /** @param room how far the upper end must lie above the lower */
    private void anchors(Document document, Json json, String lower, String upper, int room, String effect) {
        VerticalAnchor from = Values.anchor(json.get(lower));
        VerticalAnchor to = Values.anchor(json.get(upper));
        Function<ToIntFunction<VerticalAnchor>, Optional<String>> problem = height -> {
            int low = height.applyAsInt(from);
            int high = height.applyAsInt(to);
            String relation = low > high ? " is above " : " is less than \"inner\" (" + room + ") below ";
            return high - low >= room ? Optional.empty() : Optional.of(relation);
        };
        if (from.base() == to.base()) {
            problem.apply(anchor -> anchor.resolve(0, 0, 0))
                    .ifPresent(relation -> analysis.report(RULE.at(
                            from.at(),
                            end(lower, written(from)) + relation + end(upper, written(to)) + ", so " + effect + ".",
                            relation.contains("inner")
                                    ? "Widen the range, or lower \"inner\"."
                                    : "Swap the two anchors.")));
            return;
        }
        for (NoiseDimension world : analysis.noiseDimensions(RULE)) {
            problem.apply(world::resolve)
                    .filter(relation -> analysis.uses(RULE, world.dimension(), document.key(), json.at()))
                    .ifPresent(relation -> analysis.report(RULE.at(
                            from.at(),
                            "In " + world.dimension() + ", " + end(lower, "y " + world.resolve(from)) + relation
                                    + end(upper, "y " + world.resolve(to)) + ", so " + effect + ".",
                            "Swap the two anchors, or fit them to that dimension, which spans y " + world.minY()
                                    + " to " + world.top() + ".")));
        }
    }

    private static String end(String field, String value) {
        return "\"" + field + "\" (" + value + ")";
    }

    private static String written(VerticalAnchor anchor) {
        return anchor.base().name().toLowerCase(Locale.ROOT) + " " + anchor.offset();
    }
}
