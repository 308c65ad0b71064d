"""Each kind of square, described once.

Board files, checks, the engine, bots, art, the palette, the key and the Shotgun's page all read
`KINDS`. To add one, see "A kind of square" in docs/architecture.md.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from humorcity.city.art import icons
from humorcity.city.deck import Effect
from humorcity.city.house import HouseRules
from humorcity.city.rules import (
    cards,
    chase,
    custom_squares,
    garages,
    hazards,
    highway,
    sickness,
    stops,
    traps,
    turn,
)
from humorcity.city.state import State
from humorcity.core.dice import DiceTable
from humorcity.core.events import JOKE

if TYPE_CHECKING:
    from humorcity.city.plan import Feature

# Bots count costs in turns lost. These are a plain square, a dollar, a pip and a pin.
PLAIN, DOLLAR, PIP, PIN = 0.5, 1 / 300, 0.15, 2.5

Chance = Callable[[str, str], float]  # of a dice table's result, both by name


@dataclass(frozen=True, slots=True)
class Needs:
    """Other squares that a kind's rule sends cars to, and that a board must therefore have."""

    kind: str
    count: int
    words: str


@dataclass(frozen=True, slots=True, kw_only=True)
class KindSpec:
    """One kind of square. No kind can do without the fields that have no default."""

    name: str  # as written in a board file
    title: str  # as a player says it, with a blank in braces for a house rule's number
    rule: str  # the rule that the key links it to
    icon: Callable[[Feature, HouseRules], icons.Shapes]
    # The first three are beside the road. An "overlay" is played before what it shares its square
    # with, and a "mark" shares with anything. Each of those two has a flag of its name on `Square`.
    stands: Literal["building", "bay", "verge", "road", "overlay", "mark"]
    land: Callable[[State], None]  # plays it for a driver who lands there
    in_a_chase: Literal["ignored", "played"]
    cost: float  # to a bot that lands there, under the printed rules

    # Plays it for a driver who enters the square. Returns True if that has taken over the move.
    enter: Callable[[State], bool] | None = None
    keys: Mapping[str, int | str] = field(default_factory=dict)  # required, with a typical value
    optional_keys: Mapping[str, object] = field(default_factory=dict)
    sells: Literal["groceries", "beverages"] | None = None
    shares_with: tuple[str, ...] = ()
    needs: Needs | None = None
    tables: tuple[DiceTable, ...] = ()  # those whose faces a house may change
    prompt: str = ""  # the words of the prompt that has its name
    # What house rules do to the cost, which moves by as much as this does.
    risk: Callable[[Chance, HouseRules], float] | None = None
    palette: Literal["common", "more", "editor"] = "more"
    short_title: str = ""  # for the palette
    on_highway: bool = False  # where the Shotgun's page plays it
    facts: tuple[str, ...] = ("pursued",)  # what the Shotgun's page must ask the table

    def __post_init__(self) -> None:
        if not self.prompt and any(table.question.asks == self.name for table in self.tables):
            raise TypeError(f"the kind '{self.name}' calls for a roll, so it needs a prompt")


_TWO_GARAGES = Needs("garage", 2, "two garages for the tow roll to choose between")
_STORE_FACTS = ("multiplier", "cash", "pothole", "pursued")

