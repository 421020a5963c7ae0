package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.GenerationFailure;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.rules.measure.StartSearch;
import io.github.worldlint.rules.measure.StartSurvey;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code structure-never-starts}: a structure whose placement meets none of its biomes, in any dimension. */
public final class StructureNeverStarts implements StackCheck {
    public static final Rule RULE = new Rule("structure-never-starts", Rule.Stage.PROBE, Severity.WARNING)
            .silencedBy(Unplayable.rules(SharedRules.GENERATION_CRASH, BiomeDominates.RULE, BiomeNotSeen.RULE));

    /** These silence it only for a structure whose biomes were not found. */
    private static final Set<Rule> MISSING_BIOMES = Set.of(BiomeDominates.RULE, BiomeNotSeen.RULE);

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public String topic() {
        return "the starts of structures";
    }

    /** @throws UnusableException if it needs game data that is not at hand */
    @Override
    public void run(ProbedStack probed, Reporter reporter) {
        byStructure(probed.stack())
                .forEach((name, entries) ->
                        judge(probed, entries).ifPresent(finding -> reporter.report(finding.withSubject(name))));
    }

    private static Map<String, List<SetEntry>> byStructure(LoadedStack stack) {
        return SetEntry.allOf(stack).stream()
                .collect(Collectors.groupingBy(SetEntry::name, LinkedHashMap::new, Collectors.toList()));
    }

    /** A structure need start in only one dimension. */
    private static Optional<Finding> judge(ProbedStack probed, List<SetEntry> entries) {
        Optional<Finding> first = Optional.empty();
        for (StackDimension dimension : probed.dimensions()) {
            if (entries.stream().anyMatch(entry -> entry.hasBiomeOf(dimension))) {
                Optional<Finding> failure =
                        failureIn(probed, dimension, entries.get(0).name());
                if (failure.isEmpty()) {
                    return Optional.empty();
                }
                first = first.or(() -> failure);
            }
        }
        return first.or(() -> inNoDimension(probed, entries.get(0)));
    }

    private static Optional<Finding> failureIn(ProbedStack probed, StackDimension dimension, String name) {
        List<Rule> causes = RULE.silencedBy().stream()
                .filter(rule -> probed.hasFound(rule, dimension))
                .toList();
        if (!probed.canProbe(dimension) || !MISSING_BIOMES.containsAll(causes)) {
            return Optional.empty();
        }
        return probed
                .search(
                        dimension,
                        ProbedStack.Sought.STRUCTURES,
                        causes.toString(),
                        probe -> search(probe, !causes.isEmpty()))
                .findings()
                .stream()
                .filter(failure -> failure.subject().equals(name))
                .findFirst();
    }

    /**
     * Searches for all structures at once, so that they share one survey. Each need start by only one of its sets.
     *
     * @param lacksBiomes whether missing biomes have been reported already
     */
    private static ProbedStack.Searched search(ProbedDimension probe, boolean lacksBiomes) {
        List<Finding> failures = new ArrayList<>();
        List<String> notChecked = new ArrayList<>();
        byStructure(probe.stack()).forEach((name, entries) -> {
            List<Finding> own = new ArrayList<>();
            try {
                if (entries.stream()
                        .filter(entry -> entry.hasBiomeOf(probe.dimension()))
                        .noneMatch(entry -> mayStart(probe, entry, lacksBiomes, own::add))) {
                    own.stream().findFirst().ifPresent(failure -> failures.add(failure.withSubject(name)));
                }
            } catch (GenerationFailure failure) {
                notChecked.add("Whether " + name + " starts. " + failure.describe());
            }
        });
        return new ProbedStack.Searched(failures, notChecked);
    }

