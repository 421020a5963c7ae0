package io.github.worldlint.rules;

import io.github.worldlint.engine.biome.BiomeSources;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.load.Document;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.load.Reach;
import io.github.worldlint.schema.load.StandInAdvice;
import io.github.worldlint.schema.load.VanillaModels;
import io.github.worldlint.schema.model.Approximation;
import io.github.worldlint.schema.model.Biome;
import io.github.worldlint.schema.model.BiomeSource;
import io.github.worldlint.schema.model.ClimatePreset;
import io.github.worldlint.schema.model.Dimension;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.HolderSet;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.WorldPreset;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.validate.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One dimension of a stack, with what it is made from. It is worked out when first asked for, since that may take the
 * game's data. Compared by identity, and safe to share between threads.
 */
public final class StackDimension {
    /** A structure that has one of the dimension's biomes, in a set that applies to it. */
    public record Start(Id set, Holder<Structure> holder, Structure structure) {
        public String name() {
            return holder instanceof Holder.Named<Structure> named ? named.id().toString() : "a structure of " + set;
        }
    }

    private record Survey(List<Id> biomes, Reach reach) {}

    private final LoadedStack stack;
    private final StackInfluence influence;
    private final Id id;
    private final List<Id> presets;
    private final Key source;
    private @Nullable Survey survey;
    private @Nullable Lookup<List<Start>> structures;
    private @Nullable Boolean changed;
    private @Nullable Lookup<Set<Key>> everything;

    StackDimension(LoadedStack stack, StackInfluence influence, Id id, List<Id> presets, Key source) {
        this.stack = stack;
        this.influence = influence;
        this.id = id;
        this.presets = List.copyOf(presets);
        this.source = source;
    }

    public Id id() {
        return id;
    }

    /** The world presets under which it is the same. */
    public List<Id> presets() {
        return presets;
    }

    /** The dimension file or the preset that defines it. */
    public Key source() {
        return source;
    }

    /** The same dimension with nothing worked out yet, so that each look-up reads the stack again. */
    public StackDimension fresh() {
        return new StackDimension(stack, new StackInfluence(stack), id, presets, source);
    }

    /** Its definition, which may be faulty. */
    public Lookup<Dimension> findDefinition() {
        return source.registry() == Registry.DIMENSION
                ? stack.worldgen().find(Dimension.class, id)
                : stack.worldgen()
                        .find(WorldPreset.class, source.id())
                        .map(preset ->
                                Objects.requireNonNull(preset.dimensions().get(id)));
    }

    /** @throws UnusableException if {@link #source} cannot be used */
    public Dimension definition() {
        return findDefinition().orElseThrow();
    }

    /** The biome source of a noise generator, even if another part of the file is faulty or needs a mod. */
    public Optional<BiomeSource> biomeSource() {
        return generator().orElse(null) instanceof Generator.Noise noise
                        && !(noise.biomeSource() instanceof BiomeSource.Unknown)
                ? Optional.of(noise.biomeSource())
                : Optional.empty();
    }

    /** As {@link #biomes}, with what keeps the tag or the parameter list of its biome source from being read. */
    public Lookup<List<Id>> findBiomes() {
        Worldgen worldgen = stack.worldgen();
        BiomeSource written = biomeSource().orElse(null);
        if (written == null) {
            return new Lookup.Found<>(
                    generator().orElse(null) instanceof Generator.Flat flat
                            ? List.of(flat.biome().id())
                            : List.of());
        }
        Lookup<?> needed = new Lookup.Found<>(written);
        if (written instanceof BiomeSource.Checkerboard board) {
            needed = board.biomes().find(worldgen, Registry.BIOME);
        } else if (written instanceof BiomeSource.MultiNoisePreset list
                && list.preset() instanceof Holder.Named<ClimatePreset> named) {
            needed = worldgen.find(ClimatePreset.class, named.id());
        }
        return needed.sound().map(readable -> BiomeSources.possibleBiomes(worldgen, written));
    }

    /** The biomes that its generator can give, each once. Empty if they cannot be read. */
    public List<Id> biomes() {
        return survey().biomes();
    }

    /**
     * The documents and tags that its chunks are made from, with those that the game's code adds. A biome that only a
     * material condition names is not among them, nor are features and structures.
     */
    public Set<Key> keys() {
        return survey().reach().keys();
    }

