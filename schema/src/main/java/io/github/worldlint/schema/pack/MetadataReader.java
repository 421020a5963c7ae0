package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.pack.PackMetadata.Overlay;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Nearest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads pack.mcmeta section by section, so that a fault in one does not hide the others. */
final class MetadataReader {
    private static final List<String> SECTIONS = List.of("pack", "overlays", "filter", "features");

    private final List<Finding> findings;
    private Optional<FormatRange> formats = Optional.empty();
    private Location formatsAt;

    private MetadataReader(SourceFile file, List<Finding> findings) {
        this.findings = findings;
        this.formatsAt = Location.of(file);
    }

    static PackMetadata read(SourceFile file, List<Finding> findings) {
        JsonReader.Result json = JsonReader.readFirstValue(file);
        findings.addAll(json.findings());
        if (json.root().isEmpty()) {
            return PackMetadata.none(Location.of(file));
        }
        Json root = json.root().get();
        MetadataReader reader = new MetadataReader(file, findings);
        reader.pack(root);
        reader.misspeltSections(root);
        root.find("features").ifPresent(reader::features);
        List<Overlay> overlays = root.find("overlays").map(reader::overlays).orElse(List.of());
        Filter filter = root.find("filter").map(reader::filter).orElse(Filter.NONE);
        String description = root.find("pack")
                .flatMap(pack -> pack.find("description"))
                .map(MetadataReader::plain)
                .map(words -> words.replaceAll("§.", ""))
                .orElse("");
        return new PackMetadata(description, reader.formats, reader.formatsAt, overlays, filter);
    }

    /** A text component's words, formatting codes included. */
    private static String plain(Json text) {
        StringBuilder words = new StringBuilder(text instanceof Json.Str string ? string.value() : "");
        if (text instanceof Json.Arr parts) {
            parts.items().forEach(part -> words.append(plain(part)));
        }
        text.find("text").or(() -> text.find("fallback")).ifPresent(own -> words.append(plain(own)));
        text.find("extra").ifPresent(extra -> words.append(plain(extra)));
        return words.toString();
    }

    private void pack(Json root) {
        Json pack = root.find("pack").orElse(root);
        if (root.find("pack").isEmpty() || !(pack instanceof Json.Obj)) {
            String remedy =
                    "Write `{\"pack\": {\"description\": \"...\", " + FormatFields.CURRENT.replace("`", "") + "}}`.";
            findings.add(new MetadataFault(pack.at(), "pack.mcmeta is not an object that holds a `pack` object", remedy)
                    .dropsPack());
            return;
        }
        Json description = pack.find("description").orElse(null);
        if (description == null) {
            findings.add(new MetadataFault(
                            pack.at(),
                            "The `pack` section has no `description`",
                            "Add `\"description\": \"...\"`; it may be empty.")
                    .dropsPack());
        } else if (!isText(description)) {
            findings.add(new MetadataFault(
                            description.at(),
                            "`description` is not text",
                            "Write a string, a text object or a list of them.")
                    .dropsPack());
        }
        try {
            FormatFields fields = FormatFields.read(pack, "supported_formats");
            formatsAt = fields.at();
            formats = fields.intended();
            fields.checkPack();
            if (!formats.orElseThrow().includesCurrent()) {
                findings.add(otherRelease(formats.get()));
            }
        } catch (MetadataFault fault) {
            findings.add(fault.warning("the game logs a warning and shows the pack's compatibility as unknown"));
        }
    }

    private Finding otherRelease(FormatRange range) {
        return LoadRules.PACK_METADATA.warning(
                formatsAt,
                "The pack declares " + range + ", but " + Release.newest() + " reads format "
                        + Release.newest().format() + "."
                        + Release.newest().minorFormat() + ", so the game labels it as made for "
                        + (range.max().major() < Release.newest().format() ? "an older" : "a newer") + " release.",
                "If it is meant for " + Release.newest() + ", declare " + FormatFields.CURRENT + ".");
    }

    private static boolean isText(Json value) {
        return value instanceof Json.Arr list
                ? !list.items().isEmpty() && list.items().stream().allMatch(MetadataReader::isText)
                : value instanceof Json.Str || value instanceof Json.Obj;
    }

    /** Mod loaders add sections of their own, so only near misses and sections one level too deep are reported. */
    private void misspeltSections(Json root) {
        if (!(root.find("pack").orElse(null) instanceof Json.Obj pack)) {
            return;
        }
        for (Json.Member section : root.asMap().values()) {
            if (!SECTIONS.contains(section.key()) && !section.key().contains(":")) {
                Nearest.misspelling(section.key(), SECTIONS)
                        .filter(meant -> root.find(meant).isEmpty())
                        .ifPresent(meant -> findings.add(new MetadataFault(
                                        section.keyAt(),
                                        "There is no section `" + section.key() + "`",
                                        "Did you mean `" + meant + "`?")
                                .warning("the game ignores it")));
            }
        }
        for (Json.Member field : pack.members().values()) {
            if (SECTIONS.contains(field.key())) {
                findings.add(new MetadataFault(
                                field.keyAt(), "`" + field.key() + "` is inside `pack`", "Move it out, next to `pack`.")
                        .warning("the game ignores it"));
            }
        }
    }

