"""An edition's new rules: adding, changing, ordering and removing them.

Each change is checked and takes effect at once, so there is no draft that could be lost.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

import htpy as h

from humorcity.city.fit import misfits
from humorcity.city.new_rules import NewRule
from humorcity.core.errors import InvalidInput, Problem
from humorcity.files.city.new_rules import new_rule_data, read_new_rules
from humorcity.files.limits import MAX_NEW_RULES
from humorcity.files.text import refusal
from humorcity.games.edition import Edition
from humorcity_widgets.city.new_rules.rule_form import rule_form
from humorcity_widgets.city.new_rules.starters import STARTERS
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.undo import History

Rules = tuple[NewRule, ...]


class NewRulesForm:
    def __init__(self, now: Callable[[], Edition], chosen: Callable[[Rules], object]) -> None:
        self._now, self._chosen = now, chosen
        self._history = History(lambda: now().new_rules, self._put)
        self._left_as: Rules = ()
        self._open: str | None = None  # the id of the rule whose fields are on show
        # A rule's controls keep their keys when its id changes, or the next click would be lost.
        self._first_ids: dict[str, str] = {}

    def _put(self, rules: Rules) -> None:
        self._chosen(rules)
        self._left_as = self._now().new_rules

    @property
    def _can_undo(self) -> bool:
        """Not over what another tab or another control has done to the rules since."""
        return self._left_as == self._now().new_rules

    def _change_to(self, rules: Rules) -> None:
        if not self._can_undo:
            self._history.forget()
        self._history.change_to(rules)

    def _add(self, starter: NewRule) -> None:
        rules = self._now().new_rules
        numbered = (
            replace(starter, id=f"{starter.id}-{n}", title=f"{starter.title} {n}") for n in count(2)
        )
        taken = {rule.id for rule in rules}
        if starter.id in taken:
            starter = next(rule for rule in numbered if rule.id not in taken)
        self._change_to((*rules, starter))
        self._open = starter.id

    def _rewrite(self, old: NewRule, new: NewRule) -> None:
        rules, new = self._now().new_rules, _checked(new)
        if new.id != old.id and any(rule.id == new.id for rule in rules):
            raise refusal(f"Another rule has the id '{new.id}'. Choose a different one.", None)
        key = self._key_for(old.id)
        self._change_to(tuple(new if rule.id == old.id else rule for rule in rules))
        self._open, self._first_ids[new.id] = new.id, key

    def _key_for(self, rule_id: str) -> str:
        first = self._first_ids.get(rule_id, rule_id)
        others = [rule.id for rule in self._now().new_rules if rule.id != rule_id]
        is_taken = first in others or first in map(self._first_ids.get, others)
        return rule_id if is_taken else first

    def _remove(self, old: NewRule) -> None:
        self._change_to(tuple(rule for rule in self._now().new_rules if rule.id != old.id))

    def _move_up(self, at: int) -> None:
        rules = self._now().new_rules
        self._change_to((*rules[: at - 1], rules[at], rules[at - 1], *rules[at + 1 :]))

    def _show(self, rule_id: str | None) -> None:
        self._open = rule_id

    def draw(self, ui: Controls) -> h.Node:
        ui, edition = ui.within("new-rules"), self._now()
        rules = edition.new_rules
        unfit = misfits(edition.board.plan, edition) if rules else []
        starters = [
            ui.button(f"+ {label}", partial(self._add, rule), f"add:{rule.id}", "small")
            for label, rule in STARTERS.items()
        ]
        return h.details(".hc-more.hc-new-rules", data_key="new-rules", open=bool(rules))[
            h.summary["New rules", f" ({len(rules)})" if rules else ""],
            h.div(".hc-stack")[
                [self._draw_rule(ui, edition, at, unfit) for at in range(len(rules))],
                h.p(".hc-hint")[
                    "Rules for the same moment are taken from the top down."
                    if len(rules) > 1
                    else "Start from one of these, and change whatever you like."
                ],
                h.div(".hc-row")[starters]
                if len(rules) < MAX_NEW_RULES
                else h.p(".hc-hint")[f"There can be {MAX_NEW_RULES} new rules at most."],
                self._can_undo
                and self._history.has_steps
                and h.div(".hc-row")[self._history.buttons(ui)],
            ],
        ]

    def _draw_rule(self, ui: Controls, edition: Edition, at: int, unfit: list[Problem]) -> h.Node:
        rule = edition.new_rules[at]
        key = self._key_for(rule.id)
        ui, is_open = ui.within(key), rule.id == self._open
        reasons = [problem.reason for problem in unfit if problem.path[:2] == ("new-rules", at)]

        def button(label: str, action: Callable[[], object], key: str) -> h.Node:
            return ui.button(label, action, key, "small", aria_label=f"{label}: {rule.title}")

        show = partial(self._show, None if is_open else rule.id)
        return h.section(class_={"hc-new-rule": True, "open": is_open}, data_key=f"house.{key}")[
            h.div(".hc-row")[
                h.h3[h.b[rule.title]],
                button("Done" if is_open else "Change", show, "show"),
                at > 0 and button("Move up", partial(self._move_up, at), "up"),
                button("Remove", partial(self._remove, rule), "remove"),
            ],
            h.p(".hc-sentence", role="status" if is_open else None)[rule.sentence],
            bool(reasons)
            and h.div(".hc-faults")[
                h.strong["Part of this rule can't happen on this board."],
                h.ul[[h.li[reason] for reason in reasons]],
            ],
            is_open and rule_form(ui, rule, edition.board, partial(self._rewrite, rule)),
        ]


def _checked(rule: NewRule) -> NewRule:
    """As its file would be read, so that whatever is kept opens again."""
    if not (rule.effects or rule.table or rule.instead or rule.text):
        fix = "First add another effect or a dice table, or remove the rule."
        raise refusal(f"“{rule.title}” would do nothing. {fix}", None)
    if not rule.id.strip():
        raise refusal("A rule needs an id, such as tow-truck.", None)
    try:
        return read_new_rules([new_rule_data(rule)])[0]
    except InvalidInput as invalid:
        raise InvalidInput(Problem(problem.reason) for problem in invalid.problems) from None
