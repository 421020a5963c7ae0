package io.github.worldlint.schema.support;

import io.github.worldlint.schema.WorldlintException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Spreads numbered jobs over threads and hands on their results in order, holding only a few at a time.
 * The threads have stacks for the deepest JSON and the longest chains of references. Interrupting the caller stops them.
 */
public final class Threads {
    private static final int AHEAD_PER_THREAD = 8;

    /** Only reserved, not used, until a pack needs it. */
    private static final long STACK_BYTES = 512L << 20;

    private static final String INTERRUPTED = "The work was interrupted.";

    private Threads() {}

    /** The sink runs on the calling thread. If jobs fail, the failure of the first in order is thrown. */
    public static <T> void inOrder(int count, int threads, IntFunction<T> job, Consumer<? super T> sink) {
        inOrder(count, threads, AHEAD_PER_THREAD, job, sink);
    }

    private static <T> void inOrder(int count, int threads, int ahead, IntFunction<T> job, Consumer<? super T> sink) {
        ExecutorService pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(null, task, "worldlint-work", STACK_BYTES);
            thread.setDaemon(true);
            return thread;
        });
        try {
            Deque<Future<T>> pending = new ArrayDeque<>();
            int submitted = 0;
            for (int done = 0; done < count; done++) {
                while (submitted < count && pending.size() < threads * ahead) {
                    int index = submitted++;
                    pending.add(pool.submit(Reads.carried(() -> job.apply(index))));
                }
                sink.accept(await(pending.remove()));
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /**
     * As {@link #inOrder}, for jobs so small that handing each to a thread would count. A thread takes a run of them at once.
     *
     * @param threads if it is 1, the caller does the jobs itself, and so needs a deep stack
     */
    public static <T> void inRuns(int count, int run, int threads, IntFunction<T> job, Consumer<List<T>> sink) {
        int runs = count == 0 ? 0 : (count - 1) / run + 1;
        IntFunction<List<T>> ofRun = index -> IntStream.range(0, Math.min(run, count - index * run))
                .mapToObj(within -> job.apply(index * run + within))
                .toList();
        if (threads > 1) {
            inOrder(runs, threads, Math.max(2, AHEAD_PER_THREAD / run), ofRun, sink);
            return;
        }
        for (int index = 0; index < runs; index++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new WorldlintException(INTERRUPTED);
            }
            Reads.checkCancellation();
            sink.accept(ofRun.apply(index));
        }
    }

    public static <T> List<T> list(int count, int threads, IntFunction<T> job) {
        List<T> results = new ArrayList<>();
        inOrder(count, threads, job, results::add);
        return results;
    }

    /** Runs one job on a deep stack. */
    public static <T> T call(Supplier<T> job) {
        return list(1, 1, index -> job.get()).get(0);
    }

    /** Runs a job while another thread does work that the job is going to need. */
    public static <T> T beside(Runnable preparation, Supplier<T> job) {
        return list(2, 2, index -> {
                    if (index == 0) {
                        return Optional.of(job.get());
                    }
                    preparation.run();
                    return Optional.<T>empty();
                })
                .get(0)
                .orElseThrow();
    }

    private static <T> T await(Future<T> result) {
        try {
            return result.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorldlintException(INTERRUPTED, e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
