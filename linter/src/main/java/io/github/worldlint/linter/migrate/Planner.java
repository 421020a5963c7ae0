package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.FormatRange;
import io.github.worldlint.schema.pack.PackMetadata;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.release.OlderVersions;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out every file of a ported pack, in memory. */
final class Planner {
    private static final Set<Registry> ALWAYS_CHANGED =
            Set.of(Registry.NOISE, Registry.FEATURE, Registry.CARVER, Registry.MATERIAL_RULE);

    final SortedMap<String, Output> outputs = new TreeMap<>();
    final Set<PortedFile> removals = new LinkedHashSet<>();
    final Set<Note> notes = new LinkedHashSet<>();

    private final SourcePack source;
    private final PackStack below;
    private final Optional<Release> stated;
    private final Optional<FormatRange> declared;
    private final boolean asOverlay;
    private final Destination to;
    private final boolean isStated;

    /** @param stated the release that the user named */
    Planner(SourcePack source, PackStack below, Destination to, Optional<Release> stated, boolean asOverlay) {
        this.to = to;
        this.isStated = stated.isPresent();
        this.source = source;
        this.below = below;
        this.asOverlay = asOverlay;
        this.stated = stated.filter(release -> release != Release.V26_3);
        this.declared = source.metadata.formats();
    }

    /** Plans the port, and gives the release that the pack was written for. */
    Release plan() {
        if (declared.filter(range -> range.min().major() > to.lastFormat()).isPresent() && stated.isEmpty()) {
            throw new WorldlintException("The pack declares " + declared.get() + ", which is newer than " + to
                    + (to.release().isPreview() || declared.get().releases().isEmpty()
                            ? ""
                            : " (for " + Release.latest() + ", pass --to " + Release.latest() + ")")
                    + ". If it is really older, name its release with --from.");
        }
        notes.addAll(source.unread());
        int format = stated.map(Release::format).orElse(Math.min(highestFormat(), Release.V26_2.format()));
        List<String> overlays = source.overlays(
                range -> range.min().major() <= format && format <= range.max().major());
        DataView view = new DataView(source, overlays);
        boolean declaresCurrent =
                declared.map(FormatRange::includesCurrent).orElse(true) || (stated.isEmpty() && declaresOnlyPreview());
        if (declaresCurrent
                || (asOverlay && !source.overlays(SourcePack::isOnlyForNewest).isEmpty())) {
            List<String> current = Stream.concat(
                            source.overlays(range -> range.includesCurrent() && !declaresOnlyPreview()).stream(),
                            previewOverlays().stream())
                    .distinct()
                    .toList();
            DataView now = new DataView(source, current);
            Journal survey = now.survey(below);
            if (declaresCurrent && survey.evidence.isEmpty() && (stated.isEmpty() || declaresOnlyCurrent())) {
                if (to.release().isPreview()) {
                    return finish(
                            now,
                            current,
                            declaresOnlyPreview() ? to.lastFormat() : Release.V26_3.format(),
                            Release.V26_3,
                            this::copies);
                }
                source.paths().forEach(path -> outputs.put(path, Output.copy(path)));
                return Release.V26_3;
            }
            overlays = Stream.concat(overlays.stream(), current.stream()).toList();
            view = new DataView(source, overlays);
            view.prefer(now, survey.outdated);
        }
        Journal survey = view.survey(below);
        Map<Key, Json> documents = view.documents();
        Release release = stated.orElseGet(() -> SourceRelease.of(highestFormat(), survey.evidence, documents));
        source.readAs(release);
        if (stated.isEmpty() && release == Release.V1_21_1) {
            OlderVersions.ofFormat(highestFormat())
                    .ifPresent(older -> notes.add(new Note(
                            source.metadata.formatsAt(),
                            "The pack declares the format of " + older
                                    + ". It was ported as one for 1.21, and most earlier changes were not made.",
                            "Mend what the check reports.")));
        }
        DataView surveyed = view;
        return finish(
                view,
                overlays,
                format,
                release,
                each -> port(each, each.equals(surveyed) ? survey : each.survey(below), release).outputs);
    }

    /**
     * @param overlays those that the view holds
     * @param format the one that is ported
     * @param port gives a view's {@code data} folder in the forms of 26.3
     */
    private Release finish(
            DataView view,
            List<String> overlays,
            int format,
            Release release,
            Function<DataView, Map<String, Output>> port) {
        List<String> conditional = source.metadataJson()
                .map(root -> MetadataPort.loaderOverlays(root, format))
                .orElse(List.of());
        List<String> twins = conditional.stream().map(to::twinOf).toList();
        List<String> merged = overlays.stream()
                .filter(directory -> !conditional.contains(directory) && !twins.contains(directory))
                .toList();
        Map<String, Output> data = port.apply(merged.equals(overlays) ? view : new DataView(source, merged));
        Map<String, Output> base = onwards(data);
        if (release == Release.V26_3
                && base.equals(data)
                && !isStated
                && (declaresOnlyPreview()
                        || (asOverlay && declared.filter(to::isIn).isPresent()))) {
            source.paths().forEach(path -> outputs.put(path, Output.copy(path)));
            return to.release();
        }
        Map<String, Map<String, Output>> ofLoaders = new LinkedHashMap<>();
        for (String directory : conditional) {
            if (!directory.equals("data")) {
                List<String> applied = Stream.concat(
                                overlays.stream().filter(each -> each.equals(directory) || merged.contains(each)),
                                Stream.of(directory))
                        .distinct()
                        .toList();
                ofLoaders.put(directory, differences(onwards(port.apply(new DataView(source, applied))), base));
            }
        }
        if (asOverlay) {
            removals.clear();
            new OverlayPlanner(source, to, outputs, notes).plan(base, ofLoaders, merged, release);
            return release;
        }
        outputs.putAll(base);
        ofLoaders.forEach(
                (directory, files) -> files.forEach((path, output) -> outputs.put(directory + "/" + path, output)));
        Set<String> handled = new HashSet<>(ofLoaders.keySet());
        handled.add("data");
        reportOverlays(merged, handled);
        copyRest(handled);
        portMetadata(format);
        return release;
    }

