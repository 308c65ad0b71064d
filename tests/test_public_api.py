"""What has been released may be added to, and never taken away."""

import ast
import doctest
import importlib
import json
import pkgutil

import pytest

import humorcity
import humorcity_widgets
from humorcity.cli import main
from humorcity.site.places import notebooks, pages
from tests.shipping.environments import CHECKOUT

PUBLIC_MODULES = (
    "humorcity",
    "humorcity.bots",
    "humorcity.pettingzoo",
    "humorcity.testing",
    "humorcity.tools",
    "humorcity_widgets",
)


def surface():
    for module in PUBLIC_MODULES:
        for name in importlib.import_module(module).__all__:
            assert getattr(importlib.import_module(module), name)
            yield f"{module}.{name}"
    for name, command in main.commands.items():
        yield f"humorcity {name}"
        flags = (flag for option in command.params for flag in option.opts if flag[0] == "-")
        yield from (f"humorcity {name} {flag}" for flag in flags)
    yield from pages()


def test_every_public_name_flag_and_page_is_on_record_and_still_there():
    assert sorted(surface()) == (CHECKOUT / "tests" / "public.txt").read_text().splitlines()


@pytest.mark.parametrize("page", pages())
def test_a_notebook_uses_only_public_names_since_users_keep_their_copies(page):
    cells = json.loads((notebooks() / page).read_text("utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    imports = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.ImportFrom)]
    used = {f"{node.module}.{name.name}" for node in imports for name in node.names}
    assert {name for name in used if name.startswith("humorcity")} <= set(surface())


def test_the_examples_in_docstrings():
    tried = 0
    for package in (humorcity, humorcity_widgets):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not found.name.endswith("__main__"):
                results = doctest.testmod(importlib.import_module(found.name))
                assert results.failed == 0, found.name
                tried += results.attempted
    assert tried > 10
