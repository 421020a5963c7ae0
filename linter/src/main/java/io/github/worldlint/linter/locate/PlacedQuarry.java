package io.github.worldlint.linter.locate;

import io.github.worldlint.engine.Decorator;
import io.github.worldlint.engine.World;
import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.feature.Decoration;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.region.RegionView;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.load.Reach;
import io.github.worldlint.schema.model.Heightmap;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.PlacedFeature;
import io.github.worldlint.schema.support.Threads;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Seeks a feature or a block in finished chunks. All those nearby are generated. Farther out, chunks of each biome are decorated
 * without their neighbours, and one that has it is then generated exactly.
 */
final class PlacedQuarry implements Quarry {
    private static final int NEAR_RINGS = 6;
    private static final int AROUND_RINGS = 2;
    private static final int MOST_SAMPLES = 1200;
    private static final int MOST_CONFIRMATIONS = 12;

    /** So that the samples of a feature's one biome are not all taken from the edge of its nearest patch. */
    private static final int MOST_PER_BATCH = 96;

    /** Lone chunks are decorated this many at a time, so that few are made after a hit. */
    private static final int SLICE = 32;

    private final Target target;
    private final World world;
    private final Kind kind;
    private final Id id;
    private final Job job;
    private final Set<Id> biomes;
    private final @Nullable PlacedFeature feature;
    private final Set<String> failed = ConcurrentHashMap.newKeySet();
    private final SortedMap<String, String> gaps = new ConcurrentSkipListMap<>();

    PlacedQuarry(Target target, World world, Kind kind, Id id, Job job) {
        this.target = target;
        this.world = world;
        this.kind = kind;
        this.id = id;
        this.job = job;
        feature = kind == Kind.FEATURE
                ? target.loaded().worldgen().find(PlacedFeature.class, id).orElseThrow()
                : null;
        biomes = feature == null
                ? Set.copyOf(world.possibleBiomes())
                : world.decorator().features().stream()
                        .filter(this::runs)
                        .flatMapToInt(listed -> listed.biomes().stream())
                        .mapToObj(world.possibleBiomes()::get)
                        .collect(Collectors.toSet());
        if (biomes.isEmpty()) {
            throw new WorldlintException("No biome of this dimension lists " + id
                    + ", or a feature that runs it. So it never appears there.");
        }
    }

    private boolean runs(ListedFeature listed) {
        return Id.parse(listed.name())
                .filter(name -> target.loaded()
                        .reach(List.of(Key.of(Registry.PLACED_FEATURE, name)), Reach.Scope.FEATURES)
                        .keys()
                        .contains(Key.of(Registry.PLACED_FEATURE, id)))
                .isPresent();
    }

    @Override
    public List<String> gaps() {
        return List.copyOf(gaps.values());
    }

    @Override
    public Discovery nearest(BlockPos from) {
        ChunkArea near = ChunkArea.of(from.x() >> 4, from.z() >> 4).grown(NEAR_RINGS);
        return exactly(near, from, 16 * NEAR_RINGS, "").orElseGet(() -> new FarSearch(from, near).run());
    }

    private Optional<Discovery> exactly(ChunkArea area, BlockPos from, int searched, String caveat) {
        Closest nearest = new Closest(from);
        list(area, nearest);
        double perChunk = (double) nearest.count / area.count();
        return Optional.ofNullable(nearest.best)
                .map(pos -> new Discovery(
                        kind,
                        id,
                        Optional.of(pos),
                        pos.y() < world.baseHeight(pos.x(), pos.z(), Heightmap.OCEAN_FLOOR_WG) - 2,
                        searched,
                        perChunk,
                        "There " + (nearest.count == 1 ? "is 1" : "are " + Words.grouped(nearest.count)) + " in "
                                + Words.count(area.count(), "chunk") + " around: " + Words.decimal(perChunk)
                                + " a chunk." + caveat));
    }

    /** Of equally near ones it keeps the highest. */
    private static final class Closest implements Consumer<BlockPos> {
        private final Comparator<BlockPos> order;

        @Nullable
        BlockPos best;

        long count;

        Closest(BlockPos from) {
            order = Comparator.comparingDouble((BlockPos pos) -> pos.atY(0).squaredDistance(from))
                    .thenComparing(Comparator.reverseOrder());
        }

        @Override
        public void accept(BlockPos pos) {
            count++;
            best = best == null || order.compare(pos, best) < 0 ? pos : best;
        }
    }

    @Override
    public void list(ChunkArea area, Consumer<BlockPos> sink) {
        Decorator decorator = world.decorator();
        DecorationListener listener = new Watcher(pos -> {
            if (area.contains(pos.x() >> 4, pos.z() >> 4)) {
                sink.accept(pos);
            }
        });
        try {
            decorator = decorator.withStructures();
            world.structures().leftOut().forEach(listener::failed);
        } catch (UnusableException noGameData) {
            listener.failed(new Starts.Failure("Structures", noGameData));
        }
        decorator.generate(area, job.threads(), listener, chunk -> findBlocks(chunk, sink));
    }

    private void findBlocks(Chunk chunk, Consumer<BlockPos> sink) {
        for (int column = 0; column < 256 && feature == null; column++) {
            int x = chunk.x() << 4 | (column & 15);
            int z = chunk.z() << 4 | column >> 4;
            for (int y = chunk.minY(); y < chunk.minY() + chunk.height(); ) {
                int end = chunk.runEnd(x, y, z);
                for (boolean isSought = chunk.state(x, y, z).block().equals(id); isSought && y < end; y++) {
                    sink.accept(new BlockPos(x, y, z));
                }
                y = end;
            }
        }
    }

