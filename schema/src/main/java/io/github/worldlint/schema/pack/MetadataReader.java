package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.json.JsonReader;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.support.Nearest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Reads pack.mcmeta section by section, so that a fault in one does not hide the others. */
final class MetadataReader {
    private static final List<String> SECTIONS = List.of("pack", "overlays", "filter", "features");

    private static final List<String> TEXT_CONTENT =
            List.of("text", "translate", "keybind", "score", "selector", "nbt", "sprite", "player");

    private final Release release;
    private final List<Finding> findings;
    private Optional<FormatRange> formats = Optional.empty();
    private Location formatsAt;

    private MetadataReader(SourceFile file, Release release, List<Finding> findings) {
        this.release = release;
        this.findings = findings;
        this.formatsAt = Location.of(file);
    }

    /** What the author meant, whatever any release makes of it. */
    static PackMetadata intended(SourceFile file) {
        return read(
                JsonReader.readFirstValue(file, Release.oldest()),
                file,
                Release.newest(),
                FormatRange.Format.of(Release.newest()),
                new ArrayList<>());
    }

    static List<String> overlayDirectories(SourceFile file) {
        Optional<Json> root = JsonReader.readFirstValue(file, Release.oldest()).root();
        return Stream.of("overlays", Loader.FABRIC.overlays(), Loader.NEOFORGE.overlays())
                .flatMap(name ->
                        root.flatMap(all -> all.find(name)).flatMap(section -> section.find("entries")).stream())
                .filter(Json.Arr.class::isInstance)
                .flatMap(list -> list.asList().stream())
                .flatMap(entry -> entry.find("directory").stream())
                .filter(Json.Str.class::isInstance)
                .map(Json::asString)
                .filter(OverlayReader::isFolder)
                .toList();
    }

    static PackMetadata read(SourceFile file, Release release, FormatRange.Format format, List<Finding> findings) {
        return read(JsonReader.readFirstValue(file, release), file, release, format, findings);
    }

    private static PackMetadata read(
            JsonReader.Result json,
            SourceFile file,
            Release release,
            FormatRange.Format format,
            List<Finding> findings) {
        findings.addAll(json.findings());
        if (json.root().isEmpty()) {
            return PackMetadata.none(Location.of(file));
        }
        Json root = json.root().get();
        MetadataReader reader = new MetadataReader(file, release, findings);
        reader.pack(root);
        reader.misspeltSections(root);
        section(root, "features").ifPresent(reader::features);
        OverlayReader overlays = new OverlayReader(release, format, findings);
        section(root, "overlays").ifPresent(overlays::read);
        Filter filter = section(root, "filter").map(reader::filter).orElse(Filter.NONE);
        String description = root.find("pack")
                .flatMap(pack -> pack.find("description"))
                .map(MetadataReader::plain)
                .map(words -> words.replaceAll("§.", ""))
                .orElse("");
        return new PackMetadata(
                description, reader.formats, reader.formatsAt, overlays.intended(), overlays.applied(), filter);
    }

    /** Unlike a field, a section that is {@code null} is present, and unreadable. */
    private static Optional<Json> section(Json root, String name) {
        return root instanceof Json.Obj object
                ? Optional.ofNullable(object.members().get(name)).map(Json.Member::value)
                : Optional.empty();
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
                            "Write a string, an object with `text`, or a list of them.")
                    .dropsPack());
        }
        declaredFormats(pack);
        if (release.format() > FormatRange.LAST_WITHOUT_MINORS) {
            try {
                FormatFields.read(pack, "supported_formats").checkPack();
            } catch (MetadataFault fault) {
                findings.add(fault.warning("the game logs a warning and shows the pack's compatibility as unknown"));
            }
        } else {
            oldFormatFields(pack);
        }
    }

    private void declaredFormats(Json pack) {
        FormatFields fields = FormatFields.readable(pack, "supported_formats");
        formatsAt = fields.at();
        formats = fields.intended();
    }

    /** Up to 1.21.8 the game knows only {@code pack_format} and {@code supported_formats}. */
    private void oldFormatFields(Json pack) {
        Json main = pack.find("pack_format").orElse(null);
        int lowest = Math.max(
                Release.oldest().format(),
                formats.map(range -> range.min().major()).orElse(release.format()));
        if (!(main instanceof Json.Num)) {
            findings.add(new MetadataFault(
                            main == null ? pack.at() : main.at(),
                            main == null
                                    ? "Releases before 1.21.9 need `pack_format`, which is missing"
                                    : "`pack_format` is not a number",
                            "Write `\"pack_format\": " + lowest + "`"
                                    + (pack.find("min_format").isPresent()
                                                    && pack.find("supported_formats")
                                                            .isEmpty()
                                            ? ", and `supported_formats` with the range of `min_format` and `max_format`."
                                            : "."))
                    .dropsPack());
            return;
        }
        FormatFields fields = FormatFields.readable(pack, "supported_formats");
        FormatRange majors = fields.majors();
        if (majors != null
                && fields.main()
                        .filter(format -> format < majors.min().major()
                                || format > majors.max().major())
                        .isPresent()) {
            findings.add(new MetadataFault(
                            main.at(),
                            "`pack_format` lies outside `supported_formats`",
                            "Set it to a format of that range.")
                    .warning("the game takes the pack to be for that one format"));
        }
    }

    private static boolean isText(Json value) {
        return value instanceof Json.Arr list
                ? !list.items().isEmpty() && list.items().stream().allMatch(MetadataReader::isText)
                : value instanceof Json.Str
                        || TEXT_CONTENT.stream().anyMatch(key -> value.find(key).isPresent());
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
                        || !Catalogue.of(release)
                                .featureFlags()
                                .contains(id.get().path())) {
                    findings.add(unreadableFeatures(new MetadataFault(
                            flag.at(),
                            id.map(known -> "`" + known + "`").orElse("This")
                                    + " is not a feature flag of this release",
                            "Remove it. The flags are "
                                    + String.join(", ", Catalogue.of(release).featureFlags()) + ".")));
                }
            }
        } catch (MetadataFault fault) {
            findings.add(unreadableFeatures(fault));
        }
    }

    private Finding unreadableFeatures(MetadataFault fault) {
        return release.isBefore(Release.V26_1) ? fault.warning("the game ignores `features`") : fault.dropsPack();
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
