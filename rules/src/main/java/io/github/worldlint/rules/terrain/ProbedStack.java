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

/** All dimensions of a stack after each has been probed, for a check that looks at them together. */
public final class ProbedStack {
    private final LoadedStack stack;
    private final Options options;
    private final StackDimensions dimensions;
    private final List<Finding> earlier;
    private final Set<Id> unprobed;
    private final Map<StackDimension, ProbedDimension> probes = new HashMap<>();
    private final Set<String> notChecked = new LinkedHashSet<>();

    /**
     * @param earlier the findings so far
     * @param unprobed the dimensions that are not to be generated
     */
    public ProbedStack(
            LoadedStack stack, Options options, StackDimensions dimensions, List<Finding> earlier, Set<Id> unprobed) {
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

    void addNotChecked(String sentences) {
        notChecked.add(sentences);
    }

    LoadedStack stack() {
        return stack;
    }

    List<StackDimension> dimensions() {
        return dimensions.affected();
    }

    List<StackDimension> dimensionsOfEveryPreset() {
        return StackDimensions.of(stack, options.withEveryPreset()).affected();
    }

    boolean canProbe(StackDimension dimension) {
        return dimension.obstacle().isEmpty() && !unprobed.contains(dimension.id());
    }

    ProbedDimension probe(StackDimension dimension) {
        return probes.computeIfAbsent(
                dimension, key -> new ProbedDimension(stack, dimension, options, Sample.Listener.NONE));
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
