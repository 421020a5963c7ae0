package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.ChunkMemo;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.random.LegacyRandom;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.model.Generator;
import io.github.worldlint.schema.model.Holder;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.StructureSet;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.Weighted;
import io.github.worldlint.schema.model.Worldgen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The structures of one world: which start in a chunk, and which reach it. Safe to share between threads. */
public final class Structures {
    /** A chunk gets nothing of a start that is farther away than this many chunks. */
    public static final int REACH = 8;

    /** The starts of this many chunks are kept, which serves several rows of the widest area. */
    private static final int KEPT = 4096;

    /** @param id empty for one that a flat generator writes in place */
    public record ActiveSet(Optional<Id> id, StructureSet set, List<Weighted<Member>> members) {
        public String name() {
            return id.map(Id::toString).orElse("a set of the flat generator");
        }
    }

    /** @param structure null if it cannot be had or has none of the dimension's biomes, and then every try of it fails */
    public record Member(Id id, @Nullable Structure structure) {}

    private final Worldgen worldgen;
    private final Ground ground;
    private final Placements placements;
    private final StartRules rules;
    private final List<ActiveSet> sets = new ArrayList<>();
    private final Map<String, Starts.Failure> leftOut = new LinkedHashMap<>();
    private final Map<ChunkPos, Supplier<Starts>> kept = new ConcurrentHashMap<>();

    /** A chunk of an area is asked about for its terrain, and again a few rows later when it is finished. */
    private final ChunkMemo<Starts> reached = new ChunkMemo<>(128, 5, (x, z, work) -> findReaching(new ChunkPos(x, z)));

    /** @throws UnusableException if it needs the game's data, and that is not at hand */
    public Structures(Worldgen worldgen, Ground ground) {
        this.worldgen = worldgen;
        this.ground = ground;
        placements = new Placements(worldgen, ground);
        rules = new StartRules(worldgen, ground);
        if (ground.generator() instanceof Generator.Flat flat && flat.structureOverrides() != null) {
            flat.structureOverrides().expand(worldgen, Registry.STRUCTURE_SET).forEach(this::addSet);
        } else if (!(ground.generator() instanceof Generator.Debug)) {
            worldgen.structureSets(ground.possibleBiomes())
                    .forEach(id -> addSet(new Holder.Named<>(ground.generator().at(), id)));
        }
    }

    private void addSet(Holder<StructureSet> holder) {
        Optional<Id> id =
                holder instanceof Holder.Named<StructureSet> named ? Optional.of(named.id()) : Optional.empty();
        StructureSet set = usable(id.map(Id::toString).orElse(""), () -> holder.resolve(worldgen::structureSet));
        if (set == null) {
            return;
        }
        List<Weighted<Member>> members = new ArrayList<>();
        for (Weighted<Holder<Structure>> entry : set.structures()) {
            Id name = entry.data() instanceof Holder.Named<Structure> named
                    ? named.id()
                    : id.orElse(Id.minecraft("inline"));
            Structure structure = usable(name.toString(), () -> {
                Structure found = entry.data().resolve(worldgen::structure);
                return Collections.disjoint(rules.biomesOf(found), ground.possibleBiomes()) ? null : found;
            });
            members.add(new Weighted<>(new Member(name, structure), entry.weight()));
        }
        if (members.stream().anyMatch(member -> member.data().structure() != null)) {
            sets.add(new ActiveSet(id, set, members));
        }
    }

    private <T> @Nullable T usable(String name, Supplier<@Nullable T> lookUp) {
        try {
            return lookUp.get();
        } catch (UnusableException e) {
            if (e.obstacle().cause() == Obstacle.Cause.NO_GAME_DATA) {
                throw e;
            }
            leftOut.putIfAbsent(name, new Starts.Failure(name, e));
            return null;
        }
    }

    public Placements placements() {
        return placements;
    }

    public StartRules rules() {
        return rules;
    }

    /** The sets that have a structure for one of the dimension's biomes, in the game's order. */
    public List<ActiveSet> sets() {
        return Collections.unmodifiableList(sets);
    }

    /** The sets and structures that are faulty or a mod's. They are never tried, and may or may not belong to this dimension. */
    public List<Starts.Failure> leftOut() {
        return List.copyOf(leftOut.values());
    }

    /** The starts of one chunk, in the order of their sets. */
    public Starts at(ChunkPos chunk) {
        if (kept.size() > KEPT) {
            kept.clear();
        }
        return kept.computeIfAbsent(chunk, Lazily::new).get();
    }

    /** Threads that want the same chunk wait for one another, and those that want another do not. */
    private final class Lazily implements Supplier<Starts> {
        private final ChunkPos chunk;
        private @Nullable Starts starts;

