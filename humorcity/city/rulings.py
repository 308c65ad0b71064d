"""The switches: places where the printed rules can be read in two ways. Defaults come first."""

from dataclasses import dataclass
from typing import Literal

FortyRule = Literal["all-turns", "left-only"]


@dataclass(frozen=True, slots=True)
class Rulings:
    plain_square: Literal["joke", "end"] = "joke"
    jokes_per_turn: Literal["unlimited"] | int = "unlimited"
    stop_short: bool = False
    unusable_stop: Literal["free-roll", "joke"] = "free-roll"
    forty_rule: FortyRule = "all-turns"
    jam_u_turn: Literal["rule-3", "any-jam"] = "rule-3"
    bang: Literal["joke", "end"] = "joke"
    chase_jokes: bool = True
    escape_gap: int = 10
    catch: Literal["pass", "draw-level"] = "pass"
    cruisers_obey_traffic: bool = True
    cruiser_parks: Literal["ahead", "behind"] = "ahead"
    blocks: Literal["either-side", "near-side"] = "either-side"
    escort: Literal["next-turn", "at-once"] = "next-turn"
    red_x: Literal["whole-chase", "that-cruiser"] = "whole-chase"
    pursued_wallet: bool = True
    sick_at_city: Literal["wait", "cured"] = "wait"
    curve_start: Literal["tested", "exempt"] = "tested"
    second_cop_pothole: Literal["rolled", "passed"] = "rolled"
    bang_decline: Literal["free-roll", "as-bang"] = "free-roll"
    garage_shift: Literal["always", "occupied"] = "always"
    shift_further: bool = True
    shift_onto_checkpoint: bool = True
    cruiser_leaves: Literal["next-turn", "when-paid"] = "next-turn"