    /** Hears where the feature succeeds and changes a block. */
    private final class Watcher implements DecorationListener {
        private final Consumer<BlockPos> sink;
        private boolean hasWritten;

        Watcher(Consumer<BlockPos> sink) {
            this.sink = sink;
        }

        @Override
        public void running(PlacedFeature placed, Feature running, BlockPos pos) {
            hasWritten &= !isSought(placed);
        }

        @Override
        public void wrote(int x, int y, int z, int old, int state, boolean isDirect) {
            hasWritten |= old != state;
        }

        @Override
        public void ran(RegionView level, PlacedFeature placed, Feature ran, BlockPos pos, boolean hasSucceeded) {
            if (hasWritten && isSought(placed)) {
                sink.accept(pos);
            }
        }

        private boolean isSought(PlacedFeature placed) {
            return feature != null && placed.at().equals(feature.at());
        }

        @Override
        public void failed(ListedFeature listed, WorldlintException failure) {
            failed.add(listed.name());
            if (feature == null || runs(listed)) {
                gaps.putIfAbsent(listed.name(), StrictDecoration.describe(target, listed, failure));
            }
        }

        @Override
        public void failed(Starts.Failure failure) {
            if (feature == null) {
                gaps.putIfAbsent(failure.name(), StrictDecoration.describe(target, failure));
            }
        }
    }

    private final class FarSearch {
        private final BlockPos from;
        private final ChunkArea near;
        private final Map<Id, Integer> samples = new HashMap<>();
        private final Set<ChunkPos> sampled = new HashSet<>();
        private Optional<Discovery> found = Optional.empty();
        private int confirmations;
        private int reach;

        FarSearch(BlockPos from, ChunkArea near) {
            this.from = from;
            this.near = near;
        }

        Discovery run() {
            new BiomeScan(world, from, job).outward(this::goesOn);
            return found.orElseGet(() -> new Discovery(
                    kind,
                    id,
                    Optional.empty(),
                    false,
                    reach,
                    0,
                    "The search covered all " + Words.count(near.count(), "chunk") + " nearby, and "
                            + Words.grouped(sampled.size()) + " more"
                            + (feature == null ? " of all biomes" : " of its biomes") + " out to "
                            + Words.grouped(reach) + " blocks"
                            + (feature == null
                                    ? ", those without their structures."
                                    : ". `worldlint why --feature " + id + "` says what becomes of its attempts.")));
        }

        private boolean goesOn(List<BiomeScan.Seen> rings) {
            int quota = Math.max(4, MOST_SAMPLES / biomes.size());
            Map<Id, Integer> inBatch = new HashMap<>();
            List<ChunkPos> chunks = new ArrayList<>();
            for (BiomeScan.Seen seen : rings) {
                ChunkPos chunk = ChunkPos.of(seen.column());
                List<Id> wanted = seen.biomes().keySet().stream()
                        .filter(biome -> biomes.contains(biome)
                                && samples.getOrDefault(biome, 0) < quota
                                && inBatch.getOrDefault(biome, 0) < Math.min(MOST_PER_BATCH, quota / 3))
                        .toList();
                if (!wanted.isEmpty() && !near.contains(chunk.x(), chunk.z()) && sampled.add(chunk)) {
                    chunks.add(chunk);
                    wanted.forEach(biome -> {
                        samples.merge(biome, 1, Integer::sum);
                        inBatch.merge(biome, 1, Integer::sum);
                    });
                }
                reach = Math.max(
                        reach,
                        Math.max(
                                Math.abs(seen.column().x() - from.x()),
                                Math.abs(seen.column().z() - from.z())));
            }
            for (int first = 0; first < chunks.size() && isOpen(); first += SLICE) {
                search(chunks.subList(first, Math.min(chunks.size(), first + SLICE)));
            }
            return isOpen() && biomes.stream().anyMatch(biome -> samples.getOrDefault(biome, 0) < quota);
        }

        private boolean isOpen() {
            return found.isEmpty() && confirmations < MOST_CONFIRMATIONS;
        }

        private void search(List<ChunkPos> chunks) {
            List<Boolean> hasIt = Threads.list(chunks.size(), job.threads(), i -> hasItAlone(chunks.get(i)));
            for (int i = 0; i < chunks.size() && isOpen(); i++) {
                if (hasIt.get(i)) {
                    confirmations++;
                    found = exactly(
                            ChunkArea.of(chunks.get(i).x(), chunks.get(i).z()).grown(AROUND_RINGS),
                            from,
                            reach,
                            " Beyond " + 16 * NEAR_RINGS
                                    + " blocks only a sample was searched, so there may be a nearer one.");
                }
            }
        }

        private boolean hasItAlone(ChunkPos chunk) {
            Closest seen = new Closest(from);
            Decoration decoration = world.decorator().sample(world.generate(chunk.x(), chunk.z()), new Watcher(seen));
            // One that has failed may have passed the limit on work, which takes seconds each time.
            decoration.features(0).stream()
                    .filter(listed -> !failed.contains(listed.name()))
                    .forEach(decoration::place);
            findBlocks(decoration.region().centre(), seen);
            return seen.count > 0;
        }
    }
}
