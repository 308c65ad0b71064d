"""The bot's estimates of what each square costs, in turns lost. No rule depends on them."""

from collections.abc import Iterable

from humorcity.city.deck import Effect
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.house_catalogue import faces_of
from humorcity.city.kinds import DOLLAR, KINDS, PIN, PIP, PLAIN
from humorcity.city.new_rules import FACES, NewRule
from humorcity.city.rules_in_play import RulesInPlay
from humorcity.city.square import Square
from humorcity.city.strategy.square_rules import SquareRules

# Under the printed rules. House rules add to these, or take from them.
_USUALLY = {kind: spec.cost for kind, spec in KINDS.items()} | {"speeding": 2.0}
AFTERWARDS = {"free-roll": 0.1, "joke": PLAIN, "end": 1.0}
AVERAGE_ROLL = 3.5
_MOST = 20.0  # nobody can pay more than they have, and no road must look as if it were shut


class Costs:
    def __init__(self, house: HouseRules, new_rules: RulesInPlay | None = None) -> None:
        self.on_squares = SquareRules(new_rules)
        here, usual = _risks(house), _risks(USUAL)
        self._of = _USUALLY | {
            kind: _bounded(_USUALLY[kind] + (risk - usual[kind])) for kind, risk in here.items()
        }
        self.speeding = self._of["speeding"]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Costs):
            return False
        return self._of == other._of and self.on_squares.rules == other.on_squares.rules

    def __hash__(self) -> int:
        return hash(tuple(self._of.values()))

    def landing(self, square: Square) -> float:
        printed = 0.0 if self.on_squares.replaces(square) else self._as_printed(square)
        return printed + sum(map(_rule_cost, self.on_squares.forced_on(square)))

    def pays_out(self, square: Square) -> bool:
        by_rules = self.on_squares.effects_on(square)
        return _net_gain(by_rules) > 0 or (
            pays_out(square) and not self.on_squares.replaces(square)
        )

    def _as_printed(self, square: Square) -> float:
        if square.kind != "custom":
            return self._of.get(square.kind or "", PLAIN) + self.arrival(square)
        acts = _effects_cost(square) if square.site.when == "land" else 0
        return AFTERWARDS[square.site.then] + acts

    def arrival(self, square: Square) -> float:
        """What is left of the landing cost when this is the very square that the car wants."""
        return self._of["pothole"] * square.pothole


def passing_cost(square: Square) -> float:
    return _effects_cost(square) if square.card and square.site.when == "pass" else 0.0


def pays_out(square: Square) -> bool:
    """Whether a car that is short of cash has reason to come here."""
    if square.card:
        return _net_gain(square.card.effects) > 0
    return square.kind in ("atm", "wallet")


def _net_gain(effects: Iterable[Effect]) -> int:
    own = [effect for effect in effects if effect.who == "me"]
    return sum(e.amount * ((e.kind == "gain") - (e.kind == "pay")) for e in own)


def _rule_cost(rule: NewRule) -> float:
    rows = [rule.row_for(face) for face in FACES] if rule.table else []
    effects = sum(map(_effect_cost, rule.effects))
    effects += sum(_effect_cost(effect) for row in rows for effect in row.effects) / len(FACES)
    endings = [rule.ending(row) for row in rows] or [rule.ending()]
    return _bounded(effects) + sum(AFTERWARDS[end] for end in endings if end) / len(endings)


def _risks(house: HouseRules) -> dict[str, float]:
    def chance(table: str, result: str) -> float:
        return faces_of(house, table).count(result) / 6

    chased = chance("engage", "pursued") + chance("engage", "lenient") * (house.lenient_up_to < 50)
    fine = house.speeding_fine + 3.5 * house.speeding_fine_per_pip
    return {
        **{kind: spec.risk(chance, house) for kind, spec in KINDS.items() if spec.risk},
        "speeding": bool(house.most_cruisers) * chased * (1.5 + fine * DOLLAR * 0.6),
    }


def _effects_cost(square: Square) -> float:
    """Never below nothing, or a car would drive round a windfall for ever."""
    return _bounded(sum(map(_effect_cost, square.site.effects)))


def _effect_cost(effect: Effect) -> float:
    if effect.kind in ("take", "give"):
        return effect.amount * (DOLLAR if effect.kind == "give" else -DOLLAR)
    each = {"gain": -DOLLAR, "pay": DOLLAR, "slow": PIP, "lose-friends": PIN, "lose": 2 * PIN}
    return each.get(effect.kind, 0) * max(effect.amount, 1) * (effect.who == "me")


def _bounded(turns: float) -> float:
    return min(max(turns, 0.0), _MOST)
