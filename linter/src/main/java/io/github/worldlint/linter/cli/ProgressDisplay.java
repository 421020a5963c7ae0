package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Progress;
import io.github.worldlint.linter.output.Printable;
import io.github.worldlint.linter.workspace.Workspace;
import java.io.PrintWriter;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Draws the current task's progress on standard error if that is a terminal, and leaves nothing behind. */
final class ProgressDisplay implements Progress {
    private static final int WIDTH = 78;
    private static final int LONGEST_TASK = 36;
    private static final String WIPE = "\r" + " ".repeat(WIDTH) + "\r";

    private final Terminal terminal;
    private @Nullable ProgressBar bar;
    private String task = "";

    ProgressDisplay(Terminal terminal) {
        this.terminal = terminal;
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
        if (bar == null || !current.equals(task)) {
            clear();
            task = current;
            bar = open(current, total);
        }
        bar.maxHint(total > 0 ? total : -1).stepTo(Math.max(done, bar.getCurrent()));
    }

    synchronized void clear() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }

    private ProgressBar open(String name, long total) {
        return new ProgressBarBuilder()
                .setTaskName(StringUtils.abbreviate(Printable.line(name), LONGEST_TASK))
                .setInitialMax(total > 0 ? total : -1)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(100)
                .hideEta()
                .setConsumer(new Line(terminal.err()))
                .build();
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
            isClosed = true;
            err.print(WIPE);
            err.flush();
        }
    }
}
