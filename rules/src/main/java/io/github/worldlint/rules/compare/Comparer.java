package io.github.worldlint.rules.compare;

import io.github.worldlint.rules.compare.DimensionDiff.Sources;
import io.github.worldlint.rules.compare.DimensionDiff.Verdict;
import io.github.worldlint.rules.compare.Snapshot.State;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Pairs the dimensions of the packs as they are with those of an older version, and compares each pair. */
public final class Comparer {
    /** @param live how to generate it, where it was not recorded */
    private record Old(Snapshot.Entry entry, Supplier<Optional<LiveDimension>> live) {
        DimensionName name() {
            return entry.name();
        }
    }

    private record Pair(SampledChunk after, ChunkDiff diff, Optional<SampledChunk> before) {}

    private final LiveStack now;
    private final Sampling sampling;
    private final Set<Id> skipped;
    private final Map<Limit, Double> tolerances;
    private final Map<Limit, Double> terrainTolerances;
    private final Workers workers;

    /**
     * @param skipped the dimensions not to generate
     * @param tolerances with none, any change counts
     */
    public Comparer(LiveStack now, Sampling sampling, Set<Id> skipped, Map<Limit, Double> tolerances, Workers workers) {
        this.now = now;
        this.sampling = sampling;
        this.skipped = skipped;
        this.tolerances = tolerances;
        terrainTolerances = Limit.ofTerrain(tolerances);
        this.workers = workers;
    }

    /** With a version that is at hand, block for block. */
    public Comparison with(LiveStack before) {
        List<FileChange> files = now.inventory().changesSince(before.inventory().digests());
        List<Old> olds = new ArrayList<>();
        for (LiveDimension dimension : before.dimensions()) {
            // A dependency may differ between the versions too.
            boolean counts = dimension.isChanged()
                    || sampling.pins(dimension.name().id())
                    || isReached(dimension, files)
                    || now.dimensions().stream()
                            .anyMatch(other ->
                                    other.name().sharedWith(dimension.name()).isPresent() && isReached(other, files));
            olds.add(new Old(
                    new Snapshot.Entry(
                            dimension.name(), counts ? State.SAMPLED : State.UNTOUCHED, dimension.allReads()),
                    () -> Optional.of(dimension)));
        }
        return compare(olds, files, now.unread().isEmpty() ? before.unread() : now.unread(), false);
    }

    private static boolean isReached(LiveDimension dimension, List<FileChange> files) {
        return !among(files, dimension.unreadContents().isPresent() ? dimension.reads() : dimension.allReads())
                .isEmpty();
    }

    /** @param below vanilla and the dependencies, which stand for a dimension that the packs left alone until now */
    public Comparison with(Snapshot before, Supplier<LiveStack> below) {
        List<Old> olds = new ArrayList<>();
        for (Snapshot.Entry entry : before.dimensions()) {
            entry.name()
                    .where(preset -> sampling.preset().map(preset::equals).orElse(true))
                    .ifPresent(name -> olds.add(new Old(
                            new Snapshot.Entry(name, entry.state(), entry.terrain(), entry.contents(), entry.reads()),
                            () -> entry.state().isUntouched() ? untouched(name, below.get()) : Optional.empty())));
        }
        if (before.isTerrainOnly()) {
            return compare(
                    olds,
                    now.inventory().changesByFolderSince(before.files()),
                    List.of(
                            "Features and structures are left out, since the baseline is of format 1. A new snapshot records them."),
                    true);
        }
        List<DimensionName> unread = olds.stream()
                .filter(old -> old.entry().state() == State.TERRAIN_UNTOUCHED)
                .map(Old::name)
                .toList();
        return compare(
                olds,
                now.inventory().changesSince(before.files()),
                Stream.concat(
                                now.unread().stream(),
                                Stream.of(
                                                "The features and structures of " + Words.list(unread, 3)
                                                        + " are left out, since the baseline lacks them. A new snapshot records them.")
                                        .filter(any -> !unread.isEmpty()
                                                && now.dimensions().stream()
                                                        .allMatch(dimension -> dimension
                                                                .unreadContents()
                                                                .isEmpty())))
                        .toList(),
                false);
    }

    /** In a preset of the packs' own, an untouched dimension is a copy of the normal preset's. */
    private static Optional<LiveDimension> untouched(DimensionName name, LiveStack below) {
        return below.dimensions().stream()
                .filter(dimension -> dimension.name().id().equals(name.id()))
                .min(Comparator.comparing(
                        dimension -> dimension.name().sharedWith(name).isEmpty()));
    }

