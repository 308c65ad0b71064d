"""Adding a backup to what a browser keeps. Nothing that is there is lost."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from humorcity.teaching.city import exam
from humorcity.teaching.progress import Progress, storage_key
from humorcity_widgets.city import heard
from humorcity_widgets.storage import work

Entries = Mapping[str, str]

# A saved game, a piece of work or an experiment: its family, its number, and any part of it.
_NUMBERED = re.compile(r"(\w+\.game\.|work\.(?!last\.)\w+\.|lab\.)([^.]+)(\..+)?")
_FROM_A_BACKUP = " (from a backup)"
_NOUNS = {"work": "piece of work", "lab": "experiment"}


class Merged(NamedTuple):
    writes: dict[str, str]
    added: Counter[str]  # by noun
    beside: int = 0  # how many of those differ from one of the same name


def contents(entries: Entries) -> Counter[str]:
    return merged({}, entries).added


def merged(mine: Entries, theirs: Entries) -> Merged:
    """Merging the same again writes nothing. Of a setting that both have, this browser's stays."""
    mine, theirs = _upgraded(mine), _upgraded(theirs)
    writes = {
        key: text
        for key in theirs
        if not _NUMBERED.fullmatch(key) and (text := _joined(key, mine, theirs)) != mine.get(key)
        if text is not None
    }
    if (best := exam.best_pass(theirs)) and mine:
        own = exam.best_pass(mine)
        writes |= {exam.PASS_KEY: best.to_text()} if own is None or best.score > own.score else {}
    lessons = sum(key.startswith(storage_key("")) for key in writes)
    added, beside, held = Counter({"lesson": lessons}), 0, _grouped(mine)
    known = {(family, _identity(family, parts)) for (family, _), parts in held.items()}
    incoming = _grouped(theirs)
    for (family, number), parts in incoming.items():
        if (family, _identity(family, parts)) in known:
            continue
        name = number
        if (family, number) in held:
            beside += 1
            name = next(n for n in _after(number) if (family, n) not in held | incoming)
            held[family, name] = parts
        # A game's head comes last, so that it is never there without its parts.
        writes |= {family + name + part: parts[part] for part in sorted(parts, reverse=True)}
        if name != number and (piece := work.piece_in(parts.get("", ""))):
            renamed = piece.model_copy(update={"name": piece.name + _FROM_A_BACKUP})
            writes[family + name] = renamed.model_dump_json()
        added[_NOUNS.get(family.partition(".")[0], "saved game")] += 1
    return Merged(writes, +added, beside)


def _upgraded(entries: Entries) -> dict[str, str]:
    return {
        k: text for k, text in {**entries, **work.upgrades(entries)}.items() if text is not None
    }


def _grouped(entries: Entries) -> dict[tuple[str, str], dict[str, str]]:
    groups: dict[tuple[str, str], dict[str, str]] = {}
    for found in filter(None, map(_NUMBERED.fullmatch, entries)):
        groups.setdefault((found[1], found[2]), {})[found[3] or ""] = entries[found[0]]
    return groups


def _identity(family: str, parts: Entries) -> object:
    """A piece of work is the same whatever it is called, and whenever it was saved."""
    piece = work.piece_in(parts.get("", "")) if family.startswith(work.PREFIX) else None
    return piece.content if piece else frozenset(parts.items())


def _after(number: str) -> Iterator[str]:
    """A game's number is when it began, so the next ones keep its date and its place in a list."""
    if number.isascii() and number.isdecimal() and not number.startswith("0"):
        return map(str, count(int(number[:30]) + 1))
    return map(f"{number}-{{}}".format, count(2))


def _joined(key: str, mine: Entries, theirs: Entries) -> str | None:
    own, other = mine.get(key), theirs[key]
    if own is None:
        # A set-up's deck belongs to that set-up alone.
        whole = key.rpartition(".")[0]
        return None if whole.endswith(".setup") and whole in mine else other
    if own == other:
        return own
    if key.startswith(storage_key("")):
        here = Progress.from_text(own)
        both = Progress.from_text(other).merged(here)
        return (
            own
            if (set(both.solved), both.done) == (set(here.solved), here.done)
            else both.to_text()
        )
    with suppress(ValueError, TypeError, KeyError):  # what can't be read is left as it is
        if key == heard.KEY or key.endswith("errata"):
            return _united(own, other, "jokes" if key == heard.KEY else "rulings")
    return own


def _united(own: str, other: str, field: str) -> str:
    kept, given = json.loads(own), json.loads(other)
    here: Any = kept[field]
    if kept["format"] != given["format"] or not (new := [n for n in given[field] if n not in here]):
        return own
    both = [*new, *here] if isinstance(here, list) else {**given[field], **here}
    return json.dumps({**kept, field: both})
