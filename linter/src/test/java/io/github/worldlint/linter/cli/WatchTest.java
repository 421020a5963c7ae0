package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.nbt.TestTemplate;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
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
            String hut = "pack/data/demo/structure/hut.nbt";
            cli.write(hut, "torn");
            assertThat(rounds.take()).contains("invalid-template");
            AtomicFiles.write(
                    root.resolve(hut),
                    TestTemplate.sized(1, 1, 1)
                            .block(0, 0, 0, "chest", Map.of("LootTable", "demo:hut"))
                            .bytes());
            assertThat(rounds.take()).contains("no loot table");
            cli.write("pack/data/demo/loot_table/hut.json", "{}");
            assertThat(rounds.take()).contains("no findings");
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }
}
