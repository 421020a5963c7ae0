package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.World;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimateBox;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.DensityFunction;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code biome-not-seen} and {@code biome-dominates}, which are two views of one fault and silence each other. */
public final class BiomeRules {
    public static final Threshold BIOME_DOMINATES_SHARE = new Threshold(
            "biome-dominates-share",
            0.95,
            0,
            1,
            "Reports from this share of the climate in one biome. Vanilla's commonest has under 0.5, and the sea "
                    + "of an ocean world about 0.85.");
    public static final Rule DOMINATES =
            new Rule("biome-dominates", Rule.Stage.PROBE, Severity.WARNING, BIOME_DOMINATES_SHARE);

    public static final Rule NOT_SEEN = new Rule("biome-not-seen", Rule.Stage.PROBE, Severity.WARNING);

    private static final int QUICK_WALKS = 4;

    /** Shared between the biomes that a close look still misses. */
    private static final int LAST_WALKS = 192;

    private static final int NAMED = 12;
    private static final int CROWDED_OUT = 4;

    /** In some band of the height, a biome under this share leaves room for the others, as over cave biomes. */
    private static final double CROWDED_BAND = 0.8;

    private static final List<String> FUNCTIONS =
            List.of("temperature", "vegetation", "continents", "erosion", "depth", "ridges");
    private static final int EROSION = 3;
    private static final int NO_AXIS = -1;

    private final ProbeContext probe;
    private final Climate climate;
    private final BiomeSearch search;
    private final List<Id> biomes;

    private BiomeRules(ProbeContext probe) {
        this.probe = probe;
        this.climate = new Climate(probe);
        this.search = new BiomeSearch(probe, climate);
        this.biomes = probe.firstWorld().possibleBiomes();
    }

    static List<Finding> judge(ProbeContext probe) {
        boolean followsClimate = probe.firstWorld().possibleBiomes().size() > 1
                && !(World.biomeSource(probe.definition().generator()) instanceof BiomeSource.Checkerboard);
        return followsClimate ? new BiomeRules(probe).judge() : List.of();
    }

    /** Whether a fault of the final density can lie in the climate too, so that missing biomes would merely follow from it. */
    static boolean sharesAnEditWithTheTerrain(ProbeContext probe) {
        Blame blame = probe.blame();
        Set<Location> terrain = Set.copyOf(blame.places(
                DensityGraph.of(probe.worldgen(), probe.finalDensity()).nodes()));
        DensityGraph climate = new DensityGraph(probe.worldgen());
        probe.settings().router().climate().forEach(climate::add);
        return blame.places(climate.nodes()).stream().filter(terrain::contains).anyMatch(blame::isEdited);
    }

    private List<Finding> judge() {
        climate.extendTo(Climate.FIRST_LOOK);
        double threshold = probe.threshold(BIOME_DOMINATES_SHARE);
        if (share(commonest()) > threshold - 0.05) {
            climate.extendTo(Climate.CLOSE_LOOK);
        }
        boolean isConstant = climate.isConstant();
        List<Id> unseen = unseen(isConstant);
        Id commonest = commonest();
        if (!unseen.isEmpty() && isConstant) {
            return List.of(dominates(commonest, unseen, true));
        }
        boolean isOnlyOther = unseen.size() == 1 && biomes.size() == 2;
        if (share(commonest) >= threshold
                && !isOnlyOther
                && IntStream.range(0, Climate.BANDS)
                        .allMatch(band -> shareInBand(commonest, band) >= threshold * CROWDED_BAND)
                && (!unseen.isEmpty() || !isRegional(commonest))) {
            return List.of(dominates(commonest, unseen, false));
        }
        Map<Integer, List<Id>> byAxis =
                unseen.stream().collect(Collectors.groupingBy(this::missedAxis, TreeMap::new, Collectors.toList()));
        return byAxis.entrySet().stream()
                .map(group -> notSeen(group.getValue(), group.getKey()))
                .toList();
    }

    /** A map of limited size has its variety around the origin, and one biome for the rest of the world. */
    private boolean isRegional(Id commonest) {
        List<Climate.Point> central = search.outliers().stream()
                .filter(point -> Math.max(
                                Math.abs(point.spot().pos().x()),
                                Math.abs(point.spot().pos().z()))
                        < 2000)
                .toList();
        return central.stream().filter(point -> point.biome().equals(commonest)).count() < central.size() / 3;
    }

