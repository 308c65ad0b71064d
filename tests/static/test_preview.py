import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from click.testing import CliRunner

from humorcity.cli import main
from humorcity.site.static import folder
from tests.browser.servers import running

AS_ON_SOME_WINDOWS = """
import mimetypes
mimetypes.add_type("text/plain", ".js")
from humorcity.cli import main
main()
"""


def test_an_export_is_served_with_its_types_and_its_404_page(tmp_path):
    files = {"index.html": b"start", "404.html": b"dead end", "parts/a.js": b"1"}
    folder.replace(site := tmp_path / "my site", files)
    arguments = ["preview", site, "--no-browser", "--port", "0"]
    with running(
        [sys.executable, "-c", AS_ON_SOME_WINDOWS, *arguments], tmp_path / "log"
    ) as server:
        with urlopen(server.address.removesuffix("preview/")) as page:
            assert (page.url, page.read()) == (server.address, b"start")
            assert page.headers["Content-Type"] == "text/html"
        with urlopen(f"{server.address}parts/a.js") as script:
            assert script.headers["Content-Type"].endswith("/javascript")
        for missing in ("a/b.html", "../log"):
            with pytest.raises(HTTPError) as refused:
                urlopen(server.address + missing)
            with refused.value as page:
                assert page.read() == b"dead end"


def test_a_folder_that_is_no_export_is_refused(tmp_path):
    result = CliRunner().invoke(main, ["preview", str(tmp_path)])
    assert result.exit_code == 2
    assert "not a folder that `humorcity export` wrote" in result.output
