"""Ways to begin, and setting a game up: the players, the options, and any decks or board."""

from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.city.art.palette import CARS
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.files.city import decks
from humorcity.files.limits import MAX_NAME_LENGTH
from humorcity.games.edition import our_edition
from humorcity.jokes.bundled import bundled_jokes
from humorcity_widgets.city.heard import Heard
from humorcity_widgets.city.house_form import house_list
from humorcity_widgets.city.joke_parts import first_jokes
from humorcity_widgets.city.new_rules.showing import new_rules_list
from humorcity_widgets.city.play.draft import GameDraft, Part, practice_match
from humorcity_widgets.city.play.settings import audience, driver_fields, options_form
from humorcity_widgets.common.arrivals import Take
from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.common.play.lobby import start_button
from humorcity_widgets.common.rules_line import rules_line
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token
from humorcity_widgets.ui.links import page_link

_COLOURS = {colour: colour.capitalize() for colour in CARS}


def start_buttons(ui: Controls, flow: AnyFlow, take: Take) -> h.Node:
    edition = flow.page.edition

    def referee() -> None:
        draft = GameDraft.new(edition)
        draft.referee_real_game()
        flow.leave(draft)

    def take_jokes(name: str, content: bytes) -> None:
        draft = GameDraft.new(edition)
        draft.upload_jokes(name, content)
        flow.leave(draft)

    return h.div(".hc-card.hc-prompt")[
        h.h2(".hc-question")["How would you like to play?"],
        start_button(
            ui,
            "Practice game",
            "New here? Race two bots round a small town, with a coach to explain.",
            lambda: flow.start(practice_match(edition)),
            "primary",
        ),
        start_button(
            ui,
            "Quick game",
            "The first game for several people: our short version, in under an hour.",
            lambda: flow.leave(
                GameDraft.quick_game(edition, coached=not Heard(flow.page.store).ids)
            ),
        ),
        start_button(
            ui,
            "New game",
            "The whole city, by the printed rules. With several people it takes the evening."
            if edition.as_in_a_link() == our_edition()
            else f"The whole game in {edition.plan.name}, by this table's rules.",
            lambda: flow.leave(GameDraft.new(edition)),
        ),
        start_button(
            ui,
            "Referee a real game",
            "Enter the dice you roll at the table, and the page keeps the rules.",
            referee,
        ),
        h.p(".hc-hint")[
            "Having people round? ",
            page_link("game-night.ipynb", "Game night"),
            " has a briefing to read aloud, and a kit to print. At a real table, ",
            page_link("shotgun.ipynb", "the Shotgun's phone"),
            " has jokes and dice tables, and needs no rolls entered.",
        ],
        flow.arrivals.upload(ui, "Upload a game or a board", take, take_jokes),
    ]


def setup_form(ui: Controls, flow: AnyFlow, draft: GameDraft, take: Take, length: h.Node) -> h.Node:
    return [
        h.div(".hc-card.hc-prompt")[
            h.h2(".hc-question")["Who is playing?"],
            _beginning(ui, draft),
            h.ol(".hc-seats")[[_seat(ui, draft, number) for number in range(len(draft.seats))]],
            not draft.carry_on
            and h.div(".hc-row")[
                ui.button(
                    "Add a player",
                    draft.add_seat,
                    "Add a player",
                    style="small",
                    disabled=len(draft.seats) >= MOST_PLAYERS,
                ),
                ui.toggle(
                    ["✓ " if draft.shuffled else "", "Random start order"],
                    partial(setattr, draft, "shuffled", not draft.shuffled),
                    on=draft.shuffled,
                    key="shuffle",
                ),
            ],
            _version(ui, flow, draft),
            length,
            audience(
                ui, draft.options, draft.edition.jokes or bundled_jokes(), flow.change_options
            ),
            draft.options.children
            and not (draft.quick or draft.edition.jokes)
            and h.p(".hc-hint")[
                "The whole city may use up the children's jokes. The quick game won't."
            ],
            ui.button(
                "Start the game",
                lambda: flow.start(draft.start(flow.rng)),
                "Start the game",
                style="primary wide",
            ),
        ],
        h.div(".hc-card.hc-folds")[
            h.details(".hc-more")[
                h.summary["Jokes, dice and pace"],
                h.div(".hc-stack")[options_form(ui, draft.options, flow.change_options)],
            ],
            h.details(".hc-more", open=draft.has_own("jokes"))[
                h.summary["Decks and board, for this game only"], _own(ui, flow, draft, take)
            ],
        ],
        h.div(".hc-row")[ui.button("← Back", flow.leave, "back", "small")],
    ]


