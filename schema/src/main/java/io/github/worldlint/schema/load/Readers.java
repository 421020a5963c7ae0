package io.github.worldlint.schema.load;

import io.github.worldlint.schema.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;

/** Reads documents on threads of its own, because the deepest JSON that can be read needs more than a default stack. */
final class Readers {
    private static final long STACK_BYTES = 16L << 20;

    /** A further thread pays off only with this many files to itself. */
    private static final int FILES_PER_THREAD = 64;

    private Readers() {}

    /** The results in the order of the keys. */
    static <T> List<T> map(List<Key> keys, int threads, Function<Key, T> work) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(keys.size());
        AtomicInteger next = new AtomicInteger();
        Runnable reader = () -> {
            for (int i = next.getAndIncrement(); i < keys.size(); i = next.getAndIncrement()) {
                results.set(i, work.apply(keys.get(i)));
            }
        };
        CompletableFuture<?>[] running =
                new CompletableFuture<?>[Math.max(1, Math.min(threads, keys.size() / FILES_PER_THREAD))];
        for (int i = 0; i < running.length; i++) {
            running[i] = CompletableFuture.runAsync(
                    reader, task -> new Thread(null, task, "worldlint-reader", STACK_BYTES).start());
        }
        try {
            CompletableFuture.allOf(running).join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        List<T> ordered = new ArrayList<>(keys.size());
        for (int i = 0; i < keys.size(); i++) {
            ordered.add(results.get(i));
        }
        return ordered;
    }
}
