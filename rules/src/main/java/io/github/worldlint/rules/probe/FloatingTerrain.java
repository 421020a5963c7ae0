package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.chunk.Chunk;
import io.github.worldlint.engine.core.BlockPos;
import io.github.worldlint.rules.Intent;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.Rule;
import io.github.worldlint.schema.Severity;
import io.github.worldlint.schema.Threshold;
import io.github.worldlint.schema.support.Words;
import java.util.Objects;
import java.util.Optional;

/** {@code floating-terrain}: scattered fragments in the air over a grounded world. */
public final class FloatingTerrain {
    public static final Threshold FLOATING_FRAGMENTS = new Threshold(
            "floating-fragments",
            0.3,
            0,
            256,
            "Reports from this many fragments in the air per chunk. Amplified terrain has 0.06, and a sky of "
                    + "crumbs over 1.");
    public static final Rule RULE =
            new Rule("floating-terrain", Rule.Stage.PROBE, Severity.WARNING, FLOATING_FRAGMENTS);

    private FloatingTerrain() {}

    static Optional<Finding> judge(ProbeContext probe, Sample sample) {
        if (probe.intends(Intent.FLOATING) || !sample.isFloored()) {
            return Optional.empty();
        }
        double threshold = probe.threshold(FLOATING_FRAGMENTS);
        Share rate = sample.settle(threshold, () -> sample.share(chunk -> chunk.fragments, chunk -> 1));
        if (!rate.exceeds(threshold) || rate.hits() < 4) {
            return Optional.empty();
        }
        Spot fragment = Objects.requireNonNull(sample.most(chunk -> chunk.fragments).fragment);
        Suspect suspect = BlockCause.ofLostGround(probe, gapBelow(probe, fragment))
                .orElseGet(() -> DominantTerm.inTheAir(probe, fragment).suspect(probe, "makes ground in mid-air"));
        return Optional.of(probe.finding(
                RULE,
                suspect,
                fragment.atY(fragment.pos().y() + 1),
                "Fragments float over " + probe.dimension() + ": "
                        + Words.number(Math.round(rate.value() * 100) / 100.0) + " per chunk, in " + rate.hits()
                        + " of " + sample + ".",
                "Weaken the 3D noise, lower its `y_scale`, or steepen the height gradient."
                        + probe.unlessMeant(Intent.FLOATING)));
    }

    private static Spot gapBelow(ProbeContext probe, Spot fragment) {
        BlockPos pos = fragment.pos();
        Chunk chunk = probe.world(fragment).generate(pos.x() >> 4, pos.z() >> 4);
        int y = pos.y();
        while (chunk.palette().isSolid(chunk.get(pos.x(), y, pos.z()))) {
            y--;
        }
        return fragment.atY(y);
    }
}
