"""Past a limit a file is refused, within a capped memory, and the manual states each limit."""

import os
import resource
import subprocess
import sys

from humorcity.city.board_checks import MAX_SQUARES
from humorcity.files import limits, links
from humorcity.joyride import track_checks
from tests.files import too_big
from tests.files.samples import CHECKOUT

CAP = 600_000_000  # bytes of address space, Python and its libraries included


def test_every_limit_holds_within_a_capped_memory():
    done = subprocess.run(
        [sys.executable, too_big.__file__],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (set(done.stdout.splitlines()), done.stderr, done.returncode) == ({"ok"}, "", 0)


def test_the_manual_states_every_limit():
    manual = (CHECKOUT / "docs" / "formats.md").read_text("utf-8")
    words = manual.partition("## Limits")[2].partition("\n## ")[0].replace(", ", " ").split()
    figures = [value for name, value in vars(limits).items() if name.isupper()]
    figures += [MAX_SQUARES, links.MAX_LINK_LENGTH, track_checks.FURTHEST]
    assert {f"{figure:,}" for figure in figures} <= {word.strip(".;") for word in words}
