package io.github.worldlint.schema.release;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.model.BiomeTables;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.BlockType;
import io.github.worldlint.schema.model.Mechanics;
import io.github.worldlint.schema.model.feature.DecorationStep;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Facts about one release that are built in, so that a self-contained pack needs none of the game's files.
 *
 * <p>A section of the {@link CatalogueFile} is parsed when first used.
 */
public final class Catalogue {
    /** One property of a block or fluid. */
    public record Property(List<String> values, String defaultValue) {}

    /** A tag's blocks in the game's order, and the tags that it takes them from, at any depth. */
    public record BlockTag(List<Id> members, Set<Id> nestedTags) {}

    /** The release that turned the lists of blocks in the terrain's code into tags. */
    private static final Release TERRAIN_TAGS_SINCE = Release.V26_3;

    private static final Set<Registry> PARTLY_KNOWN =
            EnumSet.of(Registry.ENTITY_TYPE, Registry.ITEM, Registry.PARTICLE_TYPE, Registry.SOUND_EVENT);

    private static final Map<Release, Catalogue> ALL = new EnumMap<>(Release.class);

    static {
        for (Release release : Release.values()) {
            ALL.put(release, new Catalogue(release, null));
        }
    }

    private final Release release;
    private final Map<String, Set<Id>> idSections = new ConcurrentHashMap<>();
    private final Map<String, Map<Id, String>> tables = new ConcurrentHashMap<>();

    private final Map<Id, SortedMap<String, Property>> blockProperties = new ConcurrentHashMap<>();
    private final SpawnCatalogue spawning;
    private final @Nullable GameData listed;

    private @Nullable List<BlockType> blockTypes;

    private Catalogue(Release release, @Nullable GameData listed) {
        this.release = release;
        this.listed = listed;
        this.spawning = new SpawnCatalogue(release);
    }

    public static Catalogue of(Release release) {
        return Objects.requireNonNull(ALL.get(release));
    }

    /** A preview's, which takes the names of vanilla's files from the game's data, since not all of them are known. */
    static Catalogue listing(GameData data) {
        return new Catalogue(data.release(), data);
    }

    /** Whether vanilla's files are those of the game's data, so that no built-in copy may stand for one. */
    public boolean isListed() {
        return listed != null;
    }

    /** Whether an id that is not listed may exist all the same, since a preview's lists of such ids are incomplete. */
    public boolean mayLack(Key key) {
        return release.isPreview()
                && !key.isTag()
                && key.id().isMinecraft()
                && PARTLY_KNOWN.contains(key.registry())
                && releasesWith(key).isEmpty();
    }

    public Mechanics mechanics() {
        return release.isBefore(Release.V26_4) ? Mechanics.WITH_DEFAULT_BLOCK : Mechanics.IN_ONE_PASS;
    }

    /** The releases in which vanilla has an entry or a tag, oldest first. */
    public static List<Release> releasesWith(Key key) {
        return Release.all().stream()
                .filter(release -> of(release).contains(key))
                .toList();
    }

    public BiomeTables biomeTables() {
        BiomeTables.PaleGarden paleGarden = switch (release) {
            case V1_21_1, V1_21_3 -> BiomeTables.PaleGarden.NOWHERE;
            case V1_21_4 -> BiomeTables.PaleGarden.POSITIVE_WEIRDNESS;
            default -> BiomeTables.PaleGarden.EVERYWHERE;
        };
        boolean isOld = release.isBefore(Release.V26_3);
        return new BiomeTables(
                paleGarden,
                !release.isBefore(Release.V26_2),
                !isOld,
                isOld ? 6 : 19,
                !release.isBefore(Release.V26_4),
                mechanics().hasHalfOpenClimate());
    }

    /** Whether the game drops an operand of {@code min} or {@code max} by its estimated range, and throws on a NaN bound. */
    public boolean reliesOnRanges() {
        return !release.isBefore(Release.V26_3);
    }

    /** The name of the jigsaw that a feature element has. Empty if it matches any target. */
    public Optional<Id> featureJigsawName() {
        return release.isBefore(Release.V26_3) ? Optional.of(Id.minecraft("bottom")) : Optional.empty();
    }

    /** The {@code step} of one of vanilla's structures. */
    public Optional<DecorationStep> structureStep(Id structure) {
        return row("structure steps", structure).flatMap(row -> DecorationStep.named(row.get(0)));
    }

    public Release release() {
        return release;
    }

