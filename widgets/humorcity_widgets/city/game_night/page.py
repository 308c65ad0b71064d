"""Game night."""

from collections.abc import Callable
from functools import partial
from urllib.parse import parse_qs, urlsplit

import htpy as h
from markupsafe import Markup

from humorcity.core.seating import NAMES
from humorcity.core.wording import counted
from humorcity.drawing.svg import svg
from humorcity.games.edition import Edition, our_edition
from humorcity.games.edition_addresses import endings_for
from humorcity.games.luck import new_random
from humorcity.games.presets import load_preset
from humorcity.paper.kit import Kit
from humorcity.site.sharing import shotgun_link
from humorcity.teaching.city.briefing import CLOSING, Point, briefing, minutes_to_read, setting_up
from humorcity.teaching.city.briefing_pictures import FRAME
from humorcity_widgets.city.game_night import plans, seating
from humorcity_widgets.city.game_night.kit_form import kit_form
from humorcity_widgets.city.game_night.plans import Plans, Way
from humorcity_widgets.storage.our_table import site_editions
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.edition_line import OUR_TABLE_PAGE
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.page import EditionLike, Page
from humorcity_widgets.ui.qr import OUT_OF_REACH, SHOTGUN_PAGE, others_can_reach, qr_code
from humorcity_widgets.ui.rule_cards import marked

_Step = Callable[[Controls, Edition], tuple[str, h.Node]]  # gives its title and its content
_WAYS: dict[Way, tuple[str, str]] = {
    "paper": ("On paper", "No box? Print a kit"),
    "box": ("With the box", "A phone helps you along"),
    "screen": ("On a screen", "Nothing to print"),
}
_GAMES = {
    True: "Our short version, in a small town. It is the best first game, in under an hour.",
    False: "The whole board, by this table's rules. With several people it takes the evening.",
}
_OWN_JOKES = (
    "Your own jokes are only in this browser, and other phones would read the site's. "
    "Pass this one round, or print the joke cards."
)


