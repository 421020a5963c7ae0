"""The hooks of .pre-commit-hooks.yaml, run by the real pre-commit from a file URL."""
from support import FUNCTION, NOISE, ROOT, Repository, Test, finish, source_options


def gated():
    repository = Repository("first", "second pack")
    repository.run(ROOT / "worldlint", "init", "--pre-commit", *source_options())
    repository.commit()
    repository.run("pre-commit", "install", "--install-hooks")
    return repository


class PreCommitTest(Test):
    @classmethod
    def setUpClass(cls):
        repositories = [gated(), gated()]
        started = [repository.start("pre-commit", "run", "--all-files") for repository in repositories]
        cls.first_runs = [finish(process) for process in started]

    def setUp(self):
        self.repository = gated()

    def test_two_first_runs_share_one_build(self):
        self.assertEqual("".join(self.first_runs).count("building the tool"), 1)
        self.assertHas("".join(self.first_runs), "waiting for another build")
        for output in self.first_runs:
            self.assertHas(output, "Checked 14 files in 2 packs for 26.3: no findings.")

    def test_the_pack_of_several_changed_files_is_checked_once(self):
        self.repository.edit(f"first/{FUNCTION}", "downs:hills", "downs:hils")
        for file in ("pack.mcmeta", NOISE, "data/downs/dimension/downs.json", "data/downs/dimension_type/downs.json"):
            self.repository.edit(f"first/{file}", "  ", "    ")
        output = self.repository.commit(status=1)
        self.assertHas(output, f"first/{FUNCTION}:3:12")
        self.assertEqual(output.count("Checked "), 1)
        self.assertHas(output, "Checked 7 files for 26.3: 1 error.")

    def test_a_deleted_file_fails_alone_beside_other_changes_and_in_a_range(self):
        (self.repository.path / "second pack" / NOISE).unlink()
        self.assertHas(self.repository.commit(status=1), "unbound-reference")
        self.repository.edit(f"first/{NOISE}", "-7", "-6")
        self.assertHas(self.repository.commit(status=1), "unbound-reference", "in 2 packs")
        self.repository.commit("--no-verify")
        output = self.repository.run("pre-commit", "run", "--from-ref=HEAD~", "--to-ref=HEAD", status=1)
        self.assertHas(output, "unbound-reference")

    def test_files_of_no_pack_pass(self):
        for name in ("README.md", "wrapper.jar", "-notes.txt"):
            (self.repository.path / name).write_text("Not a pack")
        self.assertHas(self.repository.commit(), "touch no pack")

    def test_it_does_not_run_again_for_the_commit_message(self):
        self.repository.run("pre-commit", "install", "--hook-type=commit-msg")
        self.repository.edit(f"first/{NOISE}", "-7", "-6")
        self.assertEqual(self.repository.commit().count("hook id: worldlint"), 1)

    def test_only_the_full_hook_generates_chunks(self):
        self.repository.edit("first/data/downs/worldgen/noise_settings/downs.json", '"from_value": 4', '"from_value": -4')
        self.assertHas(self.repository.commit(status=1), "error[void-terrain]")
        self.repository.edit(".pre-commit-config.yaml", "id: worldlint ", "id: worldlint-static ")
        self.assertHas(self.repository.commit(), "worldlint (static)", "Checked 7 files")
