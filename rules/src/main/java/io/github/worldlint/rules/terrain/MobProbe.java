package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.mob.SpawnRules;
import io.github.worldlint.engine.random.IntBounds;
import io.github.worldlint.rules.Reporter;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.measure.GenerationFailure;
import io.github.worldlint.rules.measure.MobSurvey;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.mob.MobType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reports the listed mobs that cannot spawn. Only the lists that the packs wrote cost any chunks. */
public final class MobProbe implements StackCheck {
    private static final Rule RULE = MobNeverSpawns.RULE;

    /** The chunks for each biome in turn, as long as one of its mobs has too few places. */
    private static final int[] LOOKS = {4, 16};

    /** As far as the work allows, a finding rests on this many chunks, or on twice as many. */
    private static final int CLOSE_LOOK = 48;

    /** A mob that so many biomes list, and most of the dimension, was not chosen for any one of them. */
    private static final int COMMON = 8;

    private static final Set<Registry> BEARING = EnumSet.of(
            Registry.BIOME,
            Registry.BIOME_MODIFIER,
            Registry.DIMENSION,
            Registry.WORLD_PRESET,
            Registry.DIMENSION_TYPE,
            Registry.NOISE_SETTINGS,
            Registry.BLOCK);

    @Override
    public List<Rule> rules() {
        return List.of(RULE);
    }

    @Override
    public String topic() {
        return "the spawning of mobs";
    }

    /** @throws UnusableException if it needs game data that is not at hand */
    @Override
    public void run(ProbedStack probed, Reporter reporter) {
        if (probed.stack().packs().keys().stream().anyMatch(key -> BEARING.contains(key.registry()))) {
            new Verdicts(probed).findings().forEach(reporter::report);
        }
    }

    private static final class Verdicts {
        private final ProbedStack probed;
        private final LoadedStack stack;
        private final Map<Id, List<ListedMob>> lists = new HashMap<>();

        /** What held in every dimension so far that has the biome. One in which a mob may spawn is enough. */
        private final Map<Id, List<Finding>> byBiome = new LinkedHashMap<>();

        /** The same for each entry that a modifier adds, by its place. */
        private final Map<Location, Optional<Finding>> byAddition = new LinkedHashMap<>();

        /** The findings that lie at a barrier, and the barriers that one in a biome has told. */
        private final Map<Location, Finding> atBarriers = new LinkedHashMap<>();

        private final Set<Location> told = new HashSet<>();

        Verdicts(ProbedStack probed) {
            this.probed = probed;
            this.stack = probed.stack();
        }

        List<Finding> findings() {
            probed.dimensions().forEach(this::judge);
            stack.worldgen().mobFacts().mobs().values().stream()
                    .flatMap(mob -> MobBarrier.ofEmptyTag(stack, mob).map(barrier -> Map.entry(barrier, mob)).stream())
                    .collect(Collectors.groupingBy(
                            Map.Entry::getKey,
                            LinkedHashMap::new,
                            Collectors.mapping(Map.Entry::getValue, Collectors.toList())))
                    .forEach((barrier, mobs) -> atBarriers.put(
                            barrier.at(),
                            RULE.info(
                                    barrier.at(),
                                    ListedMob.neverSpawn(mobs.stream()) + ": " + barrier.why(),
                                    barrier.remedy())));
            atBarriers.keySet().removeAll(told);
            return Stream.of(
                            byBiome.values().stream().flatMap(List::stream),
                            byAddition.values().stream().flatMap(Optional::stream),
                            atBarriers.values().stream())
                    .flatMap(Function.identity())
                    .toList();
        }

        private List<ListedMob> listedIn(Id biome) {
            return lists.computeIfAbsent(biome, first -> ListedMob.in(stack, biome));
        }

