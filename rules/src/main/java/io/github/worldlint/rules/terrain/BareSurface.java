package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.BlockTrace;
import io.github.worldlint.rules.blame.Blame;
import io.github.worldlint.rules.blame.SurfaceLevel;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.ChunkFigures;
import io.github.worldlint.rules.measure.DensityGraph;
import io.github.worldlint.rules.measure.Sample;
import io.github.worldlint.rules.measure.Share;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.rules.measure.Surface;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.model.MaterialCondition;
import io.github.worldlint.schema.model.MaterialRule;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.NoiseSettings;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code bare-surface}: material rules that leave the default block on top. */
public final class BareSurface extends TerrainCheck {
    public static final Threshold BARE_SURFACE_SHARE = new Threshold(
            "bare-surface-share",
            0.8,
            0,
            1,
            "Reports from this share of dry land in the default block. Vanilla's stone covers at most 0.11, and "
                    + "rocky highlands about half.");
    public static final Rule RULE = new Rule("bare-surface", Rule.Stage.PROBE, Severity.WARNING, BARE_SURFACE_SHARE)
            .silencedBy(Unplayable.rules(AquiferMismatch.RULE));

    /** Default blocks that look like a finished surface, and so need no rule. */
    private static final Set<String> SURFACES = Set.of(
            "end_stone",
            "netherrack",
            "grass_block",
            "mycelium",
            "podzol",
            "moss_block",
            "mud",
            "sand",
            "red_sand",
            "soul_sand",
            "soul_soil",
            "snow_block",
            "ice",
            "packed_ice",
            "blue_ice");

    /** How many bare columns are traced, to see whether a rule chose the block. */
    private static final int EXPLAINED = 5;

    /** With less bare land than this share, or fewer bare columns of known biome, no one biome can be judged. */
    private static final double LEAST_LAND = 0.12;

    private static final int LEAST_COLUMNS = 16;

    /** Biomes without a rule that have less of the land than this may well be meant as rocky ones. */
    private static final double WIDESPREAD = 1.0 / 3;

    public BareSurface() {
        super(RULE);
    }

    /** A stale surface level explains it only if the material rule reads the same one as the aquifers. */
    @Override
    public boolean isSilencedBy(Rule found, ProbedDimension probe) {
        return found.equals(AquiferMismatch.RULE) ? readsTheAquifersLevel(probe) : super.isSilencedBy(found, probe);
    }

    private static boolean readsTheAquifersLevel(ProbedDimension probe) {
        NoiseSettings settings = probe.settings();
        NoiseSettings.Aquifers aquifers = settings.aquifers();
        if (aquifers == null
                || conditions(probe.worldgen(), settings.materialRule()).stream()
                        .noneMatch(MaterialCondition.AbovePreliminarySurface.class::isInstance)) {
            return false;
        }
        Set<Location> level = DensityGraph.of(probe.worldgen(), aquifers.surfaceLevel()).nodes().stream()
                .map(Node::at)
                .collect(Collectors.toSet());
        return DensityGraph.of(probe.worldgen(), settings.router().chunkSurfaceLevel()).nodes().stream()
                .map(Node::at)
                .anyMatch(level::contains);
    }

    @Override
    void judge(ProbedDimension probe, ProbeReporter reporter) {
        Sample sample = probe.sample();
        Id block = probe.plainGround().orElse(null);
        if (block == null
                || probe.kind() != TerrainKind.ORDINARY
                || SURFACES.contains(probe.worldgen().behavesAs(block).path())) {
            return;
        }
        double threshold = probe.threshold(BARE_SURFACE_SHARE);
        Share share = sample.settle(
                threshold,
                () -> sample.share(
                        chunk -> sample.surface(chunk).bare().cardinality(),
                        chunk -> sample.surface(chunk).dry()));
        if (share.exceeds(threshold) && share.hits() >= 4) {
            Stream<Spot> spots = sample.chunks().stream()
                    .filter(chunk -> !sample.surface(chunk).bare().isEmpty())
                    .sorted(Comparator.comparingInt(
                            chunk -> -sample.surface(chunk).bare().cardinality()))
                    .map(chunk -> chunk.spot(
                            sample.surface(chunk), sample.surface(chunk).bare().nextSetBit(0)));
            unlessChosen(probe, spots)
                    .ifPresent(top -> reporter.report(
                            suspect(probe, top),
                            top.above(),
                            problem(probe, share + " of the dry land in " + sample),
                            remedy(probe)));
        } else if (share.value() >= LEAST_LAND) {
            judgeForgottenBiomes(probe, sample, threshold, reporter);
        }
    }

