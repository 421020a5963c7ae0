package io.github.worldlint.rules;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the sound structures that can start in some biomes. */
final class DimensionStarts {

    private final Worldgen worldgen;
    private final Set<Id> biomes;
    private Optional<Obstacle> missingGameData = Optional.empty();

    DimensionStarts(Worldgen worldgen, Set<Id> biomes) {

        this.biomes = biomes;
        this.worldgen = worldgen;
    }

    Lookup<List<StackDimension.Start>> find(Generator generator) {
        List<Id> sets = generator instanceof Generator.Flat flat && flat.structureOverrides() != null
                ? ids(flat.structureOverrides(), Registry.STRUCTURE_SET)
                : worldgen.structureSets(biomes);
        List<StackDimension.Start> starts = new ArrayList<>();
        for (Id set : sets) {

            for (Weighted<Holder<Structure>> entry : sound(worldgen.find(StructureSet.class, set))
                    .map(StructureSet::structures)
                    .orElse(List.of())) {
                entry.data()
                        .find(id -> sound(worldgen.find(Structure.class, id)))
                        .filter(structure ->
                                ids(structure.biomes(), Registry.BIOME).stream().anyMatch(biomes::contains))
                        .ifPresent(structure -> starts.add(new StackDimension.Start(set, entry.data(), structure)));
            }
        }
        return missingGameData.isPresent()
                ? new Lookup.Blocked<>(missingGameData.get())
                : new Lookup.Found<>(List.copyOf(starts));
    }

    private List<Id> ids(HolderSet<?> set, Registry registry) {
        return sound(set.findRefs(worldgen, registry)).orElse(List.of()).stream()
                .map(Ref::id)
                .toList();
    }

    private <T> Optional<T> sound(Lookup<T> lookup) {
        missingGameData = missingGameData.or(lookup::missingGameData);
        return lookup.sound().found();
    }
}