# In the order shown: what a player is after, then what is in the way.
_ALL = (
    KindSpec(
        name="friend",
        title="friend",
        rule="friend.pick-up",
        icon=icons.friend,
        stands="verge",
        land=stops.land,
        in_a_chase="ignored",
        cost=0.1,
        keys={"colour": "blue"},
        palette="common",
        facts=("pothole", "beverages", "pursued"),
    ),
    KindSpec(
        name="atm",
        title="ATM",
        rule="atm.withdraw",
        icon=icons.atm,
        stands="building",
        land=stops.land,
        in_a_chase="ignored",
        cost=0.05,
        keys={"multiplier": 100},
        palette="common",
        facts=("multiplier", "pothole", "beverages", "pursued"),
    ),
    KindSpec(
        name="grocery",
        title="grocery store",
        rule="store.buy",
        icon=icons.grocery,
        stands="building",
        land=stops.land,
        in_a_chase="ignored",
        cost=0.1,
        keys={"multiplier": 100},
        sells="groceries",
        palette="common",
        facts=(*_STORE_FACTS, "beverages"),
    ),
    KindSpec(
        name="beverage",
        title="beverage store",
        rule="store.buy",
        icon=icons.beverage,
        stands="building",
        land=stops.land,
        in_a_chase="ignored",
        cost=0.1,
        keys={"multiplier": 100},
        sells="beverages",
        palette="common",
        facts=_STORE_FACTS,
    ),
    KindSpec(
        name="wallet",
        title="lost wallet",
        rule="wallet.claim",
        icon=icons.wallet,
        stands="road",
        land=stops.find_wallet,
        in_a_chase="ignored",  # unless the pursued-wallet ruling lets the driver take it
        cost=0.3,
        keys={"multiplier": 100},
        prompt="{who}, roll for what is in the wallet.",
        facts=("multiplier", "pursued"),
    ),
    KindSpec(
        name="knock-knock",
        title="Knock-Knock square",
        rule="card.draw",
        icon=icons.knock_knock,
        stands="road",
        land=cards.draw,
        in_a_chase="ignored",
        cost=PLAIN,
        short_title="Knock-Knock",
    ),
    KindSpec(
        name="gas",
        title="gas station",
        rule="gas.fill",
        icon=icons.gas,
        stands="building",
        land=stops.land,
        in_a_chase="ignored",
        cost=1.0,
        risk=lambda _, house: house.gas_price * DOLLAR,
        palette="common",
        facts=("cash", "pothole", "beverages", "pursued"),
    ),
    KindSpec(
        name="pothole",
        title="pothole",
        rule="pothole.smooth",
        icon=icons.pothole,
        stands="overlay",
        land=hazards.hit_pothole,
        in_a_chase="played",  # by its second table
        cost=1.0,
        shares_with=("friend", "atm", "grocery", "beverage", "gas"),
        needs=Needs("garage", 1, "a garage to mend a broken axle"),
        tables=(hazards.POTHOLE, chase.POTHOLE),
        prompt="{who}, roll for the pothole.",
        risk=lambda chance, house: (
            chance("pothole", "axle") * 2.5
            + chance("pothole", "bang") * (0.35 + house.bang_slow_down * PIP)
        ),
        palette="common",
        facts=("beverages", "pursued"),
    ),
    KindSpec(
        name="birds",
        title="birds",
        rule="birds.miss",
        icon=icons.birds,
        stands="road",
        land=hazards.land_under_birds,
        in_a_chase="ignored",
        cost=0.8,
        tables=(hazards.BIRDS,),
        prompt="{who}, roll for the birds.",
        risk=lambda chance, _: chance("birds", "splat") + chance("birds", "hit") * PIN,
    ),
    KindSpec(
        name="handgun",
        title="man with the handgun",
        rule="handgun.flee",
        icon=icons.handgun,
        stands="road",
        land=hazards.meet_handgun,
        in_a_chase="ignored",
        cost=2.5,
        prompt="{who}, roll to see how many friends run off.",
        risk=lambda _, house: sum(max(0, n - house.handgun_grace) for n in range(1, 7)) / 6 * PIN,
        short_title="handgun",
    ),
    KindSpec(
        name="garage",
        title="garage",
        rule="garage.bill",
        icon=icons.garage,
        stands="building",
        land=turn.plain_square,
        in_a_chase="played",
        cost=PLAIN,
        keys={"bays": 1, "inspection": 100, "multiplier": 50, "atm": 100},
        tables=(garages.BOTTLES, garages.TOW),
        palette="common",
    ),
    KindSpec(
        name="speed-trap",
        title="speed trap",
        rule="trap.speeding",
        icon=icons.limit_sign,
        stands="bay",
        land=traps.land_on_checkpoint,
        in_a_chase="ignored",
        cost=1.6,
        keys={"limit": 30},
        needs=Needs("atm", 1, "an ATM where a fine can be raised"),
        tables=(traps.ENGAGEMENT, traps.TEXTING),
        risk=lambda chance, house: (
            chance("texting", "guilty") * (1.5 + house.texting_fine * DOLLAR)
        ),
        palette="common",
        facts=("cash", "atm", "pursued"),
    ),
    KindSpec(
        name="red-x",
        title="red X",
        rule="chase.red-x",
        icon=icons.red_x,
        stands="mark",
        land=turn.plain_square,
        in_a_chase="played",
        cost=PLAIN,
    ),
    KindSpec(
        name="forty",
        title="{turning_limit} mph mark",
        rule="move.forty",
        icon=icons.turning_limit,
        stands="mark",
        land=turn.plain_square,
        in_a_chase="played",
        cost=PLAIN,
    ),
    KindSpec(
        name="u-turn",
        title="U-turn mark",
        rule="move.u-turn",
        icon=icons.u_turn,
        stands="mark",
        land=turn.plain_square,
        in_a_chase="played",
        cost=PLAIN,
    ),
    KindSpec(
        name="curve",
        title="Dead Man's Curve",
        rule="curve.test",
        icon=icons.curve,
        stands="road",
        land=turn.plain_square,
        in_a_chase="played",
        cost=PLAIN,
        enter=highway.enter_curve,
        needs=_TWO_GARAGES,
        tables=(highway.CURVE,),
        prompt="{who}, roll for Dead Man's Curve.",
        on_highway=True,
        facts=("speed", "pursued"),
    ),
    KindSpec(
        name="bridge",
        title="windy bridge",
        rule="bridge.slow",
        icon=icons.bridge,
        stands="road",
        land=turn.plain_square,  # after its wind, which comes before car sickness too
        in_a_chase="played",
        cost=PLAIN,
        keys={"slow": 2},
        on_highway=True,
        facts=("slow", "pursued"),
    ),
    KindSpec(
        name="showers",
        title="showers",
        rule="showers.slow",
        icon=icons.showers,
        stands="road",
        land=turn.plain_square,
        in_a_chase="played",
        cost=PLAIN,
        enter=highway.enter_showers,
        keys={"slow": 2},
        on_highway=True,
        facts=("slow", "pursued"),
    ),
    KindSpec(
        name="engine",
        title="engine trouble",
        rule="engine.false-alarm",
        icon=icons.engine,
        stands="road",
        land=highway.land_on_engine_trouble,
        in_a_chase="ignored",
        cost=PLAIN,
        needs=_TWO_GARAGES,
        tables=(highway.ENGINE,),
        prompt="{who}, roll for the engine.",
        on_highway=True,
    ),
    KindSpec(
        name="sickness",
        title="car sickness",
        rule="sick.turn-back",
        icon=icons.sickness,
        stands="overlay",
        land=sickness.land,
        in_a_chase="ignored",
        cost=PLAIN,
        shares_with=("curve", "bridge", "showers"),
        tables=(sickness.SICKNESS, sickness.HEALTH),
        prompt="{who}, roll for car sickness.",
        on_highway=True,
    ),
    KindSpec(
        name="groovy",
        title="Feeling Groovy",
        rule="sick.groovy",
        icon=icons.groovy,
        stands="road",
        land=turn.plain_square,
        in_a_chase="played",
        cost=PLAIN,
        on_highway=True,
        facts=(),
    ),
    KindSpec(
        name="start",
        title="START",
        rule="table.start",
        icon=icons.start,
        stands="road",
        land=turn.plain_square,
        in_a_chase="played",
        cost=PLAIN,
        palette="editor",
    ),
    KindSpec(
        name="finish",
        title="finish",
        rule="table.finish",
        icon=icons.finish,
        stands="road",
        land=turn.plain_square,
        in_a_chase="played",
        cost=PLAIN,
        enter=turn.enter_finish,
        palette="editor",
        on_highway=True,
        facts=(),
    ),
    KindSpec(
        name="custom",
        title="custom square",
        rule="house.square",
        icon=icons.custom,
        stands="road",
        land=custom_squares.land,
        in_a_chase="ignored",
        cost=PLAIN,
        enter=custom_squares.drive_onto,
        optional_keys={
            "name": "Toll booth",
            "when": "land",
            "effects": (Effect("pay", 50),),
            "then": JOKE,
        },
        palette="common",
    ),
)
KINDS = {spec.name: spec for spec in _ALL}
