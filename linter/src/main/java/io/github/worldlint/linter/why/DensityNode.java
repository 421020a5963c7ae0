package io.github.worldlint.linter.why;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a density tree. A reference and its target are one node.
 *
 * @param field the JSON key under which its parent holds it
 * @param id the id by which it is named there; null if it is written in place
 * @param brief its type and its own fields
 * @param pos where it was sampled
 * @param taken false for a branch or operand that does not decide its parent's value here
 */
record DensityNode(
        String field,
        @Nullable Id id,
        String type,
        String brief,
        Location at,
        BlockPos pos,
        float value,
        boolean taken,
        Inputs shown,
        List<DensityNode> inputs) {
    /** Whether its inputs are there, and if not, why. */
    enum Inputs {
        ALL,
        /** They are under another node with the same id and position. */
        ELSEWHERE,
        NOT_TAKEN,
        /** They lie beyond the depth or the size that the tree may have. */
        CUT
    }

    boolean isBareNumber() {
        return id == null && type.equals("constant");
    }

    boolean isCutAnywhere() {
        return shown == Inputs.CUT || inputs.stream().anyMatch(DensityNode::isCutAnywhere);
    }
}
