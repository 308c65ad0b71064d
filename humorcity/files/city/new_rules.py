"""The `new-rules:` of a scenario or an edition, read and written."""

import re
from collections import Counter
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    model_validator,
)

from humorcity.city.kinds import KINDS
from humorcity.city.new_rules import FACES, Conditions, Moment, NewRule, Span, TableRow
from humorcity.city.plan import RoadKind
from humorcity.core.errors import Problem
from humorcity.core.events import JOKE, Badge
from humorcity.core.wording import capitalised, listed
from humorcity.files.city.effects import EffectSchema, RuleEffects, effects_of
from humorcity.files.city.house import read_faces
from humorcity.files.city.writing import effect_line
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.limits import MAX_NEW_RULES, MAX_WORDING
from humorcity.files.mappings import document_of
from humorcity.files.schema import (
    Positive,
    Schema,
    also_as,
    at_most,
    one_of,
    validate,
    whole_number,
)
from humorcity.files.writing import Line, without_blanks

_LONGEST_TITLE = 80


def _amount(value: Any) -> int:
    return whole_number(str(value).lower().removesuffix("mph"), "$")


def _checked_id(typed: str) -> str:
    if (word := keyword(typed).removeprefix("house.")) == "square":
        raise ValueError("'square' is taken, as custom squares cite house.square. Choose another.")
    if not re.fullmatch(r"[^\W_][\w-]*", word):
        raise ValueError(
            f"'{word}' can't be an id. Use letters, digits and hyphens, as in tow-truck."
        )
    return word


Amount = Annotated[int, BeforeValidator(_amount), Field(ge=0)]
Text = Annotated[str, Field(max_length=MAX_WORDING)]
Then = Annotated[Badge, one_of(Badge)]


class SpanSchema(Schema):
    at_least: Amount | None = None
    at_most: Amount | None = None

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("give a number, or 'at-least', 'at-most' or both.")
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            raise ValueError(
                f"nothing is at least {self.at_least} and at most {self.at_most}. Swap them."
            )
        return self