    /** What keeps its chunks from being generated. */
    public Optional<Obstacle> obstacle() {
        return survey().reach().obstacle();
    }

    /** Why its chunks only come near to the game's. Empty if nothing says so. */
    public List<Approximation> approximations() {
        return stack.approximations().stream()
                .filter(each ->
                        each.cause() == Approximation.Cause.NOT_APPLIED || isMadeFrom(each.document(), each.at()))
                .toList();
    }

    /** Sentences on the stand-ins and guesses that its results rest on. None for a stack without mods. */
    public List<String> basis() {
        return new Basis(stack, this).sentences();
    }

    /** To end a message about its {@link #obstacle} with. Empty if no stand-in removes that. */
    public String standInsToAdd() {
        return obstacle()
                .filter(each -> each.cause() == Obstacle.Cause.MOD_CONTENT)
                .flatMap(each -> advice().remedy())
                .map(lines -> " " + lines)
                .orElse("");
    }

    /** For a dimension whose {@link #obstacle} is a mod's content. */
    public StandInAdvice advice() {
        return new StandInAdvice(stack, keys(), this::isMadeFrom);
    }

    /** Whether a place in a document is part of its definition or of its {@link #keys}. */
    public boolean isMadeFrom(Key document, Location place) {
        return document.equals(source)
                ? place().filter(at -> at.start() <= place.start() && place.end() <= at.end())
                        .isPresent()
                : keys().contains(document);
    }

    /** Whether its biomes or its structures lead to a document in any way, through features too. */
    public synchronized Lookup<Boolean> leadsTo(Key document) {
        if (everything == null) {
            Stream<Key> biomes = biomes().stream().map(biome -> Key.of(Registry.BIOME, biome));
            everything = findStructures()
                    .map(starts -> reachWithoutOtherBiomes(
                            Stream.concat(biomes, starts.stream().flatMap(StackDimension::keysOf))
                                    .toList()));
        }
        return everything.map(keys -> keys.contains(document));
    }

    /**
     * The structures that can start in it, as far as their biomes tell. Those that are faulty or a mod's are left out,
     * so only the lack of game data blocks it.
     */
    public synchronized Lookup<List<Start>> findStructures() {
        if (structures == null) {
            Set<Id> biomes = Set.copyOf(biomes());

            structures = biomes.isEmpty()
                    ? new Lookup.Found<>(List.of())
                    : new DimensionStarts(stack.worldgen(), biomes)
                            .find(generator().orElseThrow());
        }
        return structures;
    }

    /**
     * Whether the checked packs define it or change its chunks or structures. Where that cannot be told without game
     * data, it counts as changed, so that it is reported as not checked.
     */
    public synchronized boolean isChanged() {
        if (changed == null) {
            boolean unknown = influence.overridesVanillaTerrain()
                    && survey().reach().obstacles().stream()
                            .anyMatch(each -> each.cause() == Obstacle.Cause.NO_GAME_DATA);
            changed = (influence.isChecked(source) && !isVanillasOwn())
                    || unknown
                    || keys().stream().anyMatch(key -> !key.equals(source) && influence.isChecked(key))
                    || hasCheckedStructures();
        }
        return changed;
    }

    /** Its id, with the preset if {@code minecraft:normal} has another dimension under that id, or none. */
    @Override
    public String toString() {
        boolean plain = source.registry() == Registry.DIMENSION || presets.contains(StackDimensions.NORMAL);
        return plain ? id.toString() : id + " (preset " + presets.get(0) + ")";
    }

    private Optional<Generator> generator() {
        return findDefinition().found().map(Dimension::generator);
    }

    private Optional<Location> place() {
        return findDefinition().found().map(Dimension::at);
    }

    /** A text that is equal for definitions that mean the same, if it is JSON and at hand. */
    Optional<String> content() {
        return place().flatMap(at -> stack.document(source).flatMap(document -> document.valueAt(at)))
                .map(JsonContent::of);
    }

    /** Presets usually repeat vanilla's Nether and End, which is no change. */
    private boolean isVanillasOwn() {
        if (source.registry() != Registry.WORLD_PRESET
                || !id.isMinecraft()
                || keys().stream().anyMatch(key -> !key.equals(source) && influence.isChecked(key))) {
            return false;
        }
        return new VanillaModels(stack.packs())
                .content(Key.of(Registry.WORLD_PRESET, StackDimensions.NORMAL))
                .found()
                .flatMap(normal -> JsonContent.ofDimension(normal, id))
                .filter(vanilla -> content().equals(Optional.of(vanilla)))
                .isPresent();
    }