    private DataPort port(DataView view, Journal survey, Release release) {
        List<String> newOverlays = source.overlays(SourcePack::isOnlyForNewest);
        Set<Key> inNewFolders = view.entries().values().stream()
                .filter(entry -> entry.oldFolder().isEmpty())
                .flatMap(entry -> entry
                        .key()
                        .filter(key -> key.registry() == Registry.FEATURE
                                || key.registry() == Registry.CARVER
                                || newOverlays.contains(entry.path().split("/", 2)[0]))
                        .stream())
                .collect(Collectors.toSet());
        // No such file of an older release is free of old forms, so here only pack.mcmeta lags behind.
        boolean portedByHand = survey.evidence.isEmpty()
                && view.documents().keySet().stream()
                        .anyMatch(key -> !key.isTag() && ALWAYS_CHANGED.contains(key.registry()));
        // In a half-ported pack, a file that shows no old form is taken at its word.
        Function<Key, Release> releaseOf = key ->
                !survey.outdated.contains(key) && (declaresOnlyCurrent() || portedByHand || inNewFolders.contains(key))
                        ? Release.V26_3
                        : release;
        DataPort port = new DataPort(source, view, survey, release, releaseOf, below);
        notes.addAll(port.notes);
        removals.addAll(port.removals);
        return port;
    }

    /** What comes out otherwise when the pack is ported with a loader's overlay among the others. */
    private static Map<String, Output> differences(Map<String, Output> withOverlay, Map<String, Output> base) {
        Map<String, Output> files = new TreeMap<>(withOverlay);
        files.entrySet().removeIf(file -> file.getValue().equalsInContent(base.get(file.getKey())));
        return files;
    }

    private void reportOverlays(List<String> applied, Set<String> handled) {
        Set<String> kept = outputs.values().stream()
                .flatMap(output -> output.from().stream())
                .collect(Collectors.toSet());
        removals.forEach(removal -> removal.from().ifPresent(kept::add));
        for (String directory :
                source.metadataJson().map(MetadataPort::listedOverlays).orElse(List.of())) {
            if (!handled.add(directory) || source.below(directory + "/").isEmpty()) {
                continue;
            }
            boolean merged = applied.contains(directory);
            notes.add(new Note(
                    source.place(directory),
                    merged
                            ? "This overlay applied, so it was merged into `data`, in place of the files that it hid."
                            : "This overlay is for other releases, so it was left out.",
                    merged ? "Nothing to do." : "To port it instead, name one of its releases with --from."));
        }
        for (String directory : handled) {
            source.below(directory.equals("data") ? SourcePack.DATA : directory + "/" + SourcePack.DATA).stream()
                    .filter(path -> !kept.contains(path))
                    .forEach(path -> removals.add(new PortedFile(
                            Optional.of(path),
                            Optional.empty(),
                            List.of("The release that is ported does not read it."))));
        }
    }

    /** Copies what lies outside every {@code data} folder. */
    private void copyRest(Set<String> handled) {
        for (String path : source.paths()) {
            String[] parts = path.split("/", 3);
            boolean isData = parts.length > 1
                    && handled.contains(parts[0])
                    && (parts[0].equals("data") || (parts.length > 2 && parts[1].equals("data")));
            if (!isData) {
                outputs.putIfAbsent(path, Output.copy(path));
            }
        }
    }

    private void portMetadata(int format) {
        Json old = source.metadataJson().orElse(null);
        if (old == null) {
            if (source.paths().contains(PackMetadata.FILE)) {
                notes.add(new Note(
                        source.place(PackMetadata.FILE),
                        "This is not valid JSON, so it was copied as it is.",
                        "Set `min_format` and `max_format` to " + to.lastFormat()
                                + ", and remove the other format fields."));
            }
            return;
        }
        Json ported = MetadataPort.port(old, format, to, notes);
        if (!Nodes.untouched(old, ported) || source.isLenient(PackMetadata.FILE)) {
            outputs.put(PackMetadata.FILE, Output.metadata(source, ported, "Declare format " + to.lastFormat() + "."));
        }
    }

    private Map<String, Output> copies(DataView view) {
        Map<String, Output> copies = new TreeMap<>();
        view.entries().forEach((path, entry) -> copies.put(path, Output.copy(entry.path())));
        return copies;
    }

    /** Takes files for 26.3 on to the release of the port. */
    private Map<String, Output> onwards(Map<String, Output> data) {
        if (!to.release().isPreview()) {
            return data;
        }
        List<String> ported = source.overlays(to::isAloneIn);
        return PreviewPort.of(
                source,
                to,
                data,
                path -> (isStated || !declaresOnlyPreview()) && !ported.contains(path.split("/", 2)[0]),
                notes);
    }

    private List<String> previewOverlays() {
        return source.overlays(range -> to.release().isPreview() && to.isIn(range));
    }

    private boolean declaresOnlyPreview() {
        return declared.filter(range -> range.min().major() > Release.newest().format())
                .isPresent();
    }

    private int highestFormat() {
        return declared.map(range -> range.max().major()).orElse(Integer.MAX_VALUE);
    }

    /** Whether it declares nothing older than the snapshots of 26.3. */
    private boolean declaresOnlyCurrent() {
        return declared.filter(range -> range.min().major() > Release.V26_2.format())
                .isPresent();
    }
}
