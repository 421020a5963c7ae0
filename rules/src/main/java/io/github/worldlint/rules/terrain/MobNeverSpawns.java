package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.mob.SpawnRules;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.Habitat;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.model.mob.MobType;
import io.github.worldlint.schema.model.mob.SpawnCondition;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code mob-never-spawns}: the mobs of one biome that find next to no place in its chunks. */
public final class MobNeverSpawns {
    public static final Rule RULE = new Rule("mob-never-spawns", Rule.Stage.PROBE, Severity.WARNING)
            .silencedBy(Unplayable.rules(SharedRules.GENERATION_CRASH));

    private enum Cause {
        GROUND,
        FLUID,
        HEIGHT,
        DARKNESS
    }

    private record Judged(ListedMob listed, List<SpawnCondition> conditions, Habitat.Positions positions) {}

    private final ProbedDimension probe;
    private final Id biome;
    private final Habitat habitat;
    private final List<Judged> mobs;

    /** @param rules those of each listed mob */
    MobNeverSpawns(
            ProbedDimension probe,
            Id biome,
            Habitat habitat,
            List<ListedMob> listed,
            Function<MobType, SpawnRules> rules) {
        this.probe = probe;
        this.biome = biome;
        this.habitat = habitat;
        mobs = listed.stream()
                .map(each -> new Judged(
                        each,
                        rules.apply(each.mob()).conditionsIn(biome),
                        habitat.positions(each.mob().id())))
                .toList();
    }

    Id biome() {
        return biome;
    }

    /** Whether more chunks could lead to a finding. */
    boolean isOpen() {
        return !habitat.isUncertain()
                && mobs.stream()
                        .anyMatch(mob -> !habitat.isPlenty(mob.positions().allowed()) || lacksLight(mob));
    }

    /** @param isBare whether {@code bare-surface} was reported, from which a lack of ground follows */
    List<Finding> findings(boolean isBare) {
        Map<Cause, Map<Object, List<Judged>>> byCause = new EnumMap<>(Cause.class);
        if (habitat.isLargeEnough() && !habitat.isUncertain()) {
            mobs.forEach(mob -> causeOf(mob)
                    .filter(cause -> cause != Cause.GROUND || !isBare)
                    .ifPresent(cause -> byCause.computeIfAbsent(cause, first -> new LinkedHashMap<>())
                            .computeIfAbsent(mob.listed().group(), first -> new ArrayList<>())
                            .add(mob)));
        }
        return byCause.entrySet().stream()
                .flatMap(entry -> entry.getValue().values().stream().map(group -> finding(entry.getKey(), group)))
                .toList();
    }

    /** The entries that modifiers add and that may spawn here. */
    Stream<Location> possibleAdditions() {
        return mobs.stream()
                .filter(mob -> mob.listed().isAdded()
                        && (habitat.isUncertain()
                                || (mob.positions().allowed() > 0
                                        && causeOf(mob).isEmpty())))
                .map(mob -> mob.listed().at());
    }

    private boolean lacksLight(Judged mob) {
        return !probe.dimensionType().hasSkylight()
                && !habitat.emitsLight()
                && mob.conditions().stream()
                        .noneMatch(condition -> condition.rawLight().holds(0));
    }

    private Optional<Cause> causeOf(Judged mob) {
        if (habitat.isScarce(mob.positions().atAnyHeight())) {
            return Optional.of(mob.listed().swims() ? Cause.FLUID : Cause.GROUND);
        } else if (habitat.isScarce(mob.positions().allowed())) {
            return Optional.of(Cause.HEIGHT);
        }
        return lacksLight(mob) ? Optional.of(Cause.DARKNESS) : Optional.empty();
    }

    private Finding finding(Cause cause, List<Judged> affected) {
        Map<String, Set<String>> byNeed = new LinkedHashMap<>();
        affected.forEach(mob -> byNeed.computeIfAbsent(need(cause, mob), first -> new LinkedHashSet<>())
                .add(Words.name(mob.listed().mob().id())));
        String needs = byNeed.size() == 1
                ? (byNeed.values().iterator().next().size() == 1 ? "it needs " : "they need ")
                        + byNeed.keySet().iterator().next()
                : byNeed.entrySet().stream()
                        .map(need -> Words.list(need.getValue(), 8)
                                + (need.getValue().size() == 1 ? " needs " : " need ")
                                + need.getKey())
                        .collect(Collectors.joining("; "));
        int most = cause == Cause.DARKNESS
                ? 0
                : affected.stream()
                        .mapToInt(mob -> mob.positions().allowed())
                        .max()
                        .orElseThrow();
        Habitat.Floors floors = floors();
        String evidence = "In " + Words.count(habitat.chunks(), "decorated chunk") + " with "
                + Words.count(habitat.floors().count(), habitat.isCave() ? "cave floor" : "column") + " of the biome, "
                + (most == 0
                        ? "no position fits."
                        : (affected.size() == 1 ? "only " : "at most ")
                                + Words.count(most, "position")
                                + (most == 1 ? " fits." : " fit."));
        String verdict =
                ListedMob.neverSpawn(affected.stream().map(mob -> mob.listed().mob()));
        return ProbeReporter.finding(
                        RULE,
                        probe,
                        new Suspect(affected.get(0).listed().at(), evidence),
                        floors.example(),
                        (most == 0 ? verdict : verdict.replace(" never ", " hardly ever ")) + " in the biome " + biome
                                + " of " + probe.dimension() + ": " + needs + "." + found(cause, affected),
                        remedy(cause, affected))
                .withSubject(biome + " " + Words.name(cause));
    }