        private void judge(StackDimension dimension) {
            if (!probed.canProbe(dimension)) {
                dimension.biomes().forEach(biome -> byBiome.put(biome, List.of()));
                additionsTo(dimension.biomes()).forEach(entry -> byAddition.put(entry, Optional.empty()));
                return;
            }
            Map<Id, MobBarrier> barriers = new HashMap<>();
            stack.worldgen()
                    .mobFacts()
                    .mobs()
                    .forEach((id, mob) -> MobBarrier.of(stack, dimension.definition(), mob)
                            .ifPresent(barrier -> barriers.put(id, barrier)));
            boolean barsVanillas =
                    barriers.values().stream().anyMatch(barrier -> barrier.at().isChecked());
            List<Id> biomes = dimension.biomes().stream()
                    .filter(biome -> barsVanillas || ListedMob.isListedByChecked(stack, biome))
                    .toList();
            List<Finding> found = new ArrayList<>();
            List<ListedMob> free = new ArrayList<>();
            Map<MobBarrier, List<ListedMob>> barred = new LinkedHashMap<>();
            for (Id biome : biomes) {
                List<ListedMob> empty = new ArrayList<>();
                for (ListedMob listed : listedIn(biome)) {
                    MobBarrier barrier = barriers.get(listed.mob().id());
                    if (IntBounds.of(listed.spawn().count()).max() <= 0) {
                        empty.add(listed);
                    } else if (barrier == null) {
                        free.add(listed);
                    } else {
                        barred.computeIfAbsent(barrier, first -> new ArrayList<>())
                                .add(listed);
                    }
                }
                ListedMob.groups(empty).forEach(group -> found.add(ofEmptyGroups(biome, group)));
            }
            barred.forEach((barrier, mobs) -> found.addAll(ofBarrier(dimension, barrier, mobs)));
            found.addAll(search(dimension, free));
            for (Location entry : additionsTo(biomes)) {
                Optional<Finding> here =
                        found.stream().filter(finding -> isAt(finding, entry)).findFirst();
                byAddition.merge(entry, here, (earlier, later) -> later.isEmpty() ? later : earlier);
                found.removeIf(finding -> isAt(finding, entry));
            }
            for (Id biome : biomes) {
                List<Finding> own = found.stream()
                        .filter(finding -> finding.subject().startsWith(biome + " "))
                        .toList();
                byBiome.merge(
                        biome,
                        own,
                        (earlier, later) -> earlier.stream()
                                .filter(finding -> later.stream()
                                        .anyMatch(other -> other.at()
                                                .pointer()
                                                .equals(finding.at().pointer())))
                                .toList());
            }
        }

        /** The places of the entries that the checked packs' modifiers add. */
        private List<Location> additionsTo(Collection<Id> biomes) {
            return biomes.stream()
                    .filter(biome -> stack.modifiers().addsSpawnsTo().contains(Key.of(Registry.BIOME, biome)))
                    .flatMap(biome -> listedIn(biome).stream())
                    .filter(listed -> listed.isAdded() && listed.at().isChecked())
                    .map(ListedMob::at)
                    .distinct()
                    .toList();
        }

        private static Finding ofEmptyGroups(Id biome, List<ListedMob> mobs) {
            return RULE.at(
                            mobs.get(0).at(),
                            ListedMob.neverSpawn(mobs.stream().map(ListedMob::mob)) + " in the biome " + biome
                                    + ": the size of a group is never above 0.",
                            "Raise it. To turn an entry off, give it the weight 0, since it takes the turns of the others.")
                    .withSubject(biome + " count");
        }

        /** Gives the findings in the packs' own lists, and keeps the one at the barrier. */
        private List<Finding> ofBarrier(StackDimension dimension, MobBarrier barrier, List<ListedMob> mobs) {
            List<List<ListedMob>> own = ListedMob.own(stack, mobs);
            if (own.isEmpty() || (barrier.isToldOnce() && barrier.at().isChecked())) {
                atBarriers.merge(
                        barrier.at(),
                        RULE.finding(
                                own.isEmpty() ? Severity.INFO : Severity.WARNING,
                                barrier.at(),
                                ListedMob.neverSpawn(mobs.stream().map(ListedMob::mob)) + " in " + dimension + ": "
                                        + barrier.why(),
                                barrier.remedy()),
                        (earlier, later) -> earlier.severity() == Severity.INFO && !own.isEmpty() ? later : earlier);
                return List.of();
            }
            told.add(barrier.at());
            return own.stream()
                    .map(group -> RULE.at(
                                    group.get(0).at(),
                                    ListedMob.neverSpawn(group.stream().map(ListedMob::mob)) + " in the biome "
                                            + group.get(0).biome() + " of " + dimension + ": " + barrier.why(),
                                    barrier.remedy())
                            .withNote("The cause.", barrier.at())
                            .withSubject(group.get(0).biome() + " barred"))
                    .toList();
        }

        private List<Finding> search(StackDimension dimension, List<ListedMob> free) {
            List<ListedMob> wanted = ListedMob.toSample(stack, dimension, free).stream()
                    .filter(listed -> listed.isAdded()
                            ? !Optional.empty().equals(byAddition.get(listed.at()))
                            : !List.of().equals(byBiome.get(listed.biome())))
                    .toList();
            if (wanted.isEmpty() || RULE.silencedBy().stream().anyMatch(rule -> probed.hasFound(rule, dimension))) {
                return List.of();
            }
            boolean isBare = probed.hasFound(BareSurface.RULE, dimension);
            Set<String> names = wanted.stream().map(MobProbe::name).collect(Collectors.toCollection(TreeSet::new));
            return probed.search(
                            dimension,
                            ProbedStack.Sought.MOBS,
                            isBare + " " + names,
                            probe -> sample(probe, names, isBare))
                    .findings();
        }
    }

    /** Tells an entry from all others. */
    private static String name(ListedMob listed) {
        return listed.biome()
                + (listed.isAdded() ? listed.at().file().name() : "")
                + listed.at().pointer();
    }

    /** A finding from the cache has its own copy of the file. */
    private static boolean isAt(Finding finding, Location entry) {
        return finding.at().file().name().equals(entry.file().name())
                && finding.at().start() == entry.start();
    }