class GameNight(Page):
    """Gets a table playing: what to print or bring, who sits where, and a briefing to read out."""

    def __init__(self, edition: EditionLike | None = None) -> None:
        super().__init__(edition)
        self.plans, self._rng = Plans(), new_random()
        self.browser.when_ready(self._recall)
        self.update()

    @property
    def _quick(self) -> bool:
        """It has a board of its own, so it is not for the box, and an edition's comes first."""
        if self.plans.way == "box":
            return False
        has_our_board = (self.edition.plan, self.edition.features) == (our_edition().plan, ())
        return has_our_board if self.plans.quick is None else self.plans.quick

    @property
    def _played(self) -> Edition:
        return load_preset("quick", edition=self.edition).edition if self._quick else self.edition

    def settle(self) -> None:
        if self.browser.ready:
            self.browser.remember(plans.REMEMBERED_AS, plans.to_text(self.plans))

    def draw(self, ui: Controls) -> h.Node:
        way, played = self.plans.way, self._played
        steps: list[_Step] = [self._draw_seating, self._draw_briefing, self._draw_phone]
        if way == "paper":
            steps.insert(0, self._draw_kit)
        elif way == "screen":
            steps = [self._draw_briefing, self._draw_screen]
        cards = [
            h.section(".hc-card")[h.h2[f"{number}. {title}"], content]
            for number, (title, content) in enumerate((step(ui, played) for step in steps), 1)
        ]
        return h.div(".hc-night.hc-stack")[self._draw_choices(ui), cards]

    def _draw_choices(self, ui: Controls) -> h.Node:
        ways = [
            ui.toggle(
                [h.strong[title], h.span[words]],
                partial(setattr, self.plans, "way", way),
                on=way == self.plans.way,
                key=f"way:{way}",
                style="",
            )
            for way, (title, words) in _WAYS.items()
        ]
        games = ((True, "Quick game"), (False, "Whole game"))
        if self.plans.way == "box":
            shorter = page_link(OUR_TABLE_PAGE, "Our table")
            game = h.p[
                "Bring the box and a phone. The whole game takes the evening: for a shorter one, "
                "lower the friends needed at ",
                shorter,
                ". Our pictures show a stand-in board, so yours will look different.",
            ]
        else:
            game = h.div(".hc-row")[
                ui.choices("Game", games, self._quick, partial(setattr, self.plans, "quick")),
                h.p(".hc-hint")[_GAMES[self._quick]],
            ]
        return h.div(".hc-card.hc-prompt")[
            h.div(".ways", role="group", aria_label="How will you play?")[ways], game
        ]

    def _draw_kit(self, ui: Controls, played: Edition) -> tuple[str, h.Node]:
        def download(kit: Kit) -> None:
            self.browser.download("playtest-kit.html", kit.html, "text/html")

        address = self._shotgun_address(played)
        form = kit_form(ui, self.plans, played.scenario(), address, download, quick=self._quick)
        return "Print the kit", form

    def _draw_seating(self, ui: Controls, played: Edition) -> tuple[str, h.Node]:
        chosen, with_cars = self.plans, self.plans.way == "paper"
        take_names = partial(seating.take_names, chosen, rng=self._rng)
        draw_again = partial(seating.draw_again, chosen, self._rng)
        names = h.div(".names")[
            ui.entry("Who is playing?", chosen.typed_names, take_names, placeholder="Ann, Bo, Cy"),
            ui.button("Draw the order", draw_again, "Draw the order"),
        ]
        order = h.div(aria_live="polite")[
            seating.start_order(chosen.order, played, with_cars=with_cars)
            if chosen.order
            else h.p(".hc-hint")["Type two to six names, with commas between them."]
        ]
        picture = h.figure(".seats")[
            seating.table_picture(chosen.order or NAMES[:5], with_cars=with_cars),
            not chosen.order and h.figcaption(".hc-hint")["For example"],
        ]
        why = (
            "The start order is random, and your Shotgun is whoever plays just before you. "
            "So draw it first, and sit clockwise in that order: your Shotgun is then on your right."
        )
        setting = h.ol[[h.li[line] for line in setting_up(played)]]
        return "Sit down", [
            h.div(".split")[h.div(".hc-stack")[h.p[why], names, order], picture],
            h.h3["Set up"],
            setting,
        ]

    def _draw_briefing(self, ui: Controls, played: Edition) -> tuple[str, h.Node]:
        points = briefing(played)
        minutes = counted(minutes_to_read(points), "minute")
        return "Read this aloud", [
            h.p(".hc-hint")[f"It takes about {minutes}. A star marks our own ruling."],
            ui.panel("briefing", lambda _: h.ol(".points")[map(_point, points)], same=played),
            h.p[h.strong[CLOSING]],
        ]

    def _draw_phone(self, _: Controls, played: Edition) -> tuple[str, h.Node]:
        address = self._shotgun_address(played)
        # The Shotgun's page keeps the rules of its last link, such as another night's, unless it
        # is given others or there is a table.
        must_say = self._quick or self.our_table.editions == site_editions()
        rules = endings_for(played, host().edition)[0] if must_say else ""
        has_own_jokes = played.jokes != host().edition.jokes
        return "Play", h.div(".split")[
            h.div(".hc-stack")[
                h.p[
                    "The Shotgun's page reads the jokes, says what follows from a roll on any "
                    "square, follows a chase and searches the rules. One phone can go round, or "
                    "each player can have it open."
                ],
                h.div(".hc-row")[
                    page_link(SHOTGUN_PAGE + rules, "The Shotgun's phone", "hc-button primary"),
                    page_link(f"aid.ipynb{rules}", "Player aid", "hc-button"),
                ],
                has_own_jokes and h.p(".hc-hint")[_OWN_JOKES],
            ],
            qr_code(address, "Scan for the Shotgun's page, with these rules.")
            if address
            else address == "" and h.p(".hc-hint")[OUT_OF_REACH],
        ]

    def _draw_screen(self, _ui: Controls, _played: Edition) -> tuple[str, h.Node]:
        press = "Quick game" if self._quick else "New game"
        return "Play", [
            h.p[
                "On the Play page, press ",
                h.strong[press],
                " and type your names. It draws the start order, names each Shotgun, rolls the "
                "dice and keeps the rules, so sit wherever you can all see it. Where the site "
                "allows it, Invite phones gives each player a seat on their own phone.",
            ],
            h.div(".hc-row")[page_link("play.ipynb", "Open Play", "hc-button primary")],
        ]

    def _shotgun_address(self, played: Edition) -> str | None:
        """None until this page's own is known, and blank if no other phone could open it."""
        if not self.browser.address:
            return None
        address_of = partial(host().to_share, self.browser.address)
        address = shotgun_link(played, address_of, host().edition)
        return address if others_can_reach(address) else ""

    def _recall(self) -> None:
        """`?with=paper` leads to the kit. It is then dropped, or a reload would undo a choice."""
        self.plans = plans.from_text(self.browser.remembered.get(plans.REMEMBERED_AS))
        asked = parse_qs(urlsplit(self.browser.address).query).get("with", ())
        for way in _WAYS:
            if way in asked:
                self.plans.way = way
                self.browser.set_address("")


def _point(point: Point) -> h.Node:
    return h.li[
        Markup(svg(point.picture, FRAME, width=FRAME.width)),
        h.h3(dir="auto")[point.title],
        [h.p[marked(line.text, line.basis)] for line in point.lines],
    ]
