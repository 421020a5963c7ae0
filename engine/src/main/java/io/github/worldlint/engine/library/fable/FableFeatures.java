package io.github.worldlint.engine.library.fable;

import io.github.worldlint.engine.core.BlockBox;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.feature.FeatureContext;
import io.github.worldlint.engine.feature.LibraryFeatures;
import io.github.worldlint.engine.feature.ground.Deposits;
import io.github.worldlint.engine.noise.SimplexNoise;
import io.github.worldlint.schema.model.feature.Feature;
import io.github.worldlint.schema.model.feature.GroundFeature;

/** The feature {@code rock}: a boulder with a noisy outline, on the first ground below. */
public final class FableFeatures implements LibraryFeatures {
    private static final int[] SIZES = {1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6};

    @Override
    public boolean place(FeatureContext level, Feature.Extension feature, BlockPos origin) {
        GroundFeature.BlockBlob rock = (GroundFeature.BlockBlob) feature.like();
        BlockPos centre = Deposits.restingPlace(level, rock, origin);
        if (centre == null) {
            return false;
        }
        int size = SIZES[level.random().nextInt(SIZES.length)];
        SimplexNoise outline = new SimplexNoise(level.random(), true);
        for (BlockPos pos : BlockBox.around(centre, size, size, size)) {
            double radius = size - Math.max(0, 0.65 * (pos.y() - centre.y())) - 0.33;
            if (radius * radius
                            - pos.squaredDistance(centre)
                            + 16 * outline.sample(0.15 * pos.x(), 0.15 * pos.y(), 0.15 * pos.z())
                    > 0) {
                level.set(pos, level.state(rock.state()));
            }
        }
        return true;
    }
}
