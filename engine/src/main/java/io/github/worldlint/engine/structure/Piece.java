package io.github.worldlint.engine.structure;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.template.Pose;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.model.feature.Direction;
import io.github.worldlint.schema.model.structure.PoolElement;
import io.github.worldlint.schema.model.structure.Processor;
import java.util.List;
import java.util.Optional;

/** One part of a structure's start. */
public sealed interface Piece {
    BlockBox box();

    /** The path of the id under which the game saves it, such as {@code jigsaw} or {@code mscorridor}. */
    String type();

    /** For a list element its first one's. Empty for a feature, and where the game's code holds the blocks. */
    Optional<Id> template();

    /**
     * Where two pieces meet, for the beardifier.
     *
     * @param rise how far the other piece's floor lies above this one's
     */
    record Junction(BlockPos pos, int rise, boolean isOtherRigid) {}

    /**
     * An element of a template pool.
     *
     * @param groundOffset how far its ground plane lies above its box's floor
     * @param joints one for each of its jigsaws
     */
    record Pooled(
            PoolElement element,
            Pose pose,
            BlockBox box,
            int groundOffset,
            int depth,
            List<Junction> junctions,
            List<Joint> joints)
            implements Piece {
        @Override
        public String type() {
            return "jigsaw";
        }

        @Override
        public Optional<Id> template() {
            return element.firstTemplate();
        }

        public boolean isRigid() {
            return element.isRigid();
        }
    }

    /**
     * A template that the game's code chooses.
     *
     * @param choices what else was drawn for it, which the game saves with it
     */
    record Fixed(
            String type,
            Id name,
            Pose pose,
            BlockBox box,
            boolean writesAir,
            List<Processor> processors,
            List<Integer> choices)
            implements Piece {
        @Override
        public Optional<Id> template() {
            return Optional.of(name);
        }
    }

    /**
     * A piece whose blocks are in the game's code. They are not generated here.
     *
     * @param choices as for {@link Fixed}
     */
    record Coded(String type, BlockBox box, Direction facing, int depth, List<Integer> choices) implements Piece {
        @Override
        public Optional<Id> template() {
            return Optional.empty();
        }
    }

    /** The box around one or more pieces. */
    static BlockBox around(List<? extends Piece> pieces) {
        return pieces.stream().map(Piece::box).reduce(BlockBox::with).orElseThrow();
    }
}
