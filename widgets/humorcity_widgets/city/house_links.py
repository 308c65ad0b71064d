"""House rules in the query of an address, written as the lab writes them: `gas-price=80`."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from humorcity.city.house import USUAL, HouseRules
from humorcity.city.house_catalogue import NUMBERS, as_setting
from humorcity.files.city.house import is_house_setting, with_setting
from humorcity.games.edition import Edition
from humorcity_widgets.ui.in_force import InForce


def house_query(house: HouseRules) -> str:
    """Empty for the printed rules."""
    numbers = [
        (key, "/".join(map(str, number.values(house))))
        for key, number in NUMBERS.items()
        if number.values(house) != number.values(USUAL)
    ]
    tables = [(name, as_setting(name, faces)) for name, faces in house.tables]
    return urlencode([*numbers, *tables], safe="/")


def house_in(address: str) -> HouseRules:
    """Raises InvalidInput for a value that no house rule can take."""
    house = USUAL
    for setting, value in parse_qsl(urlsplit(address).query):
        if is_house_setting(setting):
            house = with_setting(house, setting, value)
    return house


def played_by(house: HouseRules) -> InForce:
    return InForce(Edition(house=house))
