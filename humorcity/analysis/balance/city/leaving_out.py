"""A game without one card, square or new rule, and the kinds of decision that can be left to luck.

The settings are `card@ID`, `square@X,Y`, `square@KIND` and `rule@ID`, whose value is `out`,
and `decision.KIND@SEAT`, whose value is `random`.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from humorcity.analysis.balance.trial import Alternative
from humorcity.analysis.lint import check_board
from humorcity.city.fit import misfits
from humorcity.city.kinds import KINDS
from humorcity.city.plan import Feature, kind_title
from humorcity.core.errors import suggest
from humorcity.core.wording import capitalised, listed
from humorcity.drawing.tables import brief
from humorcity.files.composer import keyword
from humorcity.files.text import refusal
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition

OUT, RANDOM = "out", "random"
PARTS = ("card", "square", "rule")
# By the prompt that asks. Bots never challenge a joke or vote one down.
DECISIONS = {
    "direction": "which way to drive",
    "visit": "whether to stop at a store or ATM",
    "pick-up": "whether to pick up a friend",
    "stay": "whether to stay at an ATM",
    "stop-short": "whether to stop short",
    "play-card": "which card to play",
    "target": "whom to aim at",
    "friend": "which friend a rival loses",
    "garage": "which of two garages",
    "atm": "which of two ATMs",
    "use-rule": "whether to use a new rule",
}


def cell_of(feature: Feature) -> str:
    return "{},{}".format(*feature.at)


def as_cell(typed: str) -> str:
    return re.sub(r"[\s\[\]()]", "", typed)


def features_in(edition: Edition) -> tuple[Feature, ...]:
    return edition.plan.features + edition.features


def with_features(edition: Edition, change: Callable[[Feature], Feature | None]) -> Edition:
    """Each becomes what `change` gives. None removes it."""
    own, added = (
        tuple(filter(None, map(change, some))) for some in (edition.plan.features, edition.features)
    )
    return replace(edition, plan=replace(edition.plan, features=own), features=added)


def parts_of(edition: Edition, part: str) -> dict[str, str]:
    """Each one's words, by what follows the @ in its setting."""
    if part == "card":
        return {card.id: f"the card “{card.title}”" for card in edition.deck.cards}
    if part == "rule":
        return {rule.id: f"the new rule “{rule.title}”" for rule in edition.new_rules}
    titles: dict[str, list[str]] = {}
    for feature in features_in(edition):
        title = feature.title
        if feature.kind == "forty" and not feature.name:
            title = f"the {kind_title(feature.kind, edition.house)}"
        titles.setdefault(cell_of(feature), []).append(title)
    return {at: f"{listed(here)} at [{at.replace(',', ', ')}]" for at, here in titles.items()}


def _found(edition: Edition, part: str, typed: str) -> tuple[str, str]:
    """Its id and its words."""
    known = parts_of(edition, part)
    if part == "square":
        kinds = {feature.kind for feature in features_in(edition)}
        known |= {kind: f"every {kind_title(kind, edition.house)}" for kind in kinds}
    for name in (typed, as_cell(typed), keyword(typed).removeprefix("house.")):
        if name in known:
            return name, known[name]
    what = {"card": "card", "square": "marked square", "rule": "new rule"}[part]
    hint = suggest(typed, sorted(known)) if known else ""
    raise refusal(f"This game has no {what} '{brief(typed)}'. {hint}".strip(), None)


def in_words(edition: Edition, part: str, typed: str) -> str:
    return f"{_found(edition, part, typed)[1]} left out"


def decision_in_words(kind: str, seat: str) -> str:
    return f"seat {seat} choosing at random {DECISIONS[kind]}"


def each(edition: Edition, part: str) -> Iterator[Alternative]:
    for name, words in parts_of(edition, part).items():
        yield Alternative(f"{part}@{name}", OUT, f"Without {words}")


def each_decision(edition: Edition) -> Iterator[Alternative]:
    """For the first seat, and only those that these rules can ask for."""
    can_come_up = {
        "stop-short": edition.rulings.stop_short,
        "play-card": any(card.colour == "purple" for card in edition.deck.cards),
        "use-rule": any(rule.optional for rule in edition.new_rules),
    }
    for kind, words in DECISIONS.items():
        if can_come_up.get(kind, True):
            yield Alternative(f"decision.{kind}@1", RANDOM, f"{capitalised(words)}, at random")


def without(scenario: Scenario, part: str, typed: str) -> Scenario:
    """Raises InvalidInput if the game can't do without it."""
    before = scenario.edition
    name, _ = _found(before, part, typed)
    if part == "card":
        cards = tuple(card for card in before.deck.cards if card.id != name)
        edition = replace(before, deck=replace(before.deck, cards=cards))
    elif part == "rule":
        edition = _without_rule(before, name)
    else:
        edition = _without_square(before, name)
    if (reason := _why_unwinnable(edition)) and not _why_unwinnable(before):
        raise refusal(f"The game can't do without that {part}. {reason}", None)
    gone = {rule.id for rule in before.new_rules} - {rule.id for rule in edition.new_rules}
    players = tuple(
        replace(player, used=tuple(use for use in player.used if use[0] not in gone))
        for player in scenario.position.players
    )
    return replace(scenario, edition=edition, position=replace(scenario.position, players=players))


def _without_rule(edition: Edition, name: str) -> Edition:
    """A custom square that was there only for this rule goes with it."""
    edition = replace(edition, new_rules=tuple(r for r in edition.new_rules if r.id != name))
    plan = edition.plan.adding(edition.features)
    paths = [problem.path for problem in misfits(plan, edition)]
    idle = [feature for n, feature in enumerate(plan.features) if ("features", n) in paths]
    return with_features(edition, lambda feature: None if feature in idle else feature)


def _without_square(edition: Edition, name: str) -> Edition:
    """A new rule that names only this square goes with it."""
    edition = with_features(edition, lambda f: None if name in (f.kind, cell_of(f)) else f)
    rules = tuple(
        rule
        for rule in edition.new_rules
        if not rule.square or rule.square in KINDS or any(map(rule.names, features_in(edition)))
    )
    return replace(edition, new_rules=rules)


@lru_cache(maxsize=512)
def _why_unwinnable(edition: Edition) -> str:
    findings = check_board(edition.plan.adding(edition.features), edition)
    return next((f.reason for f in findings if f.kind in ("invalid", "unwinnable")), "")
