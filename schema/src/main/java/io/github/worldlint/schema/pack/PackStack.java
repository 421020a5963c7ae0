package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.change.OldFolders;
import io.github.worldlint.schema.release.Game;
import io.github.worldlint.schema.release.GameData;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Reads;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Packs over vanilla, with the file that wins for each key. Safe to share between threads.
 *
 * <p>Vanilla's names come from the catalogue. Only the methods that say so touch the game's data.
 */
public final class PackStack {

    private static final Queries.Query<Queries.Derived<FileContent>> VANILLA = new Queries.Query<>(1);

    private final List<PackView> packs;
    private final Origin vanilla;
    private final Queries queries;
    private final Game game;
    private final ModSetup mods;
    private final Map<Key, Absence> skipped = new HashMap<>();
    private final Map<Key, List<PackFile>> layers = new LinkedHashMap<>();
    private final Set<Key> filteredVanilla = new HashSet<>();
    private final Map<Key, Location> filters = new HashMap<>();
    private final Map<Key, IgnoredFile> ignored = new HashMap<>();
    private final List<Finding> filterFindings = new ArrayList<>();
    private final List<Key> keys;
    private final Set<String> namespaces = new HashSet<>();
    private final Map<Key, Optional<Key>> nearest = new ConcurrentHashMap<>();
    private final Map<Key, PackFile> vanillaFiles = new ConcurrentHashMap<>();
    private final Map<Registry, Nearest> nearestEntries = new ConcurrentHashMap<>();
    private final Map<Registry, Nearest> nearestTags = new ConcurrentHashMap<>();

    private PackStack(List<Pack> sources, Game game, ModSetup mods, Queries queries) {
        this.mods = mods;
        this.packs = sources.stream()
                .map(pack -> pack.under(game.release(), FormatRange.Format.of(game), mods))
                .toList();
        this.queries = queries;
        vanilla = new Origin("minecraft-" + game.release(), SourceFile.Owner.VANILLA);
        this.game = game;
        for (PackView pack : packs) {
            applyFilter(pack.metadata().filter());
            pack.skipped().forEach(this::skip);
            for (PackFile file : pack.files().values()) {
                layers.computeIfAbsent(file.key(), key -> new ArrayList<>(1)).add(file);
            }
            for (IgnoredFile file : pack.ignoredFiles()) {
                file.meant().ifPresent(key -> ignored.put(key, file));
            }
        }
        keys = layers.keySet().stream().sorted().toList();
        keys.forEach(key -> namespaces.add(key.id().namespace()));
    }

    /** @param packs bottom first, dependencies included; none at all is vanilla */
    public static PackStack of(List<Pack> packs, Game game, Queries queries) {
        return of(
                packs,
                game,
                new ModSetups(packs, ModChoices.NONE).under(game.release()).get(0),
                queries);
    }

    public static PackStack of(List<Pack> packs, Game game, ModSetup mods, Queries queries) {
        return new PackStack(packs, game, mods, queries);
    }

    /** The loader and the mods under which the packs are read. */
    public ModSetup mods() {
        Reads.note(PackInputs.MODS, "");
        return mods;
    }

    private void skip(Key key, Absence why) {
        skipped.put(key, why);
        boolean hidesVanilla = game.catalogue().contains(key) && filteredVanilla.add(key);
        if (layers.remove(key) != null || hidesVanilla) {
            filters.put(key, why.at());
        }
    }

    /** Bottom first. */
    public List<PackView> packs() {
        Reads.note(PackInputs.PACKS, "");
        return packs;
    }

    public static PackStack of(List<Pack> packs, GameData data) {
        return of(packs, Game.of(data), new Queries());
    }

    /** Whether any pack belongs to a mod or holds data for one. */
    public boolean hasMod() {
        Reads.note(PackInputs.HAS_MOD, "");
        return packs.stream().anyMatch(PackView::isForMod);
    }

    /** What is kept between stacks of the same packs. */
    public Queries queries() {
        return queries;
    }

    /** As {@link Queries#derived}, for this release. */
    public <V> V derived(Queries.Query<Queries.Derived<V>> query, Object key, List<?> sources, Supplier<V> work) {
        return queries.derived(query, List.of(game.release(), key), sources, work);
    }

    /** @param suppliedByMod whether a key that nothing defines is known to come from a mod */
    public PackInputs inputs(Predicate<Key> suppliedByMod) {
        return new PackInputs(this, suppliedByMod);
    }

    public Game game() {
        return game;
    }

    /** Whether a pack or vanilla has the entry, or a file for the tag. Whether a tag survives is for {@link Tags} to say. */
    public boolean contains(Key key) {
        Reads.note(PackInputs.OWNER, key);
        return layers.containsKey(key) || inVanilla(key);
    }

