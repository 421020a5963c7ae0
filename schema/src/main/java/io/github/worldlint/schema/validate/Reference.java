package io.github.worldlint.schema.validate;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;

/**
 * A place that names an entry or a tag.
 *
 * @param from the document or tag that holds it
 * @param shapesTerrain false in the parts of a document that chunks are made without, such as a biome's features
 */
public record Reference(Key from, Location at, Key target, IfMissing ifMissing, boolean shapesTerrain) {
    /** What the game does when the target does not exist. */
    public enum IfMissing {
        REFUSES,
        CRASHES,
        GOES_ON
    }
}
