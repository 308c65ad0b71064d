"""A board that is still being drawn. Its file can be read and written though it breaks a rule."""

from pathlib import Path

from humorcity.city.board_checks import road_problems
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.plan import Plan
from humorcity.files import writing
from humorcity.files.city import boards
from humorcity.files.city.writing import board_data
from humorcity.files.document import only_document
from humorcity.files.kinds import kind_of
from humorcity.files.schema import FORMAT
from humorcity.games.city import Scenario


def plan_from_text(text: str, name: str | None, folder: Path | None = None) -> Plan:
    """The board in a board file or a scenario. Without a `folder`, no other file is opened."""
    return plan_and_house(text, name, folder)[0]


def plan_and_house(
    text: str, name: str | None, folder: Path | None = None
) -> tuple[Plan, HouseRules]:
    document = only_document(text, name, "board")
    if kind_of(document, "board") == "scenario":
        scenario = Scenario.read(document, folder)
        return scenario.board.plan, scenario.edition.house
    plan = boards.read_plan(document, folder)
    if plan.roads and (problems := road_problems(plan)):  # these can't even be drawn
        raise document.refuse(problems)
    return plan, USUAL


def plan_to_yaml(plan: Plan) -> str:
    data = {"format": FORMAT, **board_data(plan)}
    data.setdefault("roads", [])
    return writing.to_yaml(data)
