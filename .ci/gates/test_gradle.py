"""The Gradle plugin after `mvn install`, in the builds of docs/gradle.md, on the `gradle` of the PATH. They share one daemon."""
import re
import shutil
import zipfile

from support import FUNCTION, NOISE, ROOT, SCRATCH, Folder, Test, maven_install, serving

SETTINGS, GROOVY, KOTLIN, _ = re.findall(r"^```\w+\n(.*?)^```", (ROOT / "docs/gradle.md").read_text(), re.M | re.S)
WRITTEN = "src/main/resources"
HOME = SCRATCH / "gradle"
QUICK_START = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1"


class Build(Folder):
    def __init__(self, script=GROOVY, suffix=""):
        super().__init__()
        self.write(f"settings.gradle{suffix}", SETTINGS.replace("gradlePluginPortal()", ""))
        self.write(f"build.gradle{suffix}", script)
        self.write("worldlint.toml", "[probe]\nchunks = 4\n[baseline]\nchunks = 4\n")

    def gradle(self, *arguments, status=0, **variables):
        return self.run(
            "gradle", "--gradle-user-home", HOME, f"-Dmaven.repo.local={maven_install()[1]}", "--console=plain",
            f"-Dorg.gradle.jvmargs=-Xmx1g {QUICK_START}", "--configuration-cache", "--warning-mode=fail", *arguments,
            status=status, GRADLE_OPTS=QUICK_START, **variables)

    def move(self, file, before, after):
        (self.path / after / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(self.path / before / file, self.path / after / file)


def mod(script=""):
    build = Build(GROOVY.replace("plugins {", "plugins {\n    id 'java'") + script)
    build.pack(WRITTEN)
    (build.path / WRITTEN / "pack.mcmeta").unlink()
    build.write(f"{WRITTEN}/fabric.mod.json", '{"schemaVersion": 1, "id": "downs", "version": "${version}"}')
    return build


class GradleTest(Test):
    @classmethod
    def tearDownClass(cls):
        Folder().run("gradle", "--gradle-user-home", HOME, "--stop")

    def assertRan(self, output, task="worldlintCheck"):
        self.assertRegex(output, rf"(?m)^> Task :{task}$")

    def test_the_check_is_up_to_date_until_something_that_it_reads_changes(self):
        build = mod()
        build.move(NOISE, WRITTEN, "src/generated/resources")
        build.write("game/version.json", '{"id": "26.3"}')
        build.write("game/data/minecraft/worldgen/noise/some.json", "{}")
        build.write("gradle.properties", "worldlint.gameData=game")
        self.assertHas(build.gradle("check"), "no findings", "Loader: fabric")
        build.write(f"{WRITTEN}/assets/downs/icon.png", "")
        self.assertHas(build.gradle("check"), ":worldlintCheck UP-TO-DATE", "Reusing configuration cache")

        build.edit("worldlint.toml", "chunks = 4", "chunks = 5")
        self.assertRan(build.gradle("check"))
        build.edit("game/data/minecraft/worldgen/noise/some.json", "{}", "{ }")
        self.assertRan(build.gradle("check"))
        build.write(f"{WRITTEN}/worldlint.baseline", "Damaged")
        self.assertHas(build.gradle("check", status=1), "worldlint.baseline")
        (build.path / WRITTEN / "worldlint.baseline").unlink()
        build.edit(f"{WRITTEN}/{FUNCTION}", "downs:hills", "downs:hils")
        output = build.gradle("check", status=1)
        self.assertHas(output, f"error: {build.path}/{WRITTEN}/{FUNCTION}:3:12", "worldlint found 1 fault")
        self.assertHas((build.path / "build/reports/worldlint/check.sarif").read_text(), "unbound-reference")

    def test_a_change_of_terrain_fails_until_it_is_accepted(self):
        build = mod()
        self.assertRan(build.gradle("worldlintDiff", "worldlintSnapshot", "jar"), "worldlintDiff")
        [jar] = build.path.glob("build/libs/*.jar")
        with zipfile.ZipFile(jar) as content:
            self.assertEqual([name for name in content.namelist() if "/" not in name], ["fabric.mod.json"])
        output = build.gradle("worldlintDiff", "worldlintSnapshot", "jar")
        self.assertHas(output, ":worldlintSnapshot UP-TO-DATE", ":worldlintDiff UP-TO-DATE")

        build.edit(f"{WRITTEN}/{NOISE}", "-7", "-6")
        output = build.gradle("--continue", "worldlintDiff", "check", status=1)
        self.assertHas(output, ":worldlintDiff FAILED", ":worldlintCheck FAILED", "`gradle :worldlintSnapshot`", "Seam risk")
        self.assertRan(build.gradle("check", "worldlintSnapshot"))

    def test_it_runs_after_what_generates_resources(self):
        build = mod("""
            sourceSets.main.resources.srcDir tasks.register('generate', Copy) { from 'first'; into 'build/generated/worldgen' }
            tasks.register('runDatagen', Copy) { from 'second'; into 'src/main/generated' }
            """)
        build.move(NOISE, WRITTEN, "first")
        build.move(FUNCTION, WRITTEN, "second")
        self.assertHas(build.gradle("worldlintCheck", "runDatagen"), "Checked 7 files in 3 packs", "no findings")

    def test_kotlin_and_a_pack_that_is_the_whole_project(self):
        build = Build(KOTLIN, ".kts")
        build.pack(".")
        self.assertHas(build.gradle("check"), "no findings")
        self.assertHas(build.gradle("check"), ":worldlintCheck UP-TO-DATE")
        build.edit(FUNCTION, '"y_scale"', '"wobble": 1, "y_scale"')
        self.assertHas(build.gradle("check", status=1), "[unknown-field]")

    def test_a_project_without_a_pack_fails_only_if_the_build_has_none(self):
        build = Build()
        self.assertHas(build.gradle("check", status=1), "There is no data pack")
        build.write("settings.gradle", (build.path / "settings.gradle").read_text() + "include 'common'")
        build.write("common/build.gradle", "plugins { id 'io.github.worldlint' }")
        build.pack(f"common/{WRITTEN}")
        self.assertHas(build.gradle("check"), "Nothing to do", "no findings")
        self.assertHas(build.gradle(":common:check", "-Pworldlint.probe=nope", status=1), "> worldlint.probe is 'nope'")

    def test_offline_forbids_the_download(self):
        build = mod()
        build.write(f"{WRITTEN}/{FUNCTION}", '{"type": "abs", "input": "minecraft:overworld/depth"}')
        with serving({}) as (address, asked):
            build.write("worldlint.toml", f'game.manifest = "{address}/manifest.json"')
            self.assertHas(build.gradle("check", "--offline", status=1, WORLDLINT_OFFLINE="0"), "-Pworldlint.gameData")
            self.assertEqual(asked, [])
            build.gradle("check", status=1, WORLDLINT_OFFLINE="0")
            self.assertIn("/manifest.json", asked)

    def test_it_brings_no_class_that_another_plugin_may_have(self):
        build = Build(GROOVY + "buildscript.configurations.classpath.each { println \"Jar: $it\" }")
        [jar] = re.findall(r"^Jar: (.+)$", build.gradle("help"), re.M)
        with zipfile.ZipFile(jar) as content:
            classes = [name for name in content.namelist() if name.endswith(".class")]
        self.assertEqual({name.rsplit("/", 1)[0] for name in classes if not name.startswith("io/github/worldlint/")}, set())
