package io.github.worldlint.schema.support;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** Stops work from another thread. The work ends with a {@link CancellationException} at its next read or job. */
public final class Cancellation {
    private volatile boolean isCancelled;

    public void cancel() {
        isCancelled = true;
    }

    /** Runs work that this can stop, with all the queries and threads that it starts. */
    public <V> V guard(Supplier<V> work) {
        return Reads.within(this, work);
    }

    void check() {
        if (isCancelled) {
            throw new CancellationException("The work was cancelled.");
        }
    }
}
