package io.github.worldlint.linter.cli;

import java.io.File;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The tool's side of its agreement with the launcher scripts. Started any other way, it does nothing.
 *
 * <p>A JVM that cannot start exits with 1, which would read as findings. So under a launcher the tool adds 100 to its exit
 * code, and the launcher turns every other code into 2.
 */
final class Launcher {
    /** From about this many chunks on, a run is long enough for the optimising compiler. */
    static final int LONG_RUN_CHUNKS = 1000;

    private static final int EXIT_OFFSET = 100;
    private static final int RESTART = 103;
    private static final long POLL_MILLIS = 50;

    /** "quick" without the optimising compiler, "optimising" with it. */
    private static final @Nullable String COMPILER = System.getProperty("worldlint.compiler");

    private static volatile boolean mayRestart = "quick".equals(COMPILER);
    private static volatile boolean isRestarting;

    private Launcher() {}

    /**
     * Asks for a restart with the optimising compiler if the work is long enough.
     *
     * @throws CancellationException to end the command, so that it cleans up before the restart
     */
    static void expectChunks(long chunks) {
        if (restartsFor(chunks)) {
            isRestarting = true;
            throw new CancellationException();
        }
    }

    static boolean restartsFor(long chunks) {
        return mayRestart && chunks >= LONG_RUN_CHUNKS;
    }

    /** For a run that has done something which must not be done twice. */
    static void forbidRestart() {
        mayRestart = false;
    }

    /** If so, the rest of this run's output is dropped. */
    static boolean isRestarting() {
        return isRestarting;
    }

    static int exitCode(int code) {
        if (isRestarting) {
            return RESTART;
        }
        return COMPILER == null ? code : code + EXIT_OFFSET;
    }

    /** A launcher cannot pass SIGKILL on, so the JVM watches for its end. */
    static void exitWithLauncher() {
        if (COMPILER != null) {
            Thread watcher = new Thread(Launcher::watchParent, "worldlint-launcher");
            watcher.setDaemon(true);
            watcher.start();
        }
    }

    private static void watchParent() {
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        if (parent.isEmpty()) {
            return;
        }
        try {
            while (isStillParent(parent.get())) {
                Thread.sleep(POLL_MILLIS);
            }
            System.exit(Subcommand.CANNOT);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** On Unix a dead process counts as alive until it is reaped, but its children get a new parent at once. */
    private static boolean isStillParent(ProcessHandle launcher) {
        return File.separatorChar == '/'
                ? ProcessHandle.current().parent().orElse(launcher).pid() == launcher.pid()
                : launcher.isAlive();
    }
}