def _beginning(ui: Controls, draft: GameDraft) -> h.Node:
    board, notes = draft.edition.board, []
    if draft.has_own("board") and not draft.quick:
        notes.append(f"The board is “{board.plan.name}”.")
    if not draft.has_start:
        notes.append("It has no START with room behind it for every car.")
    if not board.having("finish"):
        notes.append("It has no cottages, so nobody can win.")
    starts = ((False, "Line up at START"), (True, "Carry on from its position"))
    return h.div(".hc-stack", hidden=not notes and not draft.has_position)[
        bool(notes) and h.p(".hc-hint")[" ".join(notes)],
        draft.has_position and ui.choices("Begin", starts, draft.carry_on, draft.begin_from),
    ]


def _version(ui: Controls, flow: AnyFlow, draft: GameDraft) -> h.Node:
    def choose(version: str) -> None:
        draft.quick = version == "quick"

    beneath, house = draft.base.edition, draft.edition.house
    whole = "The whole city" if beneath.plan == our_edition().plan else beneath.plan.name
    versions = (("quick", "Quick game"), ("city", whole))
    use_the_tables = None if draft.carry_on else partial(draft.use_the_tables, "rules")
    return h.div(".hc-stack.hc-version")[
        not draft.has_position
        and ui.choices("Game", versions, "quick" if draft.quick else "city", choose),
        rules_line(ui, flow.page, replace(beneath, deck=flow.page.edition.deck), use_the_tables),
        new_rules_list(beneath.new_rules),
        draft.quick
        and [
            h.p(".hc-hint")[
                "Our own short version, not the publisher's: a smaller town, with its own "
                "starting cash and number of friends."
            ],
            house_list(house, len(draft.seats)),
        ],
    ]


def _seat(ui: Controls, draft: GameDraft, number: int) -> h.Node:
    seat, who = draft.seats[number], f"Player {number + 1}"
    return h.li[
        token(seat.name, CARS[seat.colour]),
        h.div(".hc-seat")[
            ui.entry(
                f"{who}'s name",
                seat.name,
                partial(draft.rename, number),
                maxlength=MAX_NAME_LENGTH,
                disabled=draft.carry_on,
            ),
            ui.select(f"{who}'s car", _COLOURS, seat.colour, partial(draft.paint, number)),
            driver_fields(ui, who, seat, partial(draft.change_seat, number)),
        ],
        ui.button(
            "×",
            partial(draft.seats.pop, number),
            f"Remove player {number + 1}",
            style="small quiet",
            aria_label=f"Remove player {number + 1}",
            disabled=draft.carry_on or len(draft.seats) <= FEWEST_PLAYERS,
        ),
    ]


def _own(ui: Controls, flow: AnyFlow, draft: GameDraft, take: Take) -> h.Node:
    def back_to(what: str, *parts: Part) -> h.Node:
        label = f"Use Our table's {what}"
        return ui.button(label, partial(draft.use_the_tables, *parts), label, style="small")

    jokes, cards, table = draft.edition.jokes, draft.edition.deck, flow.page.edition
    ours = cards == decks.bundled()
    jokes_line = f"{jokes.name} ({len(jokes.jokes):,})" if jokes else "ours"
    cards_line = "ours" if ours else f"{cards.name} ({cards.size:,})"
    uploads = {
        f"Jokes: {jokes_line}": ui.upload("Upload jokes", draft.upload_jokes),
        f"Cards: {cards_line}": ui.upload("Upload cards", draft.upload_cards),
        f"Board: {draft.edition.plan.name}": flow.arrivals.upload(
            ui, "Upload a board", take, draft.upload_jokes
        ),
    }
    return h.div(".hc-stack")[
        [h.div(".hc-own")[h.p[line], upload] for line, upload in uploads.items()],
        first_jokes(jokes) if jokes and draft.has_own("jokes") else None,
        h.p(".hc-hint")[
            "Jokes are a spreadsheet (.xlsx or CSV) with the columns Question and Punch line. "
            "Cards and boards are YAML files."
        ],
        h.div(".hc-row")[
            (jokes, cards) != (table.jokes, table.deck) and back_to("decks", "jokes", "cards"),
            draft.has_own("board") and not draft.has_position and back_to("board", "board"),
        ],
    ]
