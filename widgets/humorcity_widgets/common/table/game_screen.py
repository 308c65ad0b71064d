"""The one layout of a game, a lesson and the driving test. static/game.css arranges it."""

import htpy as h

from humorcity_widgets.ui.controls import Controls, Draw

TURN = ".hc-game-turn"  # revealing it, or the board, closes the menu


def game_screen(
    ui: Controls,
    board: h.Node,
    *,
    bar: Draw,
    turn: h.Node,
    below: h.Node,
    extras: h.Node,
    fills: bool = True,
    keeps_awake: bool = False,
) -> h.Node:
    """The `bar` is one row of buttons, and the `turn` is the question with its answers.

    If it `fills` a small screen, those and the board are all that shows. What goes `below` the
    board and the `extras` are then behind the menu, with the rest of the page.
    """
    menu = h.details(".hc-game-menu")[
        h.summary(".hc-button.small")[h.span(".opens")["Menu"], h.span(".closes")["Close the menu"]]
    ]
    return h.div(class_={"hc-game": True, "fills": fills}, data_keeps_awake=keeps_awake)[
        h.div(".hc-game-column")[board, h.div(".hc-game-below")[below]],
        h.div(".hc-game-column")[
            h.div(".hc-game-bar")[menu, ui.panel("bar", bar, "hc-row")],
            h.div(".hc-game-turn")[turn],
            h.div(".hc-game-extras")[extras],
        ],
    ]
