package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.model.IntProvider;
import io.github.worldlint.schema.model.feature.CaveFeature;
import io.github.worldlint.schema.model.feature.StateProvider;
import io.github.worldlint.schema.model.feature.WrittenState;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Words;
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

/** {@code generation-crash} in features and their block state providers. */
public final class FeatureCrash implements Check<DocumentContext> {
    private static final List<String> POINTED_PROPERTIES = List.of("vertical_direction", "thickness", "waterlogged");

    @Override
    public List<Rule> rules() {
        return List.of(SharedRules.GENERATION_CRASH, LoadRules.IGNORED_VALUE);
    }

    @Override
    public void run(DocumentContext context, Reporter reporter) {
        for (CaveFeature.Pointed feature : context.nodes().all(CaveFeature.Pointed.class)) {
            pointedBlock(context.stack().catalogue(), feature.blocks().pointed(), context.ifRun(reporter));
        }
        for (StateProvider.RandomizedInt provider : context.nodes().all(StateProvider.RandomizedInt.class)) {
            randomizedInt(context, provider, reporter);
        }
    }

    private static void pointedBlock(Catalogue catalogue, WrittenState state, Reporter reporter) {
        Id block = state.state().block();
        List<String> lacking = POINTED_PROPERTIES.stream()
                .filter(name -> !catalogue.properties(block).containsKey(name))
                .toList();
        if (block.isMinecraft() && !lacking.isEmpty()) {
            List<Id> fitting = catalogue.ids(Registry.BLOCK).stream()
                    .filter(other -> catalogue.properties(other).keySet().containsAll(POINTED_PROPERTIES))
                    .toList();
            reporter.report(SharedRules.GENERATION_CRASH.at(
                    state.at(),
                    "The game sets " + Words.list(lacking, 3) + " on the pointed block, which " + block
                            + " lacks, so it throws when it places one.",
                    "Use a block that has these properties: "
                            + fitting.stream().map(Id::toString).collect(Collectors.joining(" or ")) + "."));
        }
    }

    /** The values of a block's property, if it has the property and they are numbers. */
    private static List<String> numbers(Catalogue catalogue, Id block, String property) {
        return Optional.ofNullable(catalogue.properties(block).get(property))
                .map(Catalogue.Property::values)
                .filter(values -> Character.isDigit(values.get(0).charAt(0)))
                .orElse(List.of());
    }

    private static void randomizedInt(
            DocumentContext context, StateProvider.RandomizedInt provider, Reporter reporter) {
        Catalogue catalogue = context.stack().catalogue();
        String name = provider.property();
        IntProvider values = provider.values();
        Set<Id> blocks = new LinkedHashSet<>();
        if (gatherBlocks(context.stack(), provider.source(), blocks)
                && !blocks.isEmpty()
                && blocks.stream()
                        .allMatch(block -> block.isMinecraft()
                                && numbers(catalogue, block, name).isEmpty())) {
            List<String> numbered = blocks.stream()
                    .flatMap(block -> catalogue.properties(block).keySet().stream()
                            .filter(other -> !numbers(catalogue, block, other).isEmpty()))
                    .distinct()
                    .toList();
            reporter.report(LoadRules.IGNORED_VALUE.at(
                    context.nodes().placeOf(provider, "property"),
                    "\"" + name + "\" is no numeric property of " + Words.list(List.copyOf(blocks), 3)
                            + ", so the game leaves the state as it is.",
                    numbered.isEmpty()
                            ? "Use \"source\" in place of this provider."
                            : "Name one that is: " + Words.list(numbered, 5) + "."));
        }
        for (Id block : blocks) {
            List<String> allowed = numbers(catalogue, block, name);
            if (allowed.isEmpty()) {
                continue;
            }
            IntSummaryStatistics limits =
                    allowed.stream().mapToInt(Integer::parseInt).summaryStatistics();
            OptionalInt refused = extremes(values)
                    .filter(value -> value < limits.getMin() || value > limits.getMax())
                    .findFirst();
            if (refused.isPresent()) {
                context.ifRun(reporter)
                        .report(SharedRules.GENERATION_CRASH.at(
                                values.at(),
                                "This can give " + refused.getAsInt() + ", but the \"" + name + "\" of " + block
                                        + " runs from "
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
        } else if (provider instanceof IntProvider.WeightedList list) {
            return list.distribution().stream()
                    .filter(entry -> entry.weight() > 0)
                    .flatMapToInt(entry -> extremes(entry.data()));
        }
        return IntStream.empty();
    }

    /** Adds the blocks that a provider can give, and tells whether those are all. */
    private static boolean gatherBlocks(StackContext context, StateProvider root, Set<Id> blocks) {
        boolean isComplete = true;
        Set<Id> followed = new HashSet<>();
        Deque<StateProvider> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            StateProvider provider = pending.remove();
            if (provider instanceof StateProvider.Reference reference && followed.add(reference.id())) {
                Optional<StateProvider> named = context.find(StateProvider.class, reference.id());
                named.ifPresent(pending::add);
                isComplete &= named.isPresent();
            } else if (provider instanceof StateProvider.RandomBlock random) {
                Optional<List<Id>> members = context.ids(random.blocks(), Registry.BLOCK);
                members.ifPresent(blocks::addAll);
                isComplete &= members.isPresent();
            }
            isComplete &= !(provider instanceof StateProvider.Unknown);
            provider.ownStates().forEach(written -> blocks.add(written.state().block()));
            pending.addAll(provider.sources());
        }
        return isComplete;
    }
}
