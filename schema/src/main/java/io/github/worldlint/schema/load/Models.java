package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.model.BiomeSpawns;
import io.github.worldlint.schema.model.BiomeTables;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.BlockType;
import io.github.worldlint.schema.model.GameChanges;
import io.github.worldlint.schema.model.Lookup;
import io.github.worldlint.schema.model.Mechanics;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.feature.BiomeFeatures;
import io.github.worldlint.schema.model.feature.DecorationStep;
import io.github.worldlint.schema.model.mob.MobFacts;
import io.github.worldlint.schema.model.mob.StateFacts;
import io.github.worldlint.schema.model.structure.TemplateOutline;
import io.github.worldlint.schema.nbt.InvalidNbtException;
import io.github.worldlint.schema.nbt.Template;
import io.github.worldlint.schema.pack.ModSetup;
import io.github.worldlint.schema.pack.PackFile;
import io.github.worldlint.schema.pack.PackStack;
import io.github.worldlint.schema.pack.Tags;
import io.github.worldlint.schema.release.Catalogue;
import io.github.worldlint.schema.release.MissingGameDataException;
import io.github.worldlint.schema.support.Queries;
import io.github.worldlint.schema.support.Reads;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Lowers and decodes each document once, when it is first asked for. */
final class Models implements Worldgen {
    private interface TemplateReader<T> {
        T read(PackFile file) throws InvalidNbtException;
    }

    private static final Queries.Query<Queries.Derived<Optional<Object>>> MODEL = new Queries.Query<>(1);

    private final PackStack packs;
    private final Catalogue catalogue;
    private final Tags tags;
    private final Documents documents;
    private final Obstacles obstacles;
    private final ModBlocks modBlocks;
    private final Map<Class<?>, Map<Id, Lookup<Object>>> decoded = new HashMap<>();
    private final Map<Class<?>, Object> shared = new ConcurrentHashMap<>();

    Models(PackStack packs, Tags tags, Documents documents, Obstacles obstacles, ModBlocks modBlocks) {
        this.modBlocks = modBlocks;
        this.packs = packs;
        this.catalogue = packs.game().catalogue();
        this.tags = tags;
        this.documents = documents;
        this.obstacles = obstacles;
        for (Class<?> type : ModelTypes.REGISTRIES.keySet()) {
            decoded.put(type, new ConcurrentHashMap<>());
        }
    }

    @Override
    public <T> T shared(Class<T> type, Supplier<T> create) {
        return type.cast(shared.computeIfAbsent(type, key -> create.get()));
    }

    @Override
    public <T> Lookup<T> find(Class<T> type, Id id) {
        Key key = ModelTypes.key(type, id);
        Reads.note(
                type == BiomeFeatures.class || type == BiomeSpawns.class ? StackInputs.DOCUMENT : StackInputs.MODEL,
                key);
        return Objects.requireNonNull(decoded.get(type))
                .computeIfAbsent(id, same -> Reads.unrecorded(() -> decode(type, key)))
                .map(type::cast);
    }

    private Lookup<Object> decode(Class<?> type, Key key) {
        Obstacle obstacle = obstacles.of(key, null).orElse(null);
        boolean mayBeJson = obstacle == null
                || (obstacle.cause() != Obstacle.Cause.NO_GAME_DATA
                        && obstacles.cycles().obstacle(key).isEmpty());
        Optional<Document> document = mayBeJson ? documents.find(key) : Optional.empty();
        try {
            return document.filter(found -> found.json().isPresent())
                    .flatMap(found -> model(type, found))
                    .<Lookup<Object>>map(model -> new Lookup.Found<>(model, obstacle))
                    .orElseGet(() -> new Lookup.Blocked<>(Objects.requireNonNull(obstacle)));
        } catch (UnusableException e) {
            return new Lookup.Blocked<>(e.obstacle());
        }
    }

    private Optional<Object> model(Class<?> type, Document document) {
        Supplier<Optional<Object>> work =
                () -> ModelTypes.decode(type, obstacles.modifiers().json(document), catalogue);
        return obstacles.modifiers().changes(document.key())
                ? work.get()
                : packs.derived(MODEL, List.of(type, document.key()), List.of(document, catalogue), work);
    }

    @Override
    public Lookup<List<Id>> findTag(Registry registry, Id id) {
        Key key = Key.tag(registry, id);
        Reads.note(Tags.MEMBERS, key);
        return Reads.unrecorded(() -> members(key));
    }

    private Lookup<List<Id>> members(Key key) {
        Optional<Catalogue.BlockTag> hardCoded = key.registry() == Registry.BLOCK
                        && !catalogue.contains(key)
                        && Catalogue.of(Release.newest()).terrainTags().contains(key.id())
                ? catalogue.blockTag(key.id())
                : Optional.empty();
        if (hardCoded.isPresent()) {
            // What became a tag later was in this release's code, where no pack can change it.
            return new Lookup.Found<>(hardCoded.get().members());
        }
        Optional<Obstacle> obstacle = obstacles.of(key, null);
        if (obstacle.isPresent()) {
            boolean isEmpty = obstacle.get().cause() == Obstacle.Cause.MISSING && goesOnWithout(key.registry());
            return isEmpty ? new Lookup.Found<>(List.of()) : new Lookup.Blocked<>(obstacle.get());
        }
        try {
            return new Lookup.Found<>(tags.members(key));
        } catch (MissingGameDataException e) {
            return new Lookup.Blocked<>(Obstacles.noGameData(key, null));
        }
    }