    /** @param isConstant whether the climate gives a walk nothing to follow */
    private List<Id> unseen(boolean isConstant) {
        List<Id> missing = notFound(biomes, isConstant ? 0 : QUICK_WALKS);
        if (!missing.isEmpty()) {
            Set<Id> outlying =
                    search.outliers().stream().map(Climate.Point::biome).collect(Collectors.toSet());
            missing =
                    missing.stream().filter(biome -> !outlying.contains(biome)).toList();
        }
        if (missing.isEmpty() || isConstant) {
            return missing;
        }
        climate.extendTo(Climate.CLOSE_LOOK);
        List<Id> left =
                missing.stream().filter(biome -> climate.count(biome) == 0).toList();
        return notFound(left, Math.max(QUICK_WALKS, Math.min(LAST_WALKS / 3, LAST_WALKS / Math.max(1, left.size()))));
    }

    private List<Id> notFound(List<Id> wanted, int walks) {
        List<Id> missing =
                wanted.stream().filter(biome -> climate.count(biome) == 0).toList();
        List<Boolean> found = Threads.list(
                missing.size(),
                probe.options().threads(),
                i -> search.find(missing.get(i), probe.affordable(walks))
                        .findFirst()
                        .isPresent());
        return IntStream.range(0, missing.size())
                .filter(i -> !found.get(i))
                .mapToObj(missing::get)
                .toList();
    }

    private Id commonest() {
        return biomes.stream().max(Comparator.comparingInt(climate::count)).orElseThrow();
    }

    private double share(Id biome) {
        return (double) climate.count(biome) / climate.points().size();
    }

    private double shareInBand(Id biome, int band) {
        return (double) climate.points().stream()
                        .filter(point -> point.band() == band && point.biome().equals(biome))
                        .count()
                * Climate.BANDS
                / climate.points().size();
    }

    private Finding dominates(Id biome, List<Id> unseen, boolean isConstant) {
        Spot spot = search.find(biome, 0).findFirst().orElseThrow();
        String others = unseen.isEmpty()
                ? ""
                : " " + Words.list(unseen, CROWDED_OUT) + (unseen.size() == 1 ? " was" : " were") + " never found.";
        String problem = biome + " crowds out the other biomes of " + probe.dimension() + ": it has "
                + Words.percent(share(biome)) + " of " + climate + "." + others;
        if (isConstant) {
            List<Location> functions =
                    new ArrayList<>(List.of(probe.settings().router().at()));
            DensityGraph graph = new DensityGraph(probe.worldgen());
            probe.settings()
                    .router()
                    .climate()
                    .forEach(function -> graph.add(function).forEach(node -> functions.add(node.at())));
            Suspect suspect = probe.blame()
                    .among(new Suspect(functions.get(0), "The router gives the same climate everywhere."), functions);
            return probe.finding(
                    DOMINATES,
                    suspect,
                    spot,
                    problem,
                    "Drive the climate functions on which the biomes differ with noise.");
        }
        long ownOffset = leastOffset(biome);
        List<Id> rivals = biomes.stream().filter(other -> !other.equals(biome)).toList();
        Id rival = unseen.isEmpty() ? rivals.get(0) : unseen.get(0);
        if (rivals.stream().allMatch(other -> leastOffset(other) > ownOffset)
                && probe.blame().isEdited(search.boxes(rival).list().get(0).at())) {
            ClimateBox box = search.boxes(rival).list().get(0);
            Suspect suspect = probe.blame()
                    .at(
                            probe.blame().field(box.at(), "parameters", "offset"),
                            "The `offset` of " + rival + " is " + number(box.offset())
                                    + ", and an offset makes a biome rarer, not commoner.");
            return probe.finding(DOMINATES, suspect, spot, problem, "Bring the offsets near 0.");
        }
        return probe.finding(
                DOMINATES,
                suspect(rival, farthestAxis(rival, biome)),
                spot,
                problem,
                "Move the other biomes' parameters into the climate's usual range, or widen the climate.");
    }

    private long leastOffset(Id biome) {
        return search.boxes(biome).list().stream()
                .mapToLong(ClimateBox::offset)
                .min()
                .orElse(0);
    }

