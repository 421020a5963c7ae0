package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.FormatRange;
import io.github.worldlint.schema.release.Releases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Widens pack.mcmeta to the release of a port, in a form that every release from the pack's oldest on reads alike. */
final class DualMetadata {
    /** Releases up to this format read only the older keys, and the later ones demand those keys for their sake. */
    private static final int LAST_OLD = Release.V1_21_8.format();

    private static final int LEAST_PACK_FORMAT = 15;

    private final SourcePack source;
    private final Destination to;
    private final Set<Note> notes;
    private final Set<String> conditional;
    private final Set<String> twinned;

    /**
     * @param conditional the overlays with a loader's conditions that were ported
     * @param twinned those of them that have a twin
     */
    DualMetadata(SourcePack source, Destination to, Set<Note> notes, Set<String> conditional, Set<String> twinned) {
        this.conditional = conditional;
        this.twinned = twinned;
        this.to = to;
        this.source = source;
        this.notes = notes;
    }

    /**
     * @param release what the pack was written for
     * @param directory the overlay of the port
     * @param merged the overlays that the port has taken into account
     */
    Json port(Json metadata, Release release, String directory, List<String> merged) {
        Draft root = Draft.of(metadata);
        root.edit("pack", pack -> declare(pack, release));
        root.edit("overlays", section -> section.put("entries", entries(section.json(), directory, merged)));
        if (Nodes.items(metadata, "neoforge:overlays.entries").stream()
                .anyMatch(entry -> conditional.contains(Nodes.name(entry, "directory")))) {
            root.edit(
                    "neoforge:overlays",
                    section -> section.put(
                            "entries", withTwins(section.json(), Nodes.items(section.json(), "entries"), merged)));
        }
        root.edit(
                "filter",
                filter -> filter.find("block")
                        .filter(Json.Arr.class::isInstance)
                        .ifPresent(block -> filter.put("block", withNewFolders(block))));
        MetadataPort.removeOldFlags(root, notes);
        reportGap(release);
        return root.json();
    }

    private void declare(Draft pack, Release release) {
        // A stale number would claim releases that cannot read the pack.
        int least = source.metadata
                .formats()
                .filter(range -> range.min().major() <= release.format()
                        && (release == Release.oldest() || range.releases().contains(release)))
                .map(range -> range.min().major())
                .orElse(release.format());
        int main = Nodes.integer(pack.json(), "pack_format", 0);
        if ((least <= LAST_OLD || pack.has("pack_format"))
                && (main < Math.max(least, LEAST_PACK_FORMAT) || main > to.lastFormat())) {
            pack.put("pack_format", release.format());
        }
        setRange(pack, "supported_formats", least, to.lastFormat(), least <= LAST_OLD);
    }

    private Json entries(Json section, String directory, List<String> merged) {
        List<Json> entries = new ArrayList<>(Nodes.items(section, "entries"));
        if (!source.overlays(range -> true).contains(directory)) {
            entries.add(Draft.object()
                    .put("directory", directory)
                    .put("min_format", to.release().format())
                    .put("max_format", to.lastFormat())
                    .json());
        }
        return withTwins(
                section,
                entries,
                Stream.concat(merged.stream(), Stream.of(directory)).toList());
    }

    /** @param ported the overlays without conditions that may go on applying */
    private Json withTwins(Json section, List<Json> listed, List<String> ported) {
        List<Json> entries = new ArrayList<>(listed);
        List<String> names =
                listed.stream().map(entry -> Nodes.name(entry, "directory")).toList();
        for (Json entry : listed) {
            String name = Nodes.name(entry, "directory");
            if (twinned.contains(name) && !names.contains(to.twinOf(name))) {
                entries.add(Draft.of(entry)
                        .remove("formats")
                        .put("directory", to.twinOf(name))
                        .put("min_format", to.release().format())
                        .put("max_format", to.lastFormat())
                        .json());
            }
        }
        boolean servesOld =
                entries.stream().anyMatch(entry -> end(entry, "min_format", 0).orElse(to.lastFormat()) <= LAST_OLD);
        entries.replaceAll(entry -> respell(entry, servesOld, ported));
        return new Json.Arr(section.find("entries").map(Json::at).orElse(Nodes.NOWHERE), entries);
    }

