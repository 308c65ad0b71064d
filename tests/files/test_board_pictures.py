import struct
import zlib
from dataclasses import replace
from io import BytesIO
from itertools import product
from random import Random

import pytest
from PIL import Image, ImageColor

from humorcity import load_edition, load_scenario, tools
from humorcity.city.art import layout
from humorcity.city.art.names import placed_plates
from humorcity.city.art.streets import scenery
from humorcity.city.plan import Plan, Road
from humorcity.core.errors import InvalidInput
from humorcity.drawing.shapes import Label, PlacedImage
from humorcity.files import images, limits
from humorcity.files.bundled import DATA
from humorcity.files.city import boards
from humorcity.files.folders import zipped
from humorcity.games import parse_scenario
from humorcity.games.edition import our_edition
from humorcity.games.edition_files import edition_from_upload, files_of
from humorcity.paper.sheets import PAPERS
from humorcity.paper.tiles import Tiles
from tests.photos import GROUND, MARKED, SECRET, photo, pixel_of

VILLAGE = (DATA / "village.yaml").read_text()


def board(file="art.jpg", width=3000, more=""):
    points = [pixel_of(cell, width) for cell in ((0, 0), (10, 4))]
    return f"{VILLAGE}picture: {{file: {file}, from: {points}, to: [[0, 0], [10, 4]]{more}}}\n"


def uploaded(text, image=b""):
    files = {"edition.yaml": b"board: in/board.yaml", "in/board.yaml": text.encode()}
    return edition_from_upload(zipped({**files, "in/art.jpg": image or photo()}), "mine.zip")


@pytest.fixture(scope="module")
def edition():
    return uploaded(board())


def colour_at(png, edition, cell):
    image, frame = Image.open(BytesIO(png)), layout.frame_of(edition.board)
    (x, y), scale = layout.centre(cell), image.width / frame.width
    return image.getpixel(((x - frame.left) * scale, (y - frame.top) * scale))


def test_a_turned_photo_lies_under_the_squares_that_it_shows(edition, tmp_path):
    (tmp_path / "art.jpg").write_bytes(photo())
    (tmp_path / "board.yaml").write_text(board())
    png = tools.to_picture(tmp_path / "board.yaml", "png")
    for cell, colour in {**MARKED, (5, 1): GROUND}.items():
        assert colour_at(png, edition, cell) == pytest.approx(ImageColor.getrgb(colour), abs=12)
    assert edition.plan.picture.image.width == limits.KEPT_PICTURE_SIDE
    assert tools.lint_board(tmp_path / "board.yaml") == []


def test_a_picture_to_trace_is_not_drawn_and_roads_past_the_art_are(edition):
    traced = uploaded(board(more=", show: trace"))
    assert scenery(traced.board) == scenery(boards.build(traced.plan.with_picture(None)))
    longer = replace(edition.plan, roads=(*edition.plan.roads, Road(((0, 0), (-8, 0)))))
    art, *rest = scenery(boards.build(longer))
    assert isinstance(art, PlacedImage)
    assert any(x < -800 for shape in rest for x, _ in getattr(shape, "points", ()))


def test_the_kit_holds_the_art_once_and_shows_it_on_every_page(edition):
    html = tools.playtest_kit(edition).html
    assert html.count("data:image/jpeg") == 1
    assert html.count('<use href="#image-') == html.count("Board A") + html.count("Board B") > 1


def test_the_kit_prints_the_art_in_the_middle_of_a_ring_road(edition):
    ring = Road(((0, 0), (30, 0), (30, 24), (0, 24), (0, 0)))
    wide = replace(edition.plan.picture, squares=((0, 0), (30, 12)))
    plan = Plan("Ring", (ring,))
    assert (2, 1) not in Tiles(boards.build(plan), edition.house, 30, PAPERS["a4"]).pages
    assert (2, 1) in Tiles(
        boards.build(plan.with_picture(wide)), edition.house, 30, PAPERS["a4"]
    ).pages


@pytest.mark.parametrize(
    ("width", "orientation", "format"),
    [(3000, 6, "JPEG"), (400, 6, "JPEG"), (400, 1, "JPEG"), (400, 1, "PNG"), (400, 6, "PNG")],
)
def test_no_metadata_is_kept_and_what_is_written_reads_back_with_no_pillow(
    width, orientation, format, monkeypatch
):
    edition = uploaded(board(width=width), photo(width, orientation, format))
    image = edition.plan.picture.image
    assert image.width > image.height
    assert SECRET in photo(width, orientation, format)
    assert not any(SECRET in content for content in files_of(edition).values())
    monkeypatch.setattr(images, "_HAS_PILLOW", False)
    images.read_image.cache_clear()
    assert edition_from_upload(edition.to_zip(), "again.zip") == edition
    if orientation != 1:
        with pytest.raises(InvalidInput, match="only in the board editor"):
            uploaded(board(width=width), photo(width, orientation, format))


