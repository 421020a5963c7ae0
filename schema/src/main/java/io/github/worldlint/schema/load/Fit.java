package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.pack.IgnoredFile;
import io.github.worldlint.schema.pack.Pack;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackView;
import io.github.worldlint.schema.release.Folders;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.validate.Shapes;
import io.github.worldlint.schema.validate.Validator;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Which of a pack's files each release could not read for their form. Ids are no guide to that, and are not looked at. */
final class Fit {
    ;

    private static final Queries.Query<Queries.Derived<Optional<Location>>> FAULT = new Queries.Query<>(1);

    private final Pack pack;
    private final Queries queries;
    private final List<Release> candidates;
    private final Map<Release, List<Location>> misfits = new EnumMap<>(Release.class);
    private final Map<List<Object>, Optional<Location>> faults = new HashMap<>();

    /** @param mayBePreview whether the pack declares one. Content alone never makes it a pack for a preview. */
    Fit(Pack pack, boolean mayBePreview, Queries queries) {
        this.queries = queries;
        this.pack = pack;
        candidates = Release.all().stream()
                .filter(release -> mayBePreview || !release.isPreview())
                .toList();
    }

    /** A place in each file that the release refuses or never sees, and that some other release can read. */
    synchronized List<Location> misfits(Release release) {
        List<Location> places = misfits.get(release);
        if (places == null) {
            places = new ArrayList<>(unseen(release));
            for (PackFile file : documents(release)) {
                Optional<Location> fault = fault(file, release);
                if (fault.isPresent() && isReadElsewhere(file, release)) {
                    places.add(fault.get());
                }
            }
            misfits.put(release, places);
        }
        return places;
    }

    /** The releases with the fewest misfits, oldest first. */
    List<Release> best() {
        int fewest = candidates.stream()
                .mapToInt(release -> misfits(release).size())
                .min()
                .orElseThrow();
        return candidates.stream()
                .filter(release -> misfits(release).size() == fewest)
                .toList();
    }

    /** A place in each file that the release refuses, whatever the others do. */
    synchronized List<Location> refused(Release release) {
        return documents(release).stream()
                .flatMap(file -> fault(file, release).stream())
                .toList();
    }

    /** Whether its reader takes every document. */
    boolean parses(Release release) {
        return documents(release).stream().allMatch(file -> file.json().root().isPresent());
    }

    List<PackFile> documents(Release release) {
        return pack.under(release).files().values().stream()
                .filter(file -> Documents.isDocument(file.key()))
                .toList();
    }

    /** Files in another release's folder count only if the pack has none in this one's, as a port would. */
    private List<Location> unseen(Release release) {
        PackView view = pack.under(release);
        Set<Registry> present =
                documents(release).stream().map(file -> file.key().registry()).collect(Collectors.toSet());
        return view.ignoredFiles().stream()
                .filter(file ->
                        Folders.inAnyRelease(file.folder()).isPresent() && file.cause() != IgnoredFile.Cause.MISPLACED)
                .filter(file -> file.meant()
                        .filter(key -> Documents.isDocument(key)
                                && Folders.of(release).has(key.registry())
                                && !present.contains(key.registry()))
                        .isPresent())
                .map(file -> file.finding().at())
                .toList();
    }

    private boolean isReadElsewhere(PackFile file, Release refusing) {
        String folder = Folders.of(refusing).folder(file.key().registry());
        return Folders.readers(folder).stream()
                .anyMatch(other ->
                        candidates.contains(other) && fault(file, other).isEmpty());
    }

    /** Syntax is no matter of form, so the most tolerant reader is used. */
    private Optional<Location> fault(PackFile file, Release release) {
        return faults.computeIfAbsent(
                List.of(file.path(), release),
                first -> queries.derived(
                        FAULT,
                        List.of(file.toString(), release),
                        List.of(file.source()),
                        () -> file.json()
                                .root()
                                .or(() -> file.as(Release.oldest()).json().root())
                                .flatMap(json ->
                                        Validator.formFaults(
                                                        Shapes.of(release)
                                                                .document(file.key()
                                                                        .registry()),
                                                        json)
                                                .stream()
                                                .findFirst())));
    }
}
