package io.github.worldlint.linter.picture;

import io.github.worldlint.linter.Progress;
import io.github.worldlint.schema.support.Threads;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * How the work behind a picture is spread and shown.
 *
 * @param task such as "Drawing minecraft:overworld"
 */
public record Job(String task, int threads, Progress progress) {
    /** Works on the parts in parallel, and hands each with its result to the sink, in order and on this thread. */
    public <P, T> void run(List<P> parts, Function<P, T> work, BiConsumer<P, T> sink) {
        Iterator<P> each = parts.iterator();
        run(parts.size(), index -> work.apply(parts.get(index)), result -> sink.accept(each.next(), result));
    }

    /** Does numbered parts in parallel, and hands them to the sink in order on this thread. */
    public <T> void run(int count, IntFunction<T> part, Consumer<T> sink) {
        int[] done = {0};
        progress.update(task, 0, count);
        Threads.inOrder(count, threads, part, result -> {
            sink.accept(result);
            progress.update(task, ++done[0], count);
        });
    }
}
