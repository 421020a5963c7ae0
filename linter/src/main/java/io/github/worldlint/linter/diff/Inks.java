package io.github.worldlint.linter.diff;

import io.github.worldlint.linter.picture.BiomeColors;
import io.github.worldlint.linter.picture.BlockColors;

/** The colours that both versions of a dimension are drawn in. */
record Inks(BlockColors before, BlockColors after, BiomeColors biomes) {}
