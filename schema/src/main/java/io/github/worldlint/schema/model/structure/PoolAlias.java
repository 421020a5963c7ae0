package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Node;
import io.github.worldlint.schema.model.Ref;
import io.github.worldlint.schema.model.Weighted;
import java.util.List;

/** Lets a name in a jigsaw stand for a pool, chosen once for each start. */
public sealed interface PoolAlias extends Node {
    record Direct(Location at, Ref alias, Ref target) implements PoolAlias {}

    /** The type "random". */
    record OneOf(Location at, Ref alias, List<Weighted<Ref>> targets) implements PoolAlias {}

    /** The type "random_group". */
    record OneGroup(Location at, List<Weighted<List<PoolAlias>>> groups) implements PoolAlias {}
}
