package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Location;

/** A part of the model, which remembers where it was written so that a fault in a chunk can be traced to a line. */
public interface Node {
    Location at();
}
