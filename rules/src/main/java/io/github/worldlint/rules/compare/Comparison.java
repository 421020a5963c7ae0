package io.github.worldlint.rules.compare;

import java.util.List;

/**
 * What differs between two versions of a stack.
 *
 * @param dimensions those that either version defines or changes
 * @param notCompared the changed files whose effect no sampled chunk can show
 */
public record Comparison(Sampling sampling, List<DimensionDiff> dimensions, List<FileChange> notCompared) {}
