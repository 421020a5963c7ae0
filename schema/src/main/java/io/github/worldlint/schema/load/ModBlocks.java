package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.StandInKind;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.StandIn;
import io.github.worldlint.schema.pack.WrittenIds;
import io.github.worldlint.schema.support.Reads;
import io.github.worldlint.schema.validate.Reference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mods' blocks of a stack, each with the game's block that it behaves as. */
final class ModBlocks {
    private static final Id STONE = Id.minecraft("stone");
    private static final Id WATER = Id.minecraft("water");

    private final PackStack packs;
    private final Set<Id> named = new TreeSet<>();
    private final Set<Id> fluids = new TreeSet<>();
    private @Nullable SortedMap<Id, Id> all;

    /**
     * @param references those of the packs' documents and tags, by their target
     * @throws WorldlintException if the release lacks the stand-in of one
     */
    ModBlocks(PackStack packs, Map<Key, List<Reference>> references) {
        this.packs = packs;
        references.forEach((target, places) -> {
            if (target.registry() == Registry.BLOCK
                    && !target.isTag()
                    && !target.id().isMinecraft()) {
                named.add(target.id());
                if (places.stream().anyMatch(place -> place.at().pointer().matches(".*/default_fluid(/.*)?"))) {
                    fluids.add(target.id());
                }
            }
        });
        named.forEach(this::standIn);
    }

    Id standIn(Id block) {
        if (block.isMinecraft() || packs.mods().isUnmodded()) {
            return block;
        }
        Reads.note(StackInputs.MOD_BLOCKS, "");
        StandIn chosen = packs.mods().standIns().find(StandInKind.BLOCK, block).orElse(null);
        if (chosen == null) {
            return fluids.contains(block) ? WATER : STONE;
        }
        Key key = Key.of(Registry.BLOCK, chosen.value().asId());
        if (!packs.game().catalogue().contains(key)) {
            throw chosen.refused(
                    "is `" + key + "`, which is no block of " + packs.game().release() + "."
                            + packs.nearest(key)
                                    .map(nearest -> " Did you mean `" + nearest + "`?")
                                    .orElse(""));
        }
        return key.id();
    }

    /** With those of the templates, which are read for this only if the packs show any other sign of a mod. */
    synchronized SortedMap<Id, Id> all() {
        Reads.note(StackInputs.MOD_BLOCKS, "");
        if (all == null) {
            all = Reads.unrecorded(this::gather);
        }
        return all;
    }

    private SortedMap<Id, Id> gather() {
        SortedMap<Id, Id> found = new TreeMap<>();
        if (!packs.mods().isUnmodded()) {
            Stream.concat(named.stream(), readsTemplates() ? inTemplates() : Stream.empty())
                    .forEach(block -> found.put(block, standIn(block)));
        }
        return Collections.unmodifiableSortedMap(found);
    }

    private boolean readsTemplates() {
        return !named.isEmpty()
                || packs.hasMod()
                || !packs.mods().standIns().all().isEmpty();
    }

    private Stream<Id> inTemplates() {
        return packs.keys().stream()
                .filter(key -> key.registry() == Registry.TEMPLATE)
                .flatMap(key -> packs.packFile(key).stream())
                .flatMap(WrittenIds::blocks)
                .filter(block -> !block.isMinecraft());
    }

    /** A result that places a template has read that too, so its blocks are left out. */
    String digest() {
        return named + " " + fluids + readsTemplates() + packs.mods().isUnmodded()
                + packs.mods().standIns().of(StandInKind.BLOCK);
    }
}