    private static ProbedStack.Searched sample(ProbedDimension probe, Set<String> names, boolean isBare) {
        try {
            if (probe.hasStopped() || !canDecorate(probe)) {
                return new ProbedStack.Searched(List.of(), List.of());
            }
            Map<Id, List<ListedMob>> listed = probe.dimension().biomes().stream()
                    .filter(biome -> ListedMob.isListedByChecked(probe.stack(), biome))
                    .flatMap(biome -> ListedMob.in(probe.stack(), biome).stream())
                    .filter(each -> names.contains(name(each)))
                    .collect(Collectors.groupingBy(ListedMob::biome, LinkedHashMap::new, Collectors.toList()));
            Map<Id, SpawnRules> known = new HashMap<>();
            Function<MobType, SpawnRules> rules = mob -> known.computeIfAbsent(
                    mob.id(), first -> new SpawnRules(probe.worldgen(), mob, probe.dimensionType(), probe.heights()));
            MobSurvey survey = new MobSurvey(
                    probe,
                    listed.entrySet().stream()
                            .collect(Collectors.toMap(
                                    Map.Entry::getKey,
                                    entry -> entry.getValue().stream()
                                            .map(ListedMob::mob)
                                            .map(rules)
                                            .distinct()
                                            .toList())));
            List<MobNeverSpawns> open = listed.entrySet().stream()
                    .map(entry -> new MobNeverSpawns(
                            probe, entry.getKey(), survey.of(entry.getKey()), entry.getValue(), rules))
                    .toList();
            List<MobNeverSpawns> all = open;
            Map<Id, MobNeverSpawns> byBiome =
                    all.stream().collect(Collectors.toMap(MobNeverSpawns::biome, each -> each));
            Predicate<Id> isOpen =
                    biome -> Objects.requireNonNull(byBiome.get(biome)).isOpen();
            survey.extend(biomesOf(open), 1, Long.MAX_VALUE, isOpen);
            SurveyLimit limit = SurveyLimit.of(probe, survey.work(), all.size());
            List<Id> unjudged = List.of();
            open = withoutCommonMobs(open, all);
            for (int size : LOOKS) {
                unjudged = survey.extend(biomesOf(open), size, limit.least(), isOpen);
                open = withoutCommonMobs(open, all);
            }
            Set<Id> cutShort = new HashSet<>(unjudged);
            survey.extend(biomesOf(open), probe.affordable(CLOSE_LOOK), limit.close(), isOpen).stream()
                    .filter(biome -> !survey.of(biome).isLargeEnough())
                    .forEach(cutShort::add);
            unjudged = biomesOf(open).stream().filter(cutShort::contains).toList();
            survey.extend(biomesOf(open), probe.affordable(2 * CLOSE_LOOK), limit.last(), isOpen);
            List<Finding> findings = new ArrayList<>();
            for (MobNeverSpawns biome : open) {
                if (biome.isOpen() && !unjudged.contains(biome.biome())) {
                    findings.addAll(biome.findings(isBare));
                }
            }
            Set<Location> possible =
                    all.stream().flatMap(MobNeverSpawns::possibleAdditions).collect(Collectors.toSet());
            findings.removeIf(finding -> possible.contains(finding.at()));
            return new ProbedStack.Searched(
                    findings, SurveyLimit.notChecked(probe, "Whether the mobs of these biomes ever spawn", unjudged));
        } catch (GenerationFailure failure) {
            return new ProbedStack.Searched(
                    List.of(), List.of("The mobs of " + probe.dimension() + ". " + failure.describe()));
        }
    }

    /** {@code feature-order-cycle} reports a dimension whose features have no order. */
    private static boolean canDecorate(ProbedDimension probe) {
        try {
            probe.firstWorld().decorator();
            return true;
        } catch (GenerationException cycle) {
            return false;
        }
    }

    private static List<Id> biomesOf(List<MobNeverSpawns> biomes) {
        return biomes.stream().map(MobNeverSpawns::biome).toList();
    }

    /** Leaves out the biomes that are settled, or fail only common or added mobs, for which it is enough to thrive somewhere. */
    private static List<MobNeverSpawns> withoutCommonMobs(List<MobNeverSpawns> open, List<MobNeverSpawns> all) {
        Set<Id> common = all.stream()
                .flatMap(biome -> biome.listed(true))
                .map(listed -> listed.mob().id())
                .distinct()
                .filter(mob ->
                        all.stream().filter(biome -> biome.lists(mob)).count() >= Math.max(COMMON, all.size() / 2 + 1))
                .collect(Collectors.toSet());
        Set<Location> possible =
                all.stream().flatMap(MobNeverSpawns::possibleAdditions).collect(Collectors.toSet());
        return open.stream()
                .filter(MobNeverSpawns::isOpen)
                .filter(biome -> !biome.listed(false)
                        .allMatch(listed -> common.contains(listed.mob().id()) || possible.contains(listed.at())))
                .toList();
    }
}
