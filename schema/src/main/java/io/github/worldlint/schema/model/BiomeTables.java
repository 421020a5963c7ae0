package io.github.worldlint.schema.model;

/**
 * How a release's code lays out the overworld's biomes, and searches a list of them.
 *
 * @param treeWidth the most children of a node of the search tree, which decides ties
 * @param isHalfOpen whether a climate range leaves out its maximum
 */
public record BiomeTables(
        PaleGarden paleGarden,
        boolean hasSulfurCaves,
        boolean hasDappledForest,
        int treeWidth,
        boolean hasIceCaves,
        boolean isHalfOpen) {
    /** Where the pale garden replaces the dark forest on plateaus. */
    public enum PaleGarden {
        NOWHERE,
        POSITIVE_WEIRDNESS,
        EVERYWHERE
    }
}
