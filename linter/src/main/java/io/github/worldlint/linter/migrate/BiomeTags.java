package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.BiomeTag;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.OldIds;
import io.github.worldlint.schema.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Gives the members of the biome tags that became attributes those attributes. */
final class BiomeTags {
    private final PackPort pack;
    private final Release release;

    BiomeTags(PackPort pack, Release release) {
        this.pack = pack;
        this.release = release;
    }

    void convert() {
        boolean hasBiomes = !pack.keys(Registry.BIOME).isEmpty();
        for (BiomeTag tag : BiomeTag.values()) {
            if (pack.source(tag.key()).isPresent() || (hasBiomes && release.isBefore(Release.V1_21_11))) {
                convert(tag);
            }
        }
    }

    private void convert(BiomeTag tag) {
        OldIds.OldId old = OldIds.find(tag.key()).orElseThrow();
        Optional<Json> file = pack.source(tag.key());
        Set<Id> listed = TagFiles.members(
                pack, file.map(found -> Nodes.items(found, "values")).orElse(List.of()), Registry.BIOME);
        Set<Id> members = TagFiles.members(pack, pack.references.oldMembers(old), Registry.BIOME);
        for (Id id : members) {
            Key biome = Key.of(Registry.BIOME, id);
            boolean wasMember = pack.owns(biome) && pack.release(biome).isBefore(Release.V1_21_11);
            if (listed.contains(id) || wasMember) {
                grant(tag, biome, file);
            }
        }
        file.filter(found -> Nodes.isTrue(found, "replace"))
                .ifPresent(found -> pack.journal.note(
                        found.at(),
                        "This file replaced " + tag.key() + ", which is now an attribute. Vanilla's members keep it.",
                        "Override those biomes that should not have it."));
    }

    private void grant(BiomeTag tag, Key key, Optional<Json> file) {
        Json biome = pack.result(key).orElse(null);
        if (biome instanceof Json.Obj) {
            Json granted = tag.grant(biome, new DocumentPort(pack, key, biome.at()));
            if (!Nodes.untouched(biome, granted)) {
                pack.revise(key, granted, "Set the attribute that replaced " + tag.key() + ".");
            }
        } else {
            file.ifPresent(found -> pack.journal.note(
                    found.at(),
                    "The tag " + tag.key() + " became an attribute, but its member " + key + " is not at hand.",
                    tag.remedy()));
        }
    }
}
