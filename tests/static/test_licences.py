import json
import re

import pytest

from humorcity import InvalidInput
from humorcity.site.static.licences import licences
from humorcity.site.static.parts import Parts


def written(top, crate_licence):
    crate = {"name": "ahash", "version": "1", "author": "Tom", "scope": "required"}
    crate["licenses"] = [{"expression": crate_licence}]
    script = {"name": "roughjs", "versionInfo": "4", "extractedText": "Rough's terms"}
    files = {
        "pyodide/package.json": {"name": "pyodide", "version": "1", "license": "MPL-2.0"},
        "lumino/package.json": {"name": "@lumino/a", "version": "2", "license": "BSD-3-Clause"},
        "core-1.dist-info/sboms/a.cyclonedx.json": {"components": [crate]},
        "core/labextension/static/third-party-licenses.json": {"packages": [script]},
    }
    for name, content in files.items():
        (top / name).parent.mkdir(parents=True)
        (top / name).write_text(json.dumps(content))
    (top / "core-1.dist-info/METADATA").write_text("Name: core\nVersion: 1\n")
    text = licences(Parts(top, top, top), [top / "lumino"]).decode("utf-8-sig")
    _, *pieces = re.split(r"={79}\n(.*)\n={79}\n", text)
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


def test_what_is_compiled_into_a_part_is_credited_and_its_licence_given(tmp_path):
    sections = written(tmp_path, "Unlicense OR Zlib")
    assert "Tom" in sections["ahash 1, within core"]
    assert "Altered source versions" in sections["Licence: Zlib"]
    assert "Rough's terms" in sections["roughjs 4, within core"]
    assert "PhosphorJS" in sections["@lumino/a 2"]
    assert "Rich Felker" in sections["musl, within pyodide"]
    assert "Stefan Krah" in sections["Licence: Python-incorporated"]


def test_a_licence_whose_text_we_lack_stops_the_export(tmp_path):
    with pytest.raises(InvalidInput, match=r"ahash 1, within core is under GPL-3\.0"):
        written(tmp_path, "MIT AND GPL-3.0")
