"""One export for a whole run of the tests, and a plain file server to put it on."""

import gzip
import os
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock

from humorcity.games.luck import SEED_VARIABLE
from tests.browser.servers import HUMORCITY

REPOSITORY = "https://github.com/OWNER/NAME"
AFTERWARDS = ("parts/modules.", "parts/library.")  # a lesson doesn't wait for these
SUB_PATH = "/some/sub-path/"
# Goes before the worker's script, and gives its Python the variable before any page is shown.
_SEEDING = """Object.defineProperty(self, "python", {
  configurable: true,
  set(python) {
    Object.defineProperty(self, "python", { value: python });
    python.runPython("import os; os.environ['%s'] = '%s'");
  },
});
"""
# In the worker: whether each of the two modules that browser/ios.js can refuse is in use.
USES_WASM_GC = """() => {
  const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET, error } = self.python._module;
  const trampoline = HEAP32[(__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4];
  return [trampoline !== 0, typeof error !== "symbol"];
}"""


def exported(tmp_path_factory):
    """HUMORCITY_EXPORT may name one that is already made, which saves a minute."""
    if made := os.environ.get("HUMORCITY_EXPORT"):
        return Path(made)
    top = tmp_path_factory.getbasetemp()
    folder = (top.parent if "PYTEST_XDIST_WORKER" in os.environ else top) / "the export"
    with FileLock(f"{folder}.lock"):
        if not (folder / "service-worker.js").exists():
            subprocess.run([*HUMORCITY, "export", folder, "--repository", REPOSITORY], check=True)
    return folder


def gzipped_size(paths):
    """As most hosts would send them."""
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file())


class FileHost:
    """Serves `folder` at the path `top`. Its `mishap` may answer a request instead.

    An export has live dice. Unless `seeded` is false, it is served with the tests' seed.
    """

    def __init__(self, folder, *, top=SUB_PATH, seeded=True):
        self.top = top
        self.seed = os.environ.get(SEED_VARIABLE) if seeded else None
        self.folder, self.asked, self.mishap = folder, [], lambda _: False
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # a browser has stopped listening
        self.address = f"http://127.0.0.1:{self._server.server_port}{top}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        self.host.asked.append(self.path.removeprefix(self.host.top))
        if not self.path.startswith(self.host.top):
            self.send_error(404)
        elif self.host.mishap(self):
            pass
        elif self.host.seed and self.path.startswith(f"{self.host.top}parts/worker."):
            send_script(self, _SEEDING % (SEED_VARIABLE, self.host.seed))
        else:
            super().do_GET()

    def translate_path(self, path):
        return super().translate_path("/" + path.removeprefix(self.host.top))

    def log_message(self, *_):
        pass


def send(request, content, kind="text/plain", status=200, **headers):
    """Returns true, as a mishap does that has answered."""
    request.send_response(status)
    for header in {"Content-Type": kind, "Content-Length": len(content), **headers}.items():
        request.send_header(*header)
    request.end_headers()
    request.wfile.write(content)
    return True


def send_script(request, first):
    """The script that is asked for, with `first` put before it."""
    script = Path(request.translate_path(request.path)).read_bytes()
    return send(request, first.encode() + script, "text/javascript")


def cutting_off(part):
    """A mishap: the connection drops halfway through each file with this in its name."""

    def mishap(request):
        if part not in request.path:
            return False
        content = Path(request.translate_path(request.path)).read_bytes()
        request.send_response(200)
        request.send_header("Content-Length", len(content))
        request.end_headers()
        request.wfile.write(content[: len(content) // 2])
        return True

    return mishap


def holding_back(part, until):
    """A mishap: each file with this in its name waits for the event."""
    return lambda request: part in request.path and not until.wait(90)
