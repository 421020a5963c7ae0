package io.github.worldlint.rules.compare;

import io.github.worldlint.schema.support.Threads;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** How chunks are generated: on how many threads, and who hears of the progress. */
public record Workers(int threads, Listener listener) {
    /** Hears how far a task has come. */
    public interface Listener {
        void update(String task, long done, long total);
    }

    <T> void inOrder(String task, int count, IntFunction<T> job, Consumer<T> sink) {
        AtomicInteger done = new AtomicInteger();
        Threads.inOrder(count, threads, job, result -> {
            sink.accept(result);
            listener.update(task, done.incrementAndGet(), count);
        });
    }
}