    /** Whose file wins. */
    public Optional<SourceFile.Owner> owner(Key key) {
        Reads.note(PackInputs.OWNER, key);
        List<PackFile> files = layers.get(key);
        return files != null
                ? Optional.of(files.get(files.size() - 1).owner())
                : inVanilla(key) ? Optional.of(SourceFile.Owner.VANILLA) : Optional.empty();
    }

    /** Whose file wins, and whether vanilla has one. It is asked for each reference whenever a document is used again. */
    String presence(Key key) {
        List<PackFile> files = layers.get(key);
        SourceFile.Owner top =
                files == null ? null : files.get(files.size() - 1).owner();
        if (inVanilla(key)) {
            return top == null
                    ? "vanilla"
                    : top == SourceFile.Owner.CHECKED ? "checked over vanilla" : "dependency over vanilla";
        }
        return top == null ? "" : top.name();
    }

    /** Every entry, template and tag that the packs have a file for, in order. */
    public List<Key> keys() {
        Reads.note(PackInputs.KEYS, "");
        return keys;
    }

    /** Whether any pack has a file in a namespace. */
    public boolean hasNamespace(String namespace) {
        Reads.note(PackInputs.KEYS, "");
        return namespaces.contains(namespace);
    }

    /** The entries of a registry, vanilla's included, in the game's order. */
    public List<Id> ids(Registry registry) {
        return List.copyOf(names(registry, false));
    }

    /** The packs' files for a key, bottom first. The last hides the others, unless they are tag files. */
    public List<PackFile> layers(Key key) {
        Reads.note(PackInputs.FILES, key);
        return Collections.unmodifiableList(layers.getOrDefault(key, List.of()));
    }

    /** The winning file, if it is a pack's. */
    public Optional<PackFile> packFile(Key key) {
        List<PackFile> files = layers(key);
        return files.isEmpty() ? Optional.empty() : Optional.of(files.get(files.size() - 1));
    }

    /**
     * The winning file.
     *
     * @throws MissingGameDataException if it is vanilla's and the game's data cannot be had
     */
    public Optional<PackFile> file(Key key) {
        return packFile(key).or(() -> inVanilla(key) ? vanillaFile(key) : Optional.empty());
    }

    /**
     * Vanilla's own file, even where a pack overrides or filters it.
     *
     * @throws MissingGameDataException if there is one and the game's data cannot be had
     */
    public Optional<PackFile> vanillaFile(Key key) {
        Reads.note(PackInputs.VANILLA_FILE, key);
        if (!game.catalogue().contains(key) || (key.registry().kind() == Registry.Kind.BUILT_IN && !key.isTag())) {
            return Optional.empty();
        }
        if (!vanillaFiles.containsKey(key)) {
            vanillaFiles.putIfAbsent(
                    key,
                    new PackFile(
                            key,
                            game.release(),
                            derived(VANILLA, key, List.of(game.data()), () -> vanillaContent(key))));
        }
        return Optional.ofNullable(vanillaFiles.get(key));
    }

    /** The keys that a filter or a load condition has removed and no pack above has defined again, in order. */
    public List<Key> filteredKeys() {
        Reads.note(PackInputs.KEYS, "");
        return filters.keySet().stream()
                .filter(key -> !layers.containsKey(key))
                .sorted()
                .toList();
    }

    /** Why a key that has a file is missing all the same. {@link Tags#absence} adds dropped tags to this. */
    public Optional<Absence> absence(Key key) {
        Reads.note(PackInputs.ABSENCE, key);
        if (contains(key)) {
            return Optional.empty();
        }
        if (skipped.containsKey(key)) {
            return Optional.of(skipped.get(key));
        }
        Location filter = filters.get(key);
        if (filter != null) {
            return Optional.of(new Absence(
                    Absence.Cause.FILTERED,
                    filter,
                    "The filter in " + filter.file().name() + " hides `" + key + "`.",
                    "Narrow the filter, or also replace the files that name it."));
        }
        return Optional.ofNullable(ignored.get(key))
                .map(file -> new Absence(
                        file.cause() == IgnoredFile.Cause.OLD_FOLDER ? Absence.Cause.OLD_FOLDER : Absence.Cause.IGNORED,
                        file.finding().at(),
                        "There is a file " + file.path() + ". " + file.finding().problem(),
                        file.cause() == IgnoredFile.Cause.NEW_FOLDER
                                ? file.finding().remedy()
                                : "Move it to " + game.folders().path(key) + "."));
    }

    /** The existing entry or tag of the same registry that was most likely meant. */
    public Optional<Key> nearest(Key missing) {
        noteListing(missing.registry(), missing.isTag());
        return nearest.computeIfAbsent(missing, this::findNearest);
    }

