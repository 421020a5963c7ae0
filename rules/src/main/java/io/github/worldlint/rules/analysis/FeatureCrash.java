package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.decode.ProviderDecoder;
import io.github.worldlint.schema.decode.Values;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.DocumentNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code generation-crash} in features and their block state providers. */
final class FeatureCrash {
    private static final List<String> POINTED_PROPERTIES = List.of("vertical_direction", "thickness", "waterlogged");

    private FeatureCrash() {}

    static void check(Analysis analysis) {
        for (DocumentNode feature : analysis.nodes(NodeKind.FEATURE)) {
            if (feature.type().startsWith("speleothem")) {
                pointedBlock(analysis, feature.json().get("pointed_block"));
            }
        }
        for (DocumentNode provider : analysis.nodes(NodeKind.BLOCK_STATE_PROVIDER)) {
            if (provider.type().equals("randomized_int")) {
                randomizedInt(analysis, provider.json());
            }
        }
    }

    private static void pointedBlock(Analysis analysis, Json state) {
        Id block = Values.blockState(state, Catalogue.of(Release.newest())).block();
        List<String> lacking = POINTED_PROPERTIES.stream()
                .filter(name ->
                        !Catalogue.of(Release.newest()).properties(block).containsKey(name))
                .toList();
        if (block.isMinecraft() && !lacking.isEmpty()) {
            List<Id> fitting = Catalogue.of(Release.newest()).ids(Registry.BLOCK).stream()
                    .filter(other -> Catalogue.of(Release.newest())
                            .properties(other)
                            .keySet()
                            .containsAll(POINTED_PROPERTIES))
                    .toList();
            analysis.report(SharedRules.GENERATION_CRASH.at(
                    state.at(),
                    "The game sets " + Words.list(lacking, 3) + " on the pointed block, which " + block
                            + " lacks, so it throws when it places one.",
                    "Use a block that has these properties: "
                            + fitting.stream().map(Id::toString).collect(Collectors.joining(" or ")) + "."));
        }
    }

    /** The values of a block's property, if it has the property and they are numbers. */
    private static List<String> numbers(Id block, String property) {
        return Optional.ofNullable(
                        Catalogue.of(Release.newest()).properties(block).get(property))
                .map(Catalogue.Property::values)
                .filter(values -> Character.isDigit(values.get(0).charAt(0)))
                .orElse(List.of());
    }

    private static void randomizedInt(Analysis analysis, Json provider) {
        String name = provider.get("property").asString();
        IntProvider values = ProviderDecoder.ints(provider.get("values"));
        Set<Id> blocks = blocks(analysis, provider.get("source"));
        if (!blocks.isEmpty()
                && blocks.stream()
                        .allMatch(block ->
                                block.isMinecraft() && numbers(block, name).isEmpty())) {
            List<String> numbered = blocks.stream()
                    .flatMap(block -> Catalogue.of(Release.newest()).properties(block).keySet().stream()
                            .filter(other -> !numbers(block, other).isEmpty()))
                    .distinct()
                    .toList();
            analysis.report(LoadRules.IGNORED_VALUE.at(
                    provider.get("property").at(),
                    "\"" + name + "\" is no numeric property of " + Words.list(List.copyOf(blocks), 3)
                            + ", so the game leaves the state as it is.",
                    numbered.isEmpty()
                            ? "Use \"source\" in place of this provider."
                            : "Name one that is: " + Words.list(numbered, 5) + "."));
        }
        for (Id block : blocks) {
            List<String> allowed = numbers(block, name);
            if (allowed.isEmpty()) {
                continue;
            }
            IntSummaryStatistics limits =
                    allowed.stream().mapToInt(Integer::parseInt).summaryStatistics();
            OptionalInt refused = extremes(values)
                    .filter(value -> value < limits.getMin() || value > limits.getMax())
                    .findFirst();
            if (refused.isPresent()) {
                analysis.report(SharedRules.GENERATION_CRASH.at(
                        values.at(),
                        "This can give " + refused.getAsInt() + ", but the \"" + name + "\" of " + block + " runs from "
                                + limits.getMin() + " to " + limits.getMax()
                                + ", so the game throws when it draws that value.",
                        "Keep the values within those limits."));
                return;
            }
        }
    }

