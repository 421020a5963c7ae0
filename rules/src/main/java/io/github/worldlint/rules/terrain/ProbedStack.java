package io.github.worldlint.rules.terrain;

import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.WorldPosition;
import io.github.worldlint.schema.load.LoadedStack;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All dimensions of a stack after each has been probed, for a check that looks at them together. */
public final class ProbedStack {
    /** What a search looks for. */
    public enum Sought {
        STRUCTURES,
        FEATURES,
        MOBS
    }

    /**
     * What the search of one dimension gave.
     *
     * @param findings each has the name of its structure or feature as its subject
     */
    public record Searched(List<Finding> findings, List<String> notChecked) {}

    /** Keeps the results of searches. A search reads the stack anew, so that all it reads can be recorded. */
    @FunctionalInterface
    public interface Store {
        Store NONE = (dimension, sought, variant, search) -> search.get();

        /** @param variant all that the search is given, apart from the dimension and the options */
        Searched get(StackDimension dimension, Sought sought, String variant, Supplier<Searched> search);
    }

    private final LoadedStack stack;
    private final Options options;
    private final StackDimensions dimensions;
    private final List<Finding> earlier;
    private final Set<Id> unprobed;
    private final Store store;
    private final SharedDimensions shared;
    private final Map<StackDimension, Searched> searched = new HashMap<>();
    private final Set<String> notChecked = new LinkedHashSet<>();
    private @Nullable List<StackDimension> ofEveryPreset;

    /**
     * @param earlier the findings so far
     * @param unprobed the dimensions that are not to be generated
     */
    public ProbedStack(
            LoadedStack stack,
            Options options,
            StackDimensions dimensions,
            List<Finding> earlier,
            Set<Id> unprobed,
            Store store,
            SharedDimensions shared) {
        this.shared = shared;
        this.store = store;
        this.stack = stack;
        this.options = options;
        this.dimensions = dimensions;
        this.earlier = earlier;
        this.unprobed = unprobed;
    }

    /** What the checks could not judge and why, as whole sentences. */
    public List<String> notChecked() {
        return List.copyOf(notChecked);
    }

    LoadedStack stack() {
        return stack;
    }

    List<StackDimension> dimensions() {
        return dimensions.affected();
    }

    List<StackDimension> dimensionsOfEveryPreset() {
        if (ofEveryPreset == null) {
            ofEveryPreset = StackDimensions.of(stack, options.withEveryPreset()).affected();
        }
        return ofEveryPreset;
    }

    boolean canProbe(StackDimension dimension) {
        return dimension.obstacle().isEmpty() && !unprobed.contains(dimension.id());
    }

    /** A check searches each dimension once. */
    Searched search(
            StackDimension dimension, Sought sought, String variant, Function<ProbedDimension, Searched> search) {
        Supplier<ProbedDimension> fresh =
                () -> new ProbedDimension(stack, dimension.fresh(), options, Sample.Listener.NONE);
        // Structures share nothing, so that an edit of one does not repeat the other searches.
        Supplier<Searched> work =
                () -> sought == Sought.STRUCTURES ? search.apply(fresh.get()) : shared.search(dimension, fresh, search);
        Searched result = searched.computeIfAbsent(dimension, first -> store.get(dimension, sought, variant, work));
        notChecked.addAll(result.notChecked());
        return result;
    }

    List<Finding> earlier() {
        return earlier;
    }

    /** Whether the probes reported a rule in a dimension. Presets share ids, so the blamed file must be one that it reads. */
    boolean hasFound(Rule rule, StackDimension dimension) {
        return earlier.stream()
                .filter(finding -> finding.is(rule)
                        && finding.lookAt().map(WorldPosition::dimension).equals(Optional.of(dimension.id())))
                .anyMatch(finding -> dimension.keys().stream()
                        .flatMap(key -> stack.packs().packFile(key).stream())
                        .anyMatch(file ->
                                file.source().name().equals(finding.at().file().name())));
    }
}
