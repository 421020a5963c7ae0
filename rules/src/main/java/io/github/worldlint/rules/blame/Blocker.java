package io.github.worldlint.rules.blame;

import io.github.worldlint.rules.measure.Funnel;
import io.github.worldlint.rules.measure.Rejection;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacementModifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The step that rejects every attempt of a feature that places nothing.
 *
 * @param path the steps that lead to it, ending with itself, through nested features too
 */
public record Blocker(List<Funnel.Gate> path) {
    /** Empty if the feature wrote a block, or if all that it comes to is a {@code no_op}. */
    public static Optional<Blocker> of(Funnel funnel) {
        return funnel.placements() > 0 ? Optional.empty() : find(funnel, List.of());
    }

    private static Optional<Blocker> find(Funnel funnel, List<Funnel.Gate> earlier) {
        List<Funnel.Gate> path = new ArrayList<>(earlier);
        for (Funnel.Gate gate : funnel.gates()) {
            path.add(gate);
            if (gate.node() instanceof Feature feature && feature.isSelector()) {
                // The branch that is taken most often stands for all.
                return funnel.nested().stream()
                        .sorted(Comparator.comparingLong(Funnel::attempts).reversed())
                        .flatMap(nested -> find(nested, path).stream())
                        .findFirst();
            } else if (gate.passed() == 0) {
                return gate.node() instanceof Feature feature && feature.is(Feature.BuiltinType.NO_OP)
                        ? Optional.empty()
                        : Optional.of(new Blocker(withoutStrays(path)));
            }
        }
        return Optional.empty();
    }

    /** At a biome's edge, some attempts pass a filter only because they lie outside it. Then that filter is at fault, and not {@code biome}. */
    private static List<Funnel.Gate> withoutStrays(List<Funnel.Gate> path) {
        if (!(path.get(path.size() - 1).node() instanceof PlacementModifier.BiomeFilter)) {
            return path;
        }
        return IntStream.range(0, path.size())
                .filter(i -> path.get(i).lostInOwnBiomes() > 0 && i < path.size() - 1)
                .max()
                .stream()
                .mapToObj(i -> path.subList(0, i + 1))
                .findFirst()
                .orElse(path);
    }

    public Funnel.Gate gate() {
        return path.get(path.size() - 1);
    }

    /** The modifier that gave its positions their height. */
    public Optional<Node> height() {
        return path.stream()
                .limit(path.size() - 1L)
                .map(Funnel.Gate::node)
                .filter(node -> node instanceof PlacementModifier.HeightRange
                        || node instanceof PlacementModifier.OnHeightmap
                        || node instanceof PlacementModifier.CountOnEveryLayer)
                .reduce((earlier, later) -> later);
    }

    /** The test that fails last: in an {@code all_of}, the one that stops what the others let through. */
    public Location test() {
        return gate().rejections().stream()
                .map(entry -> entry.getKey().test())
                .max(Comparator.comparingInt(Location::start))
                .orElse(gate().node().at());
    }

    /** What {@link #test} met, commonest first. */
    public List<Map.Entry<Rejection, Long>> met() {
        Location test = test();
        return gate().rejections().stream()
                .filter(entry -> entry.getKey().test().equals(test))
                .toList();
    }
}
