package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.FormatRange;
import io.github.worldlint.schema.release.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Ports pack.mcmeta. */
final class MetadataPort {
    private static final List<String> SECTIONS = List.of("overlays", "fabric:overlays", "neoforge:overlays");

    private MetadataPort() {}

    /** The overlays that a mod loader applies to a format on conditions of its own, and which therefore stay overlays. */
    static List<String> loaderOverlays(Json metadata, int format) {
        return SECTIONS.stream()
                .flatMap(section -> conditional(metadata, section, format).stream())
                .map(entry -> Nodes.name(entry, "directory"))
                .filter(directory -> directory.matches("[\\w.-]+"))
                .distinct()
                .toList();
    }

    /** The directories of all that a section lists, the game's or a loader's. */
    static List<String> listedOverlays(Json metadata) {
        return SECTIONS.stream()
                .flatMap(section -> Nodes.items(metadata, section + ".entries").stream())
                .map(entry -> Nodes.name(entry, "directory"))
                .filter(directory -> directory.matches("[\\w.-]+"))
                .distinct()
                .toList();
    }

    private static List<Json> conditional(Json metadata, String section, int format) {
        return Nodes.items(metadata, section + ".entries").stream()
                .filter(entry -> !section.equals("overlays")
                        || entry.find("neoforge:conditions").isPresent())
                .filter(entry -> FormatRange.ofOverlay(entry)
                        .map(range -> range.min().major() <= format
                                && format <= range.max().major())
                        .orElse(true))
                .toList();
    }

    /** @param format the one that was ported */
    static Json port(Json metadata, int format, Destination to, Set<Note> notes) {
        Draft root = Draft.of(metadata);
        if (!(metadata.find("pack").orElse(null) instanceof Json.Obj)) {
            return metadata;
        }
        if (conditional(metadata, "overlays", format).isEmpty()) {
            root.remove("overlays");
        }
        // A range that starts at the release already was chosen for it.
        if (Nodes.find(metadata, "pack.min_format")
                        .filter(first -> Nodes.same(first, to.firstFormat()))
                        .isEmpty()
                || Nodes.integer(metadata, "pack.max_format", 0) < to.lastFormat()
                || Nodes.find(metadata, "pack.supported_formats")
                        .or(() -> Nodes.find(metadata, "pack.pack_format"))
                        .isPresent()) {
            root.edit("pack", pack -> declareCurrent(pack.remove("supported_formats"), "pack_format", to));
        }
        for (String section : SECTIONS) {
            List<Json> kept = conditional(metadata, section, format);
            root.edit(
                    section,
                    found -> found.find("entries")
                            .filter(all -> Nodes.items(found.json(), "entries").size() > kept.size())
                            .ifPresent(all -> found.put("entries", new Json.Arr(all.at(), kept))));
            editEach(root, section, "entries", entry -> {
                boolean hasRange = entry.find("formats").isPresent()
                        || entry.find("max_format").isPresent();
                return hasRange ? declareCurrent(Draft.of(entry), "formats", to).json() : entry;
            });
        }
        editEach(root, "filter", "block", entry -> filter(entry, notes));
        removeOldFlags(root, notes);
        return root.json();
    }

    static void removeOldFlags(Draft root, Set<Note> notes) {
        root.edit(
                "features",
                features -> features.find("enabled")
                        .filter(Json.Arr.class::isInstance)
                        .ifPresent(flags -> features.put("enabled", withoutOldFlags(flags, notes))));
    }

    private static Draft declareCurrent(Draft owner, String oldKey, Destination to) {
        Draft range = Draft.object().put("min_format", to.firstFormat()).put("max_format", to.lastFormat());
        owner.splice(oldKey, range);
        range.json().asMap().forEach((key, current) -> {
            if (!Nodes.same(owner.json().get(key), current.value())) {
                owner.put(key, current.value());
            }
        });
        return owner;
    }

    private static void editEach(Draft root, String section, String list, UnaryOperator<Json> edit) {
        root.edit(
                section,
                found -> found.find(list).ifPresent(entries -> found.put(list, Nodes.mapChildren(entries, edit))));
    }

    static Json filter(Json entry, Set<Note> notes) {
        String pattern = entry.find("path").orElse(entry) instanceof Json.Str text ? text.value() : "";
        if (!pattern.contains("configured_")) {
            return entry;
        }
        notes.add(new Note(
                entry.get("path").at(),
                "This pattern named a folder that was renamed, and now names the new one.",
                "Make sure that the files that it should hide still have these ids."));
        return Draft.of(entry)
                .put("path", pattern.replaceAll("(worldgen/)?configured_", "worldgen/"))
                .json();
    }

    /** A flag whose content has joined the game is unknown to it, and makes it drop the pack. */
    private static Json withoutOldFlags(Json flags, Set<Note> notes) {
        List<Json> kept = new ArrayList<>();
        for (Json flag : flags.asList()) {
            if (flag.findId()
                    .filter(id -> id.isMinecraft()
                            && !Catalogue.of(Release.newest()).featureFlags().contains(id.path()))
                    .isEmpty()) {
                kept.add(flag);
            } else {
                notes.add(new Note(
                        flag.at(),
                        "The game no longer has the feature flag " + flag.asString() + ", so it was removed.",
                        "Nothing to do if that experiment is now part of the game."));
            }
        }
        return kept.size() == flags.asList().size() ? flags : new Json.Arr(flags.at(), kept);
    }
}
