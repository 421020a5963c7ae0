"""The language server of the archive, with Neovim as its client."""
from support import FUNCTION, NOISE, ROOT, Folder, Test, installed


class NeovimTest(Test):
    def test_a_pack_is_edited_fixed_renamed_and_probed(self):
        work = Folder()
        work.pack("mes données")
        work.path /= "mes données"
        function = work.path / FUNCTION
        function.write_bytes(b"\xef\xbb\xbf" + function.read_bytes().replace(b"\n", b"\r\n"))
        home = str(Folder().path)
        output = work.run(
            "nvim", "--headless", "--clean", "-n", "-c", "lua dofile(vim.env.SCRIPT)",
            SCRIPT=str(ROOT / ".ci/gates/neovim.lua"), TOOL=str(installed()), XDG_CACHE_HOME=home, XDG_STATE_HOME=home)
        self.assertHas(output, "finding in unsaved text", "quick fix", "probe after a save", "exit")
        self.assertEqual([file.name for file in (work.path / NOISE).parent.iterdir()], ["knolls.json"])
        self.assertIn('"_": "😀é", "noise": "downs:knolls",\r\n'.encode(), function.read_bytes())
