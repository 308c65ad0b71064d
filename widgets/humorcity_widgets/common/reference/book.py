"""What a chapter is made of: rules and edge cases, each with a picture that can be played."""

import asyncio
from functools import partial
from urllib.parse import parse_qsl, urlsplit

import htpy as h

from humorcity.analysis.rule_examples import NONE_FOUND, example_for
from humorcity.core.errors import suggest
from humorcity.files.text import refusal
from humorcity.games import AnyEdition
from humorcity.games.spec import G
from humorcity.teaching.book import (
    NEW_RULES,
    RELIES_ON,
    check_edge_cases,
    edge_cases_under,
    new_rules_after,
)
from humorcity.teaching.conditions import changed_from, ours_like
from humorcity.teaching.examples import AnyExample
from humorcity.teaching.retelling import story, upshot
from humorcity.teaching.rulebook import Rule, rulebook
from humorcity_widgets.common.reference.figures import before_and_after
from humorcity_widgets.common.reference.trying import Subject, TryIt
from humorcity_widgets.common.table.page import GamePage
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.links import rule_link
from humorcity_widgets.ui.page import EditionLike
from humorcity_widgets.ui.rule_cards import clauses, dice_table

SECONDS_BETWEEN_PICTURES = 0.3
_NOT_YET = h.p(".hc-not-yet")["This part hadn't loaded yet. Print the page again in a moment."]


class _ChapterPart(GamePage[G]):
    """A chapter has dozens of pictures, so those near the reader are drawn first.

    The rest follow between clicks, since a browser that is asked to print won't wait for them.
    """

    def __init__(self, edition: EditionLike | None) -> None:
        super().__init__()
        self.give_edition(edition)
        self.when_edition_changes(self._put_the_board_away)
        self.try_it: TryIt | None = None
        self.playing: str | None = None  # the name of the picture that has become a board
        self._wanted: set[str] = set()
        self._deferred: list[str] = []
        self.browser.when_ready(lambda: self.spawn(self._draw_the_rest()))

    async def _draw_the_rest(self) -> None:
        while left := [name for name in self._deferred if name not in self._wanted]:
            await asyncio.sleep(SECONDS_BETWEEN_PICTURES)
            self.update(partial(self._wanted.add, left[0]))

    def showing(self) -> G:
        if self.try_it is None or self.playing is None:
            raise AttributeError("No picture has been pressed, so there is no game on a board.")
        game: G = self.try_it.session.game
        return game

    def rules_in_force(self) -> InForce:
        return InForce(self._edition)

    @property
    def _edition(self) -> AnyEdition:
        return self.edition_of(self.view.spec)

    def _put_the_board_away(self) -> None:
        self.playing = None

    def _when_near(self, ui: Controls, name: str) -> h.Node:
        """A placeholder. static/book.js sends an event when it nears the screen."""
        if name not in self._deferred:
            self._deferred.append(name)
        wanted = ui.bind(f"near:{name}", lambda _: self._wanted.add(name))
        return h.Element("hc-near")[h.input(wanted, type="hidden"), _NOT_YET]

    def _figure(self, ui: Controls, name: str, subject: Subject) -> h.Node:
        def draw(ui: Controls) -> h.Node:
            if self.try_it and self.playing == name:
                back = ui.button("Back to the picture", self._show_picture, f"rest:{name}", "small")
                return h.div(".hc-alive", tabindex=-1)[h.div(".hc-row")[back], self.try_it.draw(ui)]
            if not ui.static_html and name not in self._wanted:
                return h.div(".hc-figure.waiting")[self._when_near(ui, name), h.span(".picture")]
            return self._pictures(ui, name, subject)

        # A live board is redrawn every time.
        same = None if self.playing == name else (name in self._wanted, self._edition)
        return ui.panel(f"figure:{name}", draw, same=same)

    def _pictures(self, ui: Controls, name: str, subject: Subject) -> h.Node:
        example: AnyExample | None
        if isinstance(subject, Rule):
            if (example := example_for(subject, self._edition)) is None:
                return h.p(".hc-hint")[NONE_FOUND] if subject.new else None
            told = upshot(example) if example.caption else story(example)
            words: h.Node = [example.caption, " ", h.i[told]]
        else:
            example, words = subject, None
        face = [before_and_after(self.view, example.scenario), h.span(".play")["▶ Play it"]]
        return h.figure(".hc-figure", tabindex=-1, data_figure=name)[
            ui.button(face, partial(self._show_board, name, subject), f"play:{name}", "pictures"),
            words and h.figcaption[words],
        ]

    def _show_board(self, name: str, subject: Subject) -> None:
        self.playing, self.try_it = name, TryIt(self, self.view, subject, self._edition)
        self.try_it.watch(None)
        self.browser.reveal(".hc-alive")

    def _show_picture(self) -> None:
        self.browser.reveal(f'[data-figure="{self.playing}"]')
        self.playing = None


