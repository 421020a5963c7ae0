package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.release.Catalogue;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps a pack loading that names biomes or tags which do not exist, where its release let them match nothing. */
final class MissingNames {
    /** The fields that took any tag's name up to 26.1. In 1.21.1 every holder set did. */
    private static final Set<String> TAG_FIELDS =
            Set.of("infiniburn", "replaceable", "root_replaceable", "cannot_replace", "invalid_blocks", "value");

    private final PackPort pack;
    private final Set<Key> supplied = new HashSet<>();

    MissingNames(PackPort pack) {
        this.pack = pack;
    }

    /** Gives a missing tag an empty file, to which another pack or a mod can still add. */
    void supplyTag(Json written, Key tag, Key document) {
        Release release = pack.release(document);
        boolean wasTolerated = release == Release.V1_21_1
                || (release.isBefore(Release.V26_2)
                        && TAG_FIELDS.contains(written.at().path().segment()));
        boolean isMissing = supplied.contains(tag)
                || !(pack.exists(tag) || Catalogue.of(release).contains(tag));
        if (wasTolerated && written.asString().startsWith("#") && isMissing) {
            supplied.add(tag);
            pack.define(tag, tagFile(List.of()), "An empty tag, since the game now refuses a missing one.");
            pack.journal.note(
                    written.at(),
                    "There is no tag " + tag + ". It matched nothing and is now refused, so an empty one was added.",
                    "Nothing to do, unless the name is a slip.");
        }
    }

    /** Moves the biomes of a {@code biome} condition into a tag, where the missing ones can be optional. */
    Json condition(Json condition, Key document) {
        List<Json> biomes = Nodes.items(condition, "biome_is");
        List<Json> missing = biomes.stream().filter(this::isMissingBiome).toList();
        if (missing.isEmpty()
                || !Nodes.type(condition).equals("biome")
                || !pack.release(document).isBefore(Release.V26_2)) {
            return condition;
        }
        Key tag = pack.freeKey(
                Key.tag(
                        Registry.BIOME,
                        new Id(document.id().namespace(), document.id().path() + "/biomes")),
                "ported");
        List<Json> entries = biomes.stream()
                .map(biome -> isMissingBiome(biome)
                        ? Draft.object().put("id", biome).put("required", false).json()
                        : biome)
                .toList();
        pack.define(
                tag, tagFile(entries), "The biomes of a condition in " + document + ", of which some may be missing.");
        pack.journal.edited(document, "Name biomes that may be missing through a tag.");
        missing.forEach(biome -> pack.journal.note(
                biome.at(),
                "There is no biome " + biome.asId()
                        + ". It never matched and is now refused, so it became an optional entry of a new tag.",
                "Nothing to do, unless the name is a slip."));
        return Draft.of(condition).put("biome_is", tag.toString()).json();
    }

    private boolean isMissingBiome(Json name) {
        return name.findId()
                .filter(id -> !pack.exists(Key.of(Registry.BIOME, id)))
                .isPresent();
    }

    private static Json tagFile(List<Json> entries) {
        return Draft.object().put("values", Nodes.list(entries)).json();
    }
}
