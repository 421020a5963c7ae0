"""The `lsp` part of `run`: how soon an edit's diagnostics arrive in a pack the size of vanilla, and whether memory stays level."""
import json
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

WARM_UP, EDITS = 200, 1000
# Each is typed over in turn: a new value, the same with a letter missing, a syntax error, and another value.
PLACES = {
    "noise": ("worldgen/noise/erosion", r'"base_octave": (-\d+)', "-8", "-7"),
    "density function": ("worldgen/density_function/overworld/depth", r'("minecraft:overworld/offset")', '"minecraft:overworld/factor"', '"minecraft:zero"'),
    "biome": ("worldgen/biome/plains", r'("minecraft:trees_plains")', '"minecraft:trees_birch"', '"minecraft:trees_plains"'),
    "placed feature": ("worldgen/placed_feature/ore_coal_upper", r'"count": (\d+)', "25", "40"),
    "block tag": ("tags/block/dirt", r'("minecraft:dirt")', '"minecraft:mud"', '"minecraft:clay"'),
    "template pool": ("worldgen/template_pool/village/plains/houses", r'"weight": (\d+)', "13", "4"),
}


class Server:
    def __init__(self, command, pack):
        self.process = subprocess.Popen([*command, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.version = 0
        self.send("initialize", id=1, rootUri=pack.as_uri(), capabilities={})
        self.receive()
        self.send("initialized")

    def send(self, method, id=None, **params):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **({"id": id} if id else {})}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self):
        length = int(self.process.stdout.readline().split(b":")[1])
        self.process.stdout.readline()
        return json.loads(self.process.stdout.read(length))

    def edit(self, file, text, is_open=True):
        """Gives the milliseconds until the whole static check of that text is published, and the file's diagnostics."""
        self.version += 1
        document = {"uri": file.as_uri(), "version": self.version}
        start = time.perf_counter()
        if is_open:
            self.send("textDocument/didChange", textDocument=document, contentChanges=[{"text": text}])
        else:
            self.send("textDocument/didOpen", textDocument={**document, "languageId": "json", "text": text})
        while (params := self.receive().get("params", {})).get("version") != self.version:
            pass
        return (time.perf_counter() - start) * 1000, params["diagnostics"]

    def live_megabytes(self, jcmd):
        """The heap after a full collection. The launcher's child is the JVM."""
        java = subprocess.check_output(["pgrep", "-P", str(self.process.pid)], text=True).strip()
        histogram = subprocess.check_output([jcmd, java, "GC.class_histogram"], text=True)
        return int(histogram.split()[-1]) / 2**20


def measure(command, vanilla, jcmd):
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(scratch).resolve()
        shutil.copytree(Path(vanilla, "data"), pack / "data")
        shutil.copy(Path(vanilla, "pack.mcmeta"), pack)
        files = {kind: pack / f"data/minecraft/{place[0]}.json" for kind, place in PLACES.items()}
        start = time.perf_counter()
        server = Server(command, pack)
        with server.process:
            for file in files.values():
                server.edit(file, file.read_text(), is_open=False)
            print(f"lsp: first diagnostics {time.perf_counter() - start:.1f} s after the start")
            times, heaps = {kind: [] for kind in PLACES}, []
            for number in range(-WARM_UP, EDITS):
                kind = list(PLACES)[number // 4 % len(PLACES)]
                _, pattern, first, second = PLACES[kind]
                text = files[kind].read_text()
                old = re.search(pattern, text)
                value = (first, first[:-2] + first[-1], first + '"', second)[number % 4]
                # The spaces make every text new to the server.
                took, found = server.edit(files[kind], text[:old.start(1)] + value + text[old.end(1):] + " " * (number + WARM_UP))
                assert number % 4 != 2 or any(each["code"] == "json-syntax" for each in found), (kind, found)
                if number >= 0:
                    times[kind].append(took)
                if number >= -1 and (number + 1) % (EDITS // 4) == 0:
                    heaps.append(server.live_megabytes(jcmd))
            for kind, each in {**times, "any file": sum(times.values(), [])}.items():
                print(f"lsp, {kind}: median {statistics.median(each):.0f} ms, 95th percentile {statistics.quantiles(each, n=20)[-1]:.0f} ms")
            print(f"lsp, live heap every {EDITS // 4} edits: {', '.join(f'{heap:.0f}' for heap in heaps)} MB")
