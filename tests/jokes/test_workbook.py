from contextlib import suppress
from datetime import date, time, timedelta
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
        (date(2026, 1, 2), "d-mmm", "2-Jan", True),
        (date(2026, 1, 2), "mm-dd-yy", "2026-01-02", True),
        (time(2, 30), "h:mm", "2:30", False),
        (timedelta(hours=26), "[h]:mm", "26:00", False),
        (0.07, "0%", "7%", False),
        (1.1, "0%", "110%", False),
        (2.5, '"$"#,##0.00', "$2.50", False),
        (-5, '"$"#,##0', "-$5", False),
        (1_000_000, "#,##0", "1,000,000", False),
        (5, "[$€-407]0", "€5", False),
        (5, '#,##0\\ "€"', "5 €", False),
        (20, "[$₹-4009]\\ #,##0", "₹ 20", False),
        (2.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$2.50", False),
        (0.5, "# ?/?", "1/2", False),
        (9.75, "# ?/?", "9 3/4", False),
        (7, "000", "007", False),
        (40, '0" mph"', "40 mph", False),
        (7, "0" * 256, "########", True),
        (123456789012, "General", "1.23457E+11", True),
        ("A spoiler", ";;;", "A spoiler", False),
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


def jokes_in(rows, *merged):
    book = workbook(Jokes=rows)
    for cell_range in merged:
        book["Jokes"].merge_cells(cell_range)
    return read_jokes(saved(book)).jokes


def test_a_merged_cell_holds_for_every_row_that_it_covers():
    rows = [["Colour", *HEADER, "Children"], ["green", "A?", "a", "yes"], [None, "B?", "b"]]
    rows += [[], ["highway", "C?", "c"], [None, "D?", "d"], [None, "E?", "e"]]
    assert [(j.pile, j.children) for j in jokes_in(rows, "A2:A4", "D2:D3", "A5:A6")] == [
        ("green", True),
        ("green", True),
        ("highway", False),
        ("highway", False),
        (None, False),
    ]


def test_a_joke_two_rows_tall_is_one_joke_and_a_heading_may_span_its_columns():
    rows = [["Title"], [*HEADER, "Other answers"], ["Why?", "So.", "Thus", "Hence"]]
    (joke,) = jokes_in(rows, "A1:D1", "C2:D2", "A3:A4", "B3:B4")
    assert joke.also == ("Thus", "Hence")


def test_a_banner_across_the_columns_does_not_become_a_joke():
    with pytest.raises(InvalidInput, match="Row 3: 'punch-line' is missing"):
        jokes_in([*ONE_JOKE, ["Rude ones"]], "A3:B3")


def test_a_range_that_merges_a_whole_sheet_costs_nothing():
    merged = '</sheetData><mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>'
    assert len(read_jokes(altered(SHEET, "</sheetData>", merged)).jokes) == 1


def test_hidden_rows_are_left_out_and_counted_but_hidden_columns_are_read():
    book = workbook(Jokes=[*ONE_JOKE, ["Rude?", "Very."], [], ["Unfinished?"], ["Who?", "Me."]])
    for number in (1, 3, 4, 5):
        book["Jokes"].row_dimensions[number].hidden = True
    book["Jokes"].column_dimensions["B"].hidden = True
    deck = read_jokes(saved(book))
    assert [joke.punch_line for joke in deck.jokes] == ["So.", "Me."]
    assert deck.note == "Rows that are hidden or filtered out aren't used: 2."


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