    /** The least and greatest values that can really be drawn. */
    private static IntStream extremes(IntProvider provider) {
        if (provider instanceof IntProvider.Constant constant) {
            return IntStream.of(constant.value());
        } else if (provider instanceof IntProvider.Uniform range) {
            return IntStream.of(range.min(), range.max());
        } else if (provider instanceof IntProvider.BiasedToBottom range) {
            return IntStream.of(range.min(), range.max());
        } else if (provider instanceof IntProvider.VeryBiasedToBottom range) {
            return IntStream.of(range.min(), range.max());
        } else if (provider instanceof IntProvider.Trapezoid range) {
            return IntStream.of(range.min(), range.max());
        } else if (provider instanceof IntProvider.Clamped clamped) {
            return extremes(clamped.source()).map(value -> Math.max(clamped.min(), Math.min(value, clamped.max())));
        } else if (provider instanceof IntProvider.ClampedNormal normal) {
            // No world is large enough to draw a value further out than this.
            float reach = 7 * normal.deviation();
            return IntStream.of((int) (normal.mean() - reach), (int) (normal.mean() + reach))
                    .map(value -> Math.max(normal.min(), Math.min(value, normal.max())));
        }
        return ((IntProvider.WeightedList) provider)
                .distribution().stream()
                        .filter(entry -> entry.weight() > 0)
                        .flatMapToInt(entry -> extremes(entry.data()));
    }

    /** The blocks that a provider can give. A state has the same forms as a provider, but for a bare id. */
    private static Set<Id> blocks(Analysis analysis, Json root) {
        Set<Id> blocks = new LinkedHashSet<>();
        Set<Id> followed = new HashSet<>();
        Deque<Json> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            Json provider = pending.remove();
            if (provider instanceof Json.Str) {
                if (followed.add(provider.asId())) {
                    analysis.document(
                                    SharedRules.GENERATION_CRASH,
                                    Key.of(Registry.BLOCK_STATE_PROVIDER, provider.asId()))
                            .filter(Document::isSound)
                            .flatMap(Document::json)
                            .ifPresent(pending::add);
                }
                continue;
            }
            Stream<Json> states = Stream.empty();
            switch (provider.find("type")
                    .filter(Json.Str.class::isInstance)
                    .flatMap(type -> Id.parse(type.asString()))
                    .filter(Id::isMinecraft)
                    .map(Id::path)
                    .orElse("")) {
                case "simple" -> states = values(provider, "state");
                case "weighted" ->
                    states = values(provider, "entries")
                            .filter(entry -> entry.get("weight").asInt() > 0)
                            .map(entry -> entry.get("data"));
                case "noise", "dual_noise" -> states = values(provider, "states");
                case "noise_threshold" ->
                    states = Stream.of("default_state", "low_states", "high_states")
                            .flatMap(field -> values(provider, field));
                case "random_block" ->
                    values(provider, "blocks")
                            .forEach(block -> blocks.addAll(
                                    block.asString().startsWith("#")
                                            ? analysis.attempt(
                                                            SharedRules.GENERATION_CRASH,
                                                            () -> Optional.of(analysis.worldgen()
                                                                    .tag(
                                                                            Registry.BLOCK,
                                                                            Id.of(block.asString()
                                                                                    .substring(1)))))
                                                    .orElse(List.of())
                                            : List.of(block.asId())));
                case "rotated" -> pending.add(provider.get("state"));
                case "randomized_int", "copy_properties" -> pending.add(provider.get("source"));
                case "rule_based" ->
                    Stream.concat(values(provider, "rules").map(rule -> rule.get("then")), values(provider, "fallback"))
                            .forEach(pending::add);
                default -> states = values(provider, "id").filter(Json.Str.class::isInstance);
            }
            states.forEach(state -> blocks.add(
                    Values.blockState(state, Catalogue.of(Release.newest())).block()));
        }
        return blocks;
    }

    /** A field's value, or its items if it is a list. */
    private static Stream<Json> values(Json object, String field) {
        return object.find(field).stream()
                .flatMap(value -> value instanceof Json.Arr list ? list.items().stream() : Stream.of(value));
    }
}
