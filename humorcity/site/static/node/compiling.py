"""Turns an archive of sources into one of .pyc files. Only Pyodide's own Python can do that."""

import ast
import marshal
import warnings
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

_NO_SOURCE = MAGIC_NUMBER + bytes(12)
_WITHOUT_DOCSTRINGS = 2


def compile_archive(sources: str, compiled: str) -> None:
    warnings.simplefilter("ignore", SyntaxWarning)
    with ZipFile(sources) as source, ZipFile(compiled, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith(".py"):
                code = compile(_lightened(content), name, "exec", optimize=_WITHOUT_DOCSTRINGS)
                target.writestr(f"{name}c", _NO_SOURCE + marshal.dumps(code))
            else:
                target.writestr(name, content)


def _lightened(source: bytes) -> ast.Module:
    """A function's annotations are a second function in memory. Only a decorator reads them."""
    module = ast.parse(source)
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    for node in [*module.body, *(member for one in classes for member in one.body)]:
        if isinstance(node, ast.FunctionDef) and not node.decorator_list:
            node.returns, given = None, node.args
            for argument in (*given.posonlyargs, *given.args, *given.kwonlyargs):
                argument.annotation = None
    return module
