package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.LoadRules;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.NodeKind;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.change.Draft;
import io.github.worldlint.schema.json.Json;
import io.github.worldlint.schema.model.Approximation;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.modifier.Marker;
import io.github.worldlint.schema.modifier.Modification;
import io.github.worldlint.schema.modifier.ModifierLibrary;
import io.github.worldlint.schema.modifier.NeoForgeModifiers;
import io.github.worldlint.schema.pack.PackInputs;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.support.Fingerprint;
import io.github.worldlint.schema.support.Nearest;
import io.github.worldlint.schema.support.Reads;
import io.github.worldlint.schema.support.Words;
import io.github.worldlint.schema.validate.DocumentNode;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files by which a loader or a library changes other documents once all are loaded. The model has their changes. A {@link Document}
 * stays as written.
 */
public final class StackModifiers {
    private final PackStack packs;
    private final Documents documents;
    private final Map<SourceFile, Document> files = new LinkedHashMap<>();

    /** A dimension has a key here even if a preset defines it. */
    private final Map<Key, List<AppliedModifier>> byTarget = new TreeMap<>();

    private final List<Finding> findings = new ArrayList<>();
    private final List<Approximation> approximations = new ArrayList<>();
    private final Set<String> notChecked = new TreeSet<>();
    private final Set<Key> withAddedSpawns = new TreeSet<>();
    private final InlinedFiles inlined = new InlinedFiles();
    private @Nullable Markers markers;
    private @Nullable ModifiedJson modified;
    private boolean movesBiomes;

    StackModifiers(PackStack packs, Tags tags, Documents documents, Function<Key, List<Reference>> referrers) {
        this.packs = packs;
        this.documents = documents;
        if (packs.mods().loader().isEmpty()) {
            return;
        }
        List<AppliedModifier> all = new ArrayList<>();
        for (Document document : documents.ofPacks()) {
            noteUnapplied(document);
            if (document.key().registry().isModifier()) {
                files.put(document.file(), document);
                read(document).ifPresent(what -> all.add(new AppliedModifier(document, what)));
            } else if (document.key().registry() == Registry.BANDLANDS) {
                inlined.add(
                        document, referrers.apply(document.key()), packs.game().release());
            }
        }
        all.sort(AppliedModifier.ORDER);
        all.forEach(modifier -> aim(modifier, tags));
        markers = new Markers(
                packs,
                documents,
                referrers,
                all.stream().filter(AppliedModifier::wraps).toList());
        modified = new ModifiedJson(packs, tags, documents, markers, this::aimedAt);
    }

    private Optional<Modification> read(Document document) {
        if (document.json().isEmpty()) {
            return Optional.empty();
        }
        Json json = new FaultMask(document, packs.game().release()).whole();
        return document.key().registry() == Registry.BIOME_MODIFIER
                ? NeoForgeModifiers.read(json)
                : ModifierLibrary.get().read(json);
    }

    /** Of a library's modifier or injector of unknown type, nothing can be said. A mod's biome modifier cannot reach the terrain's shape. */
    private void noteUnapplied(Document document) {
        Registry registry = document.key().registry();
        Json root = document.json().orElse(null);
        if (root == null) {
            return;
        }
        if (registry == Registry.WORLDGEN_MODIFIER || registry == Registry.BIOME_INJECTOR) {
            movesBiomes |= registry == Registry.BIOME_INJECTOR;
            root.find("type")
                    .filter(type -> document.mods().contains(type.at()))
                    .ifPresent(type -> approximations.add(new Approximation(
                            type.asId(), Approximation.Cause.NOT_APPLIED, document.key(), type.at())));
        } else if (registry == Registry.MULTI_NOISE_BIOME_SOURCE_PARAMETER_LIST) {
            Id key = ModifierLibrary.get().layoutKey();
            root.find(key.toString())
                    .filter(any -> packs.mods().has(key.namespace()))
                    .ifPresent(value -> {
                        movesBiomes = true;
                        approximations.add(
                                new Approximation(key, Approximation.Cause.NOT_APPLIED, document.key(), value.at()));
                    });
        }
    }

