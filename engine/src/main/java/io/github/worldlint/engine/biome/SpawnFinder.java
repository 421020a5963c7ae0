package io.github.worldlint.engine.biome;

import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.engine.core.Work;
import io.github.worldlint.engine.density.Context;
import io.github.worldlint.engine.density.Samplers;
import io.github.worldlint.engine.density.Use;
import io.github.worldlint.schema.model.ClimateRange;
import io.github.worldlint.schema.model.NoiseSettings;
import java.util.List;

/** The game's search for the place whose climate best fits {@code spawn_target}. */
public final class SpawnFinder {
    private final List<NoiseSettings.SpawnTarget> targets;
    private final Samplers samplers;
    private final boolean isHalfOpen;
    private int bestX;
    private int bestZ;
    private long bestScore;

    private SpawnFinder(List<NoiseSettings.SpawnTarget> targets, Samplers samplers, boolean isHalfOpen) {
        this.targets = targets;
        this.samplers = samplers;
        this.isHalfOpen = isHalfOpen;
    }

    /** The best position, at y = 0; the origin if there are no targets. */
    public static BlockPos find(List<NoiseSettings.SpawnTarget> targets, Samplers samplers, boolean isHalfOpen) {
        SpawnFinder finder = new SpawnFinder(targets, samplers, isHalfOpen);
        if (!targets.isEmpty()) {
            Context context = Context.caching(Work.bounded());
            finder.bestScore = finder.score(context, 0, 0);
            finder.sweep(context, 2048f, 512f);
            finder.sweep(context, 512f, 32f);
        }
        return new BlockPos(finder.bestX, 0, finder.bestZ);
    }

    private void sweep(Context context, float limit, float step) {
        int centreX = bestX;
        int centreZ = bestZ;
        for (float radius = step; radius <= limit; radius += step) {
            for (float angle = 0; angle <= Math.PI * 2; angle += step / radius) {
                int x = centreX + (int) (StrictMath.sin(angle) * radius);
                int z = centreZ + (int) (StrictMath.cos(angle) * radius);
                long score = score(context, x, z);
                if (score < bestScore) {
                    bestX = x;
                    bestZ = z;
                    bestScore = score;
                }
            }
        }
    }

    private long score(Context context, int x, int z) {
        long least = Long.MAX_VALUE;
        for (NoiseSettings.SpawnTarget target : targets) {
            long misfit = 0;
            for (NoiseSettings.Wanted wanted : target.wanted()) {
                long gap = new ClimateRange(wanted.range().min(), wanted.range().max() - (isHalfOpen ? 1 : 0))
                        .gap(ClimateRange.quantise(
                                samplers.prepare(wanted.function(), Use.LOOKUP).at(context, x & ~3, 0, z & ~3)));
                misfit += gap * gap;
            }
            least = Math.min(least, misfit);
        }
        return least * 2048 * 2048 + (long) x * x + (long) z * z;
    }
}
