import pytest

from tests.widgets.test_shotgun import phone
from tests.widgets.using import keys, press, text, use


@pytest.mark.parametrize(
    ("case", "roll", "escorted", "paid"),
    [
        ("fine", "fine:3", True, "pays Shotgun $700"),
        ("texting", "texting:6", True, "pays Shotgun $400"),
        ("bill", "bill:6", False, "$700"),
    ],
)
def test_a_debt_is_followed_turn_by_turn_until_it_is_paid(case, roll, escorted, paid):
    page = phone("tab:pay", f"pick:{case}")
    use(page, "Driver's cash ($)", "50")
    use(page, "ATM's multiplier ($)", "120")
    press(page, roll)
    assert ("escorted to the nearest open ATM" in text(page)) == escorted
    press(page, "withdraw:1", "miss", "withdraw:6")
    assert paid in text(page).partition("withdraws $720")[2]
    assert "withdraw:1" not in keys(page)
