"""The tour's notebooks keep their outputs. nbval runs them; this sees that it has work to do."""

import ast
import os
import subprocess
import sys
from importlib import import_module

import nbformat
import pytest

from tests.shipping.environments import CHECKOUT

TOUR = sorted((CHECKOUT / "notebooks" / "tour").glob("*.ipynb"))
WORKED = [path for path in TOUR if path.stem != "index"]


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_the_index_lists_them_all():
    index = nbformat.read(TOUR[0].with_name("index.ipynb"), 4).cells[0].source
    assert len(WORKED) >= 5 and all(f"({path.name})" in index for path in WORKED)


@pytest.mark.parametrize("path", WORKED, ids=lambda path: path.stem)
def test_every_cell_has_run_is_checked_and_imports_only_public_names(path):
    assert path.stat().st_size < 200_000
    for cell in code_cells(nbformat.read(path, 4)):
        assert cell.execution_count and cell.metadata.tags == ["nbval-check-output"]
        kinds = {kind for output in cell.outputs for kind in output.get("data", ())}
        assert ("alt" in cell.metadata) == any(kind.startswith("image/") for kind in kinds)
        for node in ast.walk(ast.parse(cell.source)):
            assert not (isinstance(node, ast.Attribute) and node.attr.startswith("_"))
            if isinstance(node, ast.ImportFrom) and node.module.startswith("humorcity"):
                assert {name.name for name in node.names} <= set(import_module(node.module).__all__)


def test_a_changed_output_fails_even_under_nbval_lax(tmp_path):
    notebook = nbformat.read(TOUR[0].with_name("engine.ipynb"), 4)
    notebook.cells = code_cells(notebook)[:2]
    shown = notebook.cells[1].outputs[0].data
    shown["text/plain"] = shown["text/plain"].replace("Ann", "Bo")
    nbformat.write(notebook, tmp_path / "changed.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "-q"]
    command += ["-p", "conftest"]  # the kernels that our own notebooks are run on
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(CHECKOUT)}, "text": True}
    ran = subprocess.run(command, capture_output=True, check=False, **options)
    assert "Cell outputs differ" in ran.stdout and "1 failed, 1 passed" in ran.stdout
