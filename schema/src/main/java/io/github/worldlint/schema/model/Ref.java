package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;

/** An id as written in a document. */
public record Ref(Location at, Id id) implements Node {}
