"""My work: the positions and boards that a designer keeps, each under a key of its own."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from itertools import count
from time import time, time_ns
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from humorcity.files.city.pictures import base64_lines
from humorcity.files.text import refusal
from humorcity.games import SPECS
from humorcity_widgets.storage.store import Action, Store

PREFIX, PICTURES = "work.", "picture."
BOARD = "board"  # the other kinds of work are the games' names
UNREADABLE = "Work that can't be read"
MOST_LETTERS = 200  # in a name

# Where the first release kept its one piece of each kind.
OLD_KEYS: dict[str, str] = {
    **{name: f"{spec.folder}playground".replace("/", ".") for name, spec in SPECS.items()},
    BOARD: "editor.board",
}
_NOTES_MARK = "\n# "
_TITLE = re.compile(r"^(title|name): (.*)\n?(?: .*\n)*", re.MULTILINE)


class Content(NamedTuple):
    text: str  # a scenario or board file
    notes: str = ""  # JSON, for what such a file has no place for
    picture: str = ""  # in base64, the image of the `picture` that a board's text ends with

    def as_file(self) -> str:
        lines = "".join(f"    - {line}\n" for line in base64_lines(self.picture))
        text = self.text + (lines and f"  base64:\n{lines}")
        return text + "".join(_NOTES_MARK + line for line in self.notes.splitlines())

    @classmethod
    def from_file(cls, file: str) -> "Content":
        text, mark, notes = file.rpartition(_NOTES_MARK + '{"format"')
        return cls(text, mark.removeprefix(_NOTES_MARK) + notes.strip()) if mark else cls(file)


class Piece(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    format: Literal[1] = 1
    name: str
    saved: int = 0  # in seconds since 1970, or 0 if that isn't known
    text: str
    notes: str = ""
    picture_key: str = ""  # a picture is kept apart, so that it isn't written at every change
    picture: str = Field(default="", exclude=True, repr=False)

    @property
    def content(self) -> Content:
        return Content(self.text, self.notes, self.picture)


@lru_cache(maxsize=256)
def piece_in(stored: str) -> Piece | None:
    try:
        return Piece.model_validate_json(stored)
    except ValidationError:
        return None


@lru_cache(maxsize=4)
def _picture_key(picture: str) -> str:
    return picture and PICTURES + sha256(picture.encode()).hexdigest()[:16]


def key_of(kind: str, number: object) -> str:
    return f"{PREFIX}{kind}.{number}"


def kind_of(key: str) -> str:
    return key.split(".")[1]


def upgrades(stored: Mapping[str, str]) -> dict[str, str | None]:
    """The writes that turn what the first release kept into pieces of work.

    A piece is numbered by what it holds, so two tabs that do this at once agree.
    """
    changes: dict[str, str | None] = {}
    for kind, old in OLD_KEYS.items():
        copies = [key for key in stored if key.startswith(f"{old}.unreadable.")]
        found = {key: Content.from_file(stored[key]) for key in copies}
        if old in stored:
            found[old] = Content(stored[old], stored.get(f"{old}.lines", ""))
            changes[f"{old}.lines"] = None
        for was, content in found.items():
            digest = sha256(content.as_file().encode(errors="replace")).hexdigest()
            key, title = key_of(kind, f"0{digest[:12]}"), _TITLE.search(content.text)
            name = title[2].strip("'\" ")[:MOST_LETTERS] if title else "Untitled"
            piece = Piece(name=name, text=content.text, notes=content.notes)
            changes |= {key: stored.get(key) or piece.model_dump_json(), was: None}
            if was == old and _last_key(kind) not in stored:
                changes[_last_key(kind)] = key
    return changes


def _last_key(kind: str) -> str:
    return f"{PREFIX}last.{kind}"


class MyWork:
    """The store must want `WANTED`."""

    WANTED = (PREFIX, PICTURES, *OLD_KEYS.values())

    def __init__(self, store: Store) -> None:
        self.store = store

    def upgrade(self) -> None:
        self.store.write(PREFIX, upgrades(self.store), self.upgrade)

    def names(self, kind: str) -> dict[str, str]:
        """By key, newest first."""
        keys = sorted((key for key in self.store if key.startswith(key_of(kind, ""))), reverse=True)
        return {key: piece.name if (piece := self.find(key)) else UNREADABLE for key in keys}

    def find(self, key: str) -> Piece | None:
        piece = piece_in(self.store.get(key, ""))
        if piece and piece.picture_key.startswith(PICTURES):
            return piece.model_copy(update={"picture": self.store.get(piece.picture_key, "")})
        return piece

    def piece(self, key: str) -> Piece:
        if key not in self.store:
            raise refusal("It was deleted, or it is kept in another browser.", None)
        if (piece := self.find(key)) is None:
            raise refusal("It is damaged, or from a newer humorcity.", None)
        return piece

    def last(self, kind: str) -> str | None:
        """The one that was most recently open."""
        key = self.store.get(_last_key(kind))
        return key if key in self.names(kind) else None

    def note_as_last(self, key: str) -> None:
        self.store.put(_last_key(kind_of(key)), key)

    def new_key(self, kind: str) -> str:
        keys = (key_of(kind, number) for number in count(time_ns() // 1000))
        return next(key for key in keys if key not in self.store)

    def free_name(self, key: str, wanted: str) -> str:
        taken = {name for other, name in self.names(kind_of(key)).items() if other != key}
        names = (f"{wanted} ({n})" if n > 1 else wanted for n in count(1))
        return next(name for name in names if name not in taken)

    def put(self, key: str, name: str, content: Content, if_refused: Action) -> None:
        text, notes, picture = content
        apart = _picture_key(picture)
        piece = Piece(name=name, saved=int(time()), text=text, notes=notes, picture_key=apart)
        entries: dict[str, str | None] = dict.fromkeys(self._own_picture(key))
        entries |= {apart: picture} if picture else {}
        self.store.write(key, {**entries, key: piece.model_dump_json()}, if_refused)

    def _own_picture(self, key: str) -> list[str]:
        """The key of its picture, if it has one that no other piece has."""
        piece = self.find(key)
        if piece is None or not piece.picture:
            return []
        others = (self.store[k] for k in self.store if k.startswith(PREFIX) and k != key)
        return [] if any(piece.picture_key in other for other in others) else [piece.picture_key]

    def rename(self, key: str, name: str) -> None:
        name = self.free_name(key, name)
        self.put(key, name, _retitled(self.piece(key), name), lambda: self.rename(key, name))

    def copy(self, key: str) -> str:
        piece, new = self.piece(key), self.new_key(kind_of(key))
        name = self.free_name(new, f"{piece.name} (copy)")
        self.put(new, name, _retitled(piece, name), lambda: self.copy(key))
        return new

    def remove(self, key: str) -> dict[str, str]:
        """One that another tab has only just changed is left. Returns what `restore` takes."""
        piece = self.find(key)
        held = {piece.picture_key: piece.picture} if piece and piece.picture else {}
        held[key] = self.store.get(key, "")
        self.store.write(key, dict.fromkeys([*self._own_picture(key), key]), lambda: None)
        return held

    def restore(self, key: str, held: Mapping[str, str]) -> None:
        missing = {name: text for name, text in held.items() if name not in self.store}
        self.store.write(key, missing, lambda: self.restore(key, held))


def _retitled(piece: Piece, name: str) -> Content:
    quoted = json.dumps(name, ensure_ascii=False)
    text = _TITLE.sub(lambda line: f"{line[1]}: {quoted}\n", piece.text, count=1)
    return piece.content._replace(text=text)
