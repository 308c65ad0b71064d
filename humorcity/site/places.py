"""Where the site's files are, and which port to serve them on."""

import errno
import os
import re
import socket
import sys
from pathlib import Path

from humorcity.files.text import refusal

HOST = "127.0.0.1"
FIRST_PORT = 8866
READ_ONLY_FOLDER = "tour/"
# Voilà would otherwise send every visitor all the JupyterLab extensions that are installed.
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "ipycanvas",
]

_PACKAGE = Path(__file__).parent.parent
_OUR_JUPYTER_PATH = _PACKAGE / "site" / "jupyter"
TEMPLATES = _OUR_JUPYTER_PATH / "voila" / "templates" / "humorcity"


def notebooks() -> Path:
    """Those of the checkout in an editable install, and otherwise the ones in the package."""
    packaged = _PACKAGE / "notebooks"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "notebooks"


def pages() -> list[str]:
    """Each notebook's path from the top of the site."""
    top = notebooks()
    paths = (path.relative_to(top) for path in top.rglob("*.ipynb"))
    return sorted(path.as_posix() for path in paths if ".ipynb_checkpoints" not in path.parts)


def is_read_only(page: str) -> bool:
    """Such a page shows its code and stored outputs, and is never run."""
    return page.startswith(READ_ONLY_FOLDER)


def put_ours_first_on_jupyter_path() -> None:
    """So that our template is found, and kernels run this Python whatever the user has set up."""
    ours = [_OUR_JUPYTER_PATH, Path(sys.prefix) / "share" / "jupyter"]
    paths = [*map(str, ours), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))


def base_url(typed: str) -> str:
    """The path that the site is served under, with a slash at each end."""
    parts = [part for part in typed.strip().split("/") if part]
    if not all(re.fullmatch(r"[\w@~.-]+", part, re.ASCII) and part.strip(".") for part in parts):
        reason = f"--base-url takes just the path, like /game/, and '{typed}' is not one."
        raise refusal(f"{reason} Use only a-z, A-Z, 0-9 and - _ . ~ @ between slashes.", None)
    return "/".join(["", *parts, ""])


def free_port(wanted: int | None, host: str = HOST) -> int:
    """The port asked for, or with None the first free one from FIRST_PORT."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in (*range(FIRST_PORT, FIRST_PORT + 20), 0) if wanted is None else (wanted,):
        try:
            with socket.create_server((host, port), family=family) as probe:
                return int(probe.getsockname()[1])
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                reason = f"Can't listen on '{host}': it is not an address of this machine."
                raise refusal(f"{reason} To let a class in, use --host 0.0.0.0.", None) from None
            cause = os.strerror(error.errno)
    reason = f"Can't listen on port {wanted}: {cause}. Pick another, or leave out --port."
    raise refusal(reason, None)
