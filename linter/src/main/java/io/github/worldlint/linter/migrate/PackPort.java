package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.change.Nodes;
import io.github.worldlint.schema.change.OldIds;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.validate.Shapes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Ports a pack's documents and tags in memory. */
final class PackPort {
    final Journal journal = new Journal();
    final Functions functions = new Functions(this);
    final References references = new References(this);

    final MissingNames missing = new MissingNames(this);

    private final SortedMap<Key, Json> sources = new TreeMap<>();
    private final Set<Key> defined = new HashSet<>();
    private final Function<Key, Release> releaseOf;
    private final PackStack below;
    private final Map<Key, Key> renamed = new HashMap<>();
    private final Map<Key, Json> ported = new HashMap<>();
    private final Set<Key> porting = new HashSet<>();
    private final Map<Key, Json> revised = new HashMap<>();
    private final Set<Key> deleted = new HashSet<>();

    /**
     * @param unreadable files that are not JSON, whose ids are taken all the same
     * @param releaseOf the release that each file was written for
     * @param below the dependencies, over vanilla
     */
    PackPort(Map<Key, Json> documents, Set<Key> unreadable, Function<Key, Release> releaseOf, PackStack below) {
        this.sources.putAll(documents);
        this.defined.addAll(documents.keySet());
        this.defined.addAll(unreadable);
        this.releaseOf = releaseOf;
        this.below = below;
    }

    /** Looks for old forms, and for what refers to what. */
    Journal survey() {
        portEach();
        return journal;
    }

    /**
     * @param release what the pack as a whole was written for
     * @param survey what an earlier look at the same documents found
     */
    void run(Release release, Journal survey) {
        giveWayToVanilla(survey);
        portEach();
        functions.sampleOverrides();
        ModifierTargets.wrapCopies(this);
        VanillaOverrides.restore(this);
        new FeatureOrderPort(this, release).port();
        new BiomeTags(this, release).convert();
        new CarverLosses(this).report();
    }

    private void portEach() {
        references.findGone();
        // Settings go first: the first to reach a shared function keeps it.
        for (Key key : keys(Registry.NOISE_SETTINGS)) {
            ported(key);
        }
        for (Key key : List.copyOf(sources.keySet())) {
            if (!key.isTag() && !deleted.contains(key)) {
                ported(key);
            }
        }
        new TagFiles(this).port();
    }

    /** Moves a file whose id was free when it was written, and would now override one of vanilla's by accident. */
    private void giveWayToVanilla(Journal survey) {
        for (Key key : List.copyOf(sources.keySet())) {
            boolean clashes = OldIds.takenIn(key).filter(release(key)::isBefore).isPresent();
            if (clashes && (survey.referenced.contains(key) || survey.outdated.contains(key))) {
                Key free = freeKey(key, "ported");
                Json document = Objects.requireNonNull(sources.remove(key));
                sources.put(free, document);
                defined.remove(key);
                renamed.put(key, free);
                journal.note(
                        document.at(),
                        "Vanilla now has a " + key.registry().noun() + " " + key + ", so this one became " + free + ".",
                        "Rename it in other packs and in commands that name it.");
            }
        }
    }

    /** The keys of the source's documents of one registry. */
    List<Key> keys(Registry registry) {
        return sources.keySet().stream()
                .filter(key -> key.registry() == registry && !key.isTag() && !deleted.contains(key))
                .toList();
    }

    List<Key> tagKeys() {
        return sources.keySet().stream().filter(Key::isTag).toList();
    }

    Optional<Json> source(Key key) {
        return Optional.ofNullable(sources.get(key));
    }

    Release release(Key key) {
        return releaseOf.apply(renamed.entrySet().stream()
                .filter(move -> move.getValue().equals(key))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(key));
    }

    /** The id under which a source file ends up. */
    Key destination(Key key) {
        return renamed.getOrDefault(key, key);
    }

    /** Whether the pack itself has, or has been given, a file. */
    boolean owns(Key key) {
        return defined.contains(key);
    }

    /** Whether the pack or a dependency has a file. */
    boolean defines(Key key) {
        return owns(key) || below.packFile(key).isPresent();
    }

    /** Whether the pack, a dependency or vanilla has a file. */
    boolean exists(Key key) {
        return owns(key) || below.contains(key);
    }

    /** A document with each node in its 26.3 form: the pack's, else a dependency's, else vanilla's. */
    Optional<Json> ported(Key key) {
        Json source = sources.get(key);
        if (source != null && !key.isTag() && !ported.containsKey(key) && porting.add(key)) {
            ported.put(
                    key,
                    new DocumentPort(this, key, source.at())
                            .port(Shapes.of(Release.newest()).document(key.registry()), source));
        }
        return owns(key) ? Optional.ofNullable(ported.get(key)) : lower(key);
    }

    /** A document or tag file as it will be written. */
    Optional<Json> result(Key key) {
        return deleted.contains(key)
                ? Optional.empty()
                : Optional.ofNullable(revised.get(key)).or(() -> ported(key));
    }

    /** The file that a dependency or vanilla has. */
    Optional<Json> lower(Key key) {
        return below.file(key).flatMap(file -> file.json().root());
    }

    /** The files that vanilla and the dependencies have for a tag. */
    List<Json> lowerTags(Key tag) {
        return Stream.concat(below.vanillaFile(tag).stream(), below.layers(tag).stream())
                .flatMap(file -> file.json().root().stream())
                .toList();
    }

    Json vanilla(Key key) {
        return below.vanillaFile(key)
                .flatMap(file -> file.json().root())
                .orElseThrow(() -> new WorldlintException("The game's data has no readable " + key.path() + "."));
    }

    /** Every file of the result, the unreadable ones aside. */
    SortedMap<Key, Json> results() {
        SortedMap<Key, Json> results = new TreeMap<>(ported);
        results.putAll(revised);
        results.keySet().removeAll(deleted);
        return results;
    }

    /** Sets a file's final content. What other documents are ported against stays as it was. */
    void revise(Key key, Json content, String how) {
        if (!owns(key)) {
            define(key, content, how);
        } else if (result(key).filter(old -> Nodes.untouched(old, content)).isEmpty()) {
            revised.put(key, content);
            journal.edited(key, how);
        }
    }

    void define(Key key, Json content, String how) {
        keep(key, content);
        journal.edited(key, how);
    }

    void keep(Key key, Json content) {
        defined.add(key);
        ported.put(key, content);
    }

    void delete(Key key, String why) {
        deleted.add(key);
        journal.edited(key, why);
    }

    /** Reserves a key like the wanted one that neither the pack, a dependency nor any release of the game uses. */
    Key freeKey(Key wanted, String suffix) {
        Key key = wanted;
        for (int n = 1;
                defined.contains(key) || below.contains(key) || OldIds.find(key).isPresent();
                n++) {
            String path = wanted.id().path() + "_" + suffix + (n == 1 ? "" : "_" + n);
            key = new Key(wanted.registry(), new Id(wanted.id().namespace(), path), wanted.isTag());
        }
        defined.add(key);
        return key;
    }
}
