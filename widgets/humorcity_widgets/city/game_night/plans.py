"""What the host has chosen, which the tab remembers over a reload or a visit to another page."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from humorcity.city.rules.turn import MOST_PLAYERS
from humorcity.paper.kit import LARGEST_SQUARE, SMALLEST_SQUARE
from humorcity.paper.sheets import PAPERS, USUAL_PAPER

REMEMBERED_AS = "game-night"
Way = Literal["paper", "box", "screen"]


@dataclass
class Plans:
    """None stands for whatever is usual for the game that is chosen."""

    way: Way = "paper"
    quick: bool | None = None
    typed_names: str = ""
    order: Annotated[list[str], Field(max_length=MOST_PLAYERS)] = field(default_factory=list)
    parts: dict[str, bool] = field(default_factory=dict)  # those ticked or unticked by hand
    paper: Annotated[str, Field(pattern=f"^({'|'.join(PAPERS)})$")] = USUAL_PAPER
    square: Annotated[int, Field(ge=SMALLEST_SQUARE, le=LARGEST_SQUARE)] | None = None


_PLANS = TypeAdapter(Plans)


def to_text(plans: Plans) -> str:
    return _PLANS.dump_json(plans).decode()


def from_text(text: str | None) -> Plans:
    """Nothing here is worth more than a few taps, so what can't be read starts afresh."""
    try:
        return _PLANS.validate_json(text or "{}")
    except ValidationError:
        return Plans()
