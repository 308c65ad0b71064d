"""The builder's "Add to our FAQ". Its words are the scenario's own, so My work keeps them."""

from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.core.errors import InvalidInput
from humorcity.core.wording import counted
from humorcity.files.limits import MAX_FAQ_ANSWER, MAX_WORDING
from humorcity.files.text import refusal
from humorcity.games.city import CITY, Game, Scenario
from humorcity.teaching.faq import Entry, Fault, Key
from humorcity.teaching.faq.editing import as_far_as_it_plays, entry_data, with_entry
from humorcity.teaching.faq.telling import own_rules
from humorcity_widgets.city.faq.keeping import KeptFaq, query_for
from humorcity_widgets.common.arrivals import query_of
from humorcity_widgets.common.builder.page import BuilderPage
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.links import page_link

_OTHER_RULES = "Its rules aren't all our table's. Any that change what happens are kept with it."


class FaqForm:
    def __init__(self, page: BuilderPage[Game, Scenario]) -> None:
        self._page = page
        self._kept = KeptFaq(page, self._edit)

    def follow_address(self) -> None:
        if (asked := query_of(self._page.browser.address).get("faq")) is not None:
            self._open(asked)

    def _edit(self, key: Key) -> None:
        self._open(str(key))
        self._page.browser.set_address(query_for(key), step=True)

    def _open(self, key: str) -> None:
        entry = next((it for it in self._kept.all if str(it.key) == key), None)
        if entry is None or entry.scenario is None:
            raise refusal(f"This browser's FAQ has no entry “{key[:80]}” to open.", None)
        self._page.load(scenario := as_far_as_it_plays(entry.scenario))
        if left := len(entry.scenario.moves) - len(scenario.moves):
            self._page.notice = (
                f"Its last {counted(left, 'move')} can't be played by today's rules. "
                "Play on from here, and then update the entry."
            )

    def _entry_asking(self, question: str | None) -> Entry | Fault | None:
        asked = (question or "").casefold().split()
        return next(
            (e for e in self._kept.all if asked == e.question.casefold().split() != []), None
        )

    def _say(self, key: str, text: str) -> None:
        setup, said = self._page.draft.setup, text.strip() or None
        asks = key == "question"
        self._page.editor.edit(
            replace(setup, question=said) if asks else replace(setup, answer=said)
        )

    def _keep(self, instead_of: Entry | Fault | None) -> None:
        draft = self._page.draft
        if draft.problems:
            raise InvalidInput(problem._replace(cell=None) for problem in draft.problems)
        scenario: Scenario = draft.scenario
        question, answer = scenario.question or "", scenario.answer or ""
        key = instead_of.key if instead_of else None
        self._kept.change(
            lambda table: with_entry(table, entry_data(table, scenario, question, answer), key),
            f"{'Updated' if key else 'Added'} “{question}”.",
        )

    def _add_or_update(self) -> None:
        """It looks at the question when it is pressed, so that a second press adds nothing."""
        self._keep(self._entry_asking(self._page.draft.setup.question))

    def draw(self, ui: Controls) -> h.Node:
        draft, kept = self._page.draft, self._kept
        same, opened = (self._entry_asking(it.question) for it in (draft.setup, draft.opened))
        answer = h.textarea(
            ui.bind("Its answer", partial(self._say, "answer")),
            rows=3,
            maxlength=MAX_FAQ_ANSWER,
            dir="auto",
        )
        moves = len(draft.scenario.moves)
        what = f"and the {counted(moves, 'move')} played" if moves else "with no moves played"
        label = "Update it in our FAQ" if same else "Add to our FAQ"
        return h.div(".hc-card.hc-faq-form")[
            h.h2(".hc-label")["Our FAQ"],
            ui.entry(
                "Its question",
                draft.setup.question or "",
                partial(self._say, "question"),
                maxlength=MAX_WORDING,
            ),
            h.label(".hc-field")[h.span["Its answer"], answer[draft.setup.answer or ""]],
            h.p(".hc-hint")[
                f"It keeps this position {what}, for ",
                page_link(CITY.pages.rules, "the reference"),
                " and the book. ",
                bool(own_rules(draft.setup, self._page.our_table.edition)) and _OTHER_RULES,
            ],
            h.div(".hc-row")[
                ui.button(label, self._add_or_update, "Add to our FAQ"),
                not same
                and opened is not None
                and ui.button(
                    f"Replace “{opened.question}”", partial(self._keep, opened), "faq:replace"
                ),
            ],
            kept.draw_news(ui),
            bool(kept.all) and h.details(".hc-more")[h.summary[kept.summary()], kept.draw_list(ui)],
        ]
