package io.github.worldlint.linter.migrate;

import io.github.worldlint.schema.Location;

/**
 * Something that a port could not do exactly, or left undone.
 *
 * @param at the place in the source pack
 * @param remedy what to do by hand
 */
public record Note(Location at, String problem, String remedy) {}