def test_a_grainy_photo_shrinks_until_it_fits():
    noise = Image.frombytes("RGB", (1400, 1400), Random(0).randbytes(3 * 1400 * 1400))
    noise.save(file := BytesIO(), "JPEG", quality=95)
    assert len(file.getvalue()) > 2 * limits.KEPT_PICTURE_BYTES
    assert len(images.read_image(file.getvalue(), "a").image.content) <= limits.KEPT_PICTURE_BYTES


def test_a_link_holds_no_picture_and_the_tables_own_board_gets_it_back(edition):
    scenario = edition.scenario()
    linked = parse_scenario(scenario.to_yaml())
    assert linked.edition.plan.picture is None
    assert linked == scenario
    assert linked.edition.with_extras_of(edition) == edition
    assert our_edition().with_extras_of(edition).plan.picture is None
    assert scenario.replace(turn="Bo").edition == edition
    assert edition.replace(rulings={"plain-square": "end"}).plan == edition.plan
    assert edition.replace(board="town").plan.picture is None


def test_a_scenario_finds_the_picture_beside_its_board(edition, tmp_path):
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards/art.jpg").write_bytes(photo())
    (tmp_path / "boards/mine.yaml").write_text(board())
    (tmp_path / "faq").mkdir()
    (game := tmp_path / "faq/game.yaml").write_text("board: ../boards/mine.yaml\nplayers: [A, B]")
    assert load_scenario(game).edition == edition
    (tmp_path / "edition.yaml").write_text("faq: faq")
    assert parse_scenario(load_edition(tmp_path).faq[0].text).edition == edition


def huge_png():
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    size = chunk(b"IHDR", struct.pack(">IIBBBBB", 9000, 9000, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + size + chunk(b"IDAT", b"") + chunk(b"IEND", b"")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: b"<svg/>", "art.jpg: This is no picture"),
        (lambda: photo(400, 1)[:1500], "art.jpg: This is no picture, or it is damaged"),
        (huge_png, "art.jpg: This is over the limit of 60,000,000 pixels"),
        (lambda: bytes(limits.MAX_PICTURE_BYTES + 1), "art.jpg: This is over the limit of 30,0"),
    ],
)
def test_what_is_too_big_or_no_image_is_refused_by_name(content, reason):
    with pytest.raises(InvalidInput, match=reason):
        images.read_image(content(), "art.jpg")


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        ("file: art.jpg, from: [[0, 0], [9000, 0]], to: [[0, 0], [5, 0]]", "outside the picture"),
        ("file: art.jpg, from: [[0, 0], [nan, 0]], to: [[0, 0], [5, 0]]", "outside the picture"),
        ("file: art.jpg, from: [[5, 5], [5, 5]], to: [[0, 0], [5, 0]]", "too close together"),
        ("file: art.jpg, from: [[0, 0], [900, 0]], to: [[1, 1], [1, 1]]", "different squares"),
        ("file: art.jpg, from: [[0, 0]], to: [[0, 0], [5, 0]]", "give two points"),
        ("file: art.jpg, form: [], to: [[0, 0], [5, 0]]", "Did you mean 'from'"),
        ("from: [[0, 0], [900, 0]], to: [[0, 0], [5, 0]]", "either the image's 'file'"),
        ("base64: [abcd], from: [[0, 0], [9, 0]], to: [[0, 0], [5, 0]]", "picture is damaged"),
    ],
)
def test_a_picture_that_cannot_be_laid_is_refused(picture, reason):
    with pytest.raises(InvalidInput, match=reason):
        uploaded(f"{VILLAGE}picture: {{{picture}}}")


def test_an_upload_names_no_picture_outside_itself(tmp_path):
    (outside := tmp_path / "private.jpg").write_bytes(photo())
    for name in (outside, f"../../../../../..{outside}"):
        with pytest.raises(InvalidInput, match="There is no picture at"):
            uploaded(board(name))
    lone = "board:\n" + "".join(f"  {line}\n" for line in board(outside).splitlines())
    with pytest.raises(InvalidInput, match="files can't be read from here"):
        edition_from_upload(lone.encode(), "edition.yaml")


@pytest.mark.parametrize("name", ["Lou's", "Mabel's Corner Market"])
def test_every_features_name_is_drawn_off_the_road(name):
    plan = our_edition().plan
    named = replace(plan, features=tuple(replace(it, name=name) for it in plan.features))
    city = boards.build(named)
    words = " ".join(shape.text for shape in scenery(city) if isinstance(shape, Label))
    assert words.lower().count(name.lower()) == len(plan.features)
    roads = [layout.Area(*layout.centre(cell), 84, 84) for cell in city.squares]
    plates = [plate for _, plate in placed_plates(city)]
    assert not any(plate.overlap(road) for plate, road in product(plates, roads))
