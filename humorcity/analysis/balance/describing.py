"""Says what a variant is, in the words of the settings."""

from collections.abc import Iterator, Mapping
from typing import Any

from humorcity.bots.own import name_of
from humorcity.drawing.tables import brief
from humorcity.games import AnyScenario

_ONE_BY_ONE = ("rulings", "house-rules")
_NO_PART_OF_PLAY = ("format", "title", "question", "expect")


def typed(value: Any) -> str:
    """As it would be given on the command line."""
    if isinstance(value, Mapping):
        return " ".join(f"{key} {typed(part)}" for key, part in value.items())
    if isinstance(value, list | tuple):
        return ",".join(map(typed, value))
    if callable(value):
        return name_of(value)
    return str(value).lower() if isinstance(value, bool) else str(value).strip()


def in_words(changes: Mapping[str, Any]) -> list[str]:
    return [f"{name}={typed(value)}" for name, value in changes.items()]


def differences(a: AnyScenario, b: AnyScenario) -> Iterator[str]:
    """What B has that A hasn't."""
    ours, theirs = a.to_dict(), b.to_dict()
    for key in {**ours, **theirs}:
        before, after = ours.get(key), theirs.get(key)
        if before == after or key in _NO_PART_OF_PLAY:
            continue
        if key in _ONE_BY_ONE:
            before, after = _flat(before or {}), _flat(after or {})
            yield from in_words({k: v for k, v in after.items() if before.get(k) != v})
            yield from (f"the usual {name}" for name in before if name not in after)
        elif name := after.get("name") if isinstance(after, dict) else key == "board" and after:
            yield f"another {key}, '{brief(name)}'"
        else:
            yield f"other {key}" if key.endswith("s") else f"another {key}"


def _flat(rules: dict[str, Any]) -> dict[str, Any]:
    return {**{name: v for name, v in rules.items() if name != "tables"}, **rules.get("tables", {})}
