package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Input that is built to exhaust a tool gets a clear answer from the whole command. The time-out only stops a hang. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HardInputTest {
    @TempDir
    Path root;

    @Test
    void aHundredThousandNestedObjects() {
        String nested = "{'type': 'abs', 'input': ".repeat(100_000) + "0" + "}".repeat(100_000);
        Cli.Run run = check(DemoPack.create().with(Registry.DENSITY_FUNCTION, "demo:realm", nested));
        assertThat(run.out()).contains("error[json-syntax]", "nest").hasSizeLessThan(5000);
        assertThat(run.exitCode()).isOne();
    }

    @Test
    void aChainOfTwentyThousandReferences() {
        Cli.Run run = check(chain(20_000, "{'type': 'negate', 'input': '%s'}"));
        assertThat(run.out()).contains("Not checked: The terrain of demo:realm", "deep");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void sixtyFunctionsThatEachUseTheNextTwice() {
        Cli.Run run = check(chain(60, "{'type': 'add', 'left': '%1$s', 'right': '%1$s'}"));
        assertThat(run.out()).containsPattern("\\[(slow-generation|generation-crash)]");
    }

    @Test
    void aSurfaceSearchOverAMillionBlocks() {
        String search = "{'type': 'find_top_surface', 'upper_bound': 1000000, 'lower_bound': 0, 'cell_height': 1,"
                + " 'density': {'type': 'add', 'left': -9, 'right': "
                + DemoPack.HILLS.replace("'y_scale': 0", "'y_scale': 1") + "}}";
        Cli.Run run = check(DemoPack.create().with(Registry.DENSITY_FUNCTION, "demo:realm", search));
        assertThat(run.out()).containsPattern("\\[(slow-generation|generation-crash)]");
    }

    @Test
    void aZipThatInflatesToOneAndAHalfGigabytes() throws IOException {
        byte[] megabyte = new byte[1 << 20];
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(root.resolve("bomb.zip")))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry("pack.mcmeta"));
            zip.putNextEntry(new ZipEntry("data/demo/worldgen/noise/big.json"));
            for (int i = 0; i < 1500; i++) {
                zip.write(megabyte);
            }
        }
        Cli.Run run = answer("bomb.zip");
        assertThat(run.err()).contains("bomb.zip", "limit");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void aTruncatedZip() throws IOException {
        byte[] whole = DemoPack.create().zipped();
        Files.write(root.resolve("cut.zip"), Arrays.copyOf(whole, whole.length / 2));
        Cli.Run run = answer("cut.zip");
        assertThat(run.err()).contains("cut.zip");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSymbolicLinkThatLoops() throws IOException {
        Path noises = DemoPack.create().writeTo(root.resolve("pack")).resolve("data/demo/worldgen/noise");
        Files.createSymbolicLink(noises.resolve("again"), Path.of(".."));
        Cli.Run run = answer("pack");
        assertThat(run.out() + run.err()).contains("noise/again", "link");
    }

    private static TestPack chain(int length, String link) {
        TestPack pack = DemoPack.create().with(Registry.DENSITY_FUNCTION, "demo:realm", link.formatted("demo:f1"));
        for (int i = 1; i < length; i++) {
            pack.with(Registry.DENSITY_FUNCTION, "demo:f" + i, link.formatted("demo:f" + (i + 1)));
        }
        return pack.with(Registry.DENSITY_FUNCTION, "demo:f" + length, DemoPack.HILLS);
    }

    private Cli.Run check(TestPack pack) {
        pack.zipTo(root.resolve("pack.zip"));
        return answer("pack.zip");
    }

    private Cli.Run answer(String pack) {
        Cli.Run run = Cli.in(root).run("check", pack, "--no-cache");
        assertThat(run.out() + run.err()).doesNotContain("fault of its own", "out of memory", "-Xss", "Exception");
        return run;
    }
}
