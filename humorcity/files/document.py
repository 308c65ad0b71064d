"""YAML as lists, mappings and text, remembering the line that each value came from.

Every scalar stays text until a schema says what it should be. That is how a player
can be called `No` or `007`.
"""

import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import yaml

from humorcity.core.errors import InvalidInput, KeyPath, Problem
from humorcity.files.composer import Composer, keyword
from humorcity.files.text import (
    CONTROL,
    CONTROL_REASON,
    check_size,
    refusal,
    the_first_of,
    unwrapped,
)

# JSON escapes an emoji as two halves, which YAML doesn't know. `\\` is matched to pass over it.
_JSON_PAIR = re.compile(r"\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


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
        return the_first_of(map(self.locate, problems))

    def part(self, key: str, data: Any) -> "Document":
        lines = {path[1:]: line for path, line in self.lines.items() if path[:1] == (key,)}
        return Document(data, self.file, lines)


def parse(text: str, file: str | None = None) -> list[Document]:
    """The documents in a YAML text, leaving out empty ones."""
    check_size(len(text), file)
    text = unicodedata.normalize("NFC", unwrapped(text)).replace("\xa0", " ")
    if text.lstrip().startswith(("{", "[", "//")):
        text = _json_as_yaml(text)
    if stray := CONTROL.search(text):
        raise refusal(CONTROL_REASON, file, text.count("\n", 0, stray.start()) + 1)
    try:
        found = list(Composer(text, file).documents())
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except UnicodeError:  # from a tag with a % in it
        raise refusal("Tags aren't used here. Put text with a ! in quotes.", file) from None
    return [Document(data, file, lines) for data, lines in found if data is not None]


def _json_as_yaml(text: str) -> str:
    def joined(found: re.Match[str]) -> str:
        return found[0] if found[0] == "\\\\" else str(json.loads(f'"{found[0]}"'))

    return re.sub(r"(?m)^[ \t]*//", "# ", _JSON_PAIR.sub(joined, text))


def only_document(text: str, file: str | None, holding: str) -> Document:
    documents = parse(text, file)
    if not documents:
        raise refusal(f"This is empty: there is no {holding} in it.", file)
    if len(documents) > 1:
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
