"""The archive that .ci/bundle makes of the one of `mvn package`, which must have run, where no other Java can be found."""
import hashlib
import io
import json
import shutil
import ssl
import tempfile
import unittest
import urllib.request
import zipfile

from support import FUNCTION, NOISE, ROOT, Folder, Repository, Test, serving

PNG = b"\x89PNG"


class RuntimeTest(Test):
    @classmethod
    def setUpClass(cls):
        [plain] = ROOT.glob("linter/target/worldlint-*.tar.gz")
        # Java 17 leaves a jar whose path has a space out of the class-data archive.
        place = Folder(cls.enterClassContext(tempfile.TemporaryDirectory()))
        place.run("tar", "--extract", "--file", place.run(ROOT / ".ci/bundle", plain, "bundle").splitlines()[-1])
        [cls.home] = place.path.glob("worldlint-*")
        cls.tool = cls.home / "bin/worldlint"
        programs = Folder().path
        for name in "sh cksum find git locale ls mkdir mv readlink rm touch".split():
            (programs / name).symlink_to(shutil.which(name))
        cls.variables = {"PATH": str(programs), "JAVA_HOME": "", "HOME": str(place.path)}

    def setUp(self):
        self.work = Repository("pack")
        self.work.write("worldlint.toml", "[probe]\nchunks = 4\n[baseline]\nchunks = 4\n")

    def worldlint(self, *arguments, status=0, **variables):
        return self.work.run(self.tool, *arguments, status=status, **{**self.variables, **variables})

    def test_it_checks_and_compares(self):
        self.worldlint("snapshot")
        self.assertHas(self.worldlint("check", "--report=report.html", "--format=junit", "--output=junit.xml"), "no findings")
        self.assertHas((self.work.path / "report.html").read_text(), "data:image/png")
        self.assertHas((self.work.path / "junit.xml").read_text(), "<testsuite")
        self.work.commit()
        self.work.edit(f"pack/{NOISE}", "-7", "-6")
        self.assertHas(self.worldlint("diff", "--against=HEAD", status=1), "Seam risk")

    def test_the_other_commands(self):
        self.assertHas(self.worldlint("why", "pack", "--at=0,40,0"), "downs:hills")
        self.assertHas(self.worldlint("locate", "pack", "--biome=downs:pasture"), "downs:pasture")
        self.assertHas(self.worldlint("chunk", "pack", "--at=0,0"), "minecraft:stone")
        self.assertHas(self.worldlint("explain", "void-terrain"), "void-terrain")
        self.worldlint("map", "pack", "--out=map.png")
        self.assertEqual((self.work.path / "map.png").read_bytes()[:4], PNG)
        self.worldlint("init", "--editor=vscode")
        self.assertTrue(any(self.work.path.glob(".worldlint/schemas/**/*.json")))

    def test_it_reads_zips_and_jars(self):
        self.work.edit(f"pack/{FUNCTION}", "downs:hills", "downs:hils")
        shutil.copy(shutil.make_archive(str(self.work.path / "pack"), "zip", self.work.path / "pack"), self.work.path / "pack.jar")
        for name in ("pack.zip", "pack.jar"):
            self.assertHas(self.worldlint("check", name, status=1), name, "unbound-reference")

    def test_view_serves_the_map(self):
        with self.work.start(self.tool, "view", "pack", "--port=0", **self.variables) as server:
            try:
                address = next(line for line in server.stdout if line.startswith("http://127.0.0.1:")).split("#")[0].strip()
                opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

                def get(path):
                    with opener.open(address + path, timeout=300) as answer:
                        return answer.read()

                self.assertHas(get("leaflet.js"), b"Leaflet")
                version = json.loads(get("state"))["shown"]
                self.assertEqual(get(f"tile?version={version}&layer=terrain&x=0&z=0&size=16&scale=1")[:4], PNG)
            finally:
                server.terminate()

    def test_lsp_serves_an_editor(self):
        self.work.path /= "pack"
        output = self.work.run(shutil.which("nvim"), "--headless", "--clean", "-n", "-c", "lua dofile(vim.env.SCRIPT)",
                               SCRIPT=str(ROOT / ".ci/gates/neovim.lua"), TOOL=str(self.tool), **self.variables)
        self.assertHas(output, "quick fix", "probe after a save")

    def test_it_downloads_over_tls_from_a_server_that_it_trusts(self):
        self.work.run("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=test",
                      "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "key.pem", "-out", "certificate.pem")
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.work.path / "certificate.pem", self.work.path / "key.pem")
        shutil.copy(self.home / "runtime/lib/security/cacerts", self.work.path)
        keytool = self.home / "runtime/bin/keytool", "-keystore", "cacerts", "-storepass", "changeit"
        self.assertGreater(self.work.run(*keytool, "-list").count("trustedCertEntry"), 50)
        self.work.run(*keytool, "-importcert", "-noprompt", "-file", "certificate.pem")

        with io.BytesIO() as buffer:
            with zipfile.ZipFile(buffer, "w") as content:
                content.writestr("version.json", '{"id": "26.3"}')
                content.write(self.work.path / "pack" / NOISE, "data/minecraft/worldgen/noise/ridge.json")
            jar = buffer.getvalue()
        client = {"url": "client.jar", "size": len(jar), "sha1": hashlib.sha1(jar).hexdigest()}
        version = json.dumps({"downloads": {"client": client}}).encode()
        manifest = {"versions": [{"id": "26.3", "url": "26.3.json", "sha1": hashlib.sha1(version).hexdigest()}]}
        self.work.edit(f"pack/{FUNCTION}", "downs:hills", "minecraft:ridge")
        with serving({"/manifest.json": json.dumps(manifest).encode(), "/26.3.json": version, "/client.jar": jar}, tls) as (address, asked):
            self.work.write("worldlint.toml", f'game.manifest = "{address}/manifest.json"')
            self.worldlint("chunk", "pack", "--at=0,0", status=2, WORLDLINT_OFFLINE="0")
            self.assertEqual(asked, [])
            self.worldlint("chunk", "pack", "--at=0,0", WORLDLINT_OFFLINE="0", WORLDLINT_JAVA_OPTS="-Djavax.net.ssl.trustStore=cacerts")
            self.assertIn("/client.jar", asked)

    def test_it_prefers_its_own_java_and_starts_from_the_class_data_archive(self):
        self.worldlint("rules", JAVA_HOME="nowhere", WORLDLINT_JAVA_OPTS="-Xlog:class+load:file=classes.txt")
        self.assertHas((self.work.path / "classes.txt").read_text(), "linter.cli.Main source: shared objects file")

    def test_a_runtime_of_another_system_is_named_as_the_cause(self):
        for part in ("bin", "lib"):
            shutil.copytree(self.home / part, self.work.path / "tool" / part)
        self.work.write("tool/runtime/bin/java.exe", "")
        self.assertHas(self.work.run("tool/bin/worldlint", "check", status=2, **self.variables), "made for this system")

    def test_the_runtime_has_its_licences_and_no_link_that_leads_out(self):
        self.assertHas((self.home / "runtime/legal/java.base/LICENSE").read_text(), "General Public License", "CLASSPATH")
        self.assertEqual([file for file in self.home.rglob("*") if not file.resolve().is_relative_to(self.home.resolve())], [])

    @unittest.skipUnless(shutil.which("actionlint"), "actionlint is not on the PATH")
    def test_actionlint_accepts_the_release_workflow(self):
        self.work.run("actionlint", ROOT / ".github/workflows/release.yml")
