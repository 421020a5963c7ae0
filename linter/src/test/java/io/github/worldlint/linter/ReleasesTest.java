package io.github.worldlint.linter;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.worldlint.linter.testing.Cli;
import io.github.worldlint.linter.testing.DemoPack;
import io.github.worldlint.linter.testing.OldPack;
import io.github.worldlint.schema.Id;
import io.github.worldlint.schema.Registry;
import io.github.worldlint.schema.Release;
import io.github.worldlint.schema.testing.Shared;
import io.github.worldlint.schema.testing.TestPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pack is checked as each release that it claims would read it. None of this needs game data. */
class ReleasesTest {
    private static final String FEW_CHUNKS = "--chunks=4";

    @TempDir
    Path root;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = Cli.in(root);
    }

    @Test
    void anOldPackIsCheckedAndProbedForEachDeclaredRelease() {
        OldPack.create(57, 81).writeTo(root.resolve("pack"));
        Cli.Run run = cli.run("check", FEW_CHUNKS);
        assertThat(run.exitCode()).as("%s", run).isZero();
        assertThat(run.out())
                .containsOnlyOnce("demo:realm: in a sample of 12 chunks")
                .endsWith("Checked 6 files for 1.21.3 to 1.21.8: no findings.\n");
    }

    @Test
    void releasesThatReadTheSameWorldProbeItOnce() {
        OldPack.create(57, 81).writeTo(root.resolve("pack"));
        AtomicInteger finished = new AtomicInteger();
        Request request = cli.request()
                .chunks(4)
                .seeds(List.of(1L))
                .cache(false)
                .progress((task, done, total) -> finished.addAndGet(done == total ? 1 : 0));
        Worldlint.check(request.releases(List.of(Release.V1_21_8)));
        int once = finished.getAndSet(0);
        Worldlint.check(request);
        assertThat(finished).hasPositiveValue().hasValue(once);
    }

    @Test
    void aSpellingOfALaterReleaseIsAnError() {
        assertThat(check(OldPack.create(57, 57).json(OldPack.RELIEF, "{'type': 'add', 'left': 0, 'right': 1}")))
                .isNotEmpty()
                .allMatch(line -> line.startsWith("error ") && line.endsWith("[1.21.3]"));
    }

    @Test
    void aFaultInAnOverlayIsOneFindingWithItsReleases() {
        TestPack pack = OldPack.create(57, 81)
                .metadata("{" + OldPack.formats(57, 81)
                        + ", 'overlays': {'entries': [{'directory': 'early', 'formats': [57, 71]}]}}")
                .text("early/" + OldPack.HILLS, "{");
        assertThat(check(pack)).containsExactly("error json-syntax [1.21.3, 1.21.4, 1.21.5]");
        assertThat(cli.run("check", "--no-probe").out()).contains("This holds in 1.21.3 to 1.21.5.");
        assertThat(check(pack, "--release=1.21.7")).isEmpty();
        assertThat(cli.run("check", "--no-probe", "--release=1.21.7").out())
                .endsWith("for 1.21.8: no findings. Left out: 1.21.3 to 1.21.6.\n");
    }

    @Test
    void aFaultOfEveryReleaseNamesNoneInItsMessage() {
        assertThat(check(OldPack.create(61, 71).json(OldPack.HILLS, "{'firstOctave': -6}")))
                .containsExactly("error missing-field [1.21.4, 1.21.5]");
        assertThat(cli.run("check", "--no-probe").out()).doesNotContain("This holds");
    }

    @Test
    void whatAnotherDeclaredReleaseReadsIsNoFinding() {
        String tinted = OldPack.BIOME.replace("'sky_color': 1", "'sky_color': 1, 'dry_foliage_color': 1");
        assertThat(check(OldPack.create(61, 71).json(OldPack.MEADOW, tinted))).isEmpty();
        assertThat(check(OldPack.create(61, 71).json(OldPack.MEADOW, tinted), "--release=1.21.4"))
                .isEmpty();
        assertThat(check(OldPack.create(57, 61).json(OldPack.MEADOW, tinted)))
                .singleElement()
                .asString()
                .startsWith("warning ")
                .endsWith("[1.21.3, 1.21.4]");
    }

    @Test
    void aLostEffectIsAWarningWhereAnotherDeclaredReleaseReadsTheKey() {
        TestPack pack = TestPack.create().json(OldPack.MEADOW, OldPack.BIOME);
        assertThat(check(pack.metadata("{" + OldPack.formats(88, 94) + "}")))
                .isNotEmpty()
                .containsOnly("warning outdated-format [1.21.11]");
        assertThat(check(pack.metadata("{" + OldPack.formats(94, 94) + "}")))
                .isNotEmpty()
                .containsOnly("error outdated-format [1.21.11]");
    }

    @Test
    void aFolderIsIgnoredOnlyIfNoDeclaredReleaseReadsIt() {
        TestPack pack = TestPack.create()
                .json("data/demo/worldgen/configured_feature/old.json", "{'type': 'no_op', 'config': {}}")
                .json("data/demo/worldgen/feature/new.json", "{'type': 'no_op'}");
        assertThat(check(pack.metadata("{" + OldPack.formats(107, 121) + "}"))).isEmpty();
        assertThat(check(pack.metadata("{" + OldPack.formats(101, 107) + "}")))
                .containsExactly("warning ignored-file [26.1, 26.2]");
    }

    @Test
    void aFaultThatSomeReleasesTolerateIsTheErrorAlone() {
        TestPack pack = TestPack.create()
                .metadata("{" + OldPack.formats(48, 61) + "}")
                .tag(Registry.BIOME, "demo:hot", "demo:absent");
        assertThat(check(pack, "--release=1.21.1")).containsExactly("warning unbound-reference [1.21.1]");
        assertThat(check(pack)).containsExactly("error unbound-reference [1.21.3, 1.21.4]");
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 48, 55})
    void aStaleFormatGivesWayToTheNearestReleaseThatFits(int format) {
        assertThat(check(OldPack.create(format, format))).containsExactly("warning pack-metadata [1.21.3]");
    }

    @Test
    void aPackWithoutADeclarationIsCheckedForTheNewestReleaseThatFits() {
        assertThat(check(OldPack.create(57, 57).without("pack.mcmeta").json("fabric.mod.json", "{'id': 'demo'}")))
                .isEmpty();
        assertThat(cli.run("check", "pack", "--no-probe").out()).contains("for 1.21.8:");
    }

    @Test
    void aModsDescriptorCountsBeforeItsFormat() {
        assertThat(check(
                        OldPack.create(8, 8).json("fabric.mod.json", "{'depends': {'minecraft': '>=1.21.4 <1.21.6'}}")))
                .isEmpty();
        assertThat(cli.run("check", "--no-probe").out()).contains("for 1.21.4 and 1.21.5:");
    }

    @Test
    void aRangeThatWasWidenedWithoutPortingIsOneFinding() {
        assertThat(check(OldPack.create(81, 121), "--release=1.21.8", "--release=26.3"))
                .containsExactly("error game-version [26.3]");
        assertThat(cli.run("check", "--no-probe").out()).contains("--overlay");
    }

    @Test
    void aNumberThatWasOnlyRaisedIsNoPass() {
        assertThat(check(OldPack.create(121, 121)))
                .isNotEmpty()
                .allMatch(line -> line.endsWith("[26.3]"))
                .contains("error outdated-format [26.3]");
    }

    @Test
    void aPackForAnotherReleaseThanTheOneAskedForIsOneFinding() {
        assertThat(check(OldPack.create(61, 61), "--release=26.3")).containsExactly("error game-version [26.3]");
        assertThat(cli.run("check", "--release=26.3").out()).contains("--release 1.21.4", "migrate");
        assertThat(check(OldPack.create(61, 61), "--release=1.21.5")).containsExactly("warning pack-metadata [1.21.5]");
    }

    @Test
    void aPackFromBeforeTheOldestReleaseIsOneFinding() {
        TestPack pack = TestPack.create().metadata("{" + OldPack.formats(15, 15) + "}");
        for (String name : List.of("a", "b", "c")) {
            pack.json(
                    "data/demo/worldgen/placed_feature/" + name + ".json",
                    "{'feature': 'oak', 'placement': [{'type': 'count', 'count': {'type': 'uniform', 'value': {'min_inclusive': 0, 'max_inclusive': 2}}}]}");
        }
        assertThat(check(pack)).singleElement().asString().startsWith("error game-version");
        assertThat(cli.run("check").out()).contains("1.20 to 1.20.1");
    }

    @Test
    void soIsOneThatOnlyItsFoldersDate() {
        assertThat(check(TestPack.create()
                        .metadata("{" + OldPack.formats(41, 41) + "}")
                        .json("data/minecraft/tags/blocks/dirt.json", "{'values': []}")))
                .singleElement()
                .asString()
                .startsWith("error game-version");
    }

    @Test
    void aPackForALaterReleaseIsNoPass() {
        assertThat(check(DemoPack.create().metadata("{" + OldPack.formats(140, 140) + "}")))
                .containsExactly("error game-version [26.3]");
        assertThat(check(DemoPack.create().metadata("{" + OldPack.formats(121, 999) + "}")))
                .isEmpty();
    }

    @Test
    void aStackIsCheckedForTheReleasesThatItsPacksShare() {
        OldPack.create(57, 71).writeTo(root.resolve("base"));
        TestPack.create().metadata("{" + OldPack.formats(61, 81) + "}").writeTo(root.resolve("top"));
        assertThat(cli.run("check", "base", "top", "--no-probe").out())
                .contains("for 1.21.4 and 1.21.5: no findings.\n");
    }

    @Test
    void theSettingsNameReleasesAndAFlagOverridesThem() {
        OldPack.create(57, 81).writeTo(root.resolve("pack"));
        cli.write("worldlint.toml", "releases = [\"1.21.2\", \"1.21.5\"]");
        assertThat(cli.run("check", "--no-probe").out()).contains("for 1.21.3 and 1.21.5:");
        assertThat(cli.run("check", "--no-probe", "--release", "1.21.6").out()).contains("for 1.21.6:");
        Cli.Run unknown = cli.run("check", "--release", "1.20.1");
        assertThat(unknown.exitCode()).isEqualTo(2);
        assertThat(unknown.err()).contains("1.20.1", "1.21.11");
    }

    @Test
    void aBaselineIsComparedUnderTheReleaseThatItWasRecordedFor() throws IOException {
        TestPack pack = OldPack.create(57, 81)
                .metadata("{" + OldPack.formats(57, 81)
                        + ", 'overlays': {'entries': [{'directory': 'early', 'formats': 57}]}}");
        pack.writeTo(root.resolve("pack"));
        assertThat(cli.run("snapshot", "pack", "--release=1.21.3", FEW_CHUNKS).exitCode())
                .isZero();
        assertThat(Files.readAllLines(root.resolve("pack/worldlint.baseline"))).contains("game 1.21.3");
        assertThat(cli.run("diff", "pack").exitCode()).isZero();
        pack.json("early/" + OldPack.HILLS, "{'firstOctave': -4, 'amplitudes': [1, 1]}")
                .writeTo(root.resolve("pack"));
        assertThat(cli.run("diff", "pack").exitCode()).isOne();
        assertThat(lines(cli.run("check", FEW_CHUNKS, "--format=json")))
                .containsExactly("error terrain-changed [1.21.3]");
        assertThat(cli.run("check", FEW_CHUNKS, "--release=1.21.8").out())
                .contains("not compared, since it is for 1.21.3");
        assertThat(cli.run("diff", "pack", "--release=1.21.8").exitCode()).isEqualTo(2);
    }

    @Test
    void terrainIsGeneratedForTheNewestRelease() {
        OldPack.create(57, 81)
                .metadata("{" + OldPack.formats(57, 81)
                        + ", 'overlays': {'entries': [{'directory': 'early', 'formats': 57}]}}")
                .json("early/" + OldPack.RELIEF, "1")
                .writeTo(root.resolve("pack"));
        Cli.Run newest = cli.run("chunk", "pack", "--at=0,0", "--format=hash");
        assertThat(newest.err()).contains("Using Minecraft 1.21.8.");
        assertThat(cli.run("chunk", "pack", "--at=0,0", "--format=hash", "--release=1.21.4")
                        .out())
                .isEqualTo(newest.out());
        Request early = cli.request().packs(List.of(Path.of("pack"))).releases(List.of(Release.V1_21_3));
        try (ChunkGenerator generator = Worldlint.generator(early, Id.of("demo:realm"), 0)) {
            assertThat(newest.out())
                    .isNotEmpty()
                    .doesNotContain(generator.generate(0, 0).digest());
        }
    }

    @Test
    void aPortIsComparedWithItsSourceUnderEachOnesOwnRelease() {
        OldPack.create(61, 61).writeTo(root.resolve("old"));
        DemoPack.create().writeTo(root.resolve("new"));
        Cli.Run run = cli.run("diff", "new", "--against=old", FEW_CHUNKS, "--exit-zero");
        assertThat(run.exitCode()).as("%s", run).isZero();
        assertThat(run.out()).contains("old for 1.21.4");
    }

    @Test
    void everyReleasesOwnDataIsQuiet() {
        for (Release release : Release.all()) {
            String data = Shared.path("game/" + release).toString();
            Cli.Run run = cli.run("check", data, "--game-data", data, "--no-probe", "--no-cache", "--format=json");
            assertThat(run.json().get("releases").toString()).isEqualTo("[\"" + release + "\"]");
            assertThat(run.findings())
                    .as("%s", release)
                    .filteredOn(finding -> !finding.get("severity").asText().equals("info"))
                    // The stand-ins for the ice caves' features are all alike.
                    .filteredOn(finding -> !(release.isPreview()
                            && finding.get("rule").asText().equals("feature-order-cycle")))
                    .allMatch(finding -> finding.get("message").asText().contains("There is no template"));
        }
    }

    /** The errors and warnings of a pack alone, without probes. */
    private List<String> check(TestPack pack, String... options) {
        pack.writeTo(root.resolve("pack"));
        return lines(
                cli.run(Stream.concat(Stream.of("check", "pack", "--no-probe", "--format=json"), Stream.of(options))
                        .toArray(String[]::new)));
    }

    private static List<String> lines(Cli.Run run) {
        return run.findings().stream()
                .filter(finding -> !finding.get("severity").asText().equals("info"))
                .map(finding -> finding.get("severity").asText() + " "
                        + finding.get("rule").asText() + " "
                        + finding.get("releases")
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList())
                .toList();
    }
}
