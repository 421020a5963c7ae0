package io.github.worldlint.linter.why;

import io.github.worldlint.engine.World;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.ChunkArea;
import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.feature.DecorationListener;
import io.github.worldlint.engine.feature.ListedFeature;
import io.github.worldlint.engine.structure.ChunkPos;
import io.github.worldlint.engine.structure.Piece;
import io.github.worldlint.engine.structure.Starts;
import io.github.worldlint.engine.structure.StructureStart;
import io.github.worldlint.linter.picture.Footing;
import io.github.worldlint.linter.workspace.StrictDecoration;
import io.github.worldlint.linter.workspace.Target;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.UnusableException;
import io.github.worldlint.schema.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the structures near a block make of it. */
final class StructureCause implements DecorationListener {
    private final Target target;
    private final BlockPos pos;
    private final List<String> failures = new ArrayList<>();
    private @Nullable StructureStart writing;
    private @Nullable StructureStart writer;

    private StructureCause(Target target, BlockPos pos) {
        this.target = target;
        this.pos = pos;
    }

    /**
     * Empty if no structure that can be had comes near the block.
     *
     * @param without the block in a world without structures
     */
    static Optional<Step> of(Target target, World world, BlockPos pos, BlockState without) {
        try {
            List<StructureStart> near = world.structures().reaching(ChunkPos.of(pos)).found().stream()
                    .filter(start -> start.reach()
                            .contains(
                                    Footing.isUnsettled(start.pieces().get(0))
                                            ? pos.atY(start.box().min().y())
                                            : pos))
                    .toList();
            return near.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new StructureCause(target, pos).step(world, near, without));
        } catch (GenerationException | UnusableException noWorldAtHand) {
            // Without the game's data, the step of the features says so.
            return Optional.empty();
        }
    }

    private Step step(World world, List<StructureStart> near, BlockState without) {
        List<BlockState> built = new ArrayList<>();
        world.decorator()
                .withStructures()
                .generate(
                        ChunkArea.of(pos.x() >> 4, pos.z() >> 4),
                        target.options().threads(),
                        this,
                        chunk -> built.add(chunk.state(pos.x(), pos.y(), pos.z())));
        BlockState state = built.get(0);
        String gaps = failures.isEmpty() ? "" : " " + failures.get(0);
        if (writer != null) {
            List<Piece> pieces = holding(writer);
            Piece piece = pieces.isEmpty() ? writer.pieces().get(0) : pieces.get(pieces.size() - 1);
            String name = piece.template().map(Id::toString).orElse("a feature");
            return new Step(
                    "written",
                    state,
                    "It is written by " + writer.id() + ", which starts in chunk "
                            + writer.chunk().x() + "," + writer.chunk().z() + "." + gaps,
                    List.of(new Step.Source(
                            "by",
                            name,
                            piece instanceof Piece.Pooled pooled
                                    ? pooled.element().at()
                                    : writer.structure().at())));
        }
        Optional<StructureStart> hollow = near.stream()
                .filter(start -> start.lacksBlocks() && !holding(start).isEmpty())
                .findFirst();
        String names =
                Words.list(near.stream().map(StructureStart::id).distinct().toList(), 3);
        return hollow.map(start -> new Step(
                        "absent",
                        state,
                        "It lies in a piece of " + start.id()
                                + ", whose blocks are in the game's code and are not generated here." + gaps))
                .orElse(
                        state.equals(without)
                                ? new Step("untouched", state, "It lies near " + names + ", and stays as it is." + gaps)
                                : new Step(
                                        "adapted",
                                        state,
                                        "No piece sets it, but the ground or the features change around " + names + "."
                                                + gaps));
    }

    private List<Piece> holding(StructureStart start) {
        return start.pieces().stream()
                .filter(piece ->
                        ((piece instanceof Piece.Pooled pooled && !pooled.isRigid()) || Footing.isUnsettled(piece))
                                ? piece.box().contains(pos.atY(piece.box().min().y()))
                                : piece.box().contains(pos))
                .toList();
    }

    @Override
    public void writing(StructureStart start) {
        writing = start;
    }

    @Override
    public void starting(ListedFeature feature) {
        writing = null;
    }

    @Override
    public void wrote(int x, int y, int z, int old, int state, boolean isDirect) {
        if (x == pos.x() && y == pos.y() && z == pos.z() && (writing != null || old != state)) {
            writer = writing;
        }
    }

    @Override
    public void failed(ListedFeature feature, WorldlintException failure) {
        // The step of the features has said so.
    }

    @Override
    public void failed(Starts.Failure failure) {
        failures.add(StrictDecoration.describe(target, failure));
    }
}