    /** Under a roof, the surface is the roof. */
    private Habitat.Floors floors() {
        return probe.dimensionType().hasCeiling() && habitat.caves().count() > 0 ? habitat.caves() : habitat.floors();
    }

    private String need(Cause cause, Judged mob) {
        return switch (cause) {
            case GROUND -> "ground of " + anyOf(SpawnRules.members(probe.worldgen(), groundOf(mob)));
            case FLUID ->
                mob.listed().mob().medium() == MobType.Medium.IN_LAVA
                        ? "lava under air"
                        : groundOf(mob).isEmpty()
                                ? (mob.conditions().get(0).needs().contains(SpawnCondition.Need.WATER_ABOVE)
                                        ? "water 3 blocks deep"
                                        : "water 2 blocks deep")
                                : "water over " + anyOf(SpawnRules.members(probe.worldgen(), groundOf(mob)));
            case HEIGHT -> heights(mob.conditions().get(0).aboveSea());
            case DARKNESS ->
                "a light level of " + mob.conditions().get(0).rawLight().min() + " or more";
        };
    }

    private static List<Key> groundOf(Judged mob) {
        return mob.conditions().stream()
                .flatMap(condition -> condition.ground().stream())
                .toList();
    }

    private static String anyOf(List<Id> blocks) {
        return blocks.isEmpty()
                ? "an empty tag"
                : Words.list(blocks.stream().map(Words::name).toList(), 5).replace(" and ", " or ");
    }

    private String heights(SpawnCondition.Limits aboveSea) {
        long sea = SpawnRules.seaLevel(probe.worldgen(), probe.heights());
        String range = aboveSea.min() == -SpawnCondition.Limits.OPEN
                ? "of at most " + (sea + aboveSea.max())
                : aboveSea.max() == SpawnCondition.Limits.OPEN
                        ? "of at least " + (sea + aboveSea.min())
                        : "from " + (sea + aboveSea.min()) + " to " + (sea + aboveSea.max());
        return "a y " + range
                + (sea == probe.heights().seaLevel()
                        ? ", by the sea level of "
                        : ", since in this release mobs take the sea level to be ")
                + sea;
    }

    private String found(Cause cause, List<Judged> affected) {
        return switch (cause) {
            case GROUND, FLUID ->
                (floors() == habitat.caves() ? " Its floors are " : " Its surface is ") + floors() + ".";
            case HEIGHT ->
                " The places that would do otherwise lie from y "
                        + affected.stream()
                                .mapToInt(mob -> mob.positions().lowest())
                                .min()
                                .orElseThrow() + " to "
                        + affected.stream()
                                .mapToInt(mob -> mob.positions().highest())
                                .max()
                                .orElseThrow() + ".";
            case DARKNESS ->
                " The dimension has no sky light, no block of the biome gives light, and `ambient_light` does not count.";
        };
    }

    private static String remedy(Cause cause, List<Judged> affected) {
        List<Key> tags = affected.stream()
                .flatMap(mob -> groundOf(mob).stream())
                .filter(key -> key.isTag() && key.id().path().contains("spawnable"))
                .distinct()
                .toList();
        return switch (cause) {
            case GROUND ->
                "Give the biome such ground, "
                        + (tags.isEmpty()
                                ? ""
                                : "add its own to the block " + (tags.size() == 1 ? "tag " : "tags ")
                                        + Words.list(tags, 4) + ", ")
                        + "or list other mobs.";
            case FLUID -> "Give the biome such places, or list other mobs.";
            case HEIGHT -> "Bring the biome to that height, or list other mobs.";
            case DARKNESS -> "Place blocks that give light, set `has_skylight`, or list other mobs.";
        };
    }

    boolean lists(Id mob) {
        return mobs.stream().anyMatch(each -> each.listed().mob().id().equals(mob));
    }

    /** The listed mobs that have plenty of places here, or else the others. */
    Stream<ListedMob> listed(boolean thriving) {
        return mobs.stream()
                .filter(mob -> thriving == (habitat.isPlenty(mob.positions().allowed()) && !lacksLight(mob)))
                .map(Judged::listed);
    }
}