class RulesPage(_ChapterPart[G]):
    def __init__(self, rule: str, *more: str, edition: EditionLike | None = None) -> None:
        super().__init__(edition)
        known = rulebook(self._edition).rules
        for name in (rule, *more):
            if name not in known:
                game, hint = self.view_type.spec.title, suggest(str(name), known)
                raise refusal(f"{game} has no rule '{name}'. {hint}", None)
        self._ids = rule, *more
        self.browser.when_addressed(self._turn_to_the_rule_asked)
        self.update()

    @property
    def rules(self) -> dict[str, Rule]:
        known = rulebook(self._edition).rules
        names = (*self._ids, *new_rules_after(self._ids, self._edition))
        return {name: known[name] for name in names if name in known}

    def _turn_to_the_rule_asked(self) -> None:
        asked = dict(parse_qsl(urlsplit(self.browser.address).query)).get("rule")
        if asked in self.rules:
            self._wanted.add(asked)
            self.browser.reveal(f'[data-told="{asked}"]')

    def draw(self, ui: Controls) -> h.Node:
        first_to_roll = {rule.table: rule.id for rule in reversed(self.rules.values())}
        tables = {rule: dice_table(table) for table, rule in first_to_roll.items() if table}
        passages = {
            rule.id: h.article(".hc-card.hc-passage", data_told=rule.id, tabindex=-1)[
                h.h3[rule_link(rule.id)],
                clauses(rule.clauses),
                tables.get(rule.id),
                self._figure(ui, rule.id, rule),
            ]
            for rule in self.rules.values()
        }
        added = [passage for rule, passage in passages.items() if rule not in self._ids]
        return h.div(".hc-book")[
            [passage for rule, passage in passages.items() if rule in self._ids],
            bool(added) and [h.h2[NEW_RULES], added],
            _without_untrue_paragraphs(self._edition),
        ]


def _without_untrue_paragraphs(edition: AnyEdition) -> h.Node:
    """The narrative is the notebook's own Markdown, and each cell's tags are its classes."""
    classes = [f".{RELIES_ON}{name}" for name in changed_from(ours_like(edition), edition)]
    return bool(classes) and h.style[f"{','.join(classes)}{{display:none}}"]


class EdgeCasesPage(_ChapterPart[G]):
    _LIST = "cases"

    def __init__(self, case: str, *more: str, edition: EditionLike | None = None) -> None:
        check_edge_cases(self.view_type.spec.name, case, *more)
        super().__init__(edition)
        self._names = case, *more
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        if not ui.static_html and self._LIST not in self._wanted:  # the gallery is slow to read
            return self._when_near(ui, self._LIST)
        cases = [case for name in self._names for case in edge_cases_under(name, self._edition)]
        return h.div(".hc-book")[[self._case(ui, f"case-{n}", c) for n, c in enumerate(cases, 1)]]

    def _case(self, ui: Controls, name: str, case: AnyExample) -> h.Node:
        def answer(_: Controls) -> h.Node:
            return case.caption or story(case)

        return h.details(".hc-card.hc-passage.hc-asked")[
            h.summary[case.scenario.question],
            ui.panel(f"answer:{name}", answer, "answer", same=self._edition),
            self._figure(ui, name, case),
        ]
