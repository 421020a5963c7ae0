package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the {@code overlays} section of pack.mcmeta as one release does. */
final class OverlayReader {
    private final Release release;
    private final FormatRange.Format format;
    private final List<Finding> findings;
    private final List<PackMetadata.Overlay> intended = new ArrayList<>();
    private final List<String> applied = new ArrayList<>();
    private boolean isIgnored;

    OverlayReader(Release release, FormatRange.Format format, List<Finding> findings) {
        this.format = format;
        this.release = release;
        this.findings = findings;
    }

    /** {@code .} and {@code ..} are well-formed names, but no folder of the pack has them. */
    static boolean isFolder(String name) {
        return isWellFormed(name) && !name.equals(".") && !name.equals("..");
    }

    List<PackMetadata.Overlay> intended() {
        return List.copyOf(intended);
    }

    /** Where a fault drops the whole pack, the overlays that were meant, so that their files are still checked. */
    List<String> applied() {
        return isIgnored ? List.of() : List.copyOf(applied);
    }

    void read(Json section) {
        List<Json> entries = List.of();
        try {
            entries = MetadataFault.listIn(section, "overlays", "entries");
        } catch (MetadataFault fault) {
            refuse(fault);
        }
        boolean servesOld = entries.stream()
                .anyMatch(entry ->
                        FormatFields.readable(entry, "formats").lowestMajor() <= FormatRange.LAST_WITHOUT_MINORS);
        boolean knowsMinors = release.format() > FormatRange.LAST_WITHOUT_MINORS;
        // A list for later releases alone must not have `formats`. Earlier ones ignore it and lose nothing.
        if (!knowsMinors
                && !servesOld
                && entries.stream()
                        .noneMatch(
                                entry -> FormatFields.readable(entry, "formats").isEmpty())) {
            return;
        }
        for (Json entry : entries) {
            try {
                String directory = directory(entry);
                Optional<FormatRange> range = knowsMinors ? range(entry) : Optional.of(oldRange(entry));
                if (range.isPresent() && isFolder(directory)) {
                    intended.add(new PackMetadata.Overlay(directory, range.get()));
                    if (range.get().includes(format)) {
                        applied.add(directory);
                    }
                }
                if (knowsMinors && range.isPresent()) {
                    FormatFields.read(entry, "formats").checkOverlay(servesOld);
                }
            } catch (MetadataFault fault) {
                refuse(fault);
            }
        }
    }

    private void refuse(MetadataFault fault) {
        isIgnored = release.isBefore(Release.V26_1);
        findings.add(isIgnored ? fault.warning("the game loads the pack with no overlay at all") : fault.dropsPack());
    }

    static String directory(Json entry) throws MetadataFault {
        Json directory = entry.find("directory")
                .orElseThrow(() -> new MetadataFault(
                        entry.at(),
                        "This overlay entry names no `directory`",
                        "Add `\"directory\": \"...\"`, with the name of a folder next to pack.mcmeta."));
        if (!(directory instanceof Json.Str name) || !isWellFormed(name.value())) {
            throw new MetadataFault(
                    directory.at(),
                    "An overlay's `directory` must be one folder name of letters, digits, `_`, `.` and `-`, with no slash",
                    "Put the overlay's folder next to pack.mcmeta and name it so.");
        }
        return name.value();
    }

    private Optional<FormatRange> range(Json entry) throws MetadataFault {
        FormatFields fields = FormatFields.read(entry, "formats");
        if (fields.isEmpty()) {
            findings.add(new MetadataFault(
                            entry.at(), "This overlay declares no formats", "Add " + FormatFields.CURRENT + ".")
                    .warning("the game skips it"));
            return Optional.empty();
        }
        return fields.intended();
    }

    private static FormatRange oldRange(Json entry) throws MetadataFault {
        FormatRange range = FormatFields.majors(entry, "formats");
        if (range == null) {
            throw new MetadataFault(
                    entry.at(),
                    "Releases before 1.21.9 need `formats` in every overlay entry, but it is missing",
                    "Add `\"formats\": [lowest, highest]`.");
        }
        return range;
    }

    private static boolean isWellFormed(String name) {
        return name.matches("[\\w.-]+");
    }
}
