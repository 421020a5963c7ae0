package io.github.worldlint.schema.model.feature;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.BlockState;
import io.github.worldlint.schema.model.Node;

/** A block state with its place. */
public record WrittenState(Location at, BlockState state) implements Node {}