    /** The rule tells biomes apart, but leaves some out. */
    private static void judgeForgottenBiomes(
            ProbedDimension probe, Sample sample, double threshold, ProbeReporter reporter) {
        List<MaterialCondition.InBiome> tests = conditions(
                        probe.worldgen(), probe.settings().materialRule())
                .stream()
                .filter(MaterialCondition.InBiome.class::isInstance)
                .map(MaterialCondition.InBiome.class::cast)
                .toList();
        if (tests.isEmpty()) {
            return;
        }
        Set<Id> named = tests.stream()
                .flatMap(test -> test.biomeIs().refs(probe.worldgen(), Registry.BIOME).stream())
                .map(Ref::id)
                .collect(Collectors.toSet());
        sample.growTo(probe.affordable(2 * Sample.FIRST_LOOK));
        Map<Id, Integer> dry = new TreeMap<>();
        Map<Id, List<Spot>> bare = new TreeMap<>();
        for (ChunkFigures chunk : sample.chunks()) {
            Surface surface = sample.surface(chunk);
            surface.biomes().forEach((column, biome) -> {
                dry.merge(biome, surface.isDry().get(column) ? 1 : 0, Integer::sum);
                if (surface.bare().get(column) && !named.contains(biome)) {
                    bare.computeIfAbsent(biome, key -> new ArrayList<>()).add(chunk.spot(surface, column));
                }
            });
        }
        bare.entrySet()
                .removeIf(biome -> biome.getValue().size()
                        < Math.max(LEAST_COLUMNS, threshold * dry.getOrDefault(biome.getKey(), 0)));
        double bareShare = bare.values().stream().mapToInt(List::size).sum()
                / (double) dry.values().stream().mapToInt(Integer::intValue).sum();
        Location first = tests.get(0).biomeIs().at();
        unlessChosen(probe, bare.values().stream().flatMap(List::stream)).ifPresent(top -> {
            Finding finding = reporter.finding(
                    probe.blame().at(first, "No `biome` condition names " + (bare.size() == 1 ? "it." : "them.")),
                    top.above(),
                    problem(probe, "the land of " + Words.list(bare.keySet(), 5) + " in " + sample),
                    remedy(probe));
            reporter.report(bareShare < WIDESPREAD ? finding.withSeverity(Severity.INFO) : finding);
        });
    }

    /** The first of some bare blocks, unless a rule chose the block for half of them. */
    private static Optional<Spot> unlessChosen(ProbedDimension probe, Stream<Spot> tops) {
        List<Spot> spots = tops.limit(probe.affordable(EXPLAINED)).toList();
        long chosen = spots.stream()
                .filter(spot -> isChosen(probe.worldgen(), probe.world(spot).explain(spot.pos())))
                .count();
        return 2 * chosen >= spots.size() ? Optional.empty() : Optional.of(spots.get(0));
    }

    private static String problem(ProbedDimension probe, String extent) {
        return "The surface of " + probe.dimension() + " is bare: " + extent + " shows the default block, "
                + probe.plainGround().orElseThrow() + ".";
    }

    /** Whether a rule for this biome or for the top layer asks for the block, as on vanilla's stony peaks. */
    private static boolean isChosen(Worldgen worldgen, BlockTrace trace) {
        return trace.materialPath().stream()
                .map(node -> node instanceof MaterialCondition condition ? resolve(worldgen, condition) : node)
                .anyMatch(node ->
                        node instanceof MaterialCondition.InBiome || node instanceof MaterialCondition.StoneDepth);
    }

