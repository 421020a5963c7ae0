package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.workspace.InputStamp;
import io.github.worldlint.linter.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;

/**
 * The next change to the files of a request, counted from when this is made. It polls, because the JDK's watch service takes ten seconds
 * on macOS and hears nothing on network drives and container mounts.
 */
final class NextSave {
    private static final long PAUSE_MILLIS = 100;

    private final List<Path> inputs;
    private final String before;
    private final Terminal terminal;

    NextSave(Request request, Terminal terminal) {
        this.inputs = Workspace.inputsOf(request);
        this.before = InputStamp.of(inputs);
        this.terminal = terminal;
    }

    /** Returns once the files differ and have come to rest, since an editor or git may write several in a row. */
    void await() throws InterruptedException {
        String previous = before;
        while (!terminal.out().checkError()) {
            Thread.sleep(PAUSE_MILLIS);
            String now = InputStamp.of(inputs);
            if (!now.equals(before) && now.equals(previous)) {
                return;
            }
            previous = now;
        }
        throw new InterruptedException("Nobody reads the output any more.");
    }
}
