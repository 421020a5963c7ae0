"""The archives of `mvn package -Pgradle`, which must have run, unpacked outside the checkout."""
import hashlib
import os
import re
import zipfile

from support import FUNCTION, NOISE, ROOT, Folder, Repository, Test, installed, maven_install


def digests(checkout):
    files = [file for kind in ("jar", "zip", "tar.gz") for file in checkout.glob(f"*/target/worldlint*.{kind}")]
    return {
        str(file.relative_to(checkout)): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in files
        if not file.name.endswith("-tests.jar")
    }


class ArchiveTest(Test):
    @classmethod
    def setUpClass(cls):
        cls.tool = installed()
        cls.home = cls.tool.parents[1]

    def test_it_checks_a_pack(self):
        work = Folder()
        work.pack("my pack")
        self.assertHas(work.run(self.tool, "check"), "downs:downs", "no findings")
        work.edit(f"my pack/{FUNCTION}", "downs:hills", "downs:hils")
        self.assertHas(work.run(self.tool, "check", status=1), f"my pack/{FUNCTION}:3:12")

    def test_the_zip_holds_the_same_files(self):
        [archive] = ROOT.glob("linter/target/worldlint-*.zip")
        with zipfile.ZipFile(archive) as content:
            names = {name for name in content.namelist() if not name.endswith("/")}
            self.assertHas(content.read(f"{self.home.name}/bin/worldlint.cmd"), b"@echo off\r\n")
        self.assertEqual(names, {str(file.relative_to(self.home.parent)) for file in self.home.rglob("*") if file.is_file()})

    def test_every_bundled_library_has_its_licence_text(self):
        notices = (self.home / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
        with zipfile.ZipFile(self.home / "lib/worldlint.jar") as jar:
            self.assertEqual(jar.read("META-INF/THIRD-PARTY-NOTICES.txt").decode(), notices)
            classes = [name.replace("/", ".") for name in jar.namelist() if name.endswith(".class") or re.search(r"/webjars/.*[^/]$", name)]
        listing, *sections = re.split(r"^######## (.+) ########$", notices, flags=re.M)
        texts = dict(zip(sections[::2], sections[1::2]))
        licences = dict(re.findall(r"^  Package: (.+)\n  Licence: (.+)$", listing, flags=re.M))

        known = tuple(f"{package}." for package in [*licences, "io.github.worldlint"])
        self.assertEqual({name.rsplit(".", 2)[0] for name in classes if not name.startswith(known)}, set())
        for package, licence in licences.items():
            self.assertTrue(any(name.startswith(f"{package}.") for name in classes), f"{package} is not bundled")
            # Every licence ends by disclaiming warranties.
            self.assertHas(texts.get(licence, ""), "WARRANT")

    def test_a_damaged_jar_or_class_archive_gives_two(self):
        work = Folder()
        work.run("cp", "--recursive", self.home, "tool")
        work.pack("pack")
        cache = str(work.path / "cache")
        work.run("tool/bin/worldlint", "check", "pack", WORLDLINT_CACHE_DIR=cache)
        [archive] = work.path.glob("cache/launcher/*.jsa")
        content = archive.read_bytes()
        archive.unlink()
        archive.write_bytes(content[:1 << 20] + bytes(8 << 20) + content[9 << 20:])
        damaged = work.start("tool/bin/worldlint", "check", "pack", WORLDLINT_CACHE_DIR=cache)
        output = damaged.communicate(timeout=900)[0]
        # Depending on its version, Java crashes, or notices the damage and runs without the archive.
        self.assertEqual(damaged.returncode, 0 if "no findings" in output else 2, output)
        self.assertHas(work.run("tool/bin/worldlint", "check", "pack", WORLDLINT_CACHE_DIR=cache), "no findings")
        self.assertEqual(sorted(file.name for file in work.path.iterdir()), ["cache", "pack", "tool"])

        (work.path / "tool/lib/worldlint.jar").write_bytes(b"PK")
        self.assertHas(work.run("tool/bin/worldlint", "check", "pack", status=2, WORLDLINT_CACHE_DIR=cache), "damaged")

    def test_completion_completes(self):
        script = 'source "$0"; COMP_WORDS=(worldlint sna); COMP_CWORD=1; _complete_worldlint; echo "${COMPREPLY[@]}"'
        self.assertHas(Folder().run("bash", "-c", script, self.home / "completion/worldlint.bash"), "snapshot")

    def test_the_plain_git_hook_judges_what_is_committed(self):
        repository = Repository("pack")
        repository.run(self.tool, "init", "--git-hook")
        self.assertHas(repository.commit(), "no findings")
        (repository.path / "pack" / NOISE).unlink()
        self.assertHas(repository.run("git", "commit", "--all", "--message=Delete", status=1), "unbound-reference")

    def test_pre_commit_runs_it_from_the_path(self):
        repository = Repository("pack")
        repository.run(self.tool, "init", "--pre-commit")
        repository.run("pre-commit", "install")
        repository.edit(f"pack/{FUNCTION}", "downs:hills", "downs:hils")
        output = repository.commit(status=1, PATH=f"{self.tool.parent}{os.pathsep}{os.environ['PATH']}")
        self.assertHas(output, "unbound-reference")

    def test_a_build_elsewhere_gives_the_same_bytes(self):
        ours = digests(ROOT)
        for kind in ("-sources.jar", "-javadoc.jar"):
            self.assertEqual(sum(name.endswith(kind) for name in ours), 6)
        self.maxDiff = None
        self.assertEqual(digests(maven_install()[0]), ours)
