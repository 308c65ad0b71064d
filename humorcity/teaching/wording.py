"""Chooses the words that are true of an edition. The head of data/rules.yaml explains its keys."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from humorcity.city.house import USUAL
from humorcity.teaching.city.house_words import causes_in, worded_for
from humorcity.teaching.terms import Cause, Terms, Theirs, usual_terms

_FACES_OF_A_RESULT = re.compile(r"\{([\w-]+)\[([\w-]+)\]\}")


class Wording:
    def __init__(self, terms: Terms, rulings: Mapping[str, Cause]) -> None:
        """`rulings` has the changed switches, under the names that a condition knows them by."""
        self.terms = terms
        self._rulings = rulings
        self.causes = {**rulings, **causes_in(terms)}

    def cause(self, condition: str) -> Cause | None:
        """What makes the condition hold, if it does."""
        for either in condition.split(" or "):
            names = either.split(" and ")
            if all(name in self.causes for name in names):
                causes = [self.causes[name] for name in names]
                return Cause(causes[0].basis, " ".join(cause.why for cause in causes))
        return None

    def variant(self, variants: Mapping[str, Any]) -> tuple[Any, Cause] | None:
        """The first whose condition holds."""
        found = ((variant, self.cause(condition)) for condition, variant in variants.items())
        return next(((variant, cause) for variant, cause in found if cause), None)

    def is_by_a_ruling(self, entry: Mapping[str, Any]) -> bool:
        """Whether a changed ruling is among the conditions that reword a clause."""
        held = (condition for condition in entry.get("if", {}) if self.cause(condition))
        return not self._rulings.keys().isdisjoint(next(held, "").split())

    def ruled_out(self, words: str, unless: str = "") -> Cause | None:
        """Why these words can't be said, if they can't."""
        lost = (f"no-{table}/{result}" for table, result in _FACES_OF_A_RESULT.findall(words))
        return self.cause(" or ".join([unless, *lost]))

    def filled(self, words: str) -> str:
        return worded_for(words, self.terms)

    def filled_by(self, words: str) -> Theirs | None:
        """Whose change shows in the blanks of these words, if any does."""
        by_the_print = worded_for(words, replace(self.terms, house=USUAL))
        if self.filled(words) != by_the_print:
            return "house-rule"
        usual = worded_for(words, usual_terms(self.terms.game))
        return "edition" if by_the_print != usual else None
