"""A real joke for a lesson, with punch lines to choose from."""

from typing import NamedTuple

from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import Joke

DECOYS = 2


class Quiz(NamedTuple):
    joke: Joke
    answers: dict[str, str]  # each punch line, with the move that it makes


def quiz(joke_id: str) -> Quiz | None:
    """The wrong punch lines are those of other jokes in its pile."""
    deck = bundled_jokes()
    if (joke := deck.find(joke_id)) is None:
        return None
    decoys = [other for other in deck.jokes_for(joke.pile) if other != joke][:DECOYS]
    answers = {decoy.punch_line: "wrong" for decoy in decoys} | {joke.punch_line: "exact"}
    return Quiz(joke, dict(sorted(answers.items())))
