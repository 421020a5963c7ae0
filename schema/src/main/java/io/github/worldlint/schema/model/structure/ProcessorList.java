package io.github.worldlint.schema.model.structure;

import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.model.Node;
import java.util.List;

/** The changes that a template's blocks go through as it is placed, in order. */
public record ProcessorList(Location at, List<Processor> processors) implements Node {}
