"""Adding a backup to what a browser keeps. Nothing that is there is lost."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from humorcity.games import SPECS
from humorcity.teaching.city import exam
from humorcity.teaching.progress import Progress, storage_key
from humorcity_widgets.city import heard
from humorcity_widgets.storage import old_rulings, our_table, work

Entries = Mapping[str, str]

# A saved game, a piece of work or an experiment: its family, its number, and any part of it.
_NUMBERED = re.compile(r"(\w+\.game\.|work\.(?!last\.)\w+\.|lab\.)([^.]+)(\..+)?")
_FROM_A_BACKUP = " (from a backup)"
_NOUNS = {"work": "piece of work", "lab": "experiment"}
_SPEC_BY_RULINGS_KEY = {old_rulings.storage_key(spec): spec for spec in SPECS.values()}
_PROGRESS, _SITTING = TypeAdapter(Progress), TypeAdapter(exam.Sitting)


class Merged(NamedTuple):
    writes: dict[str, str]
    added: Counter[str]  # by noun
    beside: int  # how many of those differ from one of the same name
    unreadable: list[str]  # what was left out, in words


def contents(entries: Entries) -> Counter[str]:
    return merged({}, entries).added


def merged(mine: Entries, theirs: Entries) -> Merged:
    """Merging the same again writes nothing. Of a setting that both have, this browser's stays."""
    mine, theirs = _upgraded(mine), _upgraded(theirs)
    unreadable = {key: what for key in theirs if (what := _unreadable(key, theirs[key]))}
    theirs = {key: text for key, text in theirs.items() if key not in unreadable}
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
    if our_table.KEY in writes:
        added["table set aside" if our_table.KEY in mine else "table"] += 1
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
    return Merged(writes, +added, beside, sorted(set(unreadable.values())))


def _unreadable(key: str, text: str) -> str | None:
    """Names the entry if it is of a kind that gets merged, and would spoil what it joins."""
    if key == heard.KEY and heard.ids_in(text) is None:
        return "the list of jokes heard"
    if key == our_table.KEY and our_table.editions_in(text) is None:
        return "Our table"
    if (spec := _SPEC_BY_RULINGS_KEY.get(key)) and old_rulings.choices_in(text, spec) is None:
        return f"the rulings chosen for {spec.title}"
    if key.startswith(storage_key("")) and not _is_valid(_PROGRESS, text):
        return "a lesson's progress"
    is_test = key in (exam.STORAGE_KEY, exam.PASS_KEY)
    return "a driving test" if is_test and not _is_valid(_SITTING, text) else None


def _is_valid(kind: TypeAdapter[Progress] | TypeAdapter[exam.Sitting], text: str) -> bool:
    try:
        kind.validate_json(text, strict=True)
    except ValidationError:
        return False
    return True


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
        here, there = Progress.from_text(own), Progress.from_text(other)
        return there.merged(here).to_text() if there.adds_to(here) else own
    if key == our_table.KEY:
        return our_table.joined(own, other)
    if key == heard.KEY:
        ids = heard.ids_in(own) or []
        known = set(ids)
        new = [joke for joke in heard.ids_in(other) or [] if joke not in known]
        return heard.as_text([*new, *ids]) if new else own
    if spec := _SPEC_BY_RULINGS_KEY.get(key):
        chosen, given = old_rulings.choices_in(own, spec), old_rulings.choices_in(other, spec)
        # This browser's may be from a newer version, and are then left for it.
        if chosen is not None and given and given.keys() - chosen.keys():
            return old_rulings.as_text(given | chosen)
    return own
