"""nginx in front of a test's site, set up with the very lines of docs/hosting.md."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from humorcity.site.places import free_port
from tests.browser.servers import wait_until

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
_SETTINGS = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  server {{ listen 127.0.0.1:{port}; {location} }}
}}"""


def find_or_unpack(folder):
    """Debian's package is only unpacked: installing it would start a web server."""
    if installed := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"):
        return installed
    assert shutil.which("apt-get"), "These tests need nginx on the PATH."
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
    subprocess.run(["apt-get", "download", "-qq", "nginx"], cwd=folder, check=True)
    subprocess.run(["dpkg-deb", "--extract", next(folder.glob("*.deb")), folder], check=True)
    return folder / "usr" / "sbin" / "nginx"


@contextmanager
def proxy(program, folder, server, without=None):
    """Yields the site's address through it. `without` is a header to leave out."""
    target, port = urlsplit(server.address), free_port(0)
    location = re.search(r"(?s)```nginx\n(.*?)```", MANUAL.read_text("utf-8"))[1]
    location = location.replace("127.0.0.1:8866", target.netloc)
    location = re.sub(f"proxy_set_header {without} .*", "", location)
    (folder / "nginx.conf").write_text(_SETTINGS.format(port=port, location=location))
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(lambda: process.poll() is not None or _listens(port))
            assert process.poll() is None
            yield f"http://127.0.0.1:{port}{target.path}"
        finally:
            process.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
