"""The switches: places where the rules can be read in more than one way. Defaults come first."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Rulings:
    high_gear_steer: Literal["either-move", "before-moving"] = "either-move"
    lap_fare: Literal["once", "twice", "never"] = "once"
    here_please_steer: Literal["optional", "compulsory"] = "optional"
    here_please_extra_steer: bool = True
    bag_last_point: Literal["stops", "enters"] = "stops"
    strip_placed: Literal["behind", "beside"] = "behind"
    strip_stays: bool = True
    strip_owner_immune: bool = False
    spiked_dice: Literal["faces", "one-die"] = "faces"