    private void features(Json section) {
        try {
            for (Json flag : MetadataFault.listIn(section, "features", "enabled")) {
                Optional<Id> id = flag instanceof Json.Str text ? Id.parse(text.value()) : Optional.empty();
                if (id.isEmpty()
                        || !id.get().isMinecraft()
                        || !Catalogue.of(Release.newest())
                                .featureFlags()
                                .contains(id.get().path())) {
                    findings.add(new MetadataFault(
                                    flag.at(),
                                    id.map(known -> "`" + known + "`").orElse("This") + " is not a feature flag of "
                                            + Release.newest(),
                                    "Remove it. The flags are "
                                            + String.join(
                                                    ", ",
                                                    Catalogue.of(Release.newest())
                                                            .featureFlags()) + ".")
                            .dropsPack());
                }
            }
        } catch (MetadataFault fault) {
            findings.add(fault.dropsPack());
        }
    }

    private List<Overlay> overlays(Json section) {
        List<FormatFields> entries = new ArrayList<>();
        try {
            for (Json entry : MetadataFault.listIn(section, "overlays", "entries")) {
                overlayEntry(entry).ifPresent(entries::add);
            }
        } catch (MetadataFault fault) {
            findings.add(fault.dropsPack());
        }
        boolean servesOld = entries.stream().anyMatch(entry -> entry.lowestMajor() <= FormatRange.LAST_WITHOUT_MINORS);
        List<Overlay> overlays = new ArrayList<>();
        for (FormatFields entry : entries) {
            try {
                overlays.add(new Overlay(
                        entry.owner().get("directory").asString(),
                        entry.intended().orElseThrow()));
                entry.checkOverlay(servesOld);
            } catch (MetadataFault fault) {
                findings.add(fault.dropsPack());
            }
        }
        return List.copyOf(overlays);
    }

    private Optional<FormatFields> overlayEntry(Json entry) {
        try {
            Json directory = entry.find("directory")
                    .orElseThrow(() -> new MetadataFault(
                            entry.at(),
                            "This overlay entry names no `directory`",
                            "Write `{\"directory\": \"...\", " + FormatFields.CURRENT.replace("`", "") + "}`."));
            if (!(directory instanceof Json.Str name) || !name.value().matches("[\\w.-]+")) {
                throw new MetadataFault(
                        directory.at(),
                        "An overlay's `directory` must be one folder name of letters, digits, `_`, `.` and `-`, with no slash",
                        "Put the overlay's folder next to pack.mcmeta and name it so.");
            }
            FormatFields fields = FormatFields.read(entry, "formats");
            if (fields.isEmpty()) {
                findings.add(new MetadataFault(
                                entry.at(), "This overlay declares no formats", "Add " + FormatFields.CURRENT + ".")
                        .warning("the game skips it"));
            }
            // These two are well-formed names, but no folder of the pack has them.
            boolean isFolder = !name.value().equals(".") && !name.value().equals("..");
            return fields.isEmpty() || !isFolder ? Optional.empty() : Optional.of(fields);
        } catch (MetadataFault fault) {
            findings.add(fault.dropsPack());
            return Optional.empty();
        }
    }

    private Filter filter(Json section) {
        try {
            List<Filter.Entry> entries = new ArrayList<>();
            for (Json entry : MetadataFault.listIn(section, "filter", "block")) {
                if (!(entry instanceof Json.Obj)) {
                    throw new MetadataFault(
                            entry.at(),
                            "This filter entry is not an object",
                            "Write `{\"namespace\": \"...\", \"path\": \"...\"}`.");
                }
                entries.add(new Filter.Entry(pattern(entry, "namespace"), pattern(entry, "path")));
            }
            return new Filter(entries);
        } catch (MetadataFault fault) {
            findings.add(fault.warning("the game loads the pack with no filter at all"));
            return Filter.NONE;
        }
    }

    private static Filter.Part pattern(Json entry, String key) throws MetadataFault {
        Json value = entry.find(key).orElse(null);
        if (value == null) {
            return new Filter.Part(Pattern.compile(""), entry.at());
        }
        if (!(value instanceof Json.Str text)) {
            throw new MetadataFault(
                    value.at(), "The filter's `" + key + "` is not a string", "Write a regular expression in quotes.");
        }
        try {
            return new Filter.Part(Pattern.compile(text.value()), value.at());
        } catch (PatternSyntaxException e) {
            throw new MetadataFault(
                    value.at(),
                    "The filter's `" + key + "` is not a regular expression (" + e.getDescription() + ")",
                    "Write a Java regular expression, in which `.*` stands for any text.");
        }
    }
}
