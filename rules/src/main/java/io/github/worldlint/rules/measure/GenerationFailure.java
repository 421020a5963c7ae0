package io.github.worldlint.rules.measure;

import io.github.worldlint.engine.core.GenerationException;
import java.util.function.Supplier;

/** The engine could not go on, at a known place. */
public final class GenerationFailure extends RuntimeException {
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

    public String describe() {
        return failure.getMessage() + failure.at().map(at -> " See " + at + ".").orElse("");
    }

    public Spot spot() {
        return spot;
    }

    public GenerationException failure() {
        return failure;
    }
}
