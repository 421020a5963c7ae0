"""The VS Code extension: packaged as a release does it, and then run against the archive's server."""
import json
import shutil
import zipfile

from support import ROOT, Folder, Test, installed


class ExtensionTest(Test):
    @classmethod
    def setUpClass(cls):
        sources = Folder()
        shutil.copy(ROOT / "LICENSE", sources.path)
        sources.path = shutil.copytree(
            ROOT / "editors/vscode", sources.path / "editors/vscode", ignore=shutil.ignore_patterns("node_modules", "dist", "*.vsix"))
        sources.run("npm", "ci", "--no-audit", "--no-fund", "--prefer-offline")
        sources.run("npm", "run", "package")
        [package] = sources.path.glob("*.vsix")
        unpacked = Folder().path
        with zipfile.ZipFile(package) as archive:
            archive.extractall(unpacked)
        cls.extension = unpacked / "extension"

    def test_the_package_is_of_this_version_and_guards_its_settings(self):
        manifest = json.loads((self.extension / "package.json").read_text())
        self.assertEqual(installed().parents[1].name, f"worldlint-{manifest['version']}")
        self.assertCountEqual(
            manifest["capabilities"]["untrustedWorkspaces"]["restrictedConfigurations"],
            manifest["contributes"]["configuration"]["properties"])
        self.assertHas((self.extension / "dist/THIRD-PARTY-NOTICES.txt").read_text(), "vscode-languageclient", "cross-spawn")

    def test_it_starts_the_server_and_the_map(self):
        work = Folder()
        name = "mes données & $(more)"
        work.pack(name)
        output = work.run("node", ROOT / ".ci/gates/vscode.js", self.extension, installed(), work.path / name)
        self.assertHas(output, "missing launcher", "finding in unsaved text", "map", "stopped")
