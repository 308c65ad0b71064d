"""A board that is still being drawn. Its file can be read and written though it breaks a rule."""

from dataclasses import replace
from pathlib import Path

from humorcity.city.board_checks import road_problems
from humorcity.city.plan import Plan
from humorcity.core.errors import InvalidInput
from humorcity.files import writing
from humorcity.files.city import boards
from humorcity.files.city.pictures import picture_data
from humorcity.files.city.writing import board_data
from humorcity.files.document import Document, only_document
from humorcity.files.kinds import kind_of
from humorcity.files.mappings import updated
from humorcity.files.schema import FORMAT
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition, our_edition
from humorcity.games.edition_files import read_edition

_OF_AN_EDITION = ("board", "deck", "rulings", "house-rules", "title")


def plan_from_text(text: str, name: str | None, folder: Path | None = None) -> Plan:
    """The board in a board file or a scenario. Without a `folder`, no other file is opened."""
    return edition_to_draw(only_document(text, name, "board"), our_edition(), folder).plan


def edition_to_draw(document: Document, rules: Edition, folder: Path | None = None) -> Edition:
    """That of a scenario or an edition's file. A board file brings no rules, and gets `rules`."""
    if not _has_rules(document):
        return with_plan(rules, _drawable(document, folder))
    try:
        edition = _edition_in(document, folder)
    except InvalidInput:
        if not isinstance(board := document.get("board"), dict) or document.has("features"):
            raise
        plan = _drawable(document.part("board", board), folder)
        rest = replace(document, data=updated(document.data, {"board": None}))
        return with_plan(_edition_in(rest, folder), plan)
    return with_plan(edition, edition.board.plan)


def with_plan(edition: Edition, plan: Plan) -> Edition:
    """The features that the edition added to its old board go with that board."""
    return replace(edition, plan=plan, features=())


def _has_rules(document: Document) -> bool:
    kind = kind_of(document, "unknown")
    return kind == "scenario" or (kind == "unknown" and any(map(document.has, _OF_AN_EDITION)))


def _edition_in(document: Document, folder: Path | None) -> Edition:
    if document.has("players"):
        return Scenario.read(document, folder).edition
    return read_edition(document, folder)


def _drawable(board: Document, folder: Path | None) -> Plan:
    plan = boards.read_plan(board, folder)
    if plan.roads and (problems := road_problems(plan)):
        raise board.refuse(problems)
    return plan


def plan_to_yaml(plan: Plan, *, with_image: bool = True) -> str:
    """A file that needs no other. Without the image, it ends where that would begin."""
    return writing.to_yaml({"format": FORMAT, **_whole(plan, with_image=with_image)})


def scenario_with_picture(scenario: Scenario) -> str:
    """Its file, with the picture of its board written in."""
    if (plan := scenario.edition.plan).picture is None and plan.roads:
        return scenario.to_yaml()
    return writing.to_yaml({**scenario.to_dict(), "board": _whole(plan)})


def _whole(plan: Plan, *, with_image: bool = True) -> dict[str, object]:
    data = board_data(plan)
    data.setdefault("roads", [])
    if plan.picture:
        data["picture"] = picture_data(plan.picture)
        if not with_image:
            del data["picture"]["base64"]
    return data
