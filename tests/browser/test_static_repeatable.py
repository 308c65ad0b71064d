"""The same source exports to the same bytes, so that a push costs returning visitors little."""

import gzip
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import zstandard

from tests.browser.exports import REPOSITORY

TOP = Path(__file__).parents[2]
CHAPTER, WORDS, REWORDED = "book/driving", b"wait in a line", b"stand in a long queue"
ELSEWHERE = {"PYTHONHASHSEED": "7", "TZ": "Asia/Kathmandu", "LC_ALL": "de_DE.UTF-8"}
# Compressing is half of the work, so what the first export has compressed isn't done again.
EXPORT_AGAIN = """
import pathlib, sys, zstandard
from humorcity.cli import main

done = [part.read_bytes() for part in pathlib.Path(sys.argv.pop(1)).glob("parts/*.bin")]
done = {zstandard.decompress(part): part for part in done}
zstandard.compress = lambda content, _, new=zstandard.compress: done.get(content) or new(content)
main()
"""
# Every page names the export's version and its data, which holds the chapters for printing.
NAMES = rb'"data": \{.*?\}|parts/data\.\w+\.bin(": "[^"]+)?|(?<=")[0-9a-f]{16}(?=")'


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def without_the_rewording(files):
    def undone(name, content):
        if name.startswith("parts/"):
            return content
        return re.sub(NAMES, b"", content).replace(REWORDED, WORDS)

    return {n: undone(n, it) for n, it in files.items() if not n.startswith("parts/data.")}


def test_exporting_again_elsewhere_changes_only_what_was_reworded(export, tmp_path):
    """One more export shows both things, as each takes most of a minute."""
    unwanted = shutil.ignore_patterns("__pycache__", "_compiled")
    for folder in ("humorcity", "notebooks", "widgets/humorcity_widgets"):
        copy = tmp_path / Path(folder).name
        shutil.copytree(TOP / folder, copy, ignore=unwanted, copy_function=shutil.copyfile)
    chapter = tmp_path / "notebooks" / f"{CHAPTER}.ipynb"
    chapter.write_bytes(chapter.read_bytes().replace(WORDS, REWORDED))
    command = [sys.executable, "-c", EXPORT_AGAIN, export, "export", "again"]
    environment = os.environ | ELSEWHERE
    subprocess.run(
        [*command, "--repository", REPOSITORY], cwd=tmp_path, env=environment, check=True
    )

    first, second = files_in(export), files_in(tmp_path / "again")
    assert REWORDED in second[f"{CHAPTER}.html"]
    was, now = without_the_rewording(first), without_the_rewording(second)
    assert sorted(name for name in was | now if was.get(name) != now.get(name)) == []
    (old,), (new,) = (
        [zstandard.decompress(it) for name, it in files.items() if name.startswith("parts/data.")]
        for files in (first, second)
    )
    sizes = rb'(?<=\.ipynb": )\d+'
    assert re.sub(sizes, b"", new).replace(REWORDED, WORDS) == re.sub(sizes, b"", old)
    fetched_again = [content for name, content in second.items() if content != first.get(name)]
    assert sum(len(gzip.compress(content, 6)) for content in fetched_again) < 1.5e6
