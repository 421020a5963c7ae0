package io.github.worldlint.linter.locate;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Placements;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.StructurePlacement;
import io.github.worldlint.schema.model.UnusableException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;

/** Finds the starts of some structures. Only those that are asked for whole are assembled. One thread at a time may use it. */
public final class StartFinder {
    /** How many candidates cost about as much to pick as one costs to test. */
    private static final int PICKS_PER_TEST = 1000;

    /** A start whose pieces are not yet known. */
    public record Site(Id id, ChunkPos chunk) {
        /** From a block to the middle of its chunk. */
        double distance(int x, int z) {
            return Math.hypot(16.0 * chunk.x() + 8 - x, 16.0 * chunk.z() + 8 - z);
        }
    }

    private record Slot(Structures.ActiveSet set, ChunkPos chunk) {}

    private final Target target;
    private final Structures structures;
    private final StructureChoice choice;
    private final List<Structures.ActiveSet> sets;
    private final Job job;
    private final SortedMap<String, String> unbuilt = new ConcurrentSkipListMap<>();
    private long picks;
    private long tests;

    /** @throws UnusableException if it needs the game's data, and that is not at hand */
    public StartFinder(Target target, World world, StructureChoice choice, Job job) {
        this.target = target;
        this.structures = world.structures();
        this.choice = choice;
        this.job = job;
        sets = choice.sets(structures);
        choice.leftOut(target, structures).forEach(this::note);
    }

    /** Whether any of the structures can start in the dimension. */
    public boolean hasSets() {
        return !sets.isEmpty();
    }

    /** By name, why some structures or sets could not be tried, as whole sentences. */
    public SortedMap<String, String> unbuilt() {
        return Collections.unmodifiableSortedMap(unbuilt);
    }

    /** The work done so far, in tests of one chunk. */
    long work() {
        return tests + picks / PICKS_PER_TEST;
    }

    /** By x and then z of their chunks. */
    public List<Site> sites(ChunkArea area) {
        List<Slot> slots = new ArrayList<>();
        Placements placements = structures.placements();
        for (Structures.ActiveSet set : sets) {
            StructurePlacement placement = set.set().placement();
            if (placement instanceof StructurePlacement.RandomSpread spread) {
                picks += (area.width() / spread.spacing() + 1L) * (area.depth() / spread.spacing() + 1L);
            }
            guarded(set.name(), () -> Optional.of(placements.startChunks(placement, area)))
                    .orElse(List.of())
                    .forEach(chunk -> slots.add(new Slot(set, chunk)));
        }
        tests += slots.size();
        slots.sort(Comparator.comparingInt((Slot slot) -> slot.chunk().x())
                .thenComparingInt(slot -> slot.chunk().z()));
        Set<Site> found = new LinkedHashSet<>();
        job.run(
                slots,
                slot -> guarded(slot.set().name(), () -> test(slot)),
                (slot, site) -> site.ifPresent(found::add));
        return List.copyOf(found);
    }

    /** In the same order, without those that cannot be built. */
    public List<StructureStart> assemble(List<Site> sites) {
        List<StructureStart> starts = new ArrayList<>();
        job.run(sites, site -> structures.at(site.chunk()), (site, all) -> {
            List<StructureStart> own = all.found().stream()
                    .filter(start -> start.id().equals(site.id()))
                    .toList();
            starts.addAll(own);
            all.failures().stream().filter(failure -> own.isEmpty()).forEach(this::note);
        });
        return starts;
    }

    private Optional<Site> test(Slot slot) {
        List<Structures.Member> wanted = choice.members(slot.set());
        // Most chunks refuse the one that is wanted, and then its rivals need no test.
        if (wanted.size() == 1
                && slot.set().members().size() > 1
                && structures
                                .rules()
                                .test(Objects.requireNonNull(wanted.get(0).structure()), slot.chunk())
                                .refusal()
                        != null) {
            return Optional.empty();
        }
        return structures
                .chosen(slot.set(), slot.chunk())
                .map(Structures.Member::id)
                .filter(choice::includes)
                .map(id -> new Site(id, slot.chunk()));
    }

    private <T> Optional<T> guarded(String name, Supplier<Optional<T>> work) {
        try {
            return work.get();
        } catch (GenerationException | UnusableException e) {
            note(new Starts.Failure(name, e));
            return Optional.empty();
        }
    }

    private void note(Starts.Failure failure) {
        unbuilt.computeIfAbsent(failure.name(), name -> StrictDecoration.describe(target, failure));
    }
}
