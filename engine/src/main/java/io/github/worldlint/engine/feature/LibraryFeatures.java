package io.github.worldlint.engine.feature;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.schema.model.feature.Feature;

/** A mod library's features. {@code LibraryCode} finds it as the part {@code Features}. */
public interface LibraryFeatures {
    boolean place(FeatureContext level, Feature.Extension feature, BlockPos origin);
}
