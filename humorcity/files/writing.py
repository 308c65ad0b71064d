"""YAML that a person would have written: defaults are left out."""

from dataclasses import MISSING, fields
from math import inf
from typing import Any

import yaml

from humorcity.files.composer import keyword
from humorcity.files.text import CONTROL

_WIDTH = 96


class Line(dict[str, Any]):
    """A mapping written on one line."""


class Row(list[Any]):
    """A list written along the line, even if it holds mappings."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


# The reader would refuse these, and one pasted into a name mustn't cost somebody their game.
_Dumper.add_representer(str, lambda dumper, text: dumper.represent_str(CONTROL.sub("", text)))
_Dumper.add_representer(
    Line, lambda dumper, line: dumper.represent_mapping("tag:yaml.org,2002:map", line, True)
)
_Dumper.add_representer(
    Row, lambda dumper, row: dumper.represent_sequence("tag:yaml.org,2002:seq", row, True)
)


def line_of(record: Any, always: tuple[str, ...] = ()) -> Line:
    return Line(
        (field.name, getattr(record, field.name))
        for field in fields(record)
        if field.default is MISSING
        or field.name in always
        or getattr(record, field.name) != field.default
    )


def changed_fields(record: Any) -> dict[str, Any]:
    """Those that aren't at their defaults, by their keys in a file."""
    return {keyword(name): value for name, value in line_of(record).items()}


def without_blanks(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value}


def to_yaml(data: dict[str, Any]) -> str:
    if not (moves := data.get("moves")):
        return _dump(data)
    return _dump({**data, "moves": Row()}).replace("\nmoves: []\n", f"\n{_moves_text(moves)}\n")


def _dump(data: object, width: float = _WIDTH) -> str:
    return yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=width,
    )


def _moves_text(moves: list[Any]) -> str:
    """PyYAML takes seconds over a long game, so it is given each distinct move only once."""
    texts: dict[str, str] = {}
    lines, line = [], "moves: ["
    for move in moves:
        if len(line) > _WIDTH + 1:
            lines.append(line.rstrip())
            line = "  "
        line += texts.get(key := repr(move)) or texts.setdefault(key, _in_a_row(move))
    return "\n".join([*lines, line.removesuffix(", ") + "]"])


def _in_a_row(value: object) -> str:
    return _dump(Row([value]), width=inf)[1:-2] + ", "
