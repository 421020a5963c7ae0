package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@code missing-beardifier}: structures that adapt the terrain can start where the density takes no notice. */
public final class MissingBeardifier {
    public static final Rule RULE = new Rule("missing-beardifier", Rule.Stage.ANALYSIS, Severity.WARNING);

    private MissingBeardifier() {}

    static void check(Analysis analysis) {
        for (NoiseGenerator generator : analysis.noiseGenerators(RULE)) {
            analysis.attempt(
                            RULE,
                            () -> generator
                                    .finalDensity()
                                    .flatMap(density -> check(analysis.worldgen(), generator, density)))
                    .ifPresent(analysis::report);
        }
    }

    private static Optional<Finding> check(Worldgen worldgen, NoiseGenerator generator, DensityFunction finalDensity) {
        StackDimension dimension = generator.dimension();
        List<Location> places = new ArrayList<>();
        Set<Id> seen = new HashSet<>();
        Deque<DensityFunction> pending = new ArrayDeque<>(List.of(finalDensity));
        while (!pending.isEmpty()) {
            DensityFunction function = pending.remove();
            places.add(function.at());
            if (function instanceof DensityFunction.Builtin builtin
                    && builtin.type() == DensityFunction.BuiltinType.BEARDIFIER) {
                return Optional.empty();
            } else if (function instanceof DensityFunction.Reference reference && seen.add(reference.id())) {
                pending.add(worldgen.densityFunction(reference.id()));
            }
            pending.addAll(function.children());
        }
        List<StackDimension.Start> adapting = dimension.structures().stream()
                .filter(start -> start.structure().adaptsTerrain())
                .toList();
        if (adapting.isEmpty()) {
            return Optional.empty();
        }
        adapting.forEach(start -> places.add(start.structure().at()));
        places.add(generator.definition().get("generator").at());
        List<String> names =
                adapting.stream().map(StackDimension.Start::name).distinct().toList();
        return places.stream()
                .filter(Location::isChecked)
                .findFirst()
                .map(
                        at -> RULE.at(
                                at,
                                "The final density of " + dimension
                                        + " never reaches a beardifier, so the terrain is not adapted to "
                                        + Words.list(names, 3) + ", which will float or be buried.",
                                "Wrap the final density: {\"type\": \"add\", \"left\": <it>, \"right\": {\"type\": \"beardifier\"}}."));
    }
}
