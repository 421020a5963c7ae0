package io.github.worldlint.rules.compare;

import java.util.List;

/**
 * What differs between two versions of a stack.
 *
 * @param dimensions those that either version defines or changes
 * @param notCompared the changed files whose effect no sampled chunk can show
 * @param leftOut sentences on features and structures that are left out as a whole
 * @param isTerrainOnly whether the old version is a baseline of format 1
 */
public record Comparison(
        Sampling sampling,
        List<DimensionDiff> dimensions,
        List<FileChange> notCompared,
        List<String> leftOut,
        boolean isTerrainOnly) {}
