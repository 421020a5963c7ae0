package io.github.worldlint.linter.why;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.Heights;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.engine.structure.Structures;
import io.github.worldlint.linter.locate.StructureChoice;
import io.github.worldlint.linter.output.JsonOutput;
import io.github.worldlint.linter.output.Style;
import io.github.worldlint.linter.picture.Footing;
import io.github.worldlint.linter.picture.Job;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.Structure;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.model.Worldgen;
import io.github.worldlint.schema.model.structure.StructureLayout;
import io.github.worldlint.schema.support.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** What becomes of one structure's candidates, and how its starts are assembled, in a sample. */
public final class StructureStory {
    /** One start is assembled for every so many candidates that are tested. */
    private static final int TRIES_PER_ASSEMBLY = 16;
    /** A structure that has fewer starts than this is also assembled where it does not start. */
    private static final int LEAST_ASSEMBLIES = 16;

    final Id dimension;
    final World world;
    final Id id;
    final Structure structure;
    final List<SetFunnel> funnels;

    /** The number of pieces of each assembly, in rising order. */
    final List<Integer> sizes;

    /** How many of the assemblies are of chunks in which it does not start. */
    final int supposed;

    final List<JigsawTally> jigsaws;
    final List<UnchosenPiece> unchosen;

    /** Why some assemblies could not be finished, as whole sentences. */
    final Optional<String> failure;

    /** Why starts that the game counts may have nothing to see, as whole sentences. */
    final List<String> warnings;

    /** The nearest start with a usual number of pieces. */
    final Optional<StructureStart> example;

    /**
     * @param tries about how many candidates of each set to test
     * @throws WorldlintException if no set of the dimension gives it
     */
    public StructureStory(Target target, Id dimension, World world, Id id, int tries, Job job) {
        this.dimension = dimension;
        this.world = world;
        this.id = id;
        StructureChoice choice = StructureChoice.of(target, id);
        Structures structures = world.structures();
        List<Structures.ActiveSet> sets = choice.sets(structures);
        if (sets.isEmpty()) {
            throw new WorldlintException(choice.absence(target, structures, dimension));
        }
        structure = Objects.requireNonNull(choice.members(sets.get(0)).get(0).structure());
        try {
            funnels = sets.stream()
                    .map(set -> SetFunnel.of(world, set, id, structure, tries, job))
                    .toList();
        } catch (GenerationException | UnusableException e) {
            throw new WorldlintException(StrictDecoration.describe(target, new Starts.Failure(id.toString(), e)), e);
        }
        List<ChunkPos> starts = funnels.stream()
                .flatMap(funnel -> funnel.starts().stream())
                .limit(Math.max(LEAST_ASSEMBLIES, tries / TRIES_PER_ASSEMBLY))
                .toList();
        List<ChunkPos> misses = funnels.stream()
                .flatMap(funnel -> funnel.misses().stream())
                .limit(Math.max(0, LEAST_ASSEMBLIES - starts.size()))
                .toList();
        Map<ChunkPos, List<Piece>> assemblies = new LinkedHashMap<>();
        String stop = null;
        try {
            job.run(
                    Stream.concat(starts.stream(), misses.stream()).toList(),
                    chunk -> structures.rules().pieces(structure, chunk),
                    assemblies::put);
        } catch (GenerationException | UnusableException e) {
            stop = StrictDecoration.describe(target, new Starts.Failure(id.toString(), e));
        }
        failure = Optional.ofNullable(stop);
        supposed = (int) assemblies.keySet().stream()
                .filter(chunk -> !starts.contains(chunk))
                .count();
        sizes = assemblies.values().stream().map(List::size).sorted().toList();
        List<Piece.Pooled> pooled = assemblies.values().stream()
                .flatMap(List::stream)
                .filter(Piece.Pooled.class::isInstance)
                .map(Piece.Pooled.class::cast)
                .toList();
        warnings = unseen(target.loaded().worldgen(), world.heights(), assemblies.values());
        jigsaws = JigsawTally.of(pooled);
        unchosen = structure.layout() instanceof StructureLayout.Jigsaw layout && !pooled.isEmpty()
                ? UnchosenPiece.of(target.loaded().worldgen(), layout, pooled, jigsaws)
                : List.of();

        example = starts.stream()
                .filter(assemblies::containsKey)
                .min(Comparator.comparing(chunk ->
                        !isUsual(assemblies.getOrDefault(chunk, List.of()).size(), sizes)))
                .flatMap(chunk -> structures.rules().start(id, structure, chunk));
    }

    private static List<String> unseen(Worldgen worldgen, Heights heights, Collection<List<Piece>> assemblies) {
        List<String> warnings = new ArrayList<>();
        List<Id> empty = assemblies.stream()
                .flatMap(List::stream)
                .flatMap(piece -> piece.template().stream())
                .distinct()
                .filter(template -> worldgen.findOutline(template).blocked().isPresent())
                .toList();
        if (!empty.isEmpty()) {
            warnings.add("Some pieces have no blocks, since their template is missing or damaged: "
                    + Words.list(empty, 4) + ".");
        }
        long outside = assemblies.stream()
                .filter(pieces -> !Footing.isUnsettled(pieces.get(0)))
                .map(Piece::around)
                .filter(box -> box.max().y() < heights.levelMin() || box.min().y() >= heights.levelEnd())
                .count();
        if (outside > 0) {
            warnings.add("No block is placed in " + outside + " of " + assemblies.size()
                    + " assemblies, which lie outside the world's y " + heights.levelMin() + " to "
                    + (heights.levelEnd() - 1) + ".");
        }
        return warnings;
    }

    private static boolean isUsual(int size, List<Integer> sizes) {
        return size >= sizes.get(sizes.size() / 4) && size <= sizes.get(3 * sizes.size() / 4);
    }

    int starts() {
        return funnels.stream().mapToInt(funnel -> funnel.starts().size()).sum();
    }

    int candidates() {
        return funnels.stream().mapToInt(SetFunnel::candidates).sum();
    }

    /** The side of the square that each start has to itself on average. Empty without starts on a grid. */
    OptionalLong meanDistance() {
        double density = funnels.stream().mapToDouble(SetFunnel::density).sum();
        return density > 0 ? OptionalLong.of(Math.round(1 / Math.sqrt(density))) : OptionalLong.empty();
    }

    public String text(Style style) {
        return new StructureText(this, style).render();
    }

    public void printJson(PrintWriter out) {
        JsonOutput.print(out, json -> new StructureJson(this, json).write());
    }
}
