package io.github.worldlint.schema.support;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Results that are kept in memory, and worked out again only if something that they read has changed. Safe to share between threads. */
public final class Queries {
    /** A kind of result. Compared by identity. */
    @SuppressWarnings("UnusedTypeParameter") // It types what Queries gives for it.
    public static final class Query<V> {
        private final int versions;

        /** @param versions how many results to keep for one key */
        public Query(int versions) {
            this.versions = versions;
        }
    }

    private static final class Table<V> {
        final Map<Object, List<Recorded<V>>> results = new ConcurrentHashMap<>();
        final AtomicLong runs = new AtomicLong();
    }

    private final Map<Query<?>, Table<?>> tables = new ConcurrentHashMap<>();

    /** @param key all that the work is given, apart from what it reads */
    public <V> V get(Query<V> query, Object key, Inputs inputs, Supplier<V> work) {
        return remember(query, key, inputs, () -> Reads.record(inputs, work));
    }

    /** As {@link #get}, for work that may find its result stored elsewhere. Work that throws leaves nothing. */
    public <V> V remember(Query<V> query, Object key, Inputs inputs, Supplier<Recorded<V>> work) {
        Table<V> table = table(query);
        for (Recorded<V> earlier : table.results.getOrDefault(key, List.of())) {
            if (earlier.holdsFor(inputs)) {
                return earlier.value();
            }
        }
        table.runs.incrementAndGet();
        Recorded<V> result = work.get();
        table.results.merge(
                key,
                List.of(result),
                (earlier, latest) -> Stream.concat(latest.stream(), earlier.stream())
                        .limit(query.versions)
                        .toList());
        return result.value();
    }

    /** Whether a result in memory still holds. */
    public boolean has(Query<?> query, Object key, Inputs inputs) {
        return table(query).results.getOrDefault(key, List.of()).stream().anyMatch(result -> result.holdsFor(inputs));
    }

    /** For work whose only input is what a digest stands for. */
    public <V> V ofDigest(Query<V> query, Object key, String digest, Supplier<V> work) {
        return get(query, key, new Only(digest), () -> {
            Reads.note(Only.KIND, "");
            return Reads.unrecorded(work);
        });
    }

    private record Only(String digest) implements Inputs {
        static final String KIND = "digest";

        @Override
        public boolean covers(String kind) {
            return kind.equals(KIND);
        }

        @Override
        public String digest(Input input) {
            return digest;
        }
    }

    /** How often no result in memory would do. */
    public long runs(Query<?> query) {
        return table(query).runs.get();
    }

    @SuppressWarnings("unchecked") // A query's table is made here, with its type.
    private <V> Table<V> table(Query<V> query) {
        return (Table<V>) tables.computeIfAbsent(query, first -> new Table<V>());
    }
}
