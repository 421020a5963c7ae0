package io.github.worldlint.linter.cli;

import io.github.worldlint.linter.Request;
import io.github.worldlint.linter.lsp.LspServer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "lsp",
        description = "Serve an editor as a language server, on standard input and output.",
        footer = {"  worldlint lsp", "  worldlint lsp --release 1.21.1 --offline"})
final class LspCommand extends Subcommand {
    @Mixin
    StackOptions stack = new StackOptions();

    @Option(names = "--stdio", order = 1, description = "Changes nothing. Some editors pass it.")
    boolean stdio;

    @Override
    int run() {
        progress().stop();
        // The restart must come before anything is read.
        Launcher.expectChunks(Long.MAX_VALUE);
        // Paths on the command line start here, and not in each of the editor's folders.
        Request.Choices named = stack.applyTo(request()).choices();
        stack.dependencies = named.dependencies;
        stack.config = named.config.orElse(null);
        stack.gameData = named.gameData.orElse(null);
        if (terminal().isErrLive()) {
            remark("This waits for an editor's messages. docs/editors.md tells how to set one up. Ctrl-C stops.");
        }
        // A stray line would break the protocol.
        System.setOut(System.err);
        return LspServer.serve(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                directory -> stack.applyTo(
                        Request.in(directory).environment(terminal().environment())));
    }
}
