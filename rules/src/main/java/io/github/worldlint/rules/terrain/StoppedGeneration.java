package io.github.worldlint.rules.terrain;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.rules.blame.Suspect;
import io.github.worldlint.rules.measure.GenerationFailure;
import io.github.worldlint.schema.Finding;

/** The finding for a dimension whose generation threw, or passed the limit on work, while it was probed. */
public final class StoppedGeneration {
    private StoppedGeneration() {}

    public static Finding finding(ProbedDimension probe, GenerationFailure stop) {
        GenerationException failure = stop.failure();
        Suspect suspect = probe.blame()
                .at(failure.at().orElse(probe.definition().generator().at()), String.valueOf(failure.getMessage()));
        if (failure instanceof WorkLimitException) {
            return ProbeReporter.finding(
                    SlowGeneration.RULE,
                    probe,
                    suspect,
                    stop.spot(),
                    probe.dimension() + " takes too much work to probe.",
                    "Wrap what is used more than once in `"
                            + probe.blame().vocabulary().cache()
                            + "`, put 3D noise under `"
                            + probe.blame().vocabulary().interpolation() + "`, and shorten long chains and scans.");
        }
        return ProbeReporter.finding(
                SharedRules.GENERATION_CRASH,
                probe,
                suspect,
                stop.spot(),
                "The game throws while it generates " + probe.dimension() + ".",
                "Change this value, since the server stops when it gets here.");
    }
}
