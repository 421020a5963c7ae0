package io.github.worldlint.rules.analysis;

import io.github.worldlint.rules.Check;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Fix;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * {@code missing-beardifier}: structures that adapt the terrain can start where the density takes no notice. Before 26.3
 * the game added the beardifier itself, and so does lowering.
 */
public final class MissingBeardifier implements Check<StackContext> {
    public static final Rule RULE = new Rule("missing-beardifier", Rule.Stage.ANALYSIS, Severity.WARNING);

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public void run(StackContext context, Reporter reporter) {
        for (NoiseGenerator generator : context.noiseGenerators()) {
            placesWithoutBeardifier(context, generator.settings().router().finalDensity())
                    .flatMap(places -> check(context, generator, places))
                    .ifPresent(reporter::report);
        }
    }

    /** The places of all that a function reaches, nearest first. Empty if that has, or may have, a beardifier. */
    private static Optional<List<Location>> placesWithoutBeardifier(StackContext context, DensityFunction root) {
        List<Location> places = new ArrayList<>();
        List<Lookup<DensityFunction>> blocked = new ArrayList<>();
        Set<Id> seen = new HashSet<>();
        Deque<DensityFunction> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            DensityFunction function = pending.remove();
            places.add(function.at());
            if (function instanceof DensityFunction.Unknown
                    || (function instanceof DensityFunction.Builtin builtin
                            && builtin.type() == DensityFunction.BuiltinType.BEARDIFIER)) {
                return Optional.empty();
            } else if (function instanceof DensityFunction.Reference reference && seen.add(reference.id())) {
                Lookup<DensityFunction> target = context.worldgen()
                        .find(DensityFunction.class, reference.id())
                        .sound();
                target.found().ifPresentOrElse(pending::add, () -> blocked.add(target));
            }
            pending.addAll(function.children());
        }
        // Game data is missed only if no beardifier was found without it.
        blocked.forEach(context::get);
        return blocked.isEmpty() ? Optional.of(places) : Optional.empty();
    }

    private static Optional<Finding> check(StackContext context, NoiseGenerator generator, List<Location> density) {
        StackDimension dimension = generator.dimension();
        List<StackDimension.Start> adapting = context.get(dimension.findStructures()).orElse(List.of()).stream()
                .filter(start -> start.structure().adaptsTerrain())
                .toList();
        if (adapting.isEmpty()) {
            return Optional.empty();
        }
        List<Location> places = new ArrayList<>(density);
        adapting.forEach(start -> places.add(start.structure().at()));
        places.add(generator.definition().generator().at());
        List<String> names =
                adapting.stream().map(StackDimension.Start::name).distinct().toList();
        return places.stream().filter(Location::isChecked).findFirst().map(at -> {
            Finding finding = RULE.at(
                    at,
                    "The final density of " + dimension
                            + " never reaches a beardifier, so the terrain is not adapted to " + Words.list(names, 3)
                            + ", which will float or be buried.",
                    "Wrap the final density: " + wrapped("<it>") + ".");
            return at.equals(density.get(0))
                    ? finding.withFix(Fix.replacing(at, wrapped(TextFixes.text(at)), "Add the beardifier", false))
                    : finding;
        });
    }

    private static String wrapped(String density) {
        return "{\"type\": \"add\", \"left\": " + density + ", \"right\": {\"type\": \"beardifier\"}}";
    }
}
