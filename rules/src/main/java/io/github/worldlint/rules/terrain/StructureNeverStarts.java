package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.engine.structure.Refusal;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.Spot;
import io.github.worldlint.rules.measure.StartSearch;
import io.github.worldlint.rules.measure.StartSurvey;
import io.github.worldlint.rules.measure.Trial;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.support.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** {@code structure-never-starts}: a structure that its placement, its biomes or the ground never let start. */
public final class StructureNeverStarts {
    public static final Rule RULE = new Rule("structure-never-starts", Rule.Stage.PROBE, Severity.WARNING)
            .silencedBy(Unplayable.rules(SharedRules.GENERATION_CRASH, BiomeDominates.RULE, BiomeNotSeen.RULE));

    /** A structure whose siblings outweigh it by this much is as good as absent. */
    private static final int CROWDED_OUT = 1000;

    private StructureNeverStarts() {}

    /**
     * Why a structure does not start by one of its sets, if it does not.
     *
     * @param lacksBiomes whether missing biomes have been reported already
     */
    static Optional<Finding> of(ProbedDimension probe, StartSurvey survey, SetEntry entry, boolean lacksBiomes) {
        StackDimension dimension = probe.dimension();
        if (!entry.runsIn(dimension)
                && dimension.definition().generator() instanceof Generator.Flat flat
                && flat.structureOverrides() != null) {
            return Optional.of(RULE.at(
                            entry.place(probe.stack()),
                            entry.name() + " never starts in " + dimension
                                    + ": the flat generator's `structure_overrides` leave out its set.",
                            "Add the set " + entry.setId() + " to them, or remove the field to run every set.")
                    .withNote(
                            "The sets are listed here.",
                            flat.structureOverrides().at()));
        }
        StartSearch search =
                new StartSearch(probe, survey, entry.structure(), entry.set().placement(), entry.biomes());
        StartSearch.Verdict verdict = search.run();
        if (verdict == StartSearch.Verdict.STARTS) {
            return crowdedOut(probe, survey, entry);
        } else if (verdict == StartSearch.Verdict.REFUSED) {
            return refused(probe, entry, search.refused());
        }
        return verdict == StartSearch.Verdict.BIOMES_UNSEEN && lacksBiomes
                ? Optional.empty()
                : Optional.of(failure(probe, entry, search, verdict));
    }

    /** Weights count only among those that can start in a chunk. */
    private static Optional<Finding> crowdedOut(ProbedDimension probe, StartSurvey survey, SetEntry entry) {
        List<Weighted<Holder<Structure>>> all = entry.set().structures();
        long own = all.stream()
                .filter(each -> entry.is(each.data()))
                .mapToLong(Weighted::weight)
                .sum();
        if (all.stream().mapToLong(Weighted::weight).sum() < CROWDED_OUT * own) {
            return Optional.empty();
        }
        long rivals = survey.trials(entry.structure(), entry.biomes(), StartSurvey.CLOSE_LOOK).stream()
                .filter(Trial::starts)
                .mapToLong(trial -> all.stream()
                        .filter(each -> trial.of(each.data().resolve(probe.worldgen()::structure))
                                .starts())
                        .mapToLong(Weighted::weight)
                        .sum())
                .min()
                .orElse(0);
        return rivals < CROWDED_OUT * own
                ? Optional.empty()
                : Optional.of(RULE.at(
                        entry.holder().at(),
                        entry.name() + " almost never starts in " + probe.dimension()
                                + ": wherever it could, others of its set can too, and they leave it 1 in "
                                + Words.grouped(rivals / own) + " starts.",
                        "Raise its `weight`, or give it a set of its own."));
    }

    private static Optional<Finding> refused(ProbedDimension probe, SetEntry entry, List<Trial> trials) {
        Trial first = trials.get(0);
        Refusal refusal = Objects.requireNonNull(first.verdict().refusal());
        Heights heights = probe.heights();
        // A pool that sometimes gives no first piece makes a start rare, and hides how the others would fare.
        String[] texts =
                switch (trials.stream().allMatch(trial -> trial.verdict().refusal() == refusal)
                        ? refusal
                        : Refusal.EMPTY_START) {
                    case PADDING ->
                        new String[] {
                            "its first piece reaches into the `dimension_padding` of a world from y "
                                    + heights.levelMin() + " to " + (heights.levelEnd() - 1),
                            "Lower the padding, or change `start_height`."
                        };
                    case BELOW_SEA ->
                        new String[] {
                            "a corner lies below the sea level of " + heights.seaLevel() + ", which its type forbids",
                            "Give it biomes with higher ground."
                        };
                    case BELOW_60 ->
                        new String[] {
                            "the ground lies below y 60, which its type forbids whatever the sea level",
                            "Give it biomes with higher ground, or raise the terrain."
                        };
                    case SURROUNDINGS ->
                        new String[] {
                            "a biome within 29 blocks is not in `#minecraft:required_ocean_monument_surrounding`",
                            "Add the biomes of its seas to that tag."
                        };
                    case NO_FLOOR ->
                        new String[] {
                            "there is no floor between the sea level of " + heights.seaLevel() + " and its `height`",
                            "Raise `height`, or lower the sea."
                        };
                    case CONDITION ->
                        new String[] {
                            "the condition that a modifier gives it does not hold",
                            "Widen the condition, or give the structure biomes in which it holds."
                        };
                    default -> new String[0];
                };
        Location at = refusal == Refusal.PADDING
                        && entry.structure().layout() instanceof StructureLayout.Jigsaw jigsaw
                        && jigsaw.padding() != null
                ? jigsaw.padding().at()
                : refusal == Refusal.CONDITION
                        ? entry.structure().conditions().get(0).at()
                        : entry.structure().writtenType().at();
        return texts.length == 0
                ? Optional.empty()
                : Optional.of(ProbeReporter.finding(
                        RULE,
                        probe,
                        new Suspect(entry.placeOf(at, probe.stack()), ""),
                        first.spot(),
                        entry.name() + " never starts in " + probe.dimension() + ": in all of "
                                + Words.count(trials.size(), "sampled chunk") + ", " + texts[0] + ".",
                        texts[1]));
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

    static String anyOf(Set<Id> biomes) {
        return (biomes.size() == 1 ? "" : "any of ") + Words.list(biomes, 5);
    }
}
