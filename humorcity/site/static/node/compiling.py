"""Turns an archive of sources into one of .pyc files. Only Pyodide's own Python can do that."""

import ast
import marshal
import warnings
from functools import cache
from importlib.util import MAGIC_NUMBER
from types import CodeType
from zipfile import ZipFile

_NO_SOURCE = MAGIC_NUMBER + bytes(12)
_WITHOUT_DOCSTRINGS = 2
_IGNORE_ANNOTATIONS = {"property", "cached_property", "classmethod", "staticmethod", "overload"}


def compile_archive(sources: str, compiled: str) -> None:
    warnings.simplefilter("ignore", SyntaxWarning)
    with ZipFile(sources) as source, ZipFile(compiled, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith(".py"):
                code = compile(_lightened(content), name, "exec", optimize=_WITHOUT_DOCSTRINGS)
                code = code if name.startswith("humorcity") else _with_less_for_tracebacks(code)
                target.writestr(f"{name}c", _NO_SOURCE + marshal.dumps(code))
            else:
                target.writestr(name, content)


def _lightened(source: bytes) -> ast.Module:
    """A function's annotations are a second function in memory. Only a decorator reads them."""
    module = ast.parse(source)
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    for node in [*module.body, *(member for one in classes for member in one.body)]:
        if isinstance(node, ast.FunctionDef) and all(
            ast.unparse(decorator).rpartition(".")[2] in _IGNORE_ANNOTATIONS
            for decorator in node.decorator_list
        ):
            node.returns, given = None, node.args
            for argument in (*given.posonlyargs, *given.args, *given.kwonlyargs):
                argument.annotation = None
    return module


def _with_less_for_tracebacks(code: CodeType) -> CodeType:
    """A library's function is then known only by its own name and its first line."""
    inner = (_with_less_for_tracebacks(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    lines = _all_on_the_first_line(len(code.co_code) // 2)
    return code.replace(co_consts=tuple(inner), co_qualname=code.co_name, co_linetable=lines)


@cache
def _all_on_the_first_line(instructions: int) -> bytes:
    """A line table. The bytes 0xE8 + n and 0 mean: n + 1 instructions, 0 lines further on."""
    runs = (min(8, left) for left in range(instructions, 0, -8))
    return b"".join(bytes([0xE8 + run - 1, 0]) for run in runs)
