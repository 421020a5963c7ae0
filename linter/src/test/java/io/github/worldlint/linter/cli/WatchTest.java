package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
    @TempDir
    Path root;

    @Test
    @Timeout(120)
    void runsAgainAfterEachSaveAndOutlivesBadSettings() throws Exception {
        DemoPack.create().writeTo(root.resolve("pack"));
        Cli cli = Cli.in(root);
        BlockingQueue<String> rounds = new LinkedBlockingQueue<>();
        StringWriter screen = new StringWriter() {
            @Override
            public void flush() {
                if (toString().endsWith("Ctrl-C stops.\n")) {
                    rounds.add(toString());
                    getBuffer().setLength(0);
                }
            }
        };
        Thread watcher = new Thread(() -> cli.run(screen, screen, "check", "pack", "--no-probe", "--watch"));
        watcher.start();
        try {
            assertThat(rounds.take()).contains("no findings");
            cli.write("pack/data/demo/worldgen/noise/new/spare.json", "{");
            assertThat(rounds.take()).contains("json-syntax");
            cli.write("worldlint.toml", "[rule]");
            assertThat(rounds.take()).contains("Did you mean `rules`?");
            cli.write("worldlint.toml", "[rules]");
            assertThat(rounds.take()).contains("json-syntax");
            Files.delete(root.resolve("pack/data/demo/worldgen/noise/new/spare.json"));
            assertThat(rounds.take()).contains("no findings");
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }
}
