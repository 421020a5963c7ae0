package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;

/** One value of a tag file: an entry, or another tag. */
public record TagEntry(Key target, boolean required, Location at) {}