    private boolean hasCheckedStructures() {
        return influence.changesStructures()
                && findStructures()
                        .found()
                        .map(starts -> starts.stream()
                                .anyMatch(
                                        start -> keysOf(start).anyMatch(influence::isChecked) || isBroughtByTag(start)))
                        .orElse(true);
    }

    private static Stream<Key> keysOf(Start start) {
        Stream.Builder<Key> keys = Stream.<Key>builder().add(Key.of(Registry.STRUCTURE_SET, start.set()));
        if (start.holder() instanceof Holder.Named<Structure> named) {
            keys.add(Key.of(Registry.STRUCTURE, named.id()));
        }
        return keys.build();
    }

    /** A pack that only adds its own biomes to a structure's tag changes nothing in the dimensions that lack them. */
    private boolean isBroughtByTag(Start start) {
        return start.structure().biomes() instanceof HolderSet.Tag<Biome> tag
                && stack.tags().packEntries(Key.tag(Registry.BIOME, tag.id())).stream()
                        .anyMatch(entry -> entry.at().isChecked()
                                && (entry.target().isTag()
                                        || biomes().contains(entry.target().id())));
    }

    /** A structure or a predicate that names a biome does not bring that biome's features with it. */
    private Set<Key> reachWithoutOtherBiomes(List<Key> roots) {
        Set<Key> reached = new HashSet<>(roots);
        Deque<Key> pending = new ArrayDeque<>(reached);
        while (!pending.isEmpty()) {
            for (Reference reference : stack.referencesFrom(pending.remove())) {
                Registry registry = reference.target().registry();
                boolean leads = registry.kind() == Registry.Kind.DOCUMENT
                        && registry != Registry.BIOME
                        && registry != Registry.STRUCTURE_SET;
                if (leads && reached.add(reference.target())) {
                    pending.add(reference.target());
                }
            }
        }
        return reached;
    }

    /** Chunks are made without it. */
    static boolean isModsCarver(Obstacle obstacle) {
        return obstacle.key().registry() == Registry.CARVER && obstacle.cause() == Obstacle.Cause.MOD_CONTENT;
    }

    private synchronized Survey survey() {
        if (survey == null) {
            List<Id> biomes = findBiomes().found().orElse(List.of());
            survey = new Survey(biomes, reach(biomes));
        }
        return survey;
    }

    private Reach reach(List<Id> biomes) {
        Optional<Document> document = stack.document(source);
        if (document.isEmpty()) {
            return stack.reach(List.of(source), Reach.Scope.TERRAIN);
        }
        List<Reference> references =
                new ArrayList<>(place().map(document.get()::referencesWithin).orElse(List.of()));
        references.addAll(stack.modifiers().ofDimension(id));
        Reach written = stack.reachFrom(
                references.stream().filter(Reference::shapesTerrain).toList(), Reach.Scope.TERRAIN);
        List<Key> added = new ArrayList<>(
                biomes.stream().map(biome -> Key.of(Registry.BIOME, biome)).toList());
        boolean hasNoise = generator().filter(Generator.Noise.class::isInstance).isPresent();
        if (hasNoise) {
            stack.catalogue().materialNoises().forEach(noise -> added.add(Key.of(Registry.NOISE, noise)));
        }
        Reach implied = stack.reach(added, Reach.Scope.TERRAIN);
        Predicate<Key> counts = key -> biomes.isEmpty()
                || !(key.registry() == Registry.CARVER || (key.registry() == Registry.BIOME && !key.isTag()));

        Set<Key> keys = new LinkedHashSet<>(List.of(source));
        written.keys().stream().filter(counts).forEach(keys::add);
        keys.addAll(implied.keys());
        if (hasNoise) {
            keys.addAll(influence.terrainBlockTags());
        }
        List<Obstacle> obstacles =
                new ArrayList<>(document.get().flaw().stream().toList());
        written.obstacles().stream()
                .filter(obstacle -> counts.test(obstacle.key()) || obstacle.cause() == Obstacle.Cause.MISSING)
                .forEach(obstacles::add);
        obstacles.addAll(implied.obstacles());
        obstacles.removeIf(StackDimension::isModsCarver);
        return new Reach(Collections.unmodifiableSet(keys), obstacles);
    }
}
