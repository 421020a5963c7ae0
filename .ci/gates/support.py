"""What the tests of the gates share. They use worldlint as a pack repository does, through real processes."""
import atexit
import contextlib
import functools
import http.server
import os
import shutil
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOISE = "data/downs/worldgen/noise/hills.json"
FUNCTION = "data/downs/worldgen/density_function/hills.json"

SCRATCH = Path(tempfile.mkdtemp(prefix="worldlint gates "))
atexit.register(shutil.rmtree, SCRATCH)

ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "WORLDLINT_"))},
    "WORLDLINT_OFFLINE": "1",
    "WORLDLINT_CACHE_DIR": str(SCRATCH / "cache"),
    "PRE_COMMIT_HOME": str(SCRATCH / "pre-commit"),
    "GIT_CONFIG_GLOBAL": os.devnull,
    **{f"GIT_{role}_NAME": "Test" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "test@example.com" for role in ("AUTHOR", "COMMITTER")},
}


class Folder:
    def __init__(self, parent=SCRATCH):
        self.path = Path(tempfile.mkdtemp(dir=parent))

    def start(self, *command, **variables):
        return subprocess.Popen(
            command, cwd=self.path, env={**ENVIRONMENT, **variables}, text=True,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def run(self, *command, status=0, **variables):
        """Gives all that the command printed, if it ends with the expected status."""
        return finish(self.start(*command, **variables), status)

    def pack(self, name):
        """Adds a healthy pack that needs no game data."""
        shutil.copytree(ROOT / "samples/pack-repository/pack", self.path / name, dirs_exist_ok=True)

    def write(self, file, text):
        (self.path / file).parent.mkdir(parents=True, exist_ok=True)
        (self.path / file).write_text(text)

    def edit(self, file, before, after):
        text = (self.path / file).read_text()
        assert before in text, text
        (self.path / file).write_text(text.replace(before, after))


class Repository(Folder):
    def __init__(self, *packs):
        super().__init__()
        self.run("git", "init", "--quiet")
        for name in packs:
            self.pack(name)

    def commit(self, *options, status=0, **variables):
        self.run("git", "add", "--all")
        return self.run("git", "commit", "--message=Change", *options, status=status, **variables)


class Test(unittest.TestCase):
    def assertHas(self, text, *parts):
        for part in parts:
            self.assertIn(part, text)


def finish(process, status=0):
    output = process.communicate(timeout=900)[0]
    assert process.returncode == status, f"{process.args} gave {process.returncode}, not {status}:\n{output}"
    return output


def copy_sources(folder):
    """Copies the work tree as a clone would have it if everything were committed."""
    names = folder.run("git", "-c", "safe.directory=*", "-C", ROOT, "ls-files", "-z", "--cached", "--others",
                       "--exclude-standard")
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (folder.path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder.path / name)


@functools.cache
def maven_install():
    """Runs `mvn install` in a copy of the sources. Gives the copy and its local repository, which borrows the user's downloads."""
    sources, repository = Folder(), Folder().path
    copy_sources(sources)
    for level in ("", "io", "io/github"):
        (repository / level).mkdir(exist_ok=True)
        for entry in (Path.home() / ".m2/repository" / level).glob("*"):
            if entry.name not in ("io", "github", "worldlint"):
                (repository / level / entry.name).symlink_to(entry)
    sources.run("mvn", "--batch-mode", "--quiet", "install", "-Pgradle", "-Dmaven.test.skip",
                f"-Dmaven.repo.local={repository}", TZ="Pacific/Auckland")
    return sources.path, repository


@contextlib.contextmanager
def serving(files, tls=None):
    """Serves a dictionary's bytes by their paths on loopback. Gives the address and a list of the paths that were asked for."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            body = files.get(self.path, b"")
            self.send_response(200 if self.path in files else 404)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


@functools.cache
def source_options():
    """The options of init that name a repository of these sources by a file URL."""
    repository = Repository()
    copy_sources(repository)
    repository.commit()
    repository.run("git", "tag", "tested")
    return f"--repository=file://{repository.path}", "--rev=tested"


@functools.cache
def installed():
    """The launcher of the archive of `mvn package`, which must have run, unpacked outside the checkout."""
    [archive] = ROOT.glob("linter/target/worldlint-*.tar.gz")
    place = Folder()
    place.run("tar", "--extract", "--file", archive)
    [home] = place.path.iterdir()
    return home / "bin/worldlint"
