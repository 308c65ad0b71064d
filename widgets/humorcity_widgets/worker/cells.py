"""Runs a notebook's cell, and collects what it shows."""

import ast
from contextlib import redirect_stdout
from html import escape
from io import StringIO
from typing import Any

_shown: list[object] = []


class Cell:
    def __init__(self, source: str, page: str) -> None:
        tree = ast.parse(source, page)
        last = tree.body[-1] if tree.body and not source.rstrip().endswith(";") else None
        value: ast.expr = ast.Constant(None, lineno=1, col_offset=0)
        if isinstance(last, ast.Expr):
            value, tree.body = last.value, tree.body[:-1]
        self._statements = compile(tree, page, "exec")
        self._value = compile(ast.Expression(value), page, "eval")

    def run(self, names: dict[str, Any]) -> list[object]:
        _shown.clear()
        with redirect_stdout(StringIO()) as printed:
            exec(self._statements, names)
            display(eval(self._value, names))
        text = printed.getvalue()
        outputs = [Html(f"<pre>{escape(text)}</pre>"), *_shown] if text else _shown[:]
        _shown.clear()
        return outputs


class Html(str):
    def _repr_html_(self) -> str:
        return self


def display(*values: object) -> None:
    _shown.extend(value for value in values if value is not None)


def as_html(value: object) -> str:
    """For an output that is no widget."""
    rich = getattr(value, "_repr_html_", None) or getattr(value, "_repr_svg_", None)
    return rich() if rich else f"<pre>{escape(repr(value))}</pre>"
