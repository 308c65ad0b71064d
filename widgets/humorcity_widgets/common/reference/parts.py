"""The pieces of a rule reference that need no board: search, one rule in full, and the index."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h

from humorcity.games import AnyEdition, spec_of
from humorcity.teaching.about import about_the_game
from humorcity.teaching.book import chapter_of
from humorcity.teaching.rulebook import Clause, Rule, Rulebook, Switch, SwitchValue
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.links import page_link
from humorcity_widgets.ui.rule_cards import basis_tag, clause, clauses, dice_table

Show = Callable[[str], object]

_NO_RULE = "No rule fits that. The game may have no such rule, or other words may find it."
_COUNTS = {2: "Two", 3: "Three", 4: "Four"}


def search_box(
    ui: Controls,
    query: str,
    sample: str,
    found: Sequence[tuple[Rule, Sequence[Clause]]],
    typed: Callable[[str], object],
    show: Show,
    show_best: Action,
    *,
    about: h.Node = None,
    asked_before: bool = False,
) -> h.Node:
    results = [
        h.li[
            ui.button(rule.title, partial(show, rule.id), f"found:{rule.id}", "link"),
            h.p[[[clause(part), " "] for part in excerpt]],
        ]
        for rule, excerpt in found
    ]
    count = len(found) + bool(about)
    news = f"{count} found." if count else "Found in the FAQ." if asked_before else _NO_RULE
    # Outside a dialog, this method makes Enter press the button and sends the form nowhere.
    return h.form(".hc-search", role="search", method="dialog")[
        ui.entry(
            "Ask in your own words",
            query,
            typed,
            type="search",
            data_live=True,
            placeholder=sample,
        ),
        h.button(ui.bind("best match", show_best), type="submit", hidden=True),
        h.p(class_="hc-unseen" if count else "hc-hint", role="status")[
            bool(query.strip()) and news
        ],
        about,
        bool(found) and h.ol(".hc-card.hc-results")[results],
    ]


def about_card(query: str, edition: AnyEdition) -> h.Node:
    """The answer to a question about the game as a whole, if that is what was asked."""
    if not (answer := query.strip() and about_the_game(query, edition)):
        return None
    return h.div(".hc-card.hc-about", tabindex=-1)[
        h.strong[answer.title],
        h.p[[[clause(part), " "] for part in answer.clauses], answer.says],
        bool(answer.link) and h.p[page_link(spec_of(edition).pages.play, answer.link)],
    ]


def article(ui: Controls, book: Rulebook, rule: Rule, show: Show, copy_link: Action) -> h.Node:
    chapter = next(chapter for chapter in book.chapters if rule in chapter.rules)
    ids, told = list(book.rules), chapter_of(rule.id)
    at = ids.index(rule.id)
    following = ids[(at + 1) % len(ids)]
    return h.article(".hc-card.hc-article", tabindex=-1)[
        h.p(".hc-label")[chapter.title],
        h.div(".hc-row")[h.h2[rule.title], basis_tag(rule.basis)],
        h.div(".body")[
            clauses(rule.clauses), dice_table(rule.table, odds=True) if rule.table else None
        ],
        h.div(".hc-row.hc-history")[
            h.code[rule.id],
            page_link(
                f"{told.page}?rule={rule.id}", f"In the book: {told.title}", "hc-button small"
            ),
            ui.copy_button("Copy link", copy_link, "Copy link", style="small"),
            ui.stepper(
                "←",
                partial(show, ids[at - 1]),
                "Previous rule",
                "small next",
                aria_label="Previous rule",
            ),
            ui.stepper("→", partial(show, following), "Next rule", "small", aria_label="Next rule"),
        ],
    ]


def readings(
    ui: Controls,
    switch: Switch,
    chosen: SwitchValue | None,
    choose: Callable[[SwitchValue], object],
) -> h.Node:
    values = dict.fromkeys([*(reading.value for reading in switch.readings), switch.played])
    options = [
        (
            value,
            h.span[switch.answer(value), " ", value == switch.played and h.em["(we play this)"]],
        )
        for value in values
    ]
    return h.div(".hc-readings")[
        h.p[h.strong[f"{_COUNTS[len(options)]} readings. "], switch.question],
        ui.choices(switch.name, options, chosen, lambda value: value is None or choose(value)),
    ]


def index(ui: Controls, book: Rulebook, current: Rule | None, show: Show) -> h.Node:
    def entry(rule: Rule) -> h.Node:
        here = "true" if rule == current else None
        key = f"rule:{rule.id}"
        return h.li[ui.button(rule.title, partial(show, rule.id), key, "link", aria_current=here)]

    return h.nav(".hc-index", aria_label="All the rules")[
        [
            h.section(".hc-card")[h.h2[chapter.title], h.ul[[entry(r) for r in chapter.rules]]]
            for chapter in book.chapters
        ]
    ]