    private Comparison compare(List<Old> olds, List<FileChange> files, List<String> leftOut, boolean isTerrainOnly) {
        List<DimensionName> oldNames = olds.stream().map(Old::name).toList();
        List<DimensionName> newNames =
                now.dimensions().stream().map(LiveDimension::name).toList();
        List<DimensionDiff> dimensions = new ArrayList<>();
        for (LiveDimension dimension : now.dimensions()) {
            for (Old old : olds) {
                dimension
                        .name()
                        .sharedWith(old.name())
                        .filter(name -> switch (old.entry().state()) {
                            case UNTOUCHED -> dimension.isChanged();
                            case TERRAIN_UNTOUCHED -> dimension.isTerrainChanged();
                            case SAMPLED, SKIPPED -> true;
                        })
                        .ifPresent(name -> dimensions.add(compare(name, old, dimension, files)));
            }
            alone(dimension.name(), dimension.isTerrainChanged(), oldNames)
                    .ifPresent(name -> dimensions.add(new DimensionDiff(
                            name,
                            Verdict.ADDED,
                            Optional.empty(),
                            List.of(),
                            among(files, dimension.allReads()),
                            List.of(),
                            new Sources(Optional.empty(), Optional.empty(), Optional.of(dimension)))));
        }
        for (Old old : olds) {
            boolean isLive = old.entry().state() == State.SAMPLED
                    && old.entry().terrain().isEmpty();
            alone(old.name(), !old.entry().state().isUntouched(), newNames)
                    .ifPresent(name -> dimensions.add(new DimensionDiff(
                            name,
                            Verdict.REMOVED,
                            Optional.empty(),
                            List.of(),
                            among(files, old.entry().reads()),
                            List.of(),
                            new Sources(
                                    old.entry().terrain(),
                                    isLive ? old.live().get() : Optional.empty(),
                                    Optional.empty()))));
        }
        Set<FileChange> shown = dimensions.stream()
                .filter(dimension -> dimension.verdict() != Verdict.SKIPPED && dimension.verdict() != Verdict.UNKNOWN)
                .flatMap(dimension -> dimension.files().stream())
                .collect(Collectors.toSet());
        return new Comparison(
                sampling,
                dimensions,
                files.stream()
                        .filter(file -> !shown.contains(file) && shown.stream().noneMatch(file::isPartOf))
                        .toList(),
                leftOut,
                isTerrainOnly);
    }

    /**
     * A dimension in those presets where the other version lacks it. A preset that comes or goes as a whole brings
     * along the dimensions that it shares with others, and those are not reported.
     */
    private static Optional<DimensionName> alone(DimensionName name, boolean isOwn, List<DimensionName> others) {
        Set<Id> presets =
                others.stream().flatMap(other -> other.presets().stream()).collect(Collectors.toSet());
        Set<Id> matched = others.stream()
                .flatMap(other -> name.sharedWith(other).stream())
                .flatMap(shared -> shared.presets().stream())
                .collect(Collectors.toSet());
        return isOwn && matched.isEmpty()
                ? Optional.of(name)
                : name.where(preset -> presets.contains(preset) && !matched.contains(preset));
    }

    private DimensionDiff compare(DimensionName name, Old old, LiveDimension after, List<FileChange> changed) {
        Set<String> reads = new HashSet<>(old.entry().reads());
        reads.addAll(after.reads());
        List<FileChange> files = among(changed, reads);
        Optional<DimensionRecord> recorded = old.entry().terrain();
        Optional<LiveDimension> before = recorded.isPresent() || skipped.contains(name.id())
                ? Optional.empty()
                : old.live().get();
        Sources sources = new Sources(recorded, before, Optional.of(after));
        if (skipped.contains(name.id())) {
            return new DimensionDiff(name, Verdict.SKIPPED, Optional.empty(), List.of(), files, List.of(), sources);
        }
        try {
            TerrainDiff terrain = recorded.map(record -> measure(name, record, after))
                    .or(() -> before.map(live -> measure(name, live, after)))
                    .orElseThrow(() -> new LiveDimension.Unavailable(
                            "The baseline holds no chunks of " + name + ". Record them with `worldlint snapshot`."));
            Optional<ContentComparison> contents = contents(old.entry(), before, after, terrain, changed);
            List<PartDiff> parts = contents.map(ContentComparison::parts).orElse(List.of());
            Set<String> shown =
                    new HashSet<>(contents.map(each -> each.shown(old.entry().reads()))
                            .orElse(old.entry().reads()));
            shown.addAll(after.reads());
            List<String> reasons = new ArrayList<>(Limit.exceeded(terrainTolerances, terrain));
            boolean isTolerated = !terrainTolerances.isEmpty() && reasons.isEmpty() && !terrain.isResized();
            parts.forEach(part -> reasons.addAll(part.reasons()));
            return new DimensionDiff(
                    name,
                    verdict(terrain, isTolerated, parts),
                    Optional.of(terrain),
                    parts,
                    among(changed, shown),
                    reasons,
                    sources);
        } catch (LiveDimension.Unavailable e) {
            return new DimensionDiff(
                    name,
                    Verdict.UNKNOWN,
                    Optional.empty(),
                    List.of(),
                    files,
                    List.of(String.valueOf(e.getMessage())),
                    sources);
        }
    }

