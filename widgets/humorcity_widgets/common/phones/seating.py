"""Who is at a table, and all else that the host's tab remembers of it over a reload.

It is kept in the tab's `sessionStorage`. A tab that closes leaves it in `localStorage` for a while:
see static/phones.js. No download, backup or link holds it.
"""

import os
from collections.abc import Collection

from pydantic import BaseModel, ConfigDict, Field

from humorcity.files.text import refusal


class Place(BaseModel):
    """What one guest has chosen."""

    model_config = ConfigDict(defer_build=True)

    seat: str | None = None
    watches: bool = False
    board: bool = False
    more: bool = False


class Seating(BaseModel):
    model_config = ConfigDict(defer_build=True)

    secret: str = Field(default_factory=lambda: os.urandom(20).hex())  # the host's, at the relay
    places: dict[str, Place] = {}  # by the id that the relay gives each guest
    revision: int = 0  # the latest that guests were asked
    position: str = ""  # which game that was, and how far on

    @property
    def holders(self) -> dict[str, str]:
        """The guests' ids, by their seats."""
        return {place.seat: guest for guest, place in self.places.items() if place.seat is not None}

    def seat(self, place: Place, name: str) -> None:
        if name in self.holders:
            raise refusal(f"Somebody else has just taken {name}'s seat.", None)
        place.seat, place.watches = name, False

    def keep_only(self, names: Collection[str]) -> None:
        """Free every other seat."""
        for place in self.places.values():
            place.seat = place.seat if place.seat in names else None
