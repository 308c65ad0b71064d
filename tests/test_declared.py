"""A library that comes only with another can vanish in any release of that one."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

CHECKOUT = Path(__file__).parents[1]

OURS = {"humorcity": CHECKOUT, "humorcity_widgets": CHECKOUT / "widgets"}
PART_OF_PYODIDE = {"js", "pyodide", "pyodide_js"}
BROUGHT_BY_THE_CALLER = {"pytest"}  # humorcity.testing makes tests, so pytest is what runs it


def imports():
    """Each top-level name that the source imports, with a file that does."""
    for package, folder in OURS.items():
        for file in (folder / package).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.Import):
                    yield from ((alias.name.partition(".")[0], file) for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    yield node.module.partition(".")[0], file


def declared():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    needs = [*project["dependencies"], *(n for e in extras if e != "test" for n in extras[e])]
    return {canonicalize_name(Requirement(need).name) for need in needs}


def test_every_library_that_the_source_imports_is_declared():
    libraries = declared()
    provided = {
        module
        for module, providers in packages_distributions().items()
        if libraries.intersection(map(canonicalize_name, providers))
    }
    known = {*provided, *sys.stdlib_module_names, *OURS, *PART_OF_PYODIDE, *BROUGHT_BY_THE_CALLER}
    imported = dict(imports())
    assert "yaml" in imported
    assert {name: str(file) for name, file in imported.items() if name not in known} == {}