    /** Where a field refuses a missing tag all the same, its reference is an obstacle to {@link Reach}. */
    private boolean goesOnWithout(Registry tagged) {
        return catalogue.release().isBefore(tagged == Registry.BLOCK ? Release.V26_2 : Release.V1_21_3);
    }

    @Override
    public Optional<BlockState> defaultState(Id block) {
        return catalogue.defaultState(block);
    }

    @Override
    public Id behavesAs(Id block) {
        return modBlocks.standIn(block);
    }

    @Override
    public SortedMap<Id, Id> modBlocks() {
        return modBlocks.all();
    }

    @Override
    public BiomeTables biomeTables() {
        Reads.note(StackInputs.BIOME_TABLES, "");
        return catalogue.biomeTables();
    }

    /** It notes no read, since the digest of every document covers it. */
    @Override
    public Mechanics mechanics() {
        return catalogue.mechanics();
    }

    @Override
    public List<BlockType> blockTypes() {
        Reads.note(StackInputs.RELEASE, "");
        return catalogue.blockTypes();
    }

    @Override
    public Map<Id, List<StateFacts>> stateFacts() {
        Reads.note(StackInputs.RELEASE, "");
        return catalogue.spawning().states();
    }

    @Override
    public MobFacts mobFacts() {
        Reads.note(StackInputs.RELEASE, "");
        return catalogue.spawning().mobs();
    }

    @Override
    public List<Id> codeTag(Registry registry, Id id) {
        Key tag = Key.tag(registry, id);
        List<Id> members = new ArrayList<>();
        for (Key key : catalogue.beforeTag(tag).orElse(List.of(tag))) {
            if (!key.isTag()) {
                members.add(key.id());
            } else if (tags.exists(key)) {
                members.addAll(findTag(registry, key.id()).orElseThrow());
            }
        }
        return members;
    }

    @Override
    public Lookup<Template> findTemplate(Id id) {
        return read(id, file -> Template.read(file.bytes()));
    }

    @Override
    public Lookup<TemplateOutline> findOutline(Id id) {
        return read(id, PackFile::outline);
    }

    @Override
    public List<Id> structureSets(Collection<Id> biomes) {
        List<Id> sets = packs.ids(Registry.STRUCTURE_SET);
        boolean vanillaToo = biomes.stream().anyMatch(Id::isMinecraft)
                || packs.keys().stream()
                        .anyMatch(key -> catalogue.contains(key)
                                && (key.isTag()
                                        ? key.registry() == Registry.BIOME
                                        : key.registry() == Registry.STRUCTURE))
                || obstacles.modifiers().targets().stream().anyMatch(key -> key.registry() == Registry.STRUCTURE_SET);
        return sets.stream()
                .filter(set -> vanillaToo
                        || packs.packFile(Key.of(Registry.STRUCTURE_SET, set)).isPresent())
                .toList();
    }

    @Override
    public List<Id> structuresOf(DecorationStep step) {
        return packs.ids(Registry.STRUCTURE).stream()
                .filter(id -> (catalogue.isListed()
                                        || packs.packFile(Key.of(Registry.STRUCTURE, id))
                                                .isPresent()
                                ? find(Structure.class, id).found().map(Structure::step)
                                : catalogue.structureStep(id))
                        .equals(Optional.of(step)))
                .toList();
    }

    private <T> Lookup<T> read(Id template, TemplateReader<T> reader) {
        Key key = Key.of(Registry.TEMPLATE, template);
        try {
            Optional<PackFile> file = packs.file(key);
            return file.isPresent()
                    ? new Lookup.Found<>(reader.read(file.get()))
                    : unusable(key, Obstacle.Cause.MISSING, "there is no such file");
        } catch (InvalidNbtException e) {
            return unusable(key, Obstacle.Cause.FAULTY, String.valueOf(e.getMessage()));
        } catch (MissingGameDataException e) {
            return new Lookup.Blocked<>(Obstacles.noGameData(key, null));
        }
    }

    private static <T> Lookup<T> unusable(Key key, Obstacle.Cause cause, String why) {
        return new Lookup.Blocked<>(new Obstacle(
                key, cause, null, "The game takes the template " + key + " for empty, since " + why + ".", false));
    }

    @Override
    public GameChanges changes() {
        ModSetup mods = packs.mods();
        return mods.libraries().isEmpty() ? GameChanges.NONE : shared(GameChanges.class, () -> LibraryChanges.of(mods));
    }
}
