import io
import os
import tracemalloc
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from urllib.parse import quote
from xml.etree import ElementTree

import pytest
from PIL import Image

from humorcity import InvalidInput
from humorcity.city.art.palette import CARS, RED
from humorcity.files import links
from humorcity.files.expectations import differences
from humorcity.files.limits import MAX_BYTES
from humorcity.games.city import scenario_from_text
from humorcity.site import sharing
from humorcity.teaching.city.gallery import cases, load_case

CASE = load_case("empty-store")
LINK = sharing.to_link(CASE)


def packed(raw):
    return "#s1=" + urlsafe_b64encode(zlib.compress(raw)).decode()


def test_a_link_holds_the_whole_scenario_with_its_board():
    assert LINK.startswith("http://127.0.0.1:8866/voila/render/playground.ipynb#s1=")
    assert sharing.from_link(LINK) == CASE


def test_a_link_from_the_first_version_still_opens():
    link = "#s1=eNpLyy_KTSyxUjDkKshJrEwtKrZSiHbMy9NRiMo_vDqWKze_LBUkZBTLBQA8Nw5T"
    scenario = sharing.from_link(link)
    assert (scenario.position.names, scenario.moves) == (("Ann", "Zoë"), (2,))


def test_a_link_leads_to_the_site_that_is_named_and_holds_no_token():
    link = sharing.to_link(CASE, "http://127.0.0.1:9/hub/voila/render/rules.ipynb?token=abc#x")
    assert link.startswith("http://127.0.0.1:9/hub/voila/render/playground.ipynb#s1=")


@pytest.mark.parametrize(
    "mangled", [f"<{LINK}>", f" {LINK[:90]}\r\n {LINK[90:]}\n", quote(LINK, safe=":/")]
)
def test_a_link_survives_mail_and_chat(mangled):
    assert sharing.from_link(mangled) == CASE


def test_a_link_cut_off_anywhere_says_so():
    for end in range(LINK.index("#") + 3, len(LINK)):
        with pytest.raises(InvalidInput, match="cut off or altered"):
            sharing.from_link(LINK[:end])


def test_a_link_with_any_letter_changed_is_refused_or_means_the_same():
    refused = 0
    for at in range(LINK.index("=") + 1, len(LINK)):
        edited = LINK[:at] + ("B" if LINK[at] == "A" else "A") + LINK[at + 1 :]
        try:
            assert links.unpack(edited) == CASE.to_yaml()
        except InvalidInput as invalid:
            assert "cut off or altered" in str(invalid)
            refused += 1
    assert refused > 400


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("http://127.0.0.1/", "holds no scenario"),
        ("#s2=abc", "newer humorcity"),
        ("#s1=" + "A" * 500_000, "too long"),
        ("#s1=é", "cut off or altered"),
        (packed(b"board: pyproject.toml\nplayers: [A, B]"), "files can't be read from here"),
        (packed(b"players: [A, B]\nmoves: [7]"), "Move 1"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_is_explained(address, reason):
    with pytest.raises(InvalidInput, match=reason):
        sharing.from_link(address)


def test_unpacking_stops_at_the_cap():
    assert len(links.unpack(packed(b" " * MAX_BYTES))) == MAX_BYTES
    swollen = packed(b" " * 20 * MAX_BYTES)
    tracemalloc.start()
    try:
        with pytest.raises(InvalidInput, match="unpacks to more than"):
            links.unpack(swollen)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 4 * MAX_BYTES


def test_a_scenario_too_big_for_a_link_is_sent_to_the_download():
    with pytest.raises(InvalidInput, match="Download it instead"):
        sharing.to_link(replace(CASE, title=os.urandom(links.MAX_LINK_LENGTH).hex()))


def test_the_png_shows_the_cars_and_the_blocked_entrance():
    image = Image.open(io.BytesIO(sharing.to_picture(CASE, "png")))
    colours = {"#" + bytes(rgb).hex() for count, rgb in image.getcolors(1 << 24) if count > 500}
    assert {CARS["yellow"], CARS["teal"], RED} <= colours


def test_a_name_stays_text_in_the_svg():
    scenario = scenario_from_text(CASE.to_yaml().replace("Ann", "'<b>&'"))
    picture = ElementTree.fromstring(sharing.to_picture(scenario))
    assert {"<b>&", "BLOCKED"} <= {element.text for element in picture.iter()}


def test_an_unknown_kind_of_picture_is_refused():
    with pytest.raises(InvalidInput, match="can't be 'jpg'"):
        sharing.to_picture(CASE, "jpg")


def test_a_saved_test_passes_once_it_is_read_back():
    for case in cases().values():
        test = scenario_from_text(sharing.to_test(case.scenario).to_yaml())
        assert differences(test.expect, test.game().report()) == [], case.slug


def test_a_saved_test_fails_on_another_outcome():
    test = replace(sharing.to_test(CASE), moves=(1, "wrong", 6, 3))
    found = differences(test.expect, test.game().report())
    assert [difference.where for difference in found] == ["players.Ann.cash", "players.Bo.cash"]
