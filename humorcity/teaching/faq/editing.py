"""Adding, changing and removing a FAQ's entries. Each gives a new edition."""

import re
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from humorcity.city.house import HouseRules
from humorcity.city.house_catalogue import NUMBERS, TABLES, as_setting, faces_of
from humorcity.city.position import Position
from humorcity.core.errors import IllegalMove, InvalidInput
from humorcity.files.city import decks
from humorcity.files.city.writing import feature_lines
from humorcity.files.composer import keyword
from humorcity.files.expectations import expectation_of
from humorcity.files.limits import MAX_ENCLOSED, MAX_FAQ_ANSWER, MAX_WORDING
from humorcity.files.saving import file_name
from humorcity.files.text import refusal
from humorcity.files.writing import Line, Row, to_yaml, without_blanks
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition, Enclosed
from humorcity.games.edition_files import enclose, keys_of
from humorcity.games.settings import changed_settings, with_settings
from humorcity.teaching.faq import Key

Data = dict[str, Any]
_OF_AN_EDITION = ("edition", "board", "deck", "features", "rulings", "house-rules")


def entry_data(edition: Edition, scenario: Scenario, question: str, answer: str) -> Data:
    """The keys of an entry that expects what happens now.

    It holds only what differs from the edition, so that it follows the edition's later changes.
    """
    _check_words(question, answer)
    scenario = replace(
        scenario,
        question=question.strip(),
        answer=answer.strip(),
        position=_with_cash_stated(scenario.position, scenario.house),
        expect=_expectation(scenario),
    )
    scenario = _nearest_to(edition, scenario)
    whole = {key: value for key, value in scenario._data().items() if key not in _OF_AN_EDITION}
    heading = {key: whole.pop(key) for key in ("format", "title", "question", "answer")}
    return heading | _differences(scenario, edition) | whole


def as_far_as_it_plays(scenario: Scenario) -> Scenario:
    """For mending an entry: without the moves from the first that the rules now forbid."""
    try:
        game = scenario.opening()
    except InvalidInput:  # the builder marks an illegal position, and keeps its moves
        return scenario
    for number, move in enumerate(scenario.moves):
        try:
            game.apply(move)
        except IllegalMove:
            return replace(scenario, moves=scenario.moves[:number], expect={})
    return scenario


def _check_words(question: str, answer: str) -> None:
    for name, words, most in (
        ("question", question, MAX_WORDING),
        ("answer", answer, MAX_FAQ_ANSWER),
    ):
        if not (length := len(words.strip())):
            raise refusal(f"Type the {name}. A FAQ entry needs a question and an answer.", None)
        if length > most:
            raise refusal(f"The {name} has {length:,} characters, and the limit is {most:,}.", None)


def with_entry(edition: Edition, data: Data, instead_of: Key | None = None) -> Edition:
    """In a file of its own, unless it takes the place of an entry that is still there."""
    if instead_of and file_called(edition, instead_of.name):
        return _with_document(edition, instead_of, data)
    text = to_yaml(data)
    if any(file.text == text for file in edition.faq):
        return edition
    if len(edition.faq) >= MAX_ENCLOSED:
        raise refusal(f"A FAQ holds at most {MAX_ENCLOSED} files. Remove an entry first.", None)
    return with_file(edition, enclose(text, _next_name(edition, data["question"])))


def without_entry(edition: Edition, key: Key) -> Edition:
    return _with_document(edition, key, None)


def with_file(edition: Edition, file: Enclosed) -> Edition:
    """In place of any of that name. They are kept by name, which is how a folder gives them."""
    files = {it.name: it for it in (*edition.faq, file)}
    return replace(edition, faq=tuple(files[name] for name in sorted(files)))


def without_file(edition: Edition, name: str) -> Edition:
    return replace(edition, faq=tuple(file for file in edition.faq if file.name != name))


def file_called(edition: Edition, name: str) -> Enclosed | None:
    return next((file for file in edition.faq if file.name == name), None)


def _with_document(edition: Edition, key: Key, data: Data | None) -> Edition:
    file = file_called(edition, key.name)
    held = [document.data for document in file.documents] if file else []
    held[key.number : key.number + 1] = [data] if data else []
    if not held:
        return without_file(edition, key.name)
    return with_file(edition, enclose("---\n".join(map(to_yaml, held)), key.name))


def _next_name(edition: Edition, question: str) -> str:
    """Numbered, so that a folder keeps them in the order that they were added."""
    taken = {int(it[0]) for file in edition.faq if (it := re.match(r"\d+(?=-)", file.name))}
    return f"{max(taken, default=0) + 1:03}-{file_name(question, '.yaml')}"


def _nearest_to(edition: Edition, scenario: Scenario) -> Scenario:
    """With the edition's cards and each of its rules, wherever just the same then happens."""
    happened = scenario.game().report()

    def or_else(nearer: Edition) -> Scenario:
        with suppress(InvalidInput):
            if (changed := scenario.with_edition(nearer)).game().report() == happened:
                return changed
        return scenario

    for setting in changed_settings(edition, scenario.edition).items():
        scenario = or_else(with_settings(scenario.edition, [setting]))
    return or_else(replace(scenario.edition, deck=edition.deck))


def _expectation(scenario: Scenario) -> Data:
    """Cruisers that all stay in their bays are left out, so that a board may gain a speed trap."""
    expect = expectation_of(scenario.game().report())
    if all(cruiser["place"] == "bay" for cruiser in expect["cruisers"]):
        del expect["cruisers"]
    return expect | {"players": {name: Line(car) for name, car in expect["players"].items()}}


def _with_cash_stated(position: Position, house: HouseRules) -> Position:
    """A car in mid-game has the cash that was shown, whatever the starting cash later becomes."""
    if position.new_game:
        return position
    players = (
        replace(player, cash=position.cash_of(seat, house))
        for seat, player in enumerate(position.players)
    )
    return replace(position, players=tuple(players))


def _differences(scenario: Scenario, edition: Edition) -> Data:
    own, table = scenario.edition.as_in_a_link(), edition.as_in_a_link()
    seats = len(scenario.position.players)
    written, shared = keys_of(own), len(table.features)
    same_board = own.plan == table.plan and own.features[:shared] == table.features
    rulings = {
        keyword(name): value
        for name, value in asdict(own.rulings).items()
        if value != getattr(table.rulings, name)
    }
    return without_blanks(
        {
            "board": not same_board and written["board"],
            "deck": own.deck != table.deck and written.get("deck", decks.BUNDLED[0]),
            "features": feature_lines(own.features[shared if same_board else 0 :]),
            "rulings": rulings,
            "house-rules": _house_differences(own.house.listing(seats), table.house.listing(seats)),
        }
    )


def _house_differences(own: HouseRules, table: HouseRules) -> Data:
    """A printed value is written out too, where the table has changed it."""
    numbers: Data = {
        key: values[0] if len(values) == 1 else Row(values)
        for key, number in NUMBERS.items()
        if (values := number.values(own)) != number.values(table)
    }
    tables = {
        name: as_setting(name, faces)
        for name in TABLES
        if (faces := faces_of(own, name)) != faces_of(table, name)
    }
    return numbers | without_blanks({"tables": tables})
