"""Turns YAML's events into plain data, within the limits.

It refuses text that YAML would silently lose, such as a repeated key or a `#1` read as a comment.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from humorcity.core.errors import InvalidInput, KeyPath, Problem
from humorcity.files import limits
from humorcity.files.text import CONTROL, CONTROL_REASON, refusal

Lines = dict[KeyPath, int]

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SPELLINGS = {"color": "colour", "oneway": "one-way"}
_HASH_COLOUR = re.compile(r" +(#[0-9a-fA-F]{6})[ \t]*(?![^\r\n])")
_HASH_NUMBER = re.compile(r" +(#\d+)")
_AFTER_COMMA = re.compile(r"-?\d[\d.]* ?\$?")


def keyword(word: object) -> str:
    """A key or keyword in the one spelling that the schemas know."""
    return _keyword(str(word))


@lru_cache(maxsize=1024)
def _keyword(word: str) -> str:
    plain = unicodedata.normalize("NFKC", word).strip().lower().removesuffix(".")
    plain = re.sub(r"[\s_\-\u2010-\u2015]+", "-", plain)
    return _SPELLINGS.get(plain, plain)


class Composer:
    def __init__(self, text: str, file: str | None) -> None:
        self.text, self.file = text, file
        self.events = yaml.parse(text, Loader=_LOADER)
        self.values = self.setup_values = 0
        self.anchors: dict[str | None, tuple[Any, int]] = {}
        self.lines: Lines = {}
        self.errors: list[Problem] = []

    def documents(self) -> Iterator[tuple[Any, Lines]]:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        for number, start in enumerate(starts):
            if number == limits.MAX_DOCUMENTS:
                reason = f"This has over {number:,} parts, each after a ---. Split it up."
                raise self._refusal(reason, start)
            self.lines, self.setup_values = {}, 0
            yield self._value(next(self.events), ()), self.lines
        if self.errors:
            raise InvalidInput(self.errors)

    def _refusal(self, reason: str, event: Any) -> InvalidInput:
        return refusal(reason, self.file, event.start_mark.line + 1)

    def _add_error(self, reason: str, event: Any, path: KeyPath) -> None:
        """Reading goes on, so that several errors can be reported together."""
        self.errors.append(Problem(reason, path, None, self.file, event.start_mark.line + 1))
        if len(self.errors) == limits.MAX_PROBLEMS:
            raise InvalidInput(self.errors)

    def _value(self, event: Any, path: KeyPath) -> Any:
        before = self.values
        self.lines.setdefault(path, event.start_mark.line + 1)
        if len(path) > limits.MAX_DEPTH:
            raise self._refusal(f"This is nested more than {limits.MAX_DEPTH} deep.", event)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                reason = f"*{event.anchor} refers to nothing. If it is text, put it in quotes."
                raise self._refusal(reason, event)
            value, size = self.anchors[event.anchor]
            self._count(size, event, path)
            return value
        if event.tag:
            raise self._refusal("Tags aren't used here. Put text with a ! in quotes.", event)
        self._count(1, event, path)
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*path, n)) for n, item in enumerate(self._members())]
        else:
            value = self._mapping(path, in_braces=bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before)
        return value

    def _scalar(self, event: Any, path: KeyPath) -> str | None:
        text = self._text(event, path)
        if event.style:
            return text
        if not text and (colour := _HASH_COLOUR.match(self.text, event.end_mark.index)):
            return colour[1]
        may_be_prose = path[:1] != ("moves",) and not text.isdigit()
        if may_be_prose and (number := _HASH_NUMBER.match(self.text, event.end_mark.index)):
            fix = "Put the whole text in quotes, or a space after the # of a comment."
            self._add_error(
                f"From '{number[1][:20]}' on, this would be a comment. {fix}", event, path
            )
        return None if text in ("", "~", "null") else text

    def _text(self, event: Any, path: KeyPath) -> str:
        text: str = event.value
        if len(text) > limits.MAX_TEXT:
            reason = f"This text is over {limits.MAX_TEXT:,} characters long. Shorten it."
            raise self._refusal(reason, event)
        if size := len(text) // limits.CHARACTERS_TO_A_VALUE:
            self._count(size, event, path)
        if event.style != '"':
            return text
        if CONTROL.search(text):  # escapes can spell what the file itself may not hold
            raise self._refusal(CONTROL_REASON, event)
        return unicodedata.normalize("NFC", text)

    def _count(self, values: int, event: Any, path: KeyPath) -> None:
        self.values += values
        self.setup_values += 0 if path[:1] == ("moves",) else values
        if self.values > limits.MAX_VALUES:
            held = f"{limits.MAX_VALUES:,} values"
        elif self.setup_values > limits.MAX_SETUP_VALUES:
            held = f"{limits.MAX_SETUP_VALUES:,} values besides its moves"
        else:
            return
        raise self._refusal(f"This holds over {held}, counting aliases in full.", event)

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, path: KeyPath, *, in_braces: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        seen: dict[str, tuple[str, int]] = {}
        for key in self._members():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal("A key must be plain text.", key)
            name, value = self._text(key, path), next(self.events)
            if in_braces and self._has_no_colon(key, value):
                self._stray(name, key, mapping, path)
                continue
            here = (*path, keyword(name))
            # Players' names are keys too, and Ann and ANN may be two of them.
            spelling = name if path[-1:] == ("players",) else keyword(name)
            if spelling in seen:
                self._add_error(_repeated(name, *seen[spelling], top=not path), key, here)
            self.lines[here] = _line_of(key)
            seen[spelling] = name, self.lines[here]
            mapping[name] = self._value(value, here)
        if not path:
            mapping.pop("$schema", None)  # how a JSON file tells an editor what it is
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping

    def _has_no_colon(self, key: Any, value: Any) -> bool:
        return ":" not in self.text[key.end_mark.index : value.start_mark.index]

    def _stray(self, text: str, key: Any, mapping: dict[str, Any], path: KeyPath) -> None:
        """Between braces a comma ends a value, so `cash: $1,000` comes as `$1` and then `000`."""
        last, start = next(reversed(mapping), ""), key.start_mark.index
        in_a_number = re.fullmatch(r"\d,", self.text[max(0, start - 2) : start])
        if in_a_number and _AFTER_COMMA.fullmatch(text) and isinstance(mapping.get(last), str):
            mapping[last] = f"{mapping[last]},{text}"[: limits.MAX_TEXT]
            return
        fix = "Write it as 'key: value', or put quotes round text that has a comma in it."
        if ":" in text:
            fix = "Put a space after the colon."
        self._add_error(f"'{text[:60]}' has no value. {fix}", key, path)


def _line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _repeated(name: str, earlier: str, line: int, *, top: bool) -> str:
    spelt = "" if earlier == name else f", as '{earlier}'"
    fix = "Keep one, or put --- between two scenarios." if top else "Keep one."
    return f"'{name}' was already given on line {line}{spelt}. {fix}"
