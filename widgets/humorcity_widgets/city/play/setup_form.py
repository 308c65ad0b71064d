"""Ways to begin, and setting a game up: the players, the options, the rulings, decks and board."""

from functools import partial

import htpy as h

from humorcity.city.art.palette import CARS
from humorcity.city.rules.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.files.city import decks
from humorcity.files.limits import MAX_NAME_LENGTH
from humorcity.jokes.bundled import bundled_jokes
from humorcity.jokes.deck import JokeDeck
from humorcity.jokes.files import SHEET_SUFFIXES
from humorcity_widgets.city.heard import Heard
from humorcity_widgets.city.house_form import house_form, house_list
from humorcity_widgets.city.play.draft import GameDraft, practice_match, the_city
from humorcity_widgets.city.play.settings import audience, driver_fields, options_form
from humorcity_widgets.common.arrivals import FILE_TYPES, Take
from humorcity_widgets.common.play.flow import AnyFlow
from humorcity_widgets.common.play.lobby import start_button
from humorcity_widgets.common.rulings_form import rulings_form
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.figures import token
from humorcity_widgets.ui.links import page_link

JOKES_SHOWN = 3
_VERSIONS = (("quick", "Quick game"), ("city", "The whole city"))
_COLOURS = {colour: colour.capitalize() for colour in CARS}


def start_buttons(ui: Controls, flow: AnyFlow, take: Take) -> h.Node:
    def referee() -> None:
        draft = GameDraft()
        draft.referee_real_game()
        flow.leave(draft)

    def take_jokes(name: str, content: bytes) -> None:
        draft = GameDraft()
        draft.upload_jokes(name, content)
        flow.leave(draft)

    return h.div(".hc-card.hc-prompt")[
        h.h2(".hc-question")["How would you like to play?"],
        start_button(
            ui,
            "Practice game",
            "New here? Race two bots round a small town, with a coach to explain.",
            lambda: flow.start(practice_match()),
            "primary",
        ),
        start_button(
            ui,
            "Quick game",
            "The first game for several people: our short version, in under an hour.",
            lambda: flow.leave(GameDraft.quick(coached=not Heard(flow.page.store).ids)),
        ),
        start_button(
            ui,
            "New game",
            "The whole city, by the printed rules. With several people it takes the evening.",
            lambda: flow.leave(GameDraft()),
        ),
        start_button(
            ui,
            "Referee a real game",
            "Enter the dice you roll at the table, and the page keeps the rules.",
            referee,
        ),
        h.p(".hc-hint")[
            "At a real table, ",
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
            _version(ui, draft),
            length,
            audience(ui, draft.options, draft.own_jokes or bundled_jokes(), flow.change_options),
            draft.options.children
            and draft.version == "city"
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
            rulings_form(ui, draft.base.edition.rulings, draft.rule),
            house_form(ui, draft.base.edition.house, draft.play_by),
            h.details(".hc-more", open=draft.own_jokes is not None)[
                h.summary["Your own decks and board"], _own(ui, flow, draft, take)
            ],
        ],
        h.div(".hc-row")[ui.button("← Back", flow.leave, "back", "small")],
    ]


def _beginning(ui: Controls, draft: GameDraft) -> h.Node:
    board, notes = draft.base.board, []
    if draft.version is None and (
        draft.base.edition.plan != the_city().edition.plan or draft.base.edition.features
    ):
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


def _version(ui: Controls, draft: GameDraft) -> h.Node:
    house = draft.base.edition.house.with_cash(
        tuple(map(draft.base.house.cash_for, range(len(draft.seats))))
    )
    quick = draft.version == "quick"
    return h.div(".hc-stack.hc-version")[
        draft.version is not None
        and ui.choices("Game", _VERSIONS, draft.version, draft.play_version),
        quick and h.p(".hc-hint")["Our own short version, not the publisher's: a smaller town."],
        house_list(house),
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
    jokes, cards = draft.own_jokes, draft.base.edition.deck
    ours = cards == decks.bundled()
    jokes_line = f"{jokes.name} ({len(jokes.jokes):,})" if jokes else "ours"
    cards_line = "ours" if ours else f"{cards.name} ({len(cards.cards):,})"
    uploads = {
        f"Jokes: {jokes_line}": ui.upload(
            "Upload jokes", ",".join([*SHEET_SUFFIXES, FILE_TYPES]), draft.upload_jokes
        ),
        f"Cards: {cards_line}": ui.upload("Upload cards", FILE_TYPES, draft.upload_cards),
        f"Board: {draft.base.edition.plan.name}": flow.arrivals.upload(
            ui, "Upload a board", take, draft.upload_jokes
        ),
    }
    return h.div(".hc-stack")[
        [h.div(".hc-own")[h.p[line], upload] for line, upload in uploads.items()],
        _first_jokes(jokes) if jokes else None,
        h.p(".hc-hint")[
            "Jokes are a spreadsheet (.xlsx or CSV) with the columns Question and Punch line. "
            "Cards and boards are YAML files."
        ],
        bool(jokes or not ours)
        and ui.button("Use our decks", draft.use_bundled_decks, "Use our decks", style="small"),
    ]


def _first_jokes(deck: JokeDeck) -> h.Node:
    """So that a sheet which was misread is noticed before the game, and not during it."""
    return h.div(".hc-stack.hc-first-jokes", role="status")[
        h.ul[
            [
                h.li[h.span(dir="auto")[joke.question], " ", h.b(dir="auto")[joke.punch_line]]
                for joke in deck.jokes[:JOKES_SHOWN]
            ]
        ],
        deck.note and h.p(".hc-hint")[deck.note],
        bool(deck.warnings) and h.div(".hc-faults")[h.ul[[h.li[line] for line in deck.warnings]]],
    ]
