"""The numbers of custom squares and new rules, as settings: `custom.pay@5,3`, `rule.give@bribe`."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from humorcity.analysis.balance.city.leaving_out import (
    as_cell,
    cell_of,
    features_in,
    with_features,
)
from humorcity.analysis.balance.trial import number_from, typed
from humorcity.city.deck import Effect
from humorcity.city.new_rules import NewRule, Span
from humorcity.city.plan import Feature
from humorcity.core.errors import suggest
from humorcity.drawing.tables import brief
from humorcity.files.city.effects import EffectSchema
from humorcity.files.city.new_rules import new_rule_data, read_new_rules
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.schema import validate
from humorcity.files.text import refusal
from humorcity.games.edition import Edition

UNLIMITED = "unlimited"
_EFFECTS = {
    "gain": "dollars gained",
    "pay": "dollars paid",
    "take": "dollars taken",
    "give": "dollars given",
    "slow": "pips off the roll",
    "lose-friends": "friends lost",
}
_CONDITIONS = {"cash": "cash", "friends": "friends", "slowed": "slow-down", "speed": "speed"}
_MOST_TIMES = 1_000


class OwnNumber(NamedTuple):
    words: str  # ready for the middle of a sentence
    now: int | str
    set_to: Callable[[Edition, object], Edition]


def is_own_number(setting: str) -> bool:
    return keyword(setting.partition(".")[0]) in ("custom", "rule") and "." in setting


def own_numbers(edition: Edition) -> dict[str, OwnNumber]:
    found: dict[str, OwnNumber] = {}
    for feature in features_in(edition):
        for place, key, words in _amounts(feature.effects):
            found[f"custom.{key}@{cell_of(feature)}"] = OwnNumber(
                f"the {words} on {feature.title} at {list(feature.at)}",
                feature.effects[place].amount,
                partial(_on_square, feature, place),
            )
    for rule in edition.new_rules:
        for key, words, now, change in _of_rule(rule):
            found[f"rule.{key}@{rule.id}"] = OwnNumber(
                f"the {words} in “{rule.title}”", now, partial(_in_rule, rule, change)
            )
    return found


def own_number(edition: Edition, setting: str) -> OwnNumber:
    known = own_numbers(edition)
    head, _, place = setting.partition("@")
    name = keyword(head)
    place = as_cell(place) if name.startswith("custom") else keyword(place).removeprefix("house.")
    if number := known.get(f"{name}@{place}"):
        return number
    near = [key for key in known if key.endswith(f"@{place}") or key.startswith(f"{name}@")]
    hint = f"Try {' or '.join(near[:8])}." if near else suggest(setting, known) if known else ""
    reason = f"No custom square or new rule here has the number '{brief(setting)}'. {hint}"
    raise refusal(reason.strip(), None)


def _amounts(effects: tuple[Effect, ...]) -> Iterator[tuple[int, str, str]]:
    """Each one's place, key and words. A second `pay` is `pay-2`."""
    seen: Counter[str] = Counter()
    for place, effect in enumerate(effects):
        if words := _EFFECTS.get(effect.kind):
            seen[effect.kind] += 1
            if (count := seen[effect.kind]) == 1:
                yield place, effect.kind, words
            else:
                yield place, f"{effect.kind}-{count}", f"{words} (no. {count})"


def _with_amount(effects: tuple[Effect, ...], place: int, value: object) -> tuple[Effect, ...]:
    amount = validate(EffectSchema, Document({effects[place].kind: value})).effect().amount
    return (*effects[:place], replace(effects[place], amount=amount), *effects[place + 1 :])


def _on_square(square: Feature, place: int, edition: Edition, value: object) -> Edition:
    changed = replace(square, effects=_with_amount(square.effects, place, value))
    return with_features(edition, lambda feature: changed if feature == square else feature)


_Change = Callable[[NewRule, object], NewRule]


def _in_rule(rule: NewRule, change: _Change, edition: Edition, value: object) -> Edition:
    if (changed := change(rule, value)) != rule:
        changed = replace(changed, text="")  # its author's words may give the old number
    return replace(edition, new_rules=tuple(changed if r == rule else r for r in edition.new_rules))


def _of_rule(rule: NewRule) -> Iterator[tuple[str, str, int | str, _Change]]:
    for place, key, words in _amounts(rule.effects):
        yield key, words, rule.effects[place].amount, partial(_effect, place)
    yield "times", "times a game", rule.times or UNLIMITED, _times
    for name, span in rule.conditions.given().items():
        if not isinstance(span, Span):
            continue
        what = _CONDITIONS[name]
        if span.at_least is not None and span.at_least == span.at_most:
            yield f"if.{name}", f"{what} asked for", span.at_least, partial(_condition, name, "")
            continue
        for end, now in (("least", span.at_least), ("most", span.at_most)):
            if now is not None:
                change = partial(_condition, name, f"at-{end}")
                yield f"if.{name}.at-{end}", f"{end} {what} asked for", now, change
    if len(rule.table) > 1:
        faces = "/".join("+".join(map(str, row.faces)) for row in rule.table)
        yield "table", "faces for each row", faces, _faces
    for number, row in enumerate(rule.table):
        for place, key, words in _amounts(row.effects):
            on, now = f"{words} on {row.faces_in_words}", row.effects[place].amount
            yield f"row-{number + 1}.{key}", on, now, partial(_row_effect, number, place)


def _effect(place: int, rule: NewRule, value: object) -> NewRule:
    return replace(rule, effects=_with_amount(rule.effects, place, value))


def _row_effect(number: int, place: int, rule: NewRule, value: object) -> NewRule:
    rows = list(rule.table)
    rows[number] = replace(rows[number], effects=_with_amount(rows[number].effects, place, value))
    return replace(rule, table=tuple(rows))


def _times(rule: NewRule, value: object) -> NewRule:
    if keyword(typed(value)) == UNLIMITED:
        return replace(rule, times=None)
    return replace(
        rule, times=number_from(value, "Times a game, unless unlimited,", 1, _MOST_TIMES)
    )


def _condition(name: str, end: str, rule: NewRule, value: object) -> NewRule:
    data = new_rule_data(rule)
    data["if"][name] = {**data["if"][name], end: value} if end else value
    return read_new_rules([data])[0]


def _faces(rule: NewRule, value: object) -> NewRule:
    data, parts = new_rule_data(rule), typed(value).split("/")
    if len(parts) != len(rule.table):
        reason = f"“{rule.title}” has {len(rule.table)} rows. Give each one's faces, parted by /."
        raise refusal(reason, None)
    for row, faces in zip(data["table"], parts, strict=True):
        row["faces"] = faces.split("+")
    return read_new_rules([data])[0]