    /** @param failures hears why not */
    private static boolean mayStart(ProbedDimension probe, SetEntry entry, boolean lacksBiomes, Reporter failures) {
        StackDimension dimension = probe.dimension();
        if (dimension.definition().generator() instanceof Generator.Flat flat
                && flat.structureOverrides() != null
                && dimension.findStructures().orElseThrow().stream()
                        .noneMatch(start -> start.set().equals(entry.setId()))) {
            failures.report(RULE.at(
                            entry.place(probe.stack()),
                            entry.name() + " never starts in " + dimension
                                    + ": the flat generator's `structure_overrides` leave out its set.",
                            "Add the set " + entry.setId() + " to them, or remove the field to run every set.")
                    .withNote(
                            "The sets are listed here.",
                            flat.structureOverrides().at()));
            return false;
        }

        StartSearch search = new StartSearch(
                probe,
                probe.measured(StartSurvey.class, StartSurvey::new),
                entry.structure(),
                entry.set().placement(),
                entry.biomes());
        StartSearch.Verdict verdict = probe.guarded(search::run);
        if (verdict == StartSearch.Verdict.STARTS || (verdict == StartSearch.Verdict.BIOMES_UNSEEN && lacksBiomes)) {
            return true;
        }
        failures.report(failure(probe, entry, search, verdict));
        return false;
    }

    private static Finding failure(
            ProbedDimension probe, SetEntry entry, StartSearch search, StartSearch.Verdict verdict) {
        String problem = entry.name() + " never starts in " + probe.dimension();
        StructurePlacement placement = entry.set().placement();
        Spot spot = search.example();
        if (verdict == StartSearch.Verdict.NO_CANDIDATES) {
            return ProbeReporter.finding(
                    RULE,
                    probe,
                    new Suspect(placement.at(), ""),
                    spot,
                    problem + ": its `frequency` of 0 keeps no candidate chunk.",
                    "Raise the frequency, or take the structure out of the set.");
        }
        String candidates = Words.count(search.candidates(), "candidate chunk");
        if (verdict == StartSearch.Verdict.EXCLUDED) {
            Location zone = Objects.requireNonNull(
                            Placements.thinning(placement).orElseThrow().exclusionZone())
                    .otherSet()
                    .at();
            return ProbeReporter.finding(
                    RULE,
                    probe,
                    new Suspect(zone, ""),
                    spot,
                    problem + ": its exclusion zone rejects all of " + candidates + ".",
                    "Lower `chunk_count`, space the other set wider, or give the two sets different salts.");
        }
        if (verdict == StartSearch.Verdict.OFF_GRID) {
            return ProbeReporter.finding(
                    RULE,
                    probe,
                    new Suspect(placement.at(), ""),
                    spot,
                    problem + ": none of " + candidates + " has " + anyOf(entry.biomes())
                            + ". The biomes lie in the same places on every seed, where the placement can put no candidate.",
                    placement instanceof StructurePlacement.ConcentricRings
                            ? "Lower `distance` until the first ring reaches the biome."
                            : "Lower `separation` or change `spacing`, so that candidates can fall in the biome.");
        }
        BlockPos pos = spot.pos();
        Suspect suspect = new Suspect(
                entry.place(probe.stack()),
                "At y " + pos.y() + ", where the first would start, the biome is "
                        + probe.world(spot).biomeAt(pos.x(), pos.y(), pos.z()) + ".");
        return ProbeReporter.finding(
                RULE,
                probe,
                suspect,
                spot,
                problem + ": none of " + candidates + " has " + anyOf(entry.biomes())
                        + " at the structure's start height.",
                "Add a biome that occurs at that height to `biomes`, or change where the structure starts.");
    }

    /** No dimension lists its biomes. That is certain only if all can be read, and no mod's code adds biomes. */
    private static Optional<Finding> inNoDimension(ProbedStack probed, SetEntry entry) {
        if (probed.stack().packs().hasMod()
                || probed.dimensionsOfEveryPreset().stream()
                        .anyMatch(dimension -> dimension.biomes().isEmpty()
                                ? !probed.canProbe(dimension)
                                : entry.hasBiomeOf(dimension))) {
            return Optional.empty();
        }
        String why = entry.biomes().isEmpty()
                ? "its `biomes` are empty."
                : "no dimension's biome source lists " + anyOf(entry.biomes()) + ".";
        return Optional.of(RULE.at(
                entry.place(probed.stack()),
                entry.name() + " never starts: " + why,
                "Add one of its biomes to a dimension's biome source, or add a biome that does occur to `biomes`."));
    }

    private static String anyOf(Set<Id> biomes) {
        return (biomes.size() == 1 ? "" : "any of ") + Words.list(biomes, 5);
    }
}
