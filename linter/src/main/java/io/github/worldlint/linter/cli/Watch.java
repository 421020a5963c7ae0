package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.workspace.Workspace;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --watch}. */
final class Watch {
    @Option(names = "--watch", order = 30, description = "Run again whenever a file is saved, until Ctrl-C.")
    boolean isOn;

    private @Nullable Workspace workspace;

    /** Does the work once, or if the option is on, after every change until the thread is interrupted. */
    int run(Subcommand command, Request request, Function<Request, Workspace> opener, ToIntFunction<Workspace> work) {
        if (isOn) {
            Launcher.expectChunks(Long.MAX_VALUE);
        }
        try {
            return isOn
                    ? repeat(command, request, () -> work.applyAsInt(current(request, opener)))
                    : work.applyAsInt(current(request, opener));
        } finally {
            if (workspace != null) {
                workspace.close();
            }
        }
    }

    /** One workspace serves every round, so that a save costs only the work that it affects. */
    private Workspace current(Request request, Function<Request, Workspace> opener) {
        if (workspace == null) {
            workspace = opener.apply(request);
        } else {
            workspace.refresh();
        }
        return workspace;
    }

    private static int repeat(Subcommand command, Request request, IntSupplier work) {
        while (true) {

            // Taken first, so that a save during the work is not missed.
            NextSave save = new NextSave(request, command.terminal());
            if (command.terminal().isOutLive() && command.terminal().showsEscapes()) {
                command.out().print("\u001b[H\u001b[2J");
            }
            int exitCode = command.guarded(work);
            command.remark("Watching for changes. Ctrl-C stops.");
            try {
                save.await();
            } catch (InterruptedException e) {
                return exitCode;
            }
        }
    }
}
