"""What the rulebook says of a new rule, and which printed rules it has a say in."""

from collections.abc import Iterable
from typing import NamedTuple

from humorcity.city.deck import effects_in_words
from humorcity.city.kinds import KINDS
from humorcity.city.new_rules import FACES, REPLACED_WORDS, Moment, NewRule
from humorcity.city.plan import Plan
from humorcity.core.dice import DiceTable, Row, runs
from humorcity.core.events import Outcome

CHAPTER = "New rules"
_LOSSES = ("pay", "lose", "lose-friends")

# The rules that a moment leads to. The first is the one that it is a part of.
_AT: dict[Moment, tuple[str, ...]] = {
    "turn": ("move.dice",),
    "land": ("turn.order", "turn.plain"),
    "missed-joke": ("joke.miss", "joke.challenge", "turn.plain", "atm.withdraw"),
    "broken-axle": (
        *("pothole.axle", "curve.wipe-out"),
        *("garage.nearest", "garage.tow", "garage.bottles"),
    ),
    "caught": ("chase.catch", "pullover.park", "fine.speeding"),
}
_SQUARES = (
    *("friend.pick-up", "atm.withdraw", "store.buy", "wallet.claim", "card.draw", "gas.fill"),
    *("pothole.smooth", "birds.miss", "handgun.flee", "house.square", "texting.clear"),
    *("bridge.slow", "engine.false-alarm", "sick.turn-back", "sick.groovy"),
)
# What else players call each moment, for search.
ALSO_CALLED: dict[Moment, tuple[str, ...]] = {
    "turn": ("start of my turn", "before I roll"),
    "land": (),
    "missed-joke": ("wrong answer", "lost vote"),
    "broken-axle": ("broken axle",),
    "caught": ("cop",),
}


class Placed(NamedTuple):
    """A new rule on a board."""

    rule: NewRule
    kinds: tuple[str, ...]  # of the features that its `square` names

    @property
    def affects(self) -> tuple[str, ...]:
        """The printed rules that it comes before, or replaces."""
        rule = self.rule
        if rule.square:
            return tuple(KINDS[kind].rule for kind in self.kinds)
        anywhere = rule.when == "land" and rule.instead
        return (*_AT[rule.when], *(_SQUARES if anywhere else ()))


def placed(rules: Iterable[NewRule], plan: Plan) -> tuple[Placed, ...]:
    return tuple(
        Placed(rule, tuple(dict.fromkeys(it.kind for it in plan.features if rule.names(it))))
        for rule in rules
    )


def notice(rule: NewRule) -> str:
    """For a printed rule that it affects."""
    printed = "the roll to drive" if rule.when == "turn" else REPLACED_WORDS[rule.when]
    if rule.square and rule.square not in KINDS:
        printed += f" at {rule.square}"
    how = "replaces" if rule.instead else "comes before"
    return f"Where it applies, the new rule “{rule.title}” {how} {printed}."


def in_brief(rule: NewRule) -> str:
    """Its sentence, for where its dice table is printed too."""
    if not rule.table:
        return rule.sentence
    replaces = f" This replaces {REPLACED_WORDS[rule.when]}." * rule.instead
    return f"{rule.sentence.partition(' Roll a die. On ')[0]} Roll on its table.{replaces}"


def fine_print(rule: NewRule) -> list[str]:
    """What the engine does with every rule of its sort, and its sentence leaves unsaid."""
    wants, said = rule.conditions, []
    costs = any(
        effect.kind == "give" or (effect.who == "me" and effect.kind in _LOSSES)
        for effect in rule.effects
    )
    if rule.optional and costs:
        said.append("It is offered only if you can pay for it in full.")
    passed_over = [
        word
        for word, asked in (("pursued", wants.pursued), ("carsick", wants.sick))
        if asked is None
    ]
    if rule.when in ("turn", "land") and passed_over:
        said.append(f"It doesn't apply while you are {' or '.join(passed_over)}.")
    if not rule.instead:
        said.append("Afterwards the usual rules go on.")
    elif rule.when == "caught":
        said.append("The cruisers go home, and your car stays on the road.")
    elif rule.when == "broken-axle" and not any(effect.to for effect in rule.all_effects):
        said.append("Your car stays on the road.")
    return said


def dice_table(rule: NewRule) -> DiceTable | None:
    if not rule.table:
        return None
    rows = []
    for low, high, result in runs(tuple(str(rule.row_for(face).faces[0]) for face in FACES)):
        row = rule.row_for(low)
        label = " ".join(filter(None, (row.text, effects_in_words(row.effects))))
        outcome = Outcome(rule.rule_id, "rolled", "", rule.ending(row))
        rows.append(Row(low, high, result, label or "Nothing happens.", outcome))
    return DiceTable(rule.rule_id, rule.title, *rows, asks="rule-roll", changed_by="edition")
