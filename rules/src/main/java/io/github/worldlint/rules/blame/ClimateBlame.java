package io.github.worldlint.rules.blame;

import io.github.worldlint.engine.World;
import io.github.worldlint.rules.measure.BiomeSearch;
import io.github.worldlint.rules.measure.BiomeSurvey;
import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.ProbeContext;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Set;

/** Finds the value that keeps a biome from being chosen. */
public final class ClimateBlame {
    /** The router's keys, in axis order. */
    public static final List<String> FUNCTIONS =
            List.of("temperature", "vegetation", "continents", "erosion", "depth", "ridges");

    private ClimateBlame() {}

    /** @param axis on which the biome loses, or {@link BiomeSurvey#NO_AXIS} */
    public static Suspect ofMissing(Blame blame, BiomeSurvey survey, Id biome, int axis) {
        ProbeContext probe = blame.probe();
        BiomeSearch search = survey.search();
        if (axis == BiomeSurvey.NO_AXIS) {
            Location box = survey.bestBox(biome).at();
            return blame.among(
                    new Suspect(
                            blame.field(box, "parameters"),
                            "Where the climate comes nearest to " + biome + ", "
                                    + search.nearest(biome, 1).get(0).biome() + " wins."),
                    climateNodes(probe).stream().map(Node::at).toList());
        }
        DensityFunction function = probe.settings().router().climate().get(axis);
        ClimateRange seen = survey.climate().range(axis);
        String given = "the router's `" + FUNCTIONS.get(axis) + "` "
                + (seen.min() == seen.max() ? "is always " + number(seen.min()) : "runs from " + describe(seen));
        if (search.boxes(biome).list().isEmpty()) {
            return blame.inDensity(List.of(function), "The End's biomes follow the erosion, and " + given + ".");
        }
        ClimateBox box = survey.bestBox(biome);
        String evidence = biome + " needs `" + ClimateBox.AXES.get(axis) + "` "
                + describe(box.ranges().get(axis)) + ", but " + given + ".";
        Location parameter = blame.field(box.at(), "parameters", ClimateBox.AXES.get(axis));
        boolean isListed = World.biomeSource(probe.definition().generator()) instanceof BiomeSource.MultiNoise;
        return isListed && blame.isEdited(parameter) && !(seen.min() == seen.max() && blame.isEdited(function.at()))
                ? blame.at(parameter, evidence)
                        .withNote("The " + ClimateBox.AXES.get(axis) + " comes from here.", function.at())
                : blame.inDensity(List.of(function), evidence);
    }

    public static Suspect ofConstantClimate(Blame blame) {
        Location router = blame.probe().settings().router().at();
        return blame.among(
                new Suspect(router, "The router gives the same climate everywhere."),
                climateNodes(blame.probe()).stream().map(Node::at).toList());
    }

    public static Suspect ofOffset(Blame blame, Id biome, ClimateBox box) {
        return blame.at(
                blame.field(box.at(), "parameters", "offset"),
                "The `offset` of " + biome + " is " + number(box.offset())
                        + ", and an offset makes a biome rarer, not commoner.");
    }

    /** Whether the packs changed something that both the final density and the climate read. */
    public static boolean sharesAnEditWithTheTerrain(Blame blame) {
        ProbeContext probe = blame.probe();
        Set<Location> terrain = Set.copyOf(blame.places(
                DensityGraph.of(probe.worldgen(), probe.finalDensity()).nodes()));
        return blame.places(climateNodes(probe)).stream()
                .filter(terrain::contains)
                .anyMatch(blame::isEdited);
    }

    private static List<DensityFunction> climateNodes(ProbeContext probe) {
        DensityGraph graph = new DensityGraph(probe.worldgen());
        probe.settings().router().climate().forEach(graph::add);
        return graph.nodes();
    }

    private static String describe(ClimateRange range) {
        return range.min() == range.max() ? number(range.min()) : number(range.min()) + " to " + number(range.max());
    }

    private static String number(long quantised) {
        return Words.number(quantised / 10000.0);
    }
}