    /** Empty where a baseline has no features and structures of the dimension. */
    private Optional<ContentComparison> contents(
            Snapshot.Entry old,
            Optional<LiveDimension> before,
            LiveDimension after,
            TerrainDiff terrain,
            List<FileChange> changed) {
        Optional<LiveDimension> live = before.filter(any -> old.state() != State.TERRAIN_UNTOUCHED);
        Set<String> files = changed.stream().map(FileChange::entry).collect(Collectors.toSet());
        Optional<List<Id>> biomes = old.contents().map(ContentRecord::biomes).or(() -> live.map(LiveDimension::biomes));
        if (biomes.isEmpty()) {
            return Optional.empty();
        }
        // Where the terrain changed and nothing of the features did, placing them could only show that they follow it.
        boolean runsFeatures = terrain.isIdentical()
                || !Set.copyOf(biomes.get()).equals(Set.copyOf(after.biomes()))
                || live.filter(version -> version.release() != after.release()).isPresent()
                || changed.stream().anyMatch(FileChange::isPlaced)
                || !Collections.disjoint(files, after.contents().featureReads());
        ContentRecord record = old.contents()
                .orElseGet(() -> ContentRecord.take(
                        live.orElseThrow(), terrain.spots(), sampling, files, runsFeatures, workers));
        return Optional.of(
                new ContentComparison(record, after, terrain, sampling, changed, runsFeatures, tolerances, workers));
    }

    private static Verdict verdict(TerrainDiff terrain, boolean isTolerated, List<PartDiff> parts) {
        Set<PartDiff.Status> statuses = parts.stream().map(PartDiff::status).collect(Collectors.toSet());
        if (statuses.contains(PartDiff.Status.CHANGED) || (!terrain.isIdentical() && !isTolerated)) {
            return Verdict.CHANGED;
        }
        if (statuses.contains(PartDiff.Status.UNKNOWN)) {
            return Verdict.UNKNOWN;
        }
        return terrain.isIdentical() && !statuses.contains(PartDiff.Status.TOLERATED)
                ? Verdict.IDENTICAL
                : Verdict.TOLERATED;
    }

    private TerrainDiff measure(DimensionName name, DimensionRecord before, LiveDimension after) {
        return measure(name, before.chunks().size(), Optional.of(before), i -> {
            ChunkRecord was = before.chunks().get(i);
            SampledChunk is = after.sample(was.spot());
            return new Pair(is, ChunkDiff.of(was, is), Optional.empty());
        });
    }

    private TerrainDiff measure(DimensionName name, LiveDimension before, LiveDimension after) {
        List<ChunkSpot> spots = Spots.choose(sampling, List.of(before, after));
        TerrainDiff sampled = measure(name, spots.size(), Optional.empty(), i -> {
            SampledChunk was = before.sample(spots.get(i));
            SampledChunk is = after.sample(spots.get(i));
            return new Pair(is, ChunkDiff.of(was, is), Optional.of(was));
        });
        return sampled.isIdentical()
                ? sampled
                : sampled.withSearch(PlaceSearch.around(
                        sampled,
                        spot -> ChunkDiff.of(before.sample(spot), after.sample(spot)),
                        workers,
                        "Searching " + name));
    }

    private TerrainDiff measure(
            DimensionName name, int count, Optional<DimensionRecord> recorded, IntFunction<Pair> job) {
        DimensionRecord.Builder before = new DimensionRecord.Builder();
        DimensionRecord.Builder after = new DimensionRecord.Builder();
        List<ChunkDiff> chunks = new ArrayList<>();
        workers.inOrder("Comparing " + name, count, job, pair -> {
            pair.before().ifPresent(before::add);
            after.add(pair.after());
            chunks.add(pair.diff());
        });
        return new TerrainDiff(
                recorded.orElseGet(before::build),
                after.build(),
                chunks,
                recorded.isEmpty(),
                terrainTolerances,
                List.of());
    }

    /** A biome that came or went is named once, and not again for its features. */
    private static List<FileChange> among(List<FileChange> files, Set<String> reads) {
        List<FileChange> reached =
                files.stream().filter(file -> reads.contains(file.entry())).toList();
        return reached.stream()
                .filter(file -> reached.stream().noneMatch(file::isPartOf))
                .toList();
    }
}
