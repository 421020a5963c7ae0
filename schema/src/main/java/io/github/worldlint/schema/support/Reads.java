package io.github.worldlint.schema.support;

import io.github.worldlint.schema.Key;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records what the work of a thread reads. Whatever hands out an input notes it at every call, so that no cache key is
 * listed by hand. {@link Threads} carries the record to the threads that it starts.
 */
public final class Reads {
    private static final ThreadLocal<@Nullable Scope> CURRENT = new ThreadLocal<>();

    private record Scope(
            @Nullable Inputs inputs,
            Set<Input> noted,
            @Nullable Cancellation cancellation) {}

    /** What was read through an object that several records use in turn. Each of them counts all that as its own. */
    public static final class Trail {
        private final Set<Input> noted = new LinkedHashSet<>();

        public <V> V follow(Supplier<V> work) {
            Scope scope = checked();
            if (scope == null || scope.inputs() == null) {
                return work.get();
            }
            scope.noted().addAll(noted);
            try {
                return work.get();
            } finally {
                noted.addAll(List.copyOf(scope.noted()));
            }
        }
    }

    private Reads() {}

    public static void note(String kind, Object name) {
        Scope scope = checked();
        if (scope != null && scope.inputs() != null && scope.inputs().covers(kind)) {
            scope.noted().add(new Input(kind, name instanceof Key ? name : name.toString()));
        }
    }

    /** What the work reads is its own, and is not added to an enclosing record. */
    public static <V> Recorded<V> record(Inputs inputs, Supplier<V> work) {
        Set<Input> noted = Collections.synchronizedSet(new LinkedHashSet<>());
        V value = in(new Scope(inputs, noted, cancellation()), work);
        // Work that caught the cancellation may have made a wrong result of it.
        checked();
        return unrecorded(() -> {
            Map<Input, String> reads = new LinkedHashMap<>();
            for (Input input : List.copyOf(noted)) {
                reads.put(input, inputs.digest(input));
            }
            return new Recorded<>(value, reads);
        });
    }

    /** For work whose answer is noted as a whole. */
    public static <V> V unrecorded(Supplier<V> work) {
        return in(new Scope(null, Set.of(), cancellation()), work);
    }

    static <V> V within(Cancellation cancellation, Supplier<V> work) {
        return in(new Scope(null, Set.of(), cancellation), work);
    }

    /** The work, made to count as this thread's on whichever thread runs it. */
    static <V> Callable<V> carried(Supplier<V> work) {
        Scope scope = checked();
        return () -> in(scope, work);
    }

    static void checkCancellation() {
        checked();
    }

    private static <V> V in(@Nullable Scope scope, Supplier<V> work) {
        Scope outer = CURRENT.get();
        CURRENT.set(scope);
        try {
            checked();
            return work.get();
        } finally {
            CURRENT.set(outer);
        }
    }

    private static @Nullable Cancellation cancellation() {
        Scope scope = CURRENT.get();
        return scope == null ? null : scope.cancellation();
    }

    private static @Nullable Scope checked() {
        Scope scope = CURRENT.get();
        if (scope != null && scope.cancellation() != null) {
            scope.cancellation().check();
        }
        return scope;
    }
}
