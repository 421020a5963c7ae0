package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Progress;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.workspace.Workspace;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Draws the current task's progress on standard error if that is a terminal, and leaves nothing behind. While a command has said
 * nothing for a while, as in loading or a search of unknown length, it shows the seconds go by.
 */
final class ProgressDisplay implements Progress {
    private static final int WIDTH = 78;
    private static final int LONGEST_TASK = 36;
    private static final String WIPE = "\r" + " ".repeat(WIDTH) + "\r";

    private static final long TICK_MILLIS = 200;
    private static final int QUIET_TICKS = 3;

    private final Terminal terminal;
    private final Terminal shared;
    private @Nullable ScheduledExecutorService clock;
    private String command = "";
    private long started;
    private int quietTicks;
    private boolean showsSeconds;
    private @Nullable ProgressBar bar;
    private @Nullable Line line;
    private String task = "";

    ProgressDisplay(Terminal terminal) {
        this.terminal = terminal;
        shared = terminal.isErrLive()
                ? new Terminal(
                        new SharedStream(terminal.out()),
                        new SharedStream(terminal.err()),
                        terminal.directory(),
                        terminal.environment(),
                        terminal.isOutLive(),
                        true)
                : terminal;
    }

    /** The terminal for the command to write to. */
    Terminal terminal() {
        return shared;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Ending the clock cancels it.
    synchronized void start(String name) {
        stop();
        if (terminal.isErrLive()) {
            command = name;
            started = System.nanoTime();
            clock = Executors.newSingleThreadScheduledExecutor();

            clock.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** For when the command has ended, or only waits. */
    synchronized void stop() {
        if (clock != null) {
            clock.shutdownNow();
            clock = null;
        }
        clear();
    }

    synchronized void tick() {
        if (clock != null && ++quietTicks >= QUIET_TICKS) {
            closeBar();
            terminal.out().flush();
            terminal.err()
                    .print("\r" + command + ": working " + "|/-\\".charAt(quietTicks % 4) + " "
                            + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started) + " s");
            terminal.err().flush();
            showsSeconds = true;
        }
    }

    private void wipeSeconds() {
        quietTicks = 0;
        if (showsSeconds) {
            terminal.err().print(WIPE);
            terminal.err().flush();
            showsSeconds = false;
        }
    }

    @Override
    public synchronized void update(String current, long done, long total) {
        // Only work that the cache cannot answer reports progress, and all but a download counts in chunks.
        if (!current.equals(Workspace.DOWNLOAD) && Launcher.restartsFor(total - done)) {
            clear();
            terminal.out().flush();
            Launcher.expectChunks(total - done);
        }
        if (!terminal.isErrLive()) {
            // A log needs no bar, but should show that the network was used.
            if (current.equals(Workspace.DOWNLOAD) && !current.equals(task)) {
                terminal.remark("Downloading the game's data, once...");
            }
            task = current;
            return;
        }
        wipeSeconds();
        if (bar == null || !current.equals(task)) {
            clear();
            task = current;
            bar = open(current, total);
        }
        bar.maxHint(total > 0 ? total : -1).stepTo(Math.max(done, bar.getCurrent()));
    }

    synchronized void clear() {
        wipeSeconds();
        closeBar();
    }

    private void closeBar() {
        if (bar != null) {
            bar.close();
            // The library does not close the line of a bar that it has drawn only once.
            Objects.requireNonNull(line).close();

            bar = null;
        }
    }

    private ProgressBar open(String name, long total) {
        line = new Line(terminal.err());
        return new ProgressBarBuilder()
                .setTaskName(StringUtils.abbreviate(Printable.line(name), LONGEST_TASK))
                .setInitialMax(total > 0 ? total : -1)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(100)
                .continuousUpdate()
                .hideEta()
                .setConsumer(line)
                .build();
    }

    /** A stream that may share the screen. The seconds give way to it, and do not come back while it waits for a pager. */
    private final class SharedStream extends PrintWriter {
        SharedStream(PrintWriter stream) {
            super(stream);
        }

        @Override
        public void write(int character) {
            alone(() -> super.write(character));
        }

        @Override
        public void write(char[] text, int start, int length) {
            alone(() -> super.write(text, start, length));
        }

        @Override
        public void write(String text, int start, int length) {
            alone(() -> super.write(text, start, length));
        }

        private void alone(Runnable write) {
            synchronized (ProgressDisplay.this) {
                wipeSeconds();
                write.run();
            }
        }
    }

    /** Stands in for the library's own console, which loads native code to measure the terminal. */
    private static final class Line implements ProgressBarConsumer {
        private final PrintWriter err;
        private boolean isClosed;

        Line(PrintWriter err) {
            this.err = err;
        }

        @Override
        public int getMaxRenderedLength() {
            return WIDTH;
        }

        @Override
        public synchronized void accept(String rendered) {
            if (!isClosed) {
                err.print("\r" + rendered);
                err.flush();
            }
        }

        @Override
        public synchronized void close() {
            if (!isClosed) {
                isClosed = true;
                err.print(WIPE);
                err.flush();
            }
        }
    }
}