    /** The feature flags that a pack may ask for, all in the {@code minecraft} namespace. */
    public List<String> featureFlags() {
        return switch (release) {
            case V1_21_1 -> List.of("vanilla", "bundle", "trade_rebalance");
            case V1_21_3 ->
                List.of("vanilla", "trade_rebalance", "redstone_experiments", "minecart_improvements", "winter_drop");
            default -> List.of("vanilla", "trade_rebalance", "redstone_experiments", "minecart_improvements");
        };
    }

    /** Vanilla's entries of a registry. */
    public Set<Id> ids(Registry registry) {
        return listed == null || registry.kind() == Registry.Kind.BUILT_IN
                ? idSection(registry.folder())
                : filesIn(listed, registry.folder());
    }

    /** Vanilla's tags of a registry. */
    public Set<Id> tags(Registry registry) {
        return listed == null ? idSection(registry.tagFolder()) : filesIn(listed, registry.tagFolder());
    }

    private Set<Id> filesIn(GameData data, String folder) {
        return idSections.computeIfAbsent(
                folder,
                first -> Collections.unmodifiableSet(new LinkedHashSet<>(data.list(folder).stream()
                        .filter(file -> file.endsWith(folder.equals(Registry.TEMPLATE.folder()) ? ".nbt" : ".json"))
                        .map(file -> file.substring(0, file.lastIndexOf('.')))
                        .sorted()
                        .flatMap(path -> Id.parse(path).stream())
                        .toList())));
    }

    /** Whether {@link #tags} lists all of vanilla's. Item tags were not in the data that the older releases came from. */
    public boolean listsTags(Registry registry) {
        return registry != Registry.ITEM || !tags(registry).isEmpty();
    }

    public boolean contains(Key key) {
        return key.id().isMinecraft() && (key.isTag() ? tags(key.registry()) : ids(key.registry())).contains(key.id());
    }

    /**
     * The entries of a registry of types.
     *
     * @param registryName its name in the newest release, such as {@code worldgen/feature_type}
     */
    public Set<Id> types(String registryName) {
        return idSection(registryName);
    }

    /** Every folder below {@code data/<namespace>/} that the game reads, worldgen or not, apart from {@code tags}. */
    public Set<String> dataFolders() {
        return new LinkedHashSet<>(lines("data folders"));
    }

    /** Every folder below {@code data/<namespace>/tags/} that the game reads. */
    public Set<String> tagFolders() {
        return new LinkedHashSet<>(lines("tag folders"));
    }

    /** A block's properties by name; none for an unknown block. */
    public SortedMap<String, Property> properties(Id block) {
        return ids(Registry.BLOCK).contains(block)
                ? blockProperties.computeIfAbsent(block, this::parseProperties)
                : Collections.emptySortedMap();
    }

    private SortedMap<String, Property> parseProperties(Id block) {
        SortedMap<String, Property> properties = new TreeMap<>();
        for (String property : row("block properties", block).orElse(List.of())) {
            String[] parts = property.split("=");
            properties.put(parts[0], new Property(List.of(parts[2].split(",")), parts[1]));
        }
        return Collections.unmodifiableSortedMap(properties);
    }

    /** A fluid's properties by name. The game's reports do not list these. */
    public SortedMap<String, Property> fluidProperties(Id fluid) {
        SortedMap<String, Property> properties = new TreeMap<>();
        if (ids(Registry.FLUID).contains(fluid) && !fluid.path().equals("empty")) {
            properties.put("falling", new Property(List.of("true", "false"), "true"));
            if (mechanics().hasOneIdPerFluid()) {
                properties.put("source", new Property(List.of("true", "false"), "true"));
            }
            if (mechanics().hasOneIdPerFluid() || fluid.path().startsWith("flowing_")) {
                properties.put("level", new Property(List.of("1", "2", "3", "4", "5", "6", "7", "8"), "1"));
            }
        }
        return properties;
    }

    /** Empty for an unknown block. */
    public Optional<BlockState> defaultState(Id block) {
        if (!ids(Registry.BLOCK).contains(block)) {
            return Optional.empty();
        }
        SortedMap<String, String> values = new TreeMap<>();
        for (Map.Entry<String, Property> property : properties(block).entrySet()) {
            values.put(property.getKey(), property.getValue().defaultValue());
        }
        return Optional.of(new BlockState(block, Collections.unmodifiableSortedMap(values)));
    }

    /** The nine noises that the material pass always creates. */
    public Set<Id> materialNoises() {
        return table("material noises").keySet();
    }

    /** The parameters of one of the {@link #materialNoises}, as the text of a noise document of this release. */
    public Optional<String> materialNoise(Id noise) {
        return row("material noises", noise)
                .map(fields -> fields.stream()
                        .map(field -> "  \"" + field.replace("=", "\": "))
                        .collect(Collectors.joining(",\n", "{\n", "\n}\n")));
    }

