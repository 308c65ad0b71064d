"""The effects of a card, a custom square or a new rule, as they are typed."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, model_validator

from humorcity.city.deck import Effect, EffectKind, Whom
from humorcity.files.limits import MAX_EFFECTS
from humorcity.files.schema import GridCell, Multiplier, Positive, Schema, also_as, at_most, one_of

Goods = Literal["groceries", "beverages"]
Trouble = Literal["slow-downs", "chase"]
_KINDS: tuple[EffectKind, ...] = get_args(EffectKind)
_BETWEEN_PLAYERS = ("take", "give")


class EffectSchema(Schema):
    gain: Multiplier | None = None
    pay: Multiplier | None = None
    take: Multiplier | None = None
    give: Multiplier | None = None
    slow: Positive | None = None
    lose_friends: Positive | None = None
    lose: Annotated[Goods, one_of(Goods)] | None = None
    get: Annotated[Goods, one_of(Goods)] | None = None
    clear: Annotated[Trouble, one_of(Trouble)] | None = None
    go_to: GridCell | None = None
    who: Annotated[Whom, one_of(Whom)] | None = None

    def _values(self) -> dict[EffectKind, int | str | tuple[int, int]]:
        return {kind: value for kind in _KINDS if (value := getattr(self, kind.replace("-", "_")))}

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if len(kinds := list(self._values())) != 1:
            raise ValueError(f"each effect is exactly one of: {', '.join(_KINDS)}.")
        if kinds[0] in _BETWEEN_PLAYERS and self.who == "me":
            raise ValueError(f"'{kinds[0]}' needs another player: use 'who: target' or 'others'.")
        return self

    def effect(self) -> Effect:
        ((kind, value),) = self._values().items()
        who = self.who or ("target" if kind in _BETWEEN_PLAYERS else "me")
        if isinstance(value, tuple):
            return Effect(kind, who=who, to=value)
        return (
            Effect(kind, value, "", who) if isinstance(value, int) else Effect(kind, 0, value, who)
        )


def _as_list(effects: Any) -> Any:
    return [effects] if isinstance(effects, dict) else effects


def _without_a_cop(effects: tuple[EffectSchema, ...]) -> tuple[EffectSchema, ...]:
    if any(effect.who == "cop" for effect in effects):
        raise ValueError(
            "'who: cop' is only for a new rule with 'when: caught'. "
            "Use 'who: shotgun', 'target' or 'others'."
        )
    return effects


def effects_of(typed: tuple[EffectSchema, ...]) -> tuple[Effect, ...]:
    return tuple(effect.effect() for effect in typed)


_Listed = Annotated[tuple[EffectSchema, ...], also_as(_as_list, list[EffectSchema] | EffectSchema)]
Effects = Annotated[_Listed, AfterValidator(_without_a_cop)]
RuleEffects = Annotated[_Listed, at_most(MAX_EFFECTS, "effects")]