        Lazily(ChunkPos chunk) {
            this.chunk = chunk;
        }

        @Override
        public synchronized Starts get() {
            if (starts == null) {
                starts = find(chunk);
            }
            return starts;
        }
    }

    /** The starts in an area, by x and then z of their chunks. */
    public Starts in(ChunkArea area) {
        SortedSet<ChunkPos> chunks =
                new TreeSet<>(Comparator.comparingInt(ChunkPos::x).thenComparingInt(ChunkPos::z));
        List<StructureStart> found = new ArrayList<>();
        List<Starts.Failure> failures = new ArrayList<>();
        for (ActiveSet set : sets) {
            guarded(
                    set.name(),
                    failures,
                    () -> chunks.addAll(placements.startChunks(set.set().placement(), area)));
        }
        for (ChunkPos chunk : chunks) {
            Starts starts = at(chunk);
            found.addAll(starts.found());
            failures.addAll(starts.failures());
        }
        return new Starts(found, failures);
    }

    /** The starts that a chunk refers to, in the order in which they bend its terrain. */
    public Starts reaching(ChunkPos chunk) {
        return reached.get(chunk.x(), chunk.z(), Work.bounded());
    }

    private Starts findReaching(ChunkPos chunk) {
        Starts near = in(ChunkArea.of(chunk.x(), chunk.z()).grown(REACH));
        SortedMap<Id, Map<ChunkPos, StructureStart>> byStructure = new TreeMap<>();
        for (StructureStart start : near.found()) {
            if (start.reach().meetsColumns(chunk.box(0, 0))) {
                byStructure
                        .computeIfAbsent(start.id(), first -> new LinkedHashMap<>())
                        .put(start.chunk(), start);
            }
        }
        return new Starts(
                byStructure.values().stream()
                        .flatMap(starts -> KeyOrder.of(List.copyOf(starts.keySet())).stream()
                                .map(starts::get))
                        .toList(),
                near.failures());
    }

    /** The structures with a piece in a chunk whose blocks are in the game's code, and so are not written. */
    public List<Id> lackingBlocksIn(ChunkPos chunk) {
        return reaching(chunk).found().stream()
                .filter(start -> start.lacksBlocks()
                        && start.pieces().stream().anyMatch(piece -> piece.box().meetsColumns(chunk.box(0, 0))))
                .map(StructureStart::id)
                .toList();
    }

    private Starts find(ChunkPos chunk) {
        List<StructureStart> found = new ArrayList<>();
        List<Starts.Failure> failures = new ArrayList<>();
        for (ActiveSet set : sets) {
            boolean isTaken = set.members().stream()
                    .anyMatch(member -> found.stream()
                            .anyMatch(start -> start.id().equals(member.data().id())));
            int before = found.size() + failures.size();
            guarded(set.name(), failures, () -> {
                if (!isTaken
                        && !placements
                                .startChunks(set.set().placement(), ChunkArea.of(chunk.x(), chunk.z()))
                                .isEmpty()) {
                    // A structure that fails may have started, so none is tried after it.
                    draw(set, chunk, (id, structure) -> {
                        guarded(
                                id.toString(),
                                failures,
                                () -> rules.start(id, structure, chunk).ifPresent(found::add));
                        return found.size() + failures.size() > before;
                    });
                }
            });
        }
        return new Starts(List.copyOf(found), List.copyOf(failures));
    }

    /** Which structure of a set starts in one of its start chunks. It takes no assembly. */
    public Optional<Member> chosen(ActiveSet set, ChunkPos chunk) {
        return draw(set, chunk, (id, structure) -> rules.test(structure, chunk).refusal() == null);
    }

    /** Draws by weight until one starts. */
    public Optional<Member> draw(ActiveSet set, ChunkPos chunk, BiPredicate<Id, Structure> starts) {
        LegacyRandom random = new LegacyRandom(0);
        random.reseedForChunk(ground.seed(), chunk.x(), chunk.z());
        List<Weighted<Member>> left = new ArrayList<>(set.members());
        while (!left.isEmpty()) {
            int index = random.pickWeighted(IntStream.range(0, left.size())
                    .mapToObj(i -> new Weighted<>(i, left.get(i).weight()))
                    .toList());
            Member member = left.remove(index).data();
            if (member.structure() != null && starts.test(member.id(), member.structure())) {
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }

    private static void guarded(String name, List<Starts.Failure> failures, Runnable work) {
        try {
            work.run();
        } catch (GenerationException | UnusableException e) {
            failures.add(new Starts.Failure(name, e));
        }
    }
}
