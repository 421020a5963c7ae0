package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.output.Style;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * All that a command knows of its process, so that tests can run commands side by side.
 *
 * @param out for results
 * @param err for progress and remarks
 * @param directory the working directory
 * @param isOutLive whether {@code out} is a terminal, rather than a file or a pipe
 */
public record Terminal(
        PrintWriter out,
        PrintWriter err,
        Path directory,
        Map<String, String> environment,
        boolean isOutLive,
        boolean isErrLive) {
    static Terminal ofProcess() {
        // Java cannot tell whether one stream is a terminal, so the launcher says which are.
        String live = System.getProperty("worldlint.terminals");
        boolean isCapable = !"dumb".equals(System.getenv("TERM"));
        PrintWriter err = writer(new StandardError(), charsetOf("stderr", System.getProperties()), true);
        return new Terminal(
                writer(new StandardOutput(err), charsetOf("stdout", System.getProperties()), false),
                err,
                Path.of("").toAbsolutePath(),
                System.getenv(),
                isCapable && (live == null ? hasConsole() : live.contains("1")),
                isCapable && (live == null ? hasConsole() : live.contains("2")));
    }

    /** UTF-8, except on a Windows console, which reads bytes in its own code page. */
    static Charset charsetOf(String stream, Properties system) {
        // Java 17 names a stream's encoding only for a console. Java 19 on gives the native one for files and pipes.
        String modern = system.getProperty(stream + ".encoding", "");
        String console = system.getProperty(
                "sun." + stream + ".encoding", modern.equals(system.getProperty("native.encoding")) ? "" : modern);
        if (!system.getProperty("os.name", "").startsWith("Windows") || console.isEmpty()) {
            return StandardCharsets.UTF_8;
        }
        try {
            return Charset.forName(console);
        } catch (IllegalArgumentException e) {
            // Early builds of Java 17 call UTF-8 "cp65001", and do not know that name.
            return StandardCharsets.UTF_8;
        }
    }

    /** A path that the user typed, made absolute. */
    public Path resolve(Path path) {
        return directory.resolve(path).normalize();
    }

    /** Says something on standard error. It may hold a pack's text. */
    public void remark(String text) {
        out.flush();
        err.print(new Style(false, isErrLive ? columns() : Style.UNWRAPPED).prose(text, 0, "  ") + "\n");
        err.flush();
    }

    /** The terminal's width, which the launcher asks it for. */
    int columns() {
        String columns = environment.getOrDefault("COLUMNS", "");
        return columns.matches("[1-9][0-9]{1,3}") ? Integer.parseInt(columns) : Style.UNWRAPPED;
    }

    boolean allowsColor() {
        return environment.getOrDefault("NO_COLOR", "").isEmpty() && showsEscapes();
    }

    /** Windows' old console prints escape sequences as text. The terminals that obey them there each set a variable. */
    boolean showsEscapes() {
        return !"Windows_NT".equals(environment.get("OS"))
                || "ON".equals(environment.get("ConEmuANSI"))
                || Stream.of("WT_SESSION", "TERM_PROGRAM", "TERMINAL_EMULATOR", "ANSICON")
                        .anyMatch(environment::containsKey);
    }

    private static PrintWriter writer(OutputStream stream, Charset charset, boolean flushesLines) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, charset)), flushesLines);
    }

    private static final class StandardError extends FileOutputStream {
        StandardError() {
            super(FileDescriptor.err);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (!Launcher.isRestarting()) {
                super.write(bytes, offset, length);
            }
        }
    }

    /** Says why a write failed, since a PrintWriter does not. A closed pipe, as after {@code | head}, needs no message. */
    private static final class StandardOutput extends FileOutputStream {
        private final PrintWriter err;
        private boolean hasFailed;

        StandardOutput(PrintWriter err) {
            super(FileDescriptor.out);
            this.err = err;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (Launcher.isRestarting()) {
                return;
            }
            Launcher.forbidRestart();
            try {
                super.write(bytes, offset, length);
            } catch (IOException e) {
                if (!hasFailed && !AtomicFiles.reason(e).contains("pipe")) {
                    err.println("error: The output cannot be written: " + AtomicFiles.reason(e) + ".");
                }
                hasFailed = true;
                throw e;
            }
        }
    }

    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            // From Java 22 on there may be a console without a terminal.
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
