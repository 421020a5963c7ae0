package io.github.worldlint.schema.pack;

import io.github.worldlint.schema.Key;
import io.github.worldlint.schema.Location;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.release.Folders;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Applies a filter. Matching is bounded by counting steps, because a pattern can take exponential time. */
final class FilterMatcher {
    private static final long STEPS_PER_MATCH = 2_000_000;
    private static final long STEPS_IN_ALL = 200_000_000;
    private static final int LONGEST_WAIT_SECONDS = 10;

    private final Filter filter;
    private final Folders folders;
    private final Map<String, Boolean> namespaces = new HashMap<>();
    private long steps;

    private FilterMatcher(Filter filter, Folders folders) {
        this.folders = folders;
        this.filter = filter;
    }

    /** The keys that a filter hides, each with the pattern that does it. */
    static Map<Key, Location> hidden(Filter filter, Collection<Key> keys, Folders folders) throws MetadataFault {
        FutureTask<Map<Key, Location>> task = new FutureTask<>(() -> {
            FilterMatcher matcher = new FilterMatcher(filter, folders);
            Map<Key, Location> hidden = new HashMap<>();
            for (Key key : keys) {
                matcher.hides(key).ifPresent(at -> hidden.put(key, at));
            }
            return hidden;
        });
        // A contrived pattern can spin without looking at the text, where no step is counted and nothing can stop it.
        Thread thread = new Thread(task, "pack filter");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof MetadataFault fault) {
                throw fault;
            }
            throw new IllegalStateException(e);
        } catch (TimeoutException e) {
            throw new MetadataFault(
                    filter.entries().get(0).path().at(),
                    "Matching this filter's patterns does not come to an end",
                    "Simplify them.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorldlintException("The check was interrupted.", e);
        }
    }

    /**
     * The pattern that hides a key's file. The game does not pair an entry's two patterns: any namespace pattern
     * combines with any path pattern.
     */
    private Optional<Location> hides(Key key) throws MetadataFault {
        String namespace = key.id().namespace();
        Boolean inNamespace = namespaces.get(namespace);
        if (inNamespace == null) {
            inNamespace = false;
            for (Filter.Entry entry : filter.entries()) {
                inNamespace |= finds(entry.namespace(), namespace);
            }
            namespaces.put(namespace, inNamespace);
        }
        if (inNamespace) {
            String path = folders.path(key).substring("data/".length() + namespace.length() + 1);
            for (Filter.Entry entry : filter.entries()) {
                if (finds(entry.path(), path)) {
                    return Optional.of(entry.path().at());
                }
            }
        }
        return Optional.empty();
    }

    private boolean finds(Filter.Part part, String text) throws MetadataFault {
        try {
            return part.pattern()
                    .matcher(new Counted(text, Math.min(STEPS_IN_ALL, steps + STEPS_PER_MATCH)))
                    .find();
        } catch (OutOfSteps | StackOverflowError e) {
            throw new MetadataFault(
                    part.at(),
                    "Matching this pattern against `" + text + "` takes millions of steps",
                    "Simplify it; repetition inside repetition, as in `(.*)+`, is the usual cause.");
        }
    }

    private final class Counted implements CharSequence {
        private final String text;
        private final long limit;

        Counted(String text, long limit) {
            this.text = text;
            this.limit = limit;
        }

        @Override
        public char charAt(int index) {
            if (++steps > limit) {
                throw new OutOfSteps();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    private static final class OutOfSteps extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
