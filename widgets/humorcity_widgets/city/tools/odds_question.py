"""What the odds page is asked: its first guess for a position, and its part of the address."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from humorcity.analysis.firing import new_rules_of, outcome_names, read_rules
from humorcity.analysis.odds.city import EVEN, read_skill
from humorcity.analysis.odds.heat import Span
from humorcity.city.rules.turn import BEGINS
from humorcity.city.state import State
from humorcity.core.errors import InvalidInput
from humorcity.files.text import refusal
from humorcity.games.city import Scenario
from humorcity_widgets.common.tools.bookmark import Query, asked
from humorcity_widgets.common.tools.odds_bars import POLICIES

SPANS: dict[Span, str] = {"roll": "Next roll", "turn": "Whole turn"}
_IN_A_CHASE, _OTHERWISE = ["chase.escape", "chase.catch"], ["trap.engage", "friend.pick-up"]
_NEXT_TURN = f"{BEGINS.rule}:{BEGINS.name}"


@dataclass(frozen=True)
class OddsQuestion:
    until: list[str] = field(default_factory=list)
    only: str = ""  # empty for everybody
    skill: Fraction = EVEN
    policy: str = "sensible"
    span: Span = "turn"

    def query(self) -> dict[str, object]:
        race = {"until": ",".join(self.until), "only": self.only}
        return {**race, "jokes": self.skill, "choices": self.policy, "heat": self.span}

    def as_in(self, query: Query, s: State) -> "OddsQuestion":
        return replace(
            self,
            until=rules_in(query, "until", self.until, s),
            only=asked(query, "only", ("", *s.names), self.only),
            skill=read_skill(query.get("jokes", self.skill)),
            policy=asked(query, "choices", POLICIES, self.policy),
            span=asked(query, "heat", SPANS, self.span),
        )


def rules_in(query: Query, name: str, otherwise: list[str], s: State) -> list[str]:
    if name not in query:
        return otherwise
    # The tab remembers its question, which may name a new rule of another scenario.
    names = query[name].split(",")
    kept = [it for it in names if not it.startswith("house.") or still_in_play([it], s)]
    if not any(kept):
        return [] if kept else otherwise
    return [wanted.name for wanted in read_rules(kept, new_rules=new_rules_of(s))]


def still_in_play(names: list[str], s: State) -> list[str]:
    """Without any new rule, or result of one, that this game doesn't have."""
    known = outcome_names(new_rules=new_rules_of(s))
    parts = ((name, *name.partition(":")) for name in names)
    return [name for name, rule, _, end in parts if rule in known and end in ("", *known[rule])]


def first_question(scenario: Scenario, s: State) -> tuple[list[str], str]:
    """The rules to race and who takes turns: how a chase ends, or if what it expects is near."""
    if chased := [name for name, car in zip(s.names, s.cars, strict=True) if car.pursuers]:
        return _IN_A_CHASE, chased[0]
    expected = list(scenario.expect.get("rules", ()))[:1]
    return [*expected, _NEXT_TURN] if expected else _OTHERWISE, s.names[s.turn]


def skill_shown(skill: Fraction) -> str:
    percent = skill * 100
    return f"{float(percent):g}%" if 100 % percent.denominator == 0 else str(skill)


def skill_typed(text: str) -> Fraction:
    """The field shows a percentage, so any bare number is one."""
    try:
        return read_skill(text if {"%", "/"} & set(text) else f"{text}%")
    except InvalidInput:
        reason = "Jokes known is a percentage from 0 to 100, or a fraction such as 1/3."
        raise refusal(reason, None) from None