    private static Suspect suspect(ProbedDimension probe, Spot top) {
        BlockTrace trace = probe.world(top).explain(top.pos());
        Blame blame = probe.blame();
        NoiseSettings settings = probe.settings();
        int y = top.pos().y();
        if (!trace.materialPath().isEmpty()
                && !isLastResort(probe, trace)
                && trace.materialPath().stream().noneMatch(blame::isMadeFromFlag)) {
            return blame.at(
                    trace.materialPath().get(trace.materialPath().size() - 1).at(),
                    "This rule places it, so the rules after it never reach the top block.");
        }
        List<MaterialCondition> conditions = conditions(probe.worldgen(), settings.materialRule());
        SurfaceLevel slot = new SurfaceLevel(settings.router().chunkSurfaceLevel());
        float level = probe.valueAt(slot.function(), top.atY(0));
        if (level > y + 8
                && conditions.stream().anyMatch(MaterialCondition.AbovePreliminarySurface.class::isInstance)) {
            return blame.inDensity(
                    List.of(slot.function()),
                    slot.failedSearch(level)
                                    .map(failure -> failure + ", and")
                                    .orElse((slot.isSearched() ? "The surface level from " : "") + slot.key() + " is "
                                            + Math.round(level) + " where the ground ends at y " + y + ", so")
                            + " `above_preliminary_surface` does not hold.");
        }
        for (MaterialCondition condition : conditions) {
            if (condition instanceof MaterialCondition.InBiome test
                    && blame.isEdited(test.at())
                    && test.biomeIs().refs(probe.worldgen(), Registry.BIOME).stream()
                            .noneMatch(
                                    biome -> probe.firstWorld().possibleBiomes().contains(biome.id()))) {
                return blame.at(
                        test.biomeIs().at(),
                        "This condition names no biome of the dimension, whose land is in " + trace.biome() + ".");
            } else if (condition instanceof MaterialCondition.YAbove test
                    && blame.isEdited(test.at())
                    && probe.heights().resolve(test.anchor()) > y) {
                return blame.at(
                        test.anchor().at(),
                        "A condition needs y " + probe.heights().resolve(test.anchor()) + ", and the ground ends at y "
                                + y + ".");
            }
        }
        MaterialRule root = settings.materialRule();
        Location rule = root instanceof MaterialRule.Reference named
                        && (!blame.isEdited(root.at())
                                || blame.isEdited(probe.worldgen()
                                        .materialRule(named.id())
                                        .at()))
                ? probe.worldgen().materialRule(named.id()).at()
                : root.at();
        return blame.among(
                new Suspect(
                        rule,
                        "Nothing in the " + blame.vocabulary().rule() + " matches the top block in " + trace.biome()
                                + "."),
                Stream.concat(conditions.stream().map(Node::at), Stream.of(root.at()))
                        .toList());
    }

    /** Whether the last entry of the rule placed it, which stands for the default block where the game has none. */
    private static boolean isLastResort(ProbedDimension probe, BlockTrace trace) {
        MaterialRule rule = probe.settings().materialRule();
        while (rule instanceof MaterialRule.Reference
                || (rule instanceof MaterialRule.Sequence && !rule.children().isEmpty())) {
            rule = rule instanceof MaterialRule.Reference named
                    ? probe.worldgen().materialRule(named.id())
                    : rule.children().get(rule.children().size() - 1);
        }
        return probe.worldgen().mechanics().isOnePass() && trace.materialPath().equals(List.of(rule));
    }

    /** The conditions that must hold for some rule to run, in written order. */
    private static List<MaterialCondition> conditions(Worldgen worldgen, MaterialRule root) {
        List<MaterialCondition> conditions = new ArrayList<>();
        Set<Id> seen = new HashSet<>();
        Deque<MaterialRule> pending = new ArrayDeque<>(List.of(root));
        while (!pending.isEmpty()) {
            MaterialRule rule = pending.pop();
            if (rule instanceof MaterialRule.Reference named && seen.add(named.id())) {
                pending.push(worldgen.materialRule(named.id()));
            } else if (rule instanceof MaterialRule.Sequence rules) {
                for (int i = rules.sequence().size() - 1; i >= 0; i--) {
                    pending.push(rules.sequence().get(i));
                }
            } else if (rule instanceof MaterialRule.Condition guarded) {
                conditions.add(resolve(worldgen, guarded.ifTrue()));
                pending.push(guarded.thenRun());
            }
        }
        return conditions;
    }

    private static MaterialCondition resolve(Worldgen worldgen, MaterialCondition condition) {
        return condition instanceof MaterialCondition.Reference named
                ? resolve(worldgen, worldgen.materialCondition(named.id()))
                : condition;
    }

    private static String remedy(ProbedDimension probe) {
        return "Make a " + probe.blame().vocabulary().rule()
                + " match the top block. If bare rock is meant, place it with a rule under a `stone_depth` or `biome` condition.";
    }
}