    /** One entry that any release cannot read costs it every overlay, or the whole pack. */
    private Json respell(Json entry, boolean servesOld, List<String> ported) {
        Integer least = end(entry, "min_format", 0).orElse(null);
        Integer most = end(entry, "max_format", 1).orElse(null);
        if (least == null || most == null) {
            return entry;
        }
        String name = Nodes.name(entry, "directory");
        if (twinned.contains(name)) {
            most = Math.min(most, to.release().previous().format());
        } else if (conditional.contains(name)) {
            most = Math.max(most, to.lastFormat());
        } else if (least < to.release().format() && most >= to.lastFormat() && !ported.contains(name)) {
            most = to.release().previous().format();
            notes.add(new Note(
                    entry.at(),
                    "This overlay is for later releases than the one that was ported, so its range now ends before "
                            + to + ".",
                    "To port it too, name one of its releases with --from."));
        }
        Draft draft = Draft.of(entry);
        setRange(draft, "formats", least, most, servesOld);
        return draft.json();
    }

    /** Writes both ends, and the older key exactly if it is needed. What is right already keeps its spelling. */
    private static void setRange(Draft owner, String olderKey, int least, int most, boolean servesOld) {
        boolean isRight = olderEnd(owner.json(), olderKey, 0).equals(Optional.of(least))
                && olderEnd(owner.json(), olderKey, 1).equals(Optional.of(most));
        if (!servesOld) {
            owner.remove(olderKey);
        } else if (!isRight) {
            owner.put(olderKey, Nodes.list(List.of(Nodes.whole(least), Nodes.whole(most))));
        }
        if (most > LAST_OLD || owner.has("min_format") || owner.has("max_format")) {
            setEnd(owner, "min_format", least);
            setEnd(owner, "max_format", most);
        }
    }

    private static void setEnd(Draft owner, String key, int major) {
        if (!major(owner.json(), key).equals(Optional.of(major))) {
            owner.put(key, major);
        }
    }

    /** The major format at one end of an entry's range. */
    private static Optional<Integer> end(Json entry, String key, int index) {
        return major(entry, key).or(() -> olderEnd(entry, "formats", index));
    }

    private static Optional<Integer> major(Json owner, String key) {
        return owner.find(key)
                .flatMap(format -> Nodes.holders(format).stream().findFirst())
                .flatMap(DualMetadata::number);
    }

    private static Optional<Integer> olderEnd(Json owner, String key, int index) {
        return owner.find(key).flatMap(range -> {
            if (range instanceof Json.Arr ends) {
                return ends.items().size() == 2 ? number(ends.items().get(index)) : Optional.empty();
            }
            return number(
                    range.find(index == 0 ? "min_inclusive" : "max_inclusive").orElse(range));
        });
    }

    private static Optional<Integer> number(Json value) {
        return value instanceof Json.Num ? Optional.of((int) value.asDouble()) : Optional.empty();
    }

    /** A pattern that names a renamed folder gets a twin for the new one. */
    private Json withNewFolders(Json block) {
        List<Json> entries = new ArrayList<>(block.asList());
        for (Json entry : block.asList()) {
            Json twin = MetadataPort.filter(entry, notes);
            if (entries.stream().noneMatch(other -> Nodes.same(other, twin))) {
                entries.add(twin);
            }
        }
        return entries.size() == block.asList().size() ? block : new Json.Arr(block.at(), entries);
    }

    private void reportGap(Release release) {
        List<Release> claimed = source.metadata
                .formats()
                .filter(range -> !to.isIn(range) && range.releases().contains(release))
                .map(FormatRange::releases)
                .orElse(List.of());
        List<Release> gap = Release.all().stream()
                .filter(each -> release.isBefore(each) && each.isBefore(to.release()) && !claimed.contains(each))
                .toList();
        if (gap.isEmpty()) {
            return;
        }
        String served = Stream.concat(
                        claimed.isEmpty() ? Stream.of(release) : claimed.stream(), Stream.of(to.release()))
                .map(each -> "\"" + each + "\"")
                .collect(Collectors.joining(", "));
        notes.add(new Note(
                source.metadata.formatsAt(),
                "A range of formats has no gaps, so the pack now also claims " + Releases.describe(gap)
                        + ". The port does not cover that: the game reads the old files there, and may refuse them.",
                "Tell your players, and set `releases = [" + served
                        + "]` in worldlint.toml. Or check each with --release, and add overlays for those that fail."));
    }
}
