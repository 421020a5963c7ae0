package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.pack.PackFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One structure of one structure set. */
record SetEntry(Id setId, StructureSet set, Holder<Structure> holder, Structure structure, Set<Id> biomes) {
    /**
     * Those that the checked packs answer for. Faulty structures and a mod's are left out.
     *
     * @throws UnusableException if it needs game data that is not at hand
     */
    static List<SetEntry> allOf(LoadedStack stack) {
        Worldgen worldgen = stack.worldgen();
        List<SetEntry> entries = new ArrayList<>();
        for (Id id : sets(stack)) {
            usable(worldgen.find(StructureSet.class, id))
                    .filter(set -> hasSoundZones(worldgen, set))
                    .ifPresent(set -> set.structures()
                            .forEach(
                                    entry -> of(worldgen, id, set, entry.data()).ifPresent(entries::add)));
        }
        entries.removeIf(entry ->
                !entry.structure.type().isMinecraft() || !entry.place(stack).isChecked());

        return entries;
    }

    String name() {
        return new StackDimension.Start(setId, holder, structure).name();
    }

    boolean hasBiomeOf(StackDimension dimension) {
        return dimension.biomes().stream().anyMatch(biomes::contains);
    }

    boolean is(Holder<Structure> other) {
        return other instanceof Holder.Named<Structure> named
                ? named.id().toString().equals(name())
                : other.equals(holder);
    }

    /** False if a flat generator's {@code structure_overrides} leave out its set. */
    boolean runsIn(StackDimension dimension) {
        return !(dimension.definition().generator() instanceof Generator.Flat flat && flat.structureOverrides() != null)
                || dimension.findStructures().orElseThrow().stream()
                        .anyMatch(start -> start.set().equals(setId));
    }

    /** A place in the structure's file, unless that is not the packs' own. */
    Location placeOf(Location field, LoadedStack stack) {
        return field.isChecked() ? field : place(stack);
    }

    /** Where its biomes are given, or else where the set names it. */
    Location place(LoadedStack stack) {
        HolderSet<Biome> given = structure.biomes();
        if (given.at().isChecked()) {
            return given.at();
        }
        Optional<PackFile> tagFile = given instanceof HolderSet.Tag<Biome> tag
                ? stack.packs().packFile(Key.tag(Registry.BIOME, tag.id()))
                : Optional.empty();
        return tagFile.map(PackFile::at).filter(Location::isChecked).orElse(holder.at());
    }

    /** Vanilla's sets count only if the packs have redefined one of vanilla's structures, or where it goes. */
    private static List<Id> sets(LoadedStack stack) {
        boolean redefines = stack.packs().keys().stream()
                .anyMatch(key -> stack.catalogue().contains(key)
                        && (key.isTag()
                                ? key.registry() == Registry.BIOME
                                        && key.id().path().startsWith("has_structure/")
                                : key.registry() == Registry.STRUCTURE));
        return redefines
                        || stack.modifiers().targets().stream()
                                .anyMatch(key -> key.registry() == Registry.STRUCTURE_SET)
                ? stack.packs().ids(Registry.STRUCTURE_SET)
                : stack.documents(Registry.STRUCTURE_SET).stream()
                        .map(document -> document.key().id())
                        .toList();
    }

    private static Optional<SetEntry> of(Worldgen worldgen, Id setId, StructureSet set, Holder<Structure> holder) {
        return holder.find(id -> usable(worldgen.find(Structure.class, id)))
                .flatMap(structure -> usable(structure.biomes().findRefs(worldgen, Registry.BIOME))
                        .map(refs -> refs.stream().map(Ref::id).toList())
                        .map(biomes -> new SetEntry(setId, set, holder, structure, new LinkedHashSet<>(biomes))));
    }

    /** Loading reports exclusion zones that lead in a circle or to a faulty set. */
    private static boolean hasSoundZones(Worldgen worldgen, StructureSet first) {
        Set<StructureSet> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Optional<StructureSet> set = Optional.of(first);
        while (set.isPresent() && seen.add(set.get())) {
            Optional<StructurePlacement.ExclusionZone> zone =
                    Placements.thinning(set.get().placement()).map(StructurePlacement.Thinning::exclusionZone);
            if (zone.isEmpty()) {
                return true;
            }
            set = zone.get().otherSet().find(id -> usable(worldgen.find(StructureSet.class, id)));
        }
        return false;
    }

    /** A world may rightly lack the biomes of vanilla's structures, and an empty list is how a pack turns one off. */
    boolean isVanillas(LoadedStack stack) {
        return holder instanceof Holder.Named<Structure> named
                && stack.catalogue().contains(Key.of(Registry.STRUCTURE, named.id()))
                && (biomes.isEmpty() || biomes.stream().anyMatch(Id::isMinecraft));
    }

    /** Loading has reported every obstacle but missing game data, which stops the check. */
    private static <T> Optional<T> usable(Lookup<T> lookup) {
        lookup.missingGameData().ifPresent(obstacle -> {
            throw new UnusableException(obstacle);
        });
        return lookup.sound().found();
    }
}
