package io.github.worldlint.rules.compare;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.rules.StackDimension;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.SourceFile;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.load.LoadedStack;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.UnusableException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A dimension of a {@link LiveStack}. Whatever keeps it from being generated is thrown as {@link Unavailable}. */
public final class LiveDimension {
    /** Its message names the dimension, the cause and the remedy. */
    public static final class Unavailable extends WorldlintException {
        private static final long serialVersionUID = 1L;

        Unavailable(String message) {
            super(message);
        }
    }

    private final LoadedStack stack;
    private final StackDimension dimension;
    private final boolean isAffected;
    private final Inventory inventory;
    private final String label;
    private final DimensionContents contents;
    private final Map<Long, World> worlds = new ConcurrentHashMap<>();
    private @Nullable Set<String> contentReads;

    LiveDimension(
            LoadedStack stack,
            StackDimension dimension,
            boolean isAffected,
            Inventory inventory,
            Supplier<Optional<DimensionContents.Original>> below,
            String label) {
        this.stack = stack;
        this.dimension = dimension;
        this.isAffected = isAffected;
        this.inventory = inventory;
        this.label = label;
        contents = new DimensionContents(stack, dimension, inventory, below);
    }

    public DimensionName name() {
        return new DimensionName(dimension.id(), dimension.presets());
    }

    public World world(long seed) {
        return worlds.computeIfAbsent(seed, key -> {
            dimension.obstacle().ifPresent(obstacle -> {
                throw unavailable(obstacle.explanation() + " " + remedy(obstacle) + dimension.standInsToAdd());
            });
            return guarded(() -> World.of(stack.worldgen(), dimension.definition(), seed));
        });
    }

    public TerrainMap map(TerrainMap.Frame frame, Workers workers) {
        return guarded(() -> TerrainMap.draw(world(frame.seed()), frame, workers, "Mapping " + name()));
    }

    public TerrainMap.Versions mapSince(LiveDimension before, TerrainMap.Frame frame, Workers workers) {
        return guarded(() -> TerrainMap.compare(
                before.world(frame.seed()), world(frame.seed()), frame, workers, "Mapping " + name()));
    }

    public TerrainMap.Versions mapSince(TerrainMap before, Workers workers) {
        return guarded(() -> before.compare(world(before.frame().seed()), workers, "Mapping " + name()));
    }

    SampledChunk sample(ChunkSpot spot) {
        return guarded(() -> SampledChunk.take(world(spot.seed()), spot));
    }

    Id biomeAt(long seed, int x, int y, int z) {
        return guarded(() -> world(seed).biomeAt(x, y, z));
    }

    /** Whether the checked packs define it or change its terrain. */
    boolean isTerrainChanged() {
        return isAffected && dimension.isChanged();
    }

    /** Whether the checked packs define it, or change its terrain or anything that is placed in it. */
    boolean isChanged() {
        return isTerrainChanged()
                || (overridesContents() && dimension.obstacle().isEmpty());
    }

    /** Why its features and structures cannot be recorded, where the packs may change those and nothing else. */
    Optional<Omission> unreadContents() {
        return !isTerrainChanged()
                        && contents.mayBeOverridden()
                        && (dimension.biomes().isEmpty() || overridesContents())
                ? dimension.obstacle().map(Omission::of)
                : Optional.empty();
    }

    private boolean overridesContents() {
        // A tag of biomes counts by its effect, since packs add their own biomes to vanilla's tags.
        return contentReads().stream()
                        .anyMatch(file -> inventory.isChecked(file) && !file.contains("/tags/worldgen/biome/"))
                || (contents.mayBeOverridden() && contents.movesStructures());
    }

    Release release() {
        return stack.packs().game().release();
    }

    List<Id> biomes() {
        return dimension.biomes();
    }

    DimensionContents contents() {
        return contents;
    }

    /** The packs' files that its features and structures are made from. */
    synchronized Set<String> contentReads() {
        if (contentReads == null) {
            contentReads = isTerrainChanged() || contents.mayBeOverridden()
                    ? contents.reads().stream().filter(inventory::holds).collect(Collectors.toSet())
                    : Set.of();
        }
        return contentReads;
    }

    Inventory inventory() {
        return inventory;
    }

    /** The packs' files that anything in it is made from. */
    Set<String> allReads() {
        return Stream.concat(reads().stream(), contentReads().stream()).collect(Collectors.toSet());
    }

    /** The files of the packs that its chunks are made from, by their {@link Inventory} names. */
    Set<String> reads() {
        return isAffected
                ? dimension.keys().stream()
                        .map(inventory::name)
                        .filter(inventory::holds)
                        .collect(Collectors.toSet())
                : Set.of();
    }

    /** The file that defines it, if that is in a checked pack. */
    Optional<SourceFile> definedIn() {
        return inventory
                .file(inventory.name(dimension.source()))
                .filter(file -> file.owner() == SourceFile.Owner.CHECKED);
    }

    <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (GenerationException e) {
            throw unavailable(
                    e.getMessage() + e.at().map(at -> " See " + at + ".").orElse(""));
        } catch (UnusableException e) {
            throw unavailable(String.valueOf(e.getMessage()));
        }
    }

    /** Sentences on the stand-ins and guesses that its chunks rest on. */
    List<String> basis() {
        return isAffected ? dimension.basis() : List.of();
    }

    /** How to come by the game's data. */
    String gameDataProblem() {
        return stack.packs().game().data().problem().orElse("");
    }

    private String remedy(Obstacle obstacle) {
        return obstacle.cause() == Obstacle.Cause.NO_GAME_DATA
                ? gameDataProblem()
                : "To leave the dimension out, set `probe = false` under [dimensions.\"" + dimension.id()
                        + "\"] in worldlint.toml.";
    }

    private Unavailable unavailable(String cause) {
        return new Unavailable(
                name() + (label.isEmpty() ? "" : " of " + label) + " cannot be generated. " + cause.strip());
    }
}
