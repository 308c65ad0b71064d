"""What Joyride's chapter is made of."""

from humorcity.games.joyride import Race
from humorcity_widgets.common.reference.book import EdgeCasesPage, RulesPage
from humorcity_widgets.joyride.table.view import RaceView


class RaceRule(RulesPage[Race]):
    """One rule or more, each with its example as a picture that comes alive on a click."""

    view_type = RaceView


class RaceEdgeCases(EdgeCasesPage[Race]):
    """Shelves of the gallery, by title, as questions that open to show their answers."""

    view_type = RaceView
