package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Obstacle;
import io.github.worldlint.schema.model.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A test of one block, in an ore or a processor. */
public sealed interface RuleTest extends Node {
    record AlwaysTrue(Location at) implements RuleTest {}

    /** With a probability it is {@code random_block_match}, which draws a random. */
    record BlockMatch(Location at, Ref block, @Nullable Float probability) implements RuleTest {}

    /** With a probability it is {@code random_blockstate_match}, which draws a random. */
    record StateMatch(
            Location at, WrittenState state, @Nullable Float probability) implements RuleTest {}

    record TagMatch(Location at, Ref tag) implements RuleTest {}

    record HeightMatch(Location at, int minInclusive, int maxInclusive) implements RuleTest {}

    record AllOf(Location at, List<RuleTest> rules) implements RuleTest {}

    record AnyOf(Location at, List<RuleTest> rules) implements RuleTest {}

    record Not(Location at, RuleTest rule) implements RuleTest {}

    /** A faulty one, or a mod's. */
    record Unknown(Location at, Obstacle.Cause cause, List<Node> children) implements RuleTest {}
}
