package io.github.worldlint.linter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.Repository;
import io.github.worldlint.schema.nbt.TestNbt;
import io.github.worldlint.schema.nbt.TestTemplate;
import io.github.worldlint.schema.support.AtomicFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An edit of a template, and a loot table that comes or goes, is seen by whatever keeps results or picks packs. */
class ChangedTemplatesTest {
    private static final String HUT = "pack/data/demo/structure/hut.nbt";
    private static final String LOOT = "pack/data/demo/loot_table/hut.json";

    @TempDir
    Path root;

    private Cli cli;

    @BeforeEach
    void writePack() throws IOException {
        DemoPack.create().writeTo(root.resolve("pack"));
        cli = Cli.in(root).write(LOOT, "{}");
        writeHut("demo:hut");
    }

    /** Stored without compression, so that all versions are equally long. */
    private void writeHut(String table) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(file) {
            {
                def.setLevel(Deflater.NO_COMPRESSION);
            }
        }) {
            out.write(TestNbt.plain(TestTemplate.sized(1, 1, 1)
                    .block(0, 0, 0, "chest", Map.of("LootTable", table))
                    .root()));
        }
        AtomicFiles.write(root.resolve(HUT), file.toByteArray());
    }

    private List<String> rules(String argument) {
        return cli.run("check", "--no-probe", "--format=json", argument).rules();
    }

    @Test
    void theCacheSeesEvenAnEditThatKeepsSizeAndTime() throws IOException {
        assertThat(rules("pack")).isEmpty();
        FileTime saved = Files.getLastModifiedTime(root.resolve(HUT));
        writeHut("demo:hat");
        Files.setLastModifiedTime(root.resolve(HUT), saved);
        assertThat(rules("pack")).containsExactly("warning unbound-reference");
        Files.move(root.resolve(LOOT), root.resolve(LOOT.replace("hut", "hat")));
        assertThat(rules("pack")).isEmpty();
    }

    @Test
    void theHooksSeeThem() {
        Repository repository = Repository.create(root);
        cli = repository.cli();
        repository.commitAll();
        repository.git("rm", "-q", LOOT);
        assertThat(rules("--changed")).containsExactly("warning unbound-reference");
        repository.commitAll();
        cli.write(HUT, "torn");
        assertThat(cli.run("check", "--no-probe", "--format=json", "--changed", HUT)
                        .rules())
                .containsExactly("error invalid-template");
        repository.git("add", HUT);
        assertThat(rules("--staged")).containsExactly("error invalid-template");
    }
}