def _as_span(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    if (number := _amount(value)) < 0:
        raise ValueError(f"give 0 or more, not {number}.")
    return {"at-least": number, "at-most": number}


TypedSpan = Annotated[SpanSchema, also_as(_as_span, int | SpanSchema)]


class ConditionsSchema(Schema):
    cash: TypedSpan | None = None
    friends: TypedSpan | None = None
    slowed: TypedSpan | None = None
    speed: TypedSpan | None = None
    groceries: bool | None = None
    beverages: bool | None = None
    pursued: bool | None = None
    sick: bool | None = None
    zone: Annotated[Text, AfterValidator(keyword)] | None = None
    road: Annotated[RoadKind, one_of(RoadKind)] | None = None

    def conditions(self) -> Conditions:
        given = self.given()
        spans = {
            k: Span(v.at_least, v.at_most) for k, v in given.items() if isinstance(v, SpanSchema)
        }
        given.update(spans)
        return Conditions(**given)


class TableRowSchema(Schema):
    faces: Annotated[tuple[int, ...], also_as(read_faces, int | str | list[int | str])]
    text: Text = ""
    effects: RuleEffects = ()
    then: Then | None = None

    def row(self) -> TableRow:
        return TableRow(tuple(sorted(self.faces)), self.text, effects_of(self.effects), self.then)


def _each_face_once(rows: tuple[TableRowSchema, ...]) -> tuple[TableRowSchema, ...]:
    times = Counter(face for row in rows for face in row.faces)
    faults = [f"face {face} is missing" for face in FACES if not times[face]]
    faults += [f"face {face} is given more than once" for face in FACES if times[face] > 1]
    faults += [f"row {n} has no face" for n, row in enumerate(rows, 1) if not row.faces]
    if rows and faults:
        raise ValueError(f"{listed(faults)}. Give each of the six faces to just one row.")
    return rows


class NewRuleSchema(Schema):
    id: Annotated[str, Field(max_length=_LONGEST_TITLE), AfterValidator(_checked_id)]
    title: Annotated[str, Field(max_length=_LONGEST_TITLE)] = ""
    text: Text = ""
    when: Annotated[Moment, one_of(Moment)]
    square: Text | None = None
    conditions: Annotated[ConditionsSchema | None, Field(alias="if")] = None
    optional: bool = False
    times: Positive | None = None
    effects: RuleEffects = ()
    table: Annotated[
        tuple[TableRowSchema, ...], AfterValidator(_each_face_once), at_most(len(FACES), "rows")
    ] = ()
    instead: bool = False
    then: Then | None = None

    def rule(self) -> NewRule:
        kind = keyword(self.square)
        return NewRule(
            id=self.id,
            title=self.title or capitalised(self.id.replace("-", " ")),
            when=self.when,
            text=self.text,
            square=kind if kind in KINDS else self.square or None,
            conditions=self.conditions.conditions() if self.conditions else Conditions(),
            optional=self.optional,
            times=self.times,
            effects=effects_of(self.effects),
            table=tuple(row.row() for row in self.table),
            instead=self.instead,
            then=self.then or JOKE,
        )

    def faults(self) -> list[Problem]:
        """Keys that are right each on its own, and don't go together."""
        problems = []
        if self.square and self.when != "land":
            reason = "'square' only narrows a landing. Write 'when: land', or delete it."
            problems.append(Problem(reason, ("square",)))
        if not (self.effects or self.table or self.instead or self.text):
            reason = f"'{self.id}' does nothing. Give it 'effects', a 'table' or 'instead: true'."
            problems.append(Problem(reason))
        problems += self._faults_in((), self.effects, self.then)
        for number, row in enumerate(self.table):
            problems += self._faults_in(("table", number), row.effects, row.then)
        return problems

    def _faults_in(
        self, path: tuple[str | int, ...], effects: tuple[EffectSchema, ...], then: Badge | None
    ) -> list[Problem]:
        no_cop = "'who: cop' needs 'when: caught'. Use 'who: shotgun', 'target' or 'others'."
        problems = [
            Problem(no_cop, (*path, "effects", number))
            for number, effect in enumerate(effects)
            if effect.who == "cop" and self.when != "caught"
        ]
        if then and not self.instead:
            reason = (
                "The printed rule follows, so 'then' has no say. Add 'instead: true', or delete it."
            )
            problems.append(Problem(reason, (*path, "then")))
        return problems


NewRules = Annotated[tuple[NewRuleSchema, ...], at_most(MAX_NEW_RULES, "new rules")]


class _NewRulesSchema(Schema):
    new_rules: NewRules = ()


def new_rules_of(typed: tuple[NewRuleSchema, ...], document: Document) -> tuple[NewRule, ...]:
    """`document` is the one that has them under `new-rules`."""
    problems, first = [], dict[str, int]()
    for number, rule in enumerate(typed):
        faults = rule.faults()
        if first.setdefault(rule.id, number) != number:
            faults.append(Problem(f"Two rules have the id '{rule.id}'. Change one.", ("id",)))
        problems += [p._replace(path=("new-rules", number, *p.path)) for p in faults]
    if problems:
        raise document.refuse(problems)
    return tuple(rule.rule() for rule in typed)


def read_new_rules(data: Any) -> tuple[NewRule, ...]:
    """From the list under `new-rules:`. Raises InvalidInput with every reason.

    Each problem's path is ("new-rules", number, key, ...). `city.fit.misfits` checks the rules
    against a board.

    >>> (rule,) = read_new_rules([{"id": "tip", "when": "turn", "effects": {"gain": 10}}])
    >>> rule.sentence
    'When your turn opens with a roll to drive: The bank pays you $10.'
    """
    document = document_of({"new-rules": data})
    return new_rules_of(validate(_NewRulesSchema, document).new_rules, document)


def new_rule_data(rule: NewRule) -> dict[str, Any]:
    """One item of `new-rules:`, without the keys that are at their defaults."""
    conditions = Line((key, _condition_data(it)) for key, it in rule.conditions.given().items())
    return without_blanks(
        {
            "id": rule.id,
            "title": rule.title,
            "text": rule.text,
            "when": rule.when,
            "square": rule.square,
            "if": conditions,
            "optional": rule.optional,
            "times": rule.times,
            "effects": [effect_line(effect) for effect in rule.effects],
            "table": [_row_line(row, rule) for row in rule.table],
            "instead": rule.instead,
            "then": rule.instead and rule.then != JOKE and rule.then,
        }
    )


def _condition_data(value: Span | bool | str) -> Any:
    if not isinstance(value, Span):
        return value
    if value.at_least == value.at_most:
        return value.at_least
    ends = {"at-least": value.at_least, "at-most": value.at_most}
    return {key: end for key, end in ends.items() if end is not None}


def _row_line(row: TableRow, rule: NewRule) -> Line:
    low, high = row.faces[0], row.faces[-1]
    in_a_run = f"{low}-{high}" if high - low + 1 == len(row.faces) else list(row.faces)
    effects = [effect_line(effect) for effect in row.effects]
    keys = {"text": row.text, "effects": effects, "then": rule.instead and row.then}
    return Line(faces=low if low == high else in_a_run, **without_blanks(keys))
