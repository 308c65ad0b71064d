"""One export for a whole run of the tests, and a plain file server to put it on."""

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


class FileHost:
    """Serves `folder` below a sub-path. Its `mishap` may answer a request instead.

    An export has live dice. Unless `seeded` is false, it is served with the tests' seed.
    """

    def __init__(self, folder, *, seeded=True):
        self.seed = os.environ.get(SEED_VARIABLE) if seeded else None
        self.folder, self.asked, self.mishap = folder, [], lambda _: False
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # a browser has stopped listening
        self.address = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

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
        self.host.asked.append(self.path.removeprefix(SUB_PATH))
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
        elif self.host.mishap(self):
            pass
        elif self.host.seed and self.path.startswith(f"{SUB_PATH}parts/worker."):
            self._send_seeded_worker()
        else:
            super().do_GET()

    def _send_seeded_worker(self):
        seeding = _SEEDING % (SEED_VARIABLE, self.host.seed)
        script = seeding.encode() + Path(self.translate_path(self.path)).read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.send_header("Content-Length", len(script))
        self.end_headers()
        self.wfile.write(script)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH))

    def log_message(self, *_):
        pass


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
