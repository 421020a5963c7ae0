package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.rules.Options;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.rules.StackDimensions;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.PackView;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code structure-never-starts}: a structure whose placement meets none of its biomes, in any dimension. */
public final class StructureNeverStarts {
    public static final Rule RULE = new Rule("structure-never-starts", Rule.Stage.PROBE, Severity.WARNING);

    private static final Set<Rule> UNPLAYABLE = Set.of(
            VoidTerrain.RULE,
            SolidTerrain.RULE,
            FloodedTerrain.RULE,
            NonFiniteDensity.RULE,
            SharedRules.GENERATION_CRASH);
    private static final Set<Rule> MISSING_BIOMES = Set.of(BiomeRules.NOT_SEEN, BiomeRules.DOMINATES);

    /** One structure of one set. */
    private record Entry(Id setId, StructureSet set, Holder<Structure> holder, Structure structure, Set<Id> biomes) {
        String name() {
            return new StackDimension.Start(setId, holder, structure).name();
        }
    }

    private final LoadedStack stack;
    private final Options options;
    private final StackDimensions dimensions;
    private final List<Finding> earlier;
    private final Set<Id> unprobed;
    private final Map<StackDimension, ProbeContext> probes = new HashMap<>();
    private final Set<String> notChecked = new LinkedHashSet<>();

    StructureNeverStarts(
            LoadedStack stack, Options options, StackDimensions dimensions, List<Finding> earlier, Set<Id> unprobed) {
        this.stack = stack;
        this.options = options;
        this.dimensions = dimensions;
        this.earlier = earlier;
        this.unprobed = unprobed;
    }

    /** @throws UnusableException if it needs game data that is not at hand */
    ProbeResult judge() {
        Map<String, List<Entry>> byStructure = new LinkedHashMap<>();
        for (Key set : sets()) {
            entries(set)
                    .forEach(entry -> byStructure
                            .computeIfAbsent(entry.name(), name -> new ArrayList<>())
                            .add(entry));
        }
        List<Finding> findings = new ArrayList<>();
        byStructure.forEach((name, entries) -> {
            try {
                judge(entries)
                        .filter(finding -> finding.at().isChecked())
                        .ifPresent(finding -> findings.add(finding.withSubject(name)));
            } catch (GenerationFailure stoppage) {
                notChecked.add("Whether " + name + " starts. " + stoppage.describe());
            }
        });
        return new ProbeResult(findings, Optional.empty(), List.copyOf(notChecked));
    }

    /** Vanilla's sets count only if the packs have redefined one of vanilla's structures, or where it goes. */
    private List<Key> sets() {
        boolean redefines = stack.packs().keys().stream()
                .anyMatch(key -> stack.catalogue().contains(key)
                        && (key.isTag()
                                ? key.registry() == Registry.BIOME
                                        && key.id().path().startsWith("has_structure/")
                                : key.registry() == Registry.STRUCTURE));
        return redefines
                ? stack.packs().ids(Registry.STRUCTURE_SET).stream()
                        .map(id -> Key.of(Registry.STRUCTURE_SET, id))
                        .toList()
                : stack.documents(Registry.STRUCTURE_SET).stream()
                        .map(Document::key)
                        .toList();
    }

    /** Faulty structures and a mod's are left out. */
    private List<Entry> entries(Key key) {
        Worldgen worldgen = stack.worldgen();
        StructureSet set =
                StackDimension.ifUsable(() -> worldgen.structureSet(key.id())).orElse(null);
        if (set == null || !hasSoundZones(set)) {
            return List.of();
        }
        return set.structures().stream()
                .flatMap(entry -> StackDimension.ifUsable(() -> {
                            Structure structure = entry.data().resolve(worldgen::structure);
                            Set<Id> biomes = structure.biomes().refs(worldgen, Registry.BIOME).stream()
                                    .map(Ref::id)
                                    .collect(Collectors.toCollection(LinkedHashSet::new));
                            return new Entry(key.id(), set, entry.data(), structure, biomes);
                        })
                        .stream())
                .filter(entry -> entry.structure().type().isMinecraft()
                        && !isVanillas(entry)
                        && place(entry).isChecked())
                .toList();
    }

    /** Loading reports exclusion zones that lead in a circle or to a faulty set. */
    private boolean hasSoundZones(StructureSet first) {
        Set<StructureSet> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Optional<StructureSet> set = Optional.of(first);
        while (set.isPresent() && seen.add(set.get())) {
            Optional<StructurePlacement.ExclusionZone> zone =
                    Placements.thinning(set.get().placement()).map(StructurePlacement.Thinning::exclusionZone);
            if (zone.isEmpty()) {
                return true;
            }
            set = StackDimension.ifUsable(() -> zone.get().otherSet().resolve(stack.worldgen()::structureSet));
        }
        return false;
    }

    /** A world may rightly lack the biomes of vanilla's structures, and an empty list is how a pack turns one off. */
    private boolean isVanillas(Entry entry) {
        return entry.holder() instanceof Holder.Named<Structure> named
                && stack.catalogue().contains(Key.of(Registry.STRUCTURE, named.id()))
                && (entry.biomes().isEmpty() || entry.biomes().stream().anyMatch(Id::isMinecraft));
    }