    /** The text of one of vanilla's documents that packs need even if they bring all else themselves. */
    public Optional<String> builtIn(Key key) {
        boolean isEmpty = key.id().path().equals("empty");
        return key.isTag() || isListed()
                ? Optional.empty()
                : switch (key.registry()) {
                    case NOISE -> materialNoise(key.id());
                    case TEMPLATE_POOL ->
                        Optional.of("{\"elements\": [], \"fallback\": \"minecraft:empty\"}")
                                .filter(text -> isEmpty);
                    case PROCESSOR_LIST -> Optional.of("{\"processors\": []}").filter(text -> isEmpty);
                    default -> Optional.empty();
                };
    }

    /** The block tags of this release that terrain generation reads, or that its vanilla carvers name. */
    public Set<Id> terrainTags() {
        return idSection("terrain tags");
    }

    /** Every block, in the order of their ids. */
    public synchronized List<BlockType> blockTypes() {
        if (blockTypes == null) {
            blockTypes = BlockFacts.parse(lines("block facts"), this);
        }
        return blockTypes;
    }

    public SpawnCatalogue spawning() {
        return spawning;
    }

    /** For a tag that the newest release's code reads and this one lacks, the entries and tags that its code tested instead. */
    public Optional<List<Key>> beforeTag(Key tag) {
        return row("before tags/" + tag.registry().folder(), tag.id())
                .map(names -> names.stream()
                        .filter(name -> !name.equals("-"))
                        .map(name -> new Key(tag.registry(), Id.minecraft(name.replace("#", "")), name.startsWith("#")))
                        .toList());
    }

    /** The placed features that so many of vanilla's biomes list that many of those give them no place. */
    public Set<Id> stockFeatures() {
        return idSection("stock features");
    }

    /**
     * The members of one of the {@link #terrainTags}, or of a tag that features often need. For a tag that replaced a list in this release's code, they are the
     * blocks of that list, though {@link #contains} is false. Empty for any other tag.
     */
    public Optional<BlockTag> blockTag(Id tag) {
        Optional<List<String>> members = row("block tag members", tag);
        if (members.isPresent()) {
            List<String> nested = row("block tag nesting", tag).orElse(List.of());
            return Optional.of(new BlockTag(
                    members.get().equals(List.of("-")) ? List.of() : vanillaIds(members.get()),
                    Set.copyOf(vanillaIds(nested))));
        }
        return release.isBefore(TERRAIN_TAGS_SINCE)
                ? of(TERRAIN_TAGS_SINCE).blockTag(tag).map(this::hardCoded)
                : Optional.empty();
    }

    private BlockTag hardCoded(BlockTag later) {
        Set<Id> blocks = ids(Registry.BLOCK);
        Id ironChain = Id.minecraft("iron_chain");
        List<Id> members = later.members().stream()
                .map(block -> block.equals(ironChain) && !blocks.contains(block) ? Id.minecraft("chain") : block)
                .filter(blocks::contains)
                .toList();
        return new BlockTag(members, Set.of());
    }

    /** The ids of the dimensions that a vanilla world preset defines; none for any other preset. */
    public List<Id> presetDimensions(Id preset) {
        return vanillaIds(row("preset dimensions", preset).orElse(List.of()));
    }

    private Set<Id> idSection(String section) {
        Set<Id> ids = idSections.get(section);
        if (ids == null) {
            ids = Collections.unmodifiableSet(new LinkedHashSet<>(vanillaIds(lines(section))));
            idSections.put(section, ids);
        }
        return ids;
    }

    private Optional<List<String>> row(String section, Id id) {
        String row = table(section).get(id);
        return row == null ? Optional.empty() : Optional.of(List.of(row.split(" ")));
    }

    private Map<Id, String> table(String section) {
        Map<Id, String> table = tables.get(section);
        if (table == null) {
            Map<Id, String> rows = new LinkedHashMap<>();
            for (String line : lines(section)) {
                int space = line.indexOf(' ');
                rows.put(Id.minecraft(line.substring(0, space)), line.substring(space + 1));
            }
            table = Collections.unmodifiableMap(rows);
            tables.put(section, table);
        }
        return table;
    }

    private static List<Id> vanillaIds(List<String> paths) {
        List<Id> ids = new ArrayList<>(paths.size());
        for (String path : paths) {
            ids.add(Id.minecraft(path));
        }
        return Collections.unmodifiableList(ids);
    }

    private List<String> lines(String section) {
        return CatalogueFile.lines(section, release);
    }
}
