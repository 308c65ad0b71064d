"""What the games are called, and which of them a file is for."""

from typing import Literal

from humorcity.core.errors import Problem, suggest
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.kinds import require_kind

GameName = Literal["city", "joyride"]
GAME_TITLES: dict[GameName, str] = {"city": "Humor City", "joyride": "Joyride"}
_GAMES: dict[str, GameName] = {
    "humor-city": "city",
    "humorcity": "city",
    "city": "city",
    "joyride": "joyride",
    "joyride-downtown": "joyride",
    "joyride:-downtown": "joyride",
}


def game_of(document: Document, unless_given: GameName = "city") -> GameName:
    if (game := document.get("game")) is None:
        return "joyride" if document.has("track") else unless_given
    if keyword(game) not in _GAMES:
        hint = suggest(keyword(game), ("humor-city", "joyride"))
        raise document.refuse([Problem(f"There is no game '{str(game)[:60]}'. {hint}", ("game",))])
    return _GAMES[keyword(game)]


def require_game(document: Document, game: GameName) -> None:
    """Refuses all but a scenario of that game."""
    require_kind(document, "scenario")
    if (found := game_of(document)) != game:
        ours, theirs = GAME_TITLES[game], GAME_TITLES[found]
        fix = f"Open it in the {theirs} playground, or with humorcity run."
        if game == "joyride" and not document.has("game"):
            fix = "If it is meant for Joyride, add 'game: joyride'."
        reason = f"This is a {theirs} scenario, and only {ours} is played here. {fix}"
        raise document.refuse([Problem(reason, ("game",))])