    private void aim(AppliedModifier modifier, Tags tags) {
        Registry registry = modifier.what().registry();
        Set<Key> targets = new LinkedHashSet<>();
        try {
            // Validation takes a set for empty if it is composed of tags that are not at hand.
            modifier.document().referencesWithin(modifier.what().targets().at()).stream()
                    .map(Reference::target)
                    .filter(Key::isTag)
                    .forEach(tags::members);
            for (Json target : ModifiedJson.members(tags, modifier.what().targets(), registry)) {
                target.findId()
                        .map(id -> Key.of(registry, id))
                        .filter(key ->
                                registry == Registry.DIMENSION ? isDimension(key, target.at()) : packs.contains(key))
                        .ifPresent(targets::add);
            }
        } catch (MissingGameDataException e) {
            notChecked.add("the modifiers that aim at vanilla's " + registry.noun() + " tags");
        }
        targets.forEach(
                key -> byTarget.computeIfAbsent(key, first -> new ArrayList<>()).add(modifier));
        if (modifier.document().isChecked()
                && modifier.document().nodes().stream().anyMatch(this::isGamesSpawn)) {
            withAddedSpawns.addAll(targets);
        }
    }

    private boolean isGamesSpawn(DocumentNode node) {
        return node.kind() == NodeKind.SPAWN
                && node.json()
                        .find("type")
                        .flatMap(Json::findId)
                        .filter(Id::isMinecraft)
                        .isPresent();
    }

    /** Another mod's dimension may rightly be absent. */
    private boolean isDimension(Key wanted, Location at) {
        Set<Id> known = new TreeSet<>(packs.ids(Registry.DIMENSION));
        known.addAll(packs.game().catalogue().presetDimensions(Id.minecraft("normal")));
        documents.ofPacks().stream()
                .filter(document -> document.key().registry() == Registry.WORLD_PRESET)
                .flatMap(preset -> preset.json().flatMap(root -> root.find("dimensions")).stream())
                .flatMap(listed -> Draft.of(listed).json().asMap().keySet().stream())
                .forEach(name -> Id.parse(name).ifPresent(known::add));
        Id id = wanted.id();
        if (!known.contains(id) && at.isChecked() && (id.isMinecraft() || packs.hasNamespace(id.namespace()))) {
            findings.add(LoadRules.UNBOUND_REFERENCE
                    .warning(
                            at,
                            "There is no dimension `" + id + "`, so the modifier does nothing for it.",
                            Nearest.id(id, known)
                                    .map(meant -> "Did you mean `" + meant + "`?")
                                    .orElse("The dimensions are " + Words.list(known, 8) + "."))
                    .withSubject(id.toString()));
        }
        return known.contains(id);
    }

    private List<AppliedModifier> aimedAt(Key key) {
        return byTarget.getOrDefault(key, List.of());
    }

    /** The documents and dimensions that are changed in more than their mobs. */
    public Set<Key> targets() {
        Reads.note(StackInputs.MODIFIERS, "");
        Set<Key> targets = new TreeSet<>(byTarget.keySet());
        targets.removeIf(key -> of(key).isEmpty());
        return targets;
    }

    /** The biomes to which a checked pack's modifier adds one of the game's mobs. */
    public Set<Key> addsSpawnsTo() {
        Reads.note(StackInputs.MODIFIERS, "");
        return withAddedSpawns;
    }

    /** The modifiers that change more than the mobs of a document or a dimension, in the order in which they run. */
    public List<Document> of(Key target) {
        Reads.note(StackInputs.MODIFIERS, "");
        return aimedAt(target).stream()
                .filter(AppliedModifier::shapesTerrain)
                .map(AppliedModifier::document)
                .toList();
    }

    /** The modifier in whose file a place lies. */
    public Optional<Document> holding(Location place) {
        Reads.note(StackInputs.MODIFIERS, "");
        return Optional.ofNullable(files.get(place.file()));
    }

    /** What a dimension names through its modifiers, their own files included. */
    public List<Reference> ofDimension(Id id) {
        Reads.note(StackInputs.MODIFIERS, "");
        return references(Key.of(Registry.DIMENSION, id), List.of());
    }

    /** Whether biomes are laid out in a way that the model lacks. */
    public boolean movesBiomes() {
        Reads.note(StackInputs.MODIFIERS, "");
        return movesBiomes;
    }

