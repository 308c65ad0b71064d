from contextlib import suppress
from datetime import date, time
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from humorcity import InvalidInput
from humorcity.cli.check import check
from humorcity.jokes.files import read_jokes

HEADER = ["Question", "Punch line"]
ONE_JOKE = [HEADER, ["Why?", "So."]]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(file := BytesIO())
    return file.getvalue()


def altered(part, old, new):
    with ZipFile(BytesIO(saved(workbook(Jokes=ONE_JOKE)))) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    assert old in parts[part]
    parts[part] = parts[part].replace(old, new)
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def refusal(raw):
    with pytest.raises(InvalidInput) as refused:
        read_jokes(raw, "jokes.xlsx")
    return str(refused.value)


def test_a_workbook_is_the_same_deck_as_its_csv():
    rows = [
        ["Family night"],
        [],
        [None, "Colour", "Question", "Answer", "Also", "Children"],
        [None, "green", '"Who,\nme?"', "Потому что", "Bar|Inn", True, "a note to myself"],
        [],
        [None, None, "How many?", 9.0, None, False],
    ]
    sheet = 'Colour,Question,Answer,Also,Children\ngreen,"""Who, me?""",Потому что,Bar|Inn,yes\n'
    assert read_jokes(saved(workbook(A=rows))) == read_jokes(f"{sheet},How many?,9".encode())


def test_every_visible_sheet_with_the_headings_is_read_and_the_others_are_named():
    more = [HEADER, ["Who?", "#NAME?"]]
    book = workbook(About=[["Our jokes"]], One=ONE_JOKE, Blank=[], Two=more, Old=ONE_JOKE)
    book["Old"].sheet_state = "hidden"
    deck = read_jokes(saved(book))
    assert [joke.question for joke in deck.jokes] == ["Why?", "Who?"]
    assert deck.note == "These sheets aren't used: 'About'."
    assert deck.warnings[0].startswith("Row 2 of 'Two':")


@pytest.mark.parametrize(
    ("value", "number_format", "shown", "warned"),
    [
        (date(2026, 1, 2), "d-mmm", "2026-01-02", True),
        (time(2, 30), "h:mm", "02:30:00", True),
        (0.07, "0%", "7%", False),
        (5, '"$"#,##0', "$5", False),
        (5, "[$€-407]0", "€5", False),
        (0.1 + 0.2, "General", "0.3", False),
        (True, "General", "TRUE", False),
        ("Two_x000D_\nlines", "General", "Two lines", False),
    ],
)
def test_a_cell_that_is_not_plain_text(value, number_format, shown, warned):
    book = workbook(Jokes=[HEADER, ["What?", value]])
    book["Jokes"]["B2"].number_format = number_format
    deck = read_jokes(saved(book))
    assert (deck.jokes[0].punch_line, bool(deck.warnings)) == (shown, warned)


def test_a_bad_row_has_the_number_that_the_spreadsheet_shows():
    rows = [["Title"], HEADER, [], [], ["Why?"]]
    assert "Row 5: 'punch-line' is missing" in refusal(saved(workbook(Jokes=rows)))
    assert "No row has the headings" in refusal(saved(workbook(Jokes=[["Why?", "So."]])))


def test_the_check_command_prints_the_warnings_and_passes(tmp_path):
    workbook(Jokes=[HEADER, ["Half?", date(2026, 1, 2)]]).save(path := tmp_path / "jokes.xlsx")
    result = CliRunner().invoke(check, [str(path)])
    assert result.exit_code == 0
    assert "jokes.xlsx: Row 2: the spreadsheet may have turned" in result.stdout


def test_a_size_that_is_stated_wrongly_loses_no_row():
    assert len(read_jokes(altered(SHEET, 'ref="A1:B2"', 'ref="A1:A1"')).jokes) == 1


def test_the_limits_hold():
    bomb = altered(SHEET, "<sheetData>", "<sheetData>" + " " * 10_000_000)
    assert len(bomb) < 20_000
    assert "10,000,000 bytes when unpacked" in refusal(bomb)
    assert "2,000,000 bytes" in refusal(saved(workbook(Jokes=ONE_JOKE)) + bytes(2_000_000))
    assert "100,000 rows" in refusal(altered(SHEET, '<row r="2"', '<row r="9999999999"'))
    assert "100 sheets" in refusal(saved(workbook(**{f"S{n}": [] for n in range(101)})))
    row = "<row><c><v>1</v></c></row>"
    assert "10,000 jokes" in refusal(altered(SHEET, "</sheetData>", row * 10_000 + "</sheetData>"))


def test_text_that_expands_as_it_is_read_is_refused():
    steps = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    start = f'<!DOCTYPE x [<!ENTITY e0 "ha">{steps}]><worksheet a="&e9;" '
    assert "damaged" in refusal(altered(SHEET, "<worksheet ", start))


def test_a_damaged_workbook_is_read_or_refused_but_never_crashes():
    raw, rng = saved(workbook(Jokes=ONE_JOKE)), Random(0)
    assert "damaged" in refusal(raw[:-100])
    assert "has a password" in refusal(b"\xd0\xcf\x11\xe0" + bytes(500))
    for at in rng.sample(range(len(raw)), 40):
        with suppress(InvalidInput):
            assert read_jokes(raw[:at] + b"?" + raw[at + 1 :]).jokes[0].punch_line == "So."
