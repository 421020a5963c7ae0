package io.github.worldlint.rules.probe;

import io.github.worldlint.engine.core.GenerationException;
import io.github.worldlint.engine.core.WorkLimitException;
import io.github.worldlint.rules.SharedRules;
import io.github.worldlint.schema.Finding;
import java.util.function.Supplier;

/** The engine could not go on, at a known place. */
final class GenerationFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Spot spot;
    private final GenerationException failure;

    private GenerationFailure(Spot spot, GenerationException failure) {
        super(failure);
        this.spot = spot;
        this.failure = failure;
    }

    static <T> T guard(Spot spot, Supplier<T> work) {
        try {
            return work.get();
        } catch (GenerationException failure) {
            throw new GenerationFailure(spot, failure);
        }
    }

    String describe() {
        return failure.getMessage() + failure.at().map(at -> " See " + at + ".").orElse("");
    }

    Finding finding(ProbeContext probe) {
        Suspect suspect = probe.blame()
                .at(failure.at().orElse(probe.definition().generator().at()), String.valueOf(failure.getMessage()));
        if (failure instanceof WorkLimitException) {
            return probe.finding(
                    SlowGeneration.RULE,
                    suspect,
                    spot,
                    probe.dimension() + " takes too much work to probe.",
                    "Wrap what is used more than once in `cache`, put 3D noise under `interpolated`, and shorten long chains and scans.");
        }
        return probe.finding(
                SharedRules.GENERATION_CRASH,
                suspect,
                spot,
                "The game throws while it generates " + probe.dimension() + ".",
                "Change this value, since the server stops when it gets here.");
    }
}