    /** The first marker of a document that the game would compute outside any wrapper. */
    public Optional<Location> strayMarker(Key document) {
        Reads.note(PackInputs.PACKS, "");
        return stray(document);
    }

    private Optional<Location> stray(Key document) {
        return Optional.ofNullable(markers == null ? null : markers.stray().get(document));
    }

    /**
     * What a document names once it is modified. Its targets have taken over what a modifier names.
     *
     * @throws MissingGameDataException if it is vanilla's and the game's data cannot be had
     */
    List<Reference> references(Key key) {
        List<Reference> written = documents.find(key).map(Document::references).orElse(List.of());
        return key.registry().isModifier() ? List.of() : references(key, written);
    }

    private List<Reference> references(Key key, List<Reference> written) {
        if (!byTarget.containsKey(key)) {
            return written;
        }
        List<Reference> now = written;
        List<Reference> links = new ArrayList<>();
        for (AppliedModifier modifier : aimedAt(key)) {
            links.add(modifier.linkFrom(key));
            if (modifier.runs()) {
                Set<Marker> read =
                        modifier.wraps() ? Objects.requireNonNull(markers).in(modifier) : Set.of();
                // The modifiers of a dimension change different slots.
                boolean keepsAll = key.registry() == Registry.DIMENSION
                        || read.contains(Marker.WRAPPED)
                        || (!modifier.wraps() && modifier.what().effect() != Modification.Effect.REPLACES);
                Set<Reference> next = new LinkedHashSet<>(keepsAll ? now : List.of());
                next.addAll(read.contains(Marker.ORIGINAL) ? written : List.of());
                next.addAll(modifier.broughtTo(key));
                now = List.copyOf(next);
            }
        }
        return Stream.concat(now.stream(), links.stream()).toList();
    }

    /** Why the engine must not be given a document's model, for a reason outside its own file. */
    Optional<Obstacle> flaw(Key key) {
        if (markers == null || key.registry() == Registry.DIMENSION) {
            return Optional.empty();
        }
        return stray(key)
                .map(at -> new Obstacle(
                        key,
                        Obstacle.Cause.FAULTY,
                        at,
                        "The " + StackNames.describe(key) + " has a marker at " + at + " that no wrapper resolves.",
                        false))
                .or(() -> aimedAt(key).stream()
                        .filter(AppliedModifier::shapesTerrain)
                        .flatMap(modifier -> modifier.document().flaw().stream())
                        .findFirst());
    }

    /** The modified documents, spawns included. */
    Set<Key> changed() {
        return byTarget.keySet();
    }

    boolean changes(Key document) {
        return !bearingOn(document).isEmpty();
    }

    /** A preset may hold any dimension. */
    List<Document> bearingOn(Key document) {
        if (byTarget.isEmpty()) {
            return inlined.bearingOn(document);
        }
        Stream<Key> keys = document.registry() == Registry.WORLD_PRESET
                ? byTarget.keySet().stream().filter(key -> key.registry() == Registry.DIMENSION)
                : Stream.of(document);
        return Stream.concat(
                        keys.flatMap(key -> aimedAt(key).stream()).map(AppliedModifier::document),
                        inlined.bearingOn(document).stream())
                .toList();
    }

    /**
     * What the decoders are given for a document that is JSON.
     *
     * @throws UnusableException if its modifiers cannot be applied
     */
    Json json(Document document) {
        Json lowered = new FaultMask(document, packs.game().release()).whole();
        try {
            return changes(document.key())
                    ? inlined.into(Objects.requireNonNull(modified).of(document.key(), lowered))
                    : lowered;
        } catch (MissingGameDataException e) {
            throw new UnusableException(Obstacles.noGameData(document.key(), null));
        }
    }

    /** Changes with any modifier, and with what it aims at. */
    String digest() {
        Fingerprint digest = new Fingerprint().add(movesBiomes ? 1 : 0);
        files.values()
                .forEach(document ->
                        digest.add(packs.packFile(document.key()).orElseThrow().digest()));
        byTarget.forEach((key, modifiers) -> digest.add(key.path()
                + modifiers.stream().map(each -> each.document().key()).toList()));
        return digest.toHex();
    }

    List<Finding> findings() {
        return findings;
    }

    List<Approximation> approximations() {
        return approximations;
    }

    Set<String> notChecked() {
        return notChecked;
    }
}
