"""Users' words in a Markdown file."""

import re
from html import escape

_MARKUP = re.compile(r"[\\`*_\[\]#|~$]|^[-+=]|(?<=\d)[.)](?= |$)")


def as_text(words: str) -> str:
    """On one line, with nothing left that Markdown would take for markup."""
    return escape(_MARKUP.sub(r"\\\g<0>", " ".join(words.split())), quote=False)


def fenced(code: str, language: str) -> str:
    """The fence is longer than any run of backticks inside it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{code}{fence}"