    private Finding notSeen(List<Id> unseen, int axis) {
        Id first = unseen.get(0);
        Spot spot = search.nearest(first, 1).stream()
                .findFirst()
                .orElse(climate.points().get(0))
                .spot();
        String remedy = axis == NO_AXIS
                ? "Give it parameters of its own that the climate reaches, or a lower `offset`."
                : "Move the parameter into that range, or widen the router's `" + FUNCTIONS.get(axis) + "`.";
        return probe.finding(
                        NOT_SEEN,
                        suspect(first, axis),
                        spot,
                        Words.list(unseen, NAMED) + " never occur" + (unseen.size() == 1 ? "s" : "") + " in "
                                + probe.dimension() + ": not at " + climate + ", nor in a search toward "
                                + (unseen.size() == 1 ? "its" : "their") + " climate.",
                        remedy)
                .withSubject(probe.dimension() + ": " + Words.list(unseen, unseen.size()));
    }

    /** The axis on which a biome's best box lies farthest outside all that the climate gives. */
    private int missedAxis(Id biome) {
        if (search.boxes(biome).list().isEmpty()) {
            return EROSION;
        }
        ClimateBox box = bestBox(biome);
        ToLongFunction<Integer> gap = axis -> {
            ClimateRange seen = climate.range(axis);
            return Math.max(
                    box.ranges().get(axis).min() - seen.max(),
                    seen.min() - box.ranges().get(axis).max());
        };
        return IntStream.range(0, Climate.AXES)
                .boxed()
                .max(Comparator.comparingLong(gap))
                .filter(axis -> gap.applyAsLong(axis) > 0)
                .orElse(NO_AXIS);
    }

    /** The axis on which a biome's best box loses most against the winner's. */
    private int farthestAxis(Id biome, Id winner) {
        if (search.boxes(biome).list().isEmpty()) {
            return EROSION;
        }
        ClimateBox box = bestBox(biome);
        ClimateBox winning = bestBox(winner);
        return IntStream.range(0, Climate.AXES)
                .boxed()
                .max(Comparator.comparingDouble(axis -> climate.points().stream()
                        .mapToDouble(point -> (double) box.ranges().get(axis).gap(point.values()[axis])
                                - (double) winning.ranges().get(axis).gap(point.values()[axis]))
                        .sum()))
                .orElseThrow();
    }

    private ClimateBox bestBox(Id biome) {
        return search.boxes(biome).nearest(search.nearest(biome, 1).get(0).values());
    }

    private Suspect suspect(Id biome, int axis) {
        Blame blame = probe.blame();
        if (axis == NO_AXIS) {
            Location box = bestBox(biome).at();
            DensityGraph graph = new DensityGraph(probe.worldgen());
            probe.settings().router().climate().forEach(graph::add);
            return blame.among(
                    new Suspect(
                            blame.field(box, "parameters"),
                            "Where the climate comes nearest to " + biome + ", "
                                    + search.nearest(biome, 1).get(0).biome() + " wins."),
                    graph.nodes().stream().map(Node::at).toList());
        }
        DensityFunction function = probe.settings().router().climate().get(axis);
        ClimateRange seen = climate.range(axis);
        String given = "the router's `" + FUNCTIONS.get(axis) + "` "
                + (seen.min() == seen.max() ? "is always " + number(seen.min()) : "runs from " + describe(seen));
        if (search.boxes(biome).list().isEmpty()) {
            return blame.inDensity(List.of(function), "The End's biomes follow the erosion, and " + given + ".");
        }
        ClimateBox box = bestBox(biome);
        String evidence = biome + " needs `" + ClimateBox.AXES.get(axis) + "` "
                + describe(box.ranges().get(axis)) + ", but " + given + ".";
        Location parameter = blame.field(box.at(), "parameters", ClimateBox.AXES.get(axis));
        boolean isListed = World.biomeSource(probe.definition().generator()) instanceof BiomeSource.MultiNoise;
        return isListed && blame.isEdited(parameter) && !(seen.min() == seen.max() && blame.isEdited(function.at()))
                ? blame.at(parameter, evidence)
                        .withNote("The " + ClimateBox.AXES.get(axis) + " comes from here.", function.at())
                : blame.inDensity(List.of(function), evidence);
    }

    private static String describe(ClimateRange range) {
        return range.min() == range.max() ? number(range.min()) : number(range.min()) + " to " + number(range.max());
    }

    private static String number(long quantised) {
        return Words.number(quantised / 10000.0);
    }
}
