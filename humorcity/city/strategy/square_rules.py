"""What the bot's route planning knows of new rules: those that a square is sure to bring."""

from dataclasses import replace

from humorcity.city.deck import Effect
from humorcity.city.new_rules import ALWAYS, NewRule
from humorcity.city.rules_in_play import RulesInPlay
from humorcity.city.square import Square
from humorcity.core.errors import Cell


class SquareRules:
    """The `land` rules that are tied to certain squares, and depend on nothing else."""

    def __init__(self, new_rules: RulesInPlay | None = None) -> None:
        self._on: dict[Square, list[NewRule]] = {}
        on_landing = new_rules.at.get("land", []) if new_rules else []
        tied = [it for it in on_landing if it.squares and _is_sure(it.rule)]
        self.rules = tuple(it.rule for it in tied)
        for it in tied:
            for square in it.squares or ():
                self._on.setdefault(square, []).append(it.rule)

    def forced_on(self, square: Square) -> list[NewRule]:
        """In order, as far as the first that takes the place of the square."""
        found = []
        for rule in self._on.get(square, ()):
            if not rule.optional:
                found.append(rule)
                if rule.instead:
                    break
        return found

    def replaces(self, square: Square) -> bool:
        return any(rule.instead for rule in self.forced_on(square))

    def effects_on(self, square: Square) -> list[Effect]:
        """All that they may do there, a table's rows included."""
        return [effect for rule in self._on.get(square, ()) for effect in rule.all_effects]

    def sends_to(self, square: Square) -> Cell | None:
        """Where a go-to is sure to take a car whose move ends here."""
        effects = [effect for rule in self.forced_on(square) for effect in rule.effects]
        if square.card and (square.site.when == "pass" or not self.replaces(square)):
            effects += square.card.effects
        return next((effect.to for effect in effects if effect.to and effect.who == "me"), None)


def _is_sure(rule: NewRule) -> bool:
    return replace(rule.conditions, zone=None, road=None) == ALWAYS and not rule.times


def stops_a_move(square: Square) -> bool:
    """Whether a go-to takes away every car that drives onto it."""
    if square.card is None or square.site.when != "pass":
        return False
    return any(effect.to and effect.who == "me" for effect in square.card.effects)
