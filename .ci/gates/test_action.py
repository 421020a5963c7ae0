"""The workflow that init writes and the step of action.yml that does the work, run as a runner would run them."""
import re
import shutil
import unittest

import yaml

from support import FUNCTION, NOISE, ROOT, Folder, Repository, Test, source_options

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
WORKFLOW = ".github/workflows/worldlint.yml"


class ActionTest(Test):
    @classmethod
    def setUpClass(cls):
        cls.repository = Repository("pack")
        cls.repository.run(ROOT / "worldlint", "init", "--ci", *source_options())
        cls.repository.commit()
        _, fetch, use = yaml.safe_load((cls.repository.path / WORKFLOW).read_text())["jobs"]["worldlint"]["steps"]
        address = source_options()[0].removeprefix("--repository=")
        variables = {name: value.replace("${{ vars.WORLDLINT_REPOSITORY }}", address) for name, value in fetch["env"].items()}
        cls.repository.run("bash", "-ec", fetch["run"], **variables)
        cls.action = cls.repository.path / use["uses"]

    def setUp(self):
        self.repository.run("git", "checkout", "--", "pack")
        self.runner = Folder().path
        # As an earlier job would have left it in the cache.
        self.kept = self.runner / "worldlint/kept"
        (self.kept / "tool").mkdir(parents=True)
        for jar in ROOT.glob("target/launcher/*.jar"):
            shutil.copy2(jar, self.kept / "tool")

    def act(self, status, **inputs):
        values = {name: inputs.get(name.replace("-", "_"), spec["default"]) for name, spec in ACTION["inputs"].items()}
        [step] = [step for step in ACTION["runs"]["steps"] if "run" in step]
        self.assertNotIn("${{", step["run"])
        variables = {name: values[re.fullmatch(r"\${{ inputs\.(.+) }}", value)[1]] for name, value in step["env"].items()}
        return self.repository.run(
            "bash", "-eo", "pipefail", "-c", step["run"], status=status, **variables,
            GITHUB_ACTION_PATH=str(self.action), RUNNER_TEMP=str(self.runner),
            GITHUB_STEP_SUMMARY=str(self.runner / "summary"), GITHUB_OUTPUT=str(self.runner / "output"))

    def summary(self):
        return (self.runner / "summary").read_text()

    def test_a_healthy_pack_passes_with_the_kept_tool(self):
        self.assertNotIn("building", self.act(0))
        self.assertHas(self.summary(), "## worldlint: passed", "`downs:downs`")
        self.assertRegex((self.runner / "output").read_text(), r"\Akept=\d+\n\Z")
        self.assertEqual(len(list(self.kept.glob("tool/*.jar"))), 1)

    def test_a_fault_is_annotated(self):
        self.repository.edit(f"pack/{FUNCTION}", '"y_scale"', '"wobble": 1, "y_scale"')
        output = self.act(1, packs=" pack \n\n", fail_on="warning", probe="false")
        self.assertHas(output, f"::warning title=worldlint (unknown-field),file=pack/{FUNCTION},line=5")
        self.assertHas(output, "warning[unknown-field]: ")
        self.assertEqual(output.count("Checked 7 files"), 1)
        self.assertHas(self.summary(), "## worldlint: failed", "wobble")

    def test_what_has_no_annotation_is_in_the_summary(self):
        keys = [f"##[error]{number:02}" for number in range(14)]
        self.repository.edit(f"pack/{FUNCTION}", '"y_scale"', "".join(f'"{key}": 1, ' for key in keys) + '"y_scale"')
        output = self.act(0, probe="false")
        self.assertEqual(len(re.findall("^::warning ", output, re.MULTILINE)), 10)
        self.assertHas(output, "See the job summary for the rest: 4 warnings.")
        self.assertNotIn("##[", output)
        self.assertHas(self.summary(), "4 findings without an annotation", "error]13")

    def test_the_game_data_is_restored_and_kept_again(self):
        (self.kept / "game").mkdir()
        (self.kept / "game/26.3.jar").write_text("A download")
        self.act(0, probe="false")
        for folder in (self.runner / "worldlint/cache", self.kept):
            self.assertEqual((folder / "game/26.3.jar").read_text(), "A download")

    def test_a_change_of_terrain_is_described(self):
        self.repository.run(ROOT / "worldlint", "snapshot", "--chunks=4")
        self.addCleanup((self.repository.path / "pack/worldlint.baseline").unlink)
        self.repository.edit(f"pack/{NOISE}", "-7", "-6")
        self.assertHas(self.act(1), "terrain-changed")
        self.assertHas(self.summary(), "Seam risk")

    def test_against_informs_but_does_not_fail(self):
        self.repository.edit(f"pack/{NOISE}", "-7", "-6")
        self.act(0, against="HEAD", probe="false")
        self.assertHas(self.summary(), "Seam risk")

    def test_inputs_stay_text(self):
        text = "--version; touch ran $(touch ran) `touch ran` *"
        self.assertHas(self.act(2, packs=text), f"{text} does not exist")
        self.assertHas(self.summary(), "Nothing could be checked")
        self.act(2, against=text, probe="false")
        self.assertFalse((self.repository.path / "ran").exists())

    @unittest.skipUnless(shutil.which("actionlint"), "actionlint is not on the PATH")
    def test_actionlint_accepts_the_workflow_and_the_steps(self):
        # actionlint reads the steps of workflows only, so the action's are given to it as one.
        inputs = {name: {"type": "string", **spec} for name, spec in ACTION["inputs"].items()}
        job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
        steps = self.runner / "steps.yml"
        steps.write_text(yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}))
        self.repository.run("actionlint", WORKFLOW, steps)
