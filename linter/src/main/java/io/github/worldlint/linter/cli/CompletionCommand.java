package io.github.worldlint.linter.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print the completion script for bash and zsh.",
        footer = "  eval \"$(worldlint completion)\"       In ~/.bashrc or ~/.zshrc")
final class CompletionCommand extends Subcommand {
    @Override
    int run() {
        out().print(AutoComplete.bash("worldlint", program().fullCommandLine()).replace("\r\n", "\n"));
        return 0;
    }
}