    private Optional<Key> findNearest(Key missing) {
        return (missing.isTag() ? nearestTags : nearestEntries)
                .computeIfAbsent(missing.registry(), registry -> Nearest.among(names(registry, missing.isTag())))
                .to(missing.id())
                .map(id -> new Key(missing.registry(), id, missing.isTag()));
    }

    /**
     * The faults of the checked packs' metadata and file names.
     *
     * @param needed whether a document names a key. That turns an old folder which holds its file into an error.
     */
    public List<Finding> findings(Predicate<Key> needed) {
        List<Finding> findings = new ArrayList<>(filterFindings);
        for (PackView pack : packs) {
            findings.addAll(pack.findings());
            Map<String, Finding> byPlace = new LinkedHashMap<>();
            for (IgnoredFile file : pack.ignoredFiles()) {
                Location at = file.finding().at();
                if (file.cause() != IgnoredFile.Cause.OLD_FOLDER) {
                    byPlace.put(at.file().name(), file.finding());
                } else if (file.meant().filter(pack.files()::containsKey).isEmpty()) {
                    boolean matters = file.meant()
                            .filter(key -> game.catalogue().contains(key) || (!contains(key) && needed.test(key)))
                            .isPresent();
                    if (matters) {
                        byPlace.put(at.file().name(), OldFolders.finding(file.folder(), at));
                    } else {
                        byPlace.putIfAbsent(at.file().name(), file.finding());
                    }
                }
            }
            findings.addAll(byPlace.values());
        }
        findings.removeIf(finding -> !finding.at().isChecked());
        return findings;
    }

    /** Whether vanilla has the key, and no filter hides it there. A tag of a kind that is not listed may exist. */
    boolean inVanilla(Key key) {
        Reads.note(PackInputs.OWNER, key);
        boolean isUnlisted =
                key.isTag() && key.id().isMinecraft() && !game.catalogue().listsTags(key.registry());
        return (isUnlisted || game.catalogue().contains(key)) && !filteredVanilla.contains(key);
    }

    /** Whether a filter hides any of vanilla's entries or tags of a registry. */
    boolean filtersVanilla(Registry registry) {
        Reads.note(PackInputs.KEYS, "");
        return filteredVanilla.stream().anyMatch(key -> key.registry() == registry);
    }

    private static void noteListing(Registry registry, boolean ofTags) {
        Reads.note(PackInputs.LISTING, (ofTags ? "#" : "") + registry.name());
    }

    /** The entries or the tags of a registry. */
    public SortedSet<Id> names(Registry registry, boolean ofTags) {
        noteListing(registry, ofTags);
        SortedSet<Id> ids = new TreeSet<>();
        for (Id id : ofTags ? game.catalogue().tags(registry) : game.catalogue().ids(registry)) {
            if (!filteredVanilla.contains(new Key(registry, id, ofTags))) {
                ids.add(id);
            }
        }
        for (Key key : keys) {
            if (key.registry() == registry && key.isTag() == ofTags) {
                ids.add(key.id());
            }
        }
        return ids;
    }

    Location vanillaPlace(Key key) {
        return vanilla.place(game.folders().path(key));
    }

    private FileContent vanillaContent(Key key) {
        String path = game.folders().path(key);
        if (key.registry() == Registry.TEMPLATE) {
            GameData data = game.data();
            return FileContent.onDemand(vanilla, path, () -> data.read(path));
        }
        Optional<String> builtIn = game.catalogue().builtIn(key);
        return FileContent.of(
                vanilla,
                path,
                builtIn.isPresent()
                        ? builtIn.get().getBytes(StandardCharsets.UTF_8)
                        : game.data().read(path),
                queries);
    }

    private void applyFilter(Filter filter) {
        if (filter.entries().isEmpty()) {
            return;
        }
        Set<Key> below = new TreeSet<>(layers.keySet());
        for (Registry registry : Registry.values()) {
            game.catalogue().tags(registry).forEach(id -> below.add(Key.tag(registry, id)));
            if (registry.kind() != Registry.Kind.BUILT_IN) {
                game.catalogue().ids(registry).forEach(id -> below.add(Key.of(registry, id)));
            }
        }
        Map<Key, Location> hidden;
        try {
            hidden = FilterMatcher.hidden(filter, below, game.folders());
        } catch (MetadataFault fault) {
            filterFindings.add(fault.warning("the game may hang while it loads, and the filter was not applied here")
                    .withSeverity(Severity.ERROR));
            return;
        }
        filters.putAll(hidden);
        layers.keySet().removeAll(hidden.keySet());
        hidden.keySet().stream().filter(game.catalogue()::contains).forEach(filteredVanilla::add);
    }
}