    /** A structure in several sets need start by only one. */
    private Optional<Finding> judge(List<Entry> entries) {
        List<Finding> failures = new ArrayList<>();
        for (Entry entry : entries) {
            for (StackDimension dimension : dimensions.affected()) {
                if (dimension.biomes().stream().anyMatch(entry.biomes()::contains)) {
                    if (dimension.obstacle().isPresent()
                            || unprobed.contains(dimension.id())
                            || has(dimension, UNPLAYABLE)) {
                        return Optional.empty();
                    }
                    Optional<Finding> leftOut = leftOut(entry, dimension);
                    if (leftOut.isPresent()) {
                        failures.add(leftOut.get());
                        continue;
                    }
                    ProbeContext probe =
                            probes.computeIfAbsent(dimension, key -> new ProbeContext(stack, dimension, options));
                    StartSearch search = new StartSearch(
                            probe, entry.structure(), entry.set().placement(), entry.biomes());
                    StartSearch.Verdict verdict = probe.guarded(search::run);
                    if (verdict == StartSearch.Verdict.STARTS
                            || (verdict == StartSearch.Verdict.BIOMES_UNSEEN && has(dimension, MISSING_BIOMES))) {
                        return Optional.empty();
                    }
                    failures.add(failure(probe, entry, search, verdict));
                }
            }
        }
        return failures.stream().findFirst().or(() -> homeless(entries.get(0)));
    }

    /** A flat generator may list the sets that it runs. */
    private Optional<Finding> leftOut(Entry entry, StackDimension dimension) {
        if (dimension.definition().generator() instanceof Generator.Flat flat
                && flat.structureOverrides() != null
                && dimension.structures().stream()
                        .noneMatch(start -> start.set().equals(entry.setId()))) {
            return Optional.of(RULE.at(
                            place(entry),
                            entry.name() + " never starts in " + dimension
                                    + ": the flat generator's `structure_overrides` leave out its set.",
                            "Add the set " + entry.setId() + " to them, or remove the field to run every set.")
                    .withNote(
                            "The sets are listed here.",
                            flat.structureOverrides().at()));
        }
        return Optional.empty();
    }

    private boolean has(StackDimension dimension, Set<Rule> rules) {
        return earlier.stream()
                .anyMatch(finding -> rules.stream().anyMatch(finding::is)
                        && (finding.subject().equals(dimension.toString())
                                || finding.subject().startsWith(dimension + ": ")));
    }

    private Finding failure(ProbeContext probe, Entry entry, StartSearch search, StartSearch.Verdict verdict) {
        String problem = entry.name() + " never starts in " + probe.dimension();
        StructurePlacement placement = entry.set().placement();
        Spot spot = search.example();
        if (verdict == StartSearch.Verdict.NO_CANDIDATES) {
            return probe.finding(
                    RULE,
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
            return probe.finding(
                    RULE,
                    new Suspect(zone, ""),
                    spot,
                    problem + ": its exclusion zone rejects all of " + candidates + ".",
                    "Lower `chunk_count`, space the other set wider, or give the two sets different salts.");
        }
        BlockPos pos = spot.pos();
        Suspect suspect = new Suspect(
                place(entry),
                "At y " + pos.y() + ", where the first would start, the biome is "
                        + probe.world(spot).biomeAt(pos.x(), pos.y(), pos.z()) + ".");
        return probe.finding(
                RULE,
                suspect,
                spot,
                problem + ": none of " + candidates + " has " + anyOf(entry.biomes())
                        + " at the structure's start height.",
                "Add a biome that occurs at that height to `biomes`, or change where the structure starts.");
    }

    /** No dimension lists its biomes. That is certain only if all can be read, and no mod's code adds biomes. */
    private Optional<Finding> homeless(Entry entry) {
        List<StackDimension> all =
                StackDimensions.of(stack, options.withEveryPreset()).affected();
        if (stack.packs().packs().stream().anyMatch(PackView::isForMod)
                || all.stream()
                        .anyMatch(dimension -> dimension.biomes().isEmpty()
                                ? dimension.obstacle().isPresent() || unprobed.contains(dimension.id())
                                : dimension.biomes().stream().anyMatch(entry.biomes()::contains))) {
            return Optional.empty();
        }
        String why = entry.biomes().isEmpty()
                ? "its `biomes` are empty."
                : "no dimension's biome source lists " + anyOf(entry.biomes()) + ".";
        return Optional.of(RULE.at(
                place(entry),
                entry.name() + " never starts: " + why,
                "Add one of its biomes to a dimension's biome source, or add a biome that does occur to `biomes`."));
    }

    private Location place(Entry entry) {
        HolderSet<Biome> biomes = entry.structure().biomes();
        Optional<Location> tagFile = biomes instanceof HolderSet.Tag<Biome> tag
                ? stack.packs()
                        .packFile(Key.tag(Registry.BIOME, tag.id()))
                        .flatMap(file -> file.json().root())
                        .map(Json::at)
                : Optional.empty();
        return biomes.at().isChecked()
                ? biomes.at()
                : tagFile.filter(Location::isChecked).orElse(entry.holder().at());
    }

    private static String anyOf(Set<Id> biomes) {
        return (biomes.size() == 1 ? "" : "any of ") + Words.list(biomes, 5);
    }
}
