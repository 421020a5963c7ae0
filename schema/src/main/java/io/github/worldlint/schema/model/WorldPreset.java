package io.github.worldlint.schema.model;

import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Location;
import java.util.Map;

/** A {@code worldgen/world_preset} document, with its dimensions in written order. */
public record WorldPreset(Location at, Map<Id, Dimension> dimensions) implements Node {}
