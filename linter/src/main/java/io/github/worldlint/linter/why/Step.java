package io.github.worldlint.linter.why;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.BlockState;
import java.util.List;

/**
 * What one stage of generation did with the block.
 *
 * @param outcome a fixed word for scripts, such as {@code barrier}
 * @param state the block after the stage
 * @param text the outcome as whole sentences
 * @param sources what decided it, outermost first
 */
record Step(String outcome, BlockState state, String text, List<Source> sources) {
    /** @param role such as {@code if} for a condition that held */
    record Source(String role, String brief, Location at) {}

    Step(String outcome, BlockState state, String text) {
        this(outcome, state, text, List.of());
    }
}
