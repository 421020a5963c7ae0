package io.github.worldlint.linter.view;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.support.Faults;
import io.github.worldlint.schema.Finding;
import io.github.worldlint.schema.WorldlintException;
import io.github.worldlint.schema.support.Cancellation;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The versions of the packs that a page can ask for. A save that brings an error is checked, and not drawn. */
final class Saves implements AutoCloseable {
    /**
     * @param revision changes with every save
     * @param before the one that was shown until the last good save
     * @param latest the last that could be read at all
     * @param error why the last save is not shown, or else empty
     * @param drawing stops the pictures that are under way, once they are out of date
     */
    record State(
            String revision,
            PackVersion shown,
            @Nullable PackVersion before,
            PackVersion latest,
            String error,
            Cancellation drawing) {
        Stream<PackVersion> versions() {
            return Stream.of(shown, before, latest).flatMap(Stream::ofNullable);
        }
    }

    private final Request request;

    /** Keeps a browser from taking the pictures of an earlier run for this one's. */
    private final String run = Long.toString(System.currentTimeMillis(), Character.MAX_RADIX);

    private int count;
    private State state;

    /** @throws WorldlintException if there is no one stack to read */
    Saves(Request request) {
        this.request = request;
        PackVersion first = new PackVersion(run, request);
        state = new State(run, first, null, first, "", new Cancellation());
    }

    synchronized State state() {
        return state;
    }

    /** Waits for some seconds until the state is another than the one that a page knows. */
    synchronized State after(String revision, int seconds) throws InterruptedException {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        while (state.revision().equals(revision) && System.nanoTime() < end) {
            TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
        }
        return state;
    }

    /** Reads the packs again, and tells what is wrong with them, if anything. One thread at a time may call it. */
    Optional<String> reload() {
        State old = state();
        String revision = run + "-" + ++count;
        State next;
        try {
            PackVersion read = new PackVersion(revision, request);
            List<Finding> errors = read.errorsBeyond(old.shown());
            next = errors.isEmpty()
                    ? new State(revision, read, old.shown(), read, "", new Cancellation())
                    : new State(
                            revision,
                            old.shown(),
                            old.before(),
                            read,
                            errors.get(0).at() + ": " + errors.get(0).message(),
                            old.drawing());
        } catch (WorldlintException e) {
            next = new State(revision, old.shown(), old.before(), old.latest(), Faults.describe(e), old.drawing());
        }
        synchronized (this) {
            state = next;
            notifyAll();
        }
        if (next.error().isEmpty()) {
            old.drawing().cancel();
        }
        List<PackVersion> kept = next.versions().toList();
        old.versions().filter(version -> !kept.contains(version)).forEach(PackVersion::close);
        return Optional.of(next.error()).filter(error -> !error.isEmpty());
    }

    PackVersion named(String name) {
        return state().versions()
                .filter(version -> version.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new WorldlintException("This version of the packs is no longer held."));
    }

    @Override
    public void close() {
        state().drawing().cancel();
        state().versions().forEach(PackVersion::close);
    }
}
