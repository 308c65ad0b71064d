"""YAML as lists, mappings and text, remembering the line that each value came from.

Every scalar stays text until a schema says what it should be. That is how a player
can be called `No` or `007`.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from humorcity.core.errors import InvalidInput, KeyPath, Problem
from humorcity.files.text import check_size, refusal

MAX_DEPTH = 20
MAX_VALUES = 500_000  # after aliases have been expanded

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SPELLINGS = {"color": "colour", "oneway": "one-way"}


def keyword(word: object) -> str:
    """A key or keyword in the one spelling that the schemas know."""
    plain = unicodedata.normalize("NFKC", str(word)).strip().lower().removesuffix(".")
    plain = re.sub(r"[\s_\-\u2010-\u2015]+", "-", plain)
    return _SPELLINGS.get(plain, plain)


@dataclass(frozen=True)
class Document:
    data: Any
    file: str | None = None
    lines: dict[KeyPath, int] = field(default_factory=dict, repr=False)

    def has(self, key: str) -> bool:
        return isinstance(self.data, dict) and key in map(keyword, self.data)

    def get(self, key: str) -> Any:
        items = self.data.items() if isinstance(self.data, dict) else ()
        return next((value for name, value in items if keyword(name) == key), None)

    def locate(self, problem: Problem) -> Problem:
        path = tuple(key if isinstance(key, int) else keyword(key) for key in problem.path)
        while path and path not in self.lines:
            path = path[:-1]
        return problem._replace(file=self.file, line=self.lines.get(path))

    def refuse(self, problems: Iterable[Problem]) -> InvalidInput:
        return InvalidInput(map(self.locate, problems))

    def part(self, key: str, data: Any) -> "Document":
        lines = {path[1:]: line for path, line in self.lines.items() if path[:1] == (key,)}
        return Document(data, self.file, lines)


def parse(text: str, file: str | None = None) -> list[Document]:
    """The documents in a YAML text, leaving out empty ones."""
    check_size(len(text), file)
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\xa0", " ")
    if text.lstrip().startswith("```"):  # pasted with its Markdown fence
        text = re.sub(r"(?m)^```\w*", "", text)
    try:
        documents = list(_Composer(text.rstrip("\x1a"), file).documents())
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except (yaml.YAMLError, UnicodeError):
        stray = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        line = text.count("\n", 0, stray.start()) + 1 if stray else None
        raise refusal("There is an invisible control character. Delete it.", file, line) from None
    return [document for document in documents if document.data is not None]


def only_document(text: str, file: str | None, holding: str) -> Document:
    documents = parse(text, file)
    if len(documents) != 1:
        raise refusal(f"A {holding} file holds one {holding}, not {len(documents)}.", file)
    return documents[0]


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str | None) -> InvalidInput:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if re.match(r" *\t", "".join(text.splitlines()[line - 1 : line])):
        return refusal("This line is indented with a tab. Use spaces.", file, line)
    hint = "Check the indentation, and put quotes round text that has a colon in it."
    if error.context_mark and any(word in (error.context or "") for word in ("flow", "quoted")):
        line = error.context_mark.line + 1
        hint = "Check the commas, and that each bracket or quote opened here is closed."
    return refusal(f"This isn't valid YAML: {error.problem}. {hint}", file, line)


class _Composer:
    def __init__(self, text: str, file: str | None) -> None:
        self.events = yaml.parse(text, Loader=_LOADER)
        self.file = file
        self.values = 0
        self.anchors: dict[str | None, tuple[Any, int]] = {}
        self.lines: dict[KeyPath, int] = {}
        self.repeats: list[Problem] = []

    def documents(self) -> Iterator[Document]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                self.lines = {}
                yield Document(self._value(next(self.events), ()), self.file, self.lines)
        if self.repeats:
            raise InvalidInput(self.repeats)

    def _value(self, event: Any, path: KeyPath) -> Any:
        line, before = event.start_mark.line + 1, self.values
        self.lines.setdefault(path, line)
        if len(path) > MAX_DEPTH:
            raise refusal(f"This is nested more than {MAX_DEPTH} deep.", self.file, line)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                reason = f"*{event.anchor} refers to nothing. If it is text, put it in quotes."
                raise refusal(reason, self.file, line)
            value, size = self.anchors[event.anchor]
            self._count(size, line)
            return value
        if event.tag:
            raise refusal("Tags aren't used here. Put text with a ! in quotes.", self.file, line)
        self._count(1, line)
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*path, n)) for n, item in enumerate(self._members())]
        else:
            value = self._mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before)
        return value

    def _count(self, values: int, line: int) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            reason = f"This holds over {MAX_VALUES:,} values, counting aliases in full."
            raise refusal(reason, self.file, line)

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._members():
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarEvent):
                raise refusal("A key must be plain text.", self.file, line)
            here = (*path, keyword(key.value))
            if key.value in mapping:
                reason = f"'{key.value}' was already given on line {self.lines[here]}. Keep one" + (
                    "." if path else ", or put --- between two scenarios."
                )
                self.repeats.append(Problem(reason, here, None, self.file, line))
            self.lines[here] = line
            mapping[key.value] = self._value(next(self.events), here)
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping
