package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;
import java.util.List;

/** A {@code worldgen/structure_set} document. */
public record StructureSet(Location at, List<Weighted<Holder<Structure>>> structures, StructurePlacement placement)
        implements Node {}
