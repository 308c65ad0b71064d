"""The chase counter: how far behind each cruiser is, and whether it is all over."""

from collections.abc import Callable, Iterable
from functools import partial

import htpy as h

from humorcity.city.rules.chase import TWO_DICE
from humorcity.core.wording import counted
from humorcity.games.edition import Edition
from humorcity_widgets.city.shotgun.chasing import (
    ONE_DIE_MOST,
    Chase,
    Step,
    cop_name,
    follow,
    has_room,
)
from humorcity_widgets.common.table.story import lines
from humorcity_widgets.ui.controls import Controls

Take = Callable[[Step], object]
_MOST_PIPS = max(map(int, TWO_DICE.options))


def chase_tab(
    ui: Controls,
    steps: list[Step],
    edition: Edition,
    mover: int | None,
    choose_mover: Callable[[int | None], object],
    settle: Callable[[str], object],
) -> h.Node:
    """`mover` is the cruiser whose move is being entered, or None for the driver."""
    now, asked = follow(steps, edition), ui.asking((len(steps), mover))

    def take(step: Step) -> None:
        follow([*steps, step], edition)  # which refuses a cruiser that the rules have no room for
        steps.append(step)
        if step.what == "joins":
            choose_mover(None)

    history = h.div(".hc-pair")[
        ui.stepper("Undo", lambda: steps and steps.pop(), "undo", ""),
        ui.button(
            "New chase", steps.clear, "new chase", "" if now.gaps or now.caught else "primary"
        ),
    ]
    engagement = ui.button("Roll for the speed trap", partial(settle, "speeding"), "engage", "wide")
    if not steps:
        return [
            h.h2["A chase"],
            h.p["Did the driver speed past a trap? See whether the police give chase."],
            engagement,
            h.div(".hc-card.hc-prompt")[_joining(asked, take)],
        ]
    news = bool(now.news) and h.ol(".hc-card.hc-story", aria_live="polite")[lines(now.news)]
    another = (
        bool(now.gaps or now.outrun)
        and has_room(now, edition)
        and h.details(".hc-more", data_key=f"joining:{len(steps)}")[
            h.summary["Did that move speed past another trap?"],
            h.div(".hc-stack")[engagement, _joining(asked, take)],
        ]
    )
    if now.gaps:
        gaps = _gaps(now, edition.rulings.escape_gap)
        moving = _moving(asked, now, edition, mover, choose_mover, take)
        return [gaps, news, moving, history, another]
    label, case = "Roll for the fine", "fine"
    if any(rule.when == "caught" for rule in edition.new_rules):
        label, case = "Settle it", "caught"
    fine = ui.button(label, partial(settle, case), "fine", "primary wide")
    ending = "Caught!" if now.caught else "The chase is over"
    return [h.h2[ending], news, now.caught and fine, history, another]


def _gaps(now: Chase, to_escape: int) -> h.Node:
    def row(cruiser: int, gap: int) -> h.Node:
        return h.li[
            h.b[gap],
            h.span[counted(gap, "square").partition(" ")[2], f" ahead of {cop_name(cruiser)}"],
            h.meter(value=gap, max=to_escape, aria_hidden="true"),
        ]

    return h.ul(".hc-card.hc-gaps")[[row(*pair) for pair in zip(now.cops, now.gaps, strict=True)]]


def _joining(ui: Controls, take: Take) -> h.Node:
    steps = (Step("joins", squares) for squares in range(1, ONE_DIE_MOST + 1))
    return [
        h.strong["Lights on! How many squares past the checkpoint is the driver?"],
        _numbers(ui, steps, take),
    ]


def _moving(
    ui: Controls,
    now: Chase,
    edition: Edition,
    mover: int | None,
    choose: Callable[[int | None], object],
    take: Take,
) -> h.Node:
    mover = mover if mover is not None and mover < len(now.gaps) else None
    movers = [(None, "Driver"), *enumerate(map(cop_name, now.cops))]
    pips = range(1, _MOST_PIPS + 1)
    if mover is None:
        question, steps = "How many squares did the driver move?", [Step("driver", n) for n in pips]
    else:
        question = f"What did {cop_name(now.cops[mover])} roll?"
        if edition.rulings.cruisers_obey_traffic:
            question += " After a jam, give the squares driven."
        steps = [Step("cruiser", n, mover) for n in pips]
    return h.div(".hc-card.hc-prompt")[
        ui.choices("Who moves", movers, mover, choose),
        h.strong[question],
        _numbers(ui, steps, take),
        mover is not None
        and ui.button("It landed on a red X", partial(take, Step("red-x", 0, mover)), "red-x"),
    ]


def _numbers(ui: Controls, steps: Iterable[Step], take: Take) -> h.Node:
    return h.div(".hc-dice")[
        [ui.button(s.squares, partial(take, s), f"{s.what}:{s.squares}", "die") for s in steps]
    ]
