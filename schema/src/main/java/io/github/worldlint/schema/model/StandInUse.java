package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;

/**
 * A place where generation takes something else for a mod's type or block.
 *
 * @param isLeftOut whether it takes nothing, as for a carver without a stand-in
 */
public record StandInUse(StandInKind kind, Id id, Key document, Location at, boolean isLeftOut) {}
