package io.github.worldlint.schema.support;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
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
        final Map<Object, List<V>> parts = new ConcurrentHashMap<>();
        final AtomicLong runs = new AtomicLong();
    }

    /** A part with the objects that it was made from. */
    public record Derived<V>(List<?> sources, V value) {}

    /** One check may ask for a key under this many set-ups of mods, and each must find its own at the next edit. */
    private static final int SETUPS = 6;

    private final Map<Query<?>, Table<?>> tables = new ConcurrentHashMap<>();
    private final boolean keepsParts;

    public Queries() {
        this(false);
    }

    /** @param keepsParts whether {@link #part} keeps anything, which pays only where a stack is checked at every edit */
    public Queries(boolean keepsParts) {
        this.keepsParts = keepsParts;
    }

    public boolean keepsParts() {
        return keepsParts;
    }

    /**
     * A piece of a check's work that reads nothing itself, and so can be told to hold without a record.
     *
     * @param holds whether one that was made for the key is what the work would give
     */
    public <V> V part(Query<V> query, Object key, Predicate<V> holds, Supplier<V> work) {
        if (!keepsParts) {
            return work.get();
        }
        Table<V> table = table(query);
        for (V earlier : table.parts.getOrDefault(key, List.of())) {
            if (holds.test(earlier)) {
                return earlier;
            }
        }
        table.runs.incrementAndGet();
        V part = work.get();
        table.parts.merge(key, List.of(part), (earlier, latest) -> newest(query, latest, earlier));
        return part;
    }

    /** A {@link #part} that follows from its key and some objects alone. Those are compared by identity. */
    public <V> V derived(Query<Derived<V>> query, Object key, List<?> sources, Supplier<V> work) {
        return part(
                        query,
                        key,
                        earlier -> areSame(earlier.sources(), sources),
                        () -> new Derived<>(sources, work.get()))
                .value();
    }

    @SuppressWarnings("ReferenceEquality") // To compare by value would cost as much as the work.
    public static boolean areSame(List<?> some, List<?> others) {
        boolean same = some.size() == others.size();
        for (int i = 0; same && i < some.size(); i++) {
            same = some.get(i) == others.get(i);
        }
        return same;
    }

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
        table.results.merge(key, List.of(result), (earlier, latest) -> newest(query, latest, earlier));
        return result.value();
    }

    private <T> List<T> newest(Query<?> query, List<T> latest, List<T> earlier) {
        return Stream.concat(latest.stream(), earlier.stream())
                .limit(Math.max(query.versions, keepsParts ? SETUPS : 1))
                .toList();
    }

    /** Whether a result in memory still holds. */
    public boolean has(Query<?> query, Object key, Inputs inputs) {
        return table(query).results.getOrDefault(key, List.of()).stream().anyMatch(result -> result.holdsFor(inputs));
    }

    /** For work whose only input is what a digest stands for. */
    public <V> V ofDigest(Query<V> query, Object key, String digest, Supplier<V> work) {
        return remember(
                query, key, new Only(digest), () -> new Recorded<>(Reads.unrecorded(work), Map.of(Only.INPUT, digest)));
    }

    private record Only(String digest) implements Inputs {
        static final Input INPUT = new Input("digest", "");

        @Override
        public boolean covers(String kind) {
            return kind.equals(INPUT.kind());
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
