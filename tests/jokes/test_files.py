import re
from pathlib import Path

import pytest

from humorcity import InvalidInput
from humorcity.city.plan import Plan, Road, Zone
from humorcity.files.city.boards import build
from humorcity.jokes.deck import Joke, JokeDeck
from humorcity.jokes.files import load_jokes, read_jokes

HEADER = "Neighbourhood,Question,Punch line,Also\n"
ROWS = 'green,"Who, me?",A café.,Bar|Inn\nred,How many?,9,\n'
CLEAN = HEADER + ROWS
SEMICOLONS = (
    "Neighbourhood;Question;Punch line;Also\ngreen;Who, me?;A café.;Bar|Inn\nred;How many?;9;\n"
)
YAML = """jokes:
  - {neighbourhood: green, question: "Who, me?", punch-line: A café., also: [Bar, Inn]}
  - {Color: The Slums, Joke: "How many?", Answer: 9}
"""
MARKDOWN = r"""| Neighbourhood | Question | Punch line | Also |
| :--- | :---: | --- | --: |
| green | Who, me? | A café. | Bar\|Inn |
| red | How many? | 9 | |
"""
# Saved games hold these ids, so they must never change.
JOKES = (
    Joke("joke-c74784095ed4", "Who, me?", "A café.", ("Bar", "Inn"), "green"),
    Joke("joke-a34be7e1b2af", "How many?", "9", (), "red"),
)


def problems(text, file="jokes.csv"):
    with pytest.raises(InvalidInput) as refused:
        read_jokes(text if isinstance(text, bytes) else text.encode(), file)
    return [str(problem) for problem in refused.value.problems]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        SEMICOLONS,
        SEMICOLONS.replace(";", "\t"),
        "sep=;\n" + SEMICOLONS,
        "Our jokes, 2026;;;\n;;;\n" + SEMICOLONS + ";;;\n\n",
        'The "best jokes\n\n' + CLEAN,
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", "\r"),
        "COLOR, joke , Answer:,Other answers (optional)\n" + ROWS,
        "Neighborhod,Set-up,punch_line,Alternatives\n" + ROWS,
        CLEAN.replace("green", "the burbs").replace("red", " SLUMS "),
        CLEAN.replace(',"Who, me?",', ', "Who,\n me?" ,'),
        CLEAN.replace("red,", HEADER + "red,"),
        ",Notes,Answer,Question,Also 1,Also 2,Deck\n"
        ',Mum,A café.,"Who, me?",Bar,Inn,Green\n,,9,How many?,,,Red',
        MARKDOWN,
        f"# Our jokes\n\nHere you are:\n\n{MARKDOWN}\nEnjoy them!\n",
        MARKDOWN.replace("|\n| ", "\n").replace("Question", "**Question**"),
        YAML,
        YAML.removeprefix("jokes:"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_however_it_was_saved_it_is_the_same_deck(text, encoding):
    assert read_jokes(text.encode(encoding)).jokes == JOKES


def test_an_id_outlasts_sorting_and_curly_quotes_but_tells_jokes_apart():
    def ids(rows):
        return [joke.id for joke in read_jokes(f"Question,Answer\n{rows}".encode()).jokes]

    assert ids("It's?,So.\n2+2?,4\n2*2?,4") == ids("2*2?,4\n2+2?,4\nIt’s?,so")[::-1]


def test_text_stays_as_typed():
    text = "id,Question,Answer\n007,<img src=x onerror=alert(1)>,=1+1"
    deck = read_jokes(text.encode(), "Family night.csv")
    assert deck.name == "Family night"
    assert deck.jokes == (Joke("007", "<img src=x onerror=alert(1)>", "=1+1"),)


def test_a_board_lends_its_own_titles():
    zones = (Zone("docks", "Old Docks", "blue"),)
    board = build(Plan("Port", (Road(((0, 0), (5, 0)), zone="docks"),), zones=zones))
    assert read_jokes(f"{HEADER}Old Docks,Why?,So.".encode(), board=board).jokes[0].pile == "blue"


def test_every_bad_row_is_named_as_the_spreadsheet_numbers_it():
    rows = 'red,"Two\nlines?",Yes\ngren,Why?,So.\n\nred,Why not?,\nred,Who, me?,Yes,Aye\n'
    assert problems(f"sep=,\nMy jokes\n{HEADER}{rows}red,Two lines?,Yes\n") == [
        "jokes.csv: Row 4: 'gren' isn't a neighbourhood. Did you mean 'green'?",
        "jokes.csv: Row 6: 'punch-line' is missing. Add it.",
        "jokes.csv: Row 7: it has more cells than headings. "
        "Put quotation marks round text with a comma.",
        "jokes.csv: Row 8: row 3 has the same joke. Remove one of them.",
    ]


def test_a_broken_quotation_mark_hides_no_other_bad_row():
    found = problems(f'{HEADER}red,"Why" not?,So.\nred,Who?,\nred,"Never closed,So.\nred,A?,B')
    assert [problem.split(": ")[1] for problem in found] == ["Row 2", "Row 3", "Row 4"]
    assert "quotation mark" in found[0]


def test_every_bad_joke_in_yaml_is_named_with_its_line():
    text = "jokes:\n- {id: x, question: A, answer: B}\n- {id: x, question: C, answer: D}\n- Why\n"
    assert problems(text, "j.yaml") == [
        "j.yaml, line 3: Joke 2: joke 1 has the same id. Change one of them.",
        "j.yaml, line 4: Joke 3: 'punch-line' is missing. Add it.",
    ]


@pytest.mark.parametrize(
    ("text", "file", "reason"),
    [
        ("", "j.csv", "No row has the headings"),
        (ROWS, "j.csv", "No row has the headings"),
        (HEADER, "j.csv", "no jokes here"),
        ("Question,Answer,Retired\nWhy?,So.,yes", "j.csv", "Every joke here is retired"),
        ("jokes:", "j.yaml", "no jokes here"),
        ("Question,Joke,Answer\nA,B,C", "j.csv", "Row 2: two columns give its 'question'"),
        (f"{HEADER}red,{'ha' * 300},So.", "j.csv", "over 500 characters"),
        (b"PK\x03\x04\0\0", "j.xlsx", "choose CSV"),
        (b"\x89PNG\0\0", "j.png", "isn't a text file"),
        ("format: 3\n" + YAML, "j.yaml", "Upgrade humorcity"),
        (f"{YAML}---\n{YAML}", "j.yaml", "one deck, not 2"),
        ("cards: []", "j.yaml", "not a joke deck"),
    ],
)
def test_a_file_that_is_no_deck_says_why(text, file, reason):
    assert reason in problems(text, file)[0]


def lines(text, encoding="utf-8"):
    return [(joke.question, joke.punch_line) for joke in read_jokes(text.encode(encoding)).jokes]


@pytest.mark.parametrize(
    ("row", "encoding", "name", "word"),
    [
        ("Почему?;Потому что", "cp1251", "Windows-1251", "Почему"),
        ("Proč přešlo kuře?;Protože může", "cp1250", "Windows-1250", "Proč"),
        ("Kodėl vėžlys pavėlavo į darbą?;Nes stovėjo spūstyje.", "cp1257", "Windows-1257", "Kodėl"),
        ("Why’s it shut?;It’s “late”", "mac-roman", "MacRoman", "Why’s"),
        ("Why’s it shut?;It’s “late”", "cp1252", "Windows-1252", "Why’s"),
        ("面白いの?;六つの老人はなぜ笑うの", "cp932", "CP932", "面白いの"),
    ],
)
def test_a_sheet_in_an_old_encoding_says_which_was_taken(row, encoding, name, word):
    deck = read_jokes(f"Question;Punch line\r\n{row}\r\n".encode(encoding))
    assert [f"{joke.question};{joke.punch_line}" for joke in deck.jokes] == [row]
    (warning,) = deck.warnings
    assert f"read as {name}, which gives '{word}'." in warning


@pytest.mark.parametrize("answer", ["Straße", "naïve", "£5"])
def test_a_guess_that_may_be_wrong_shows_the_word_as_it_was_read(answer):
    deck = read_jokes(f"Question,Answer\r\nWhat?,{answer}\r\n".encode("cp1252"))
    assert f"which gives '{deck.jokes[0].punch_line}'" in deck.warnings[0]


def test_a_refused_sheet_names_the_guess_too():
    bad_row, guess = problems("Question,Answer\r\nWhy’s it shut?,\r\n".encode("cp1252"))
    assert "Row 2" in bad_row and "CSV UTF-8" in guess


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("answer", ["Zoë 😀", "£5", "<meta charset=koi8-r> é", "Plain"])
def test_unicode_needs_no_warning(encoding, answer):
    deck = read_jokes(f"Question,Answer\r\nWho?,{answer}\r\n".encode(encoding))
    assert (deck.jokes[0].punch_line, deck.warnings) == (answer, ())


@pytest.mark.parametrize("file", ["jokes.yaml", "jokes.txt"])
def test_a_yaml_deck_must_be_unicode(file):
    (problem,) = problems(YAML.encode("cp1252"), file)
    assert "line 2" in problem and "Save as UTF-8" in problem


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_long_file_is_read(encoding):
    rows = "".join(f"Why {n}?,{'So. ' * 100}\n" for n in range(600))
    assert lines(f"Question,Answer\n{rows}Where?,A café\n", encoding)[-1] == ("Where?", "A café")


@pytest.mark.parametrize(
    "jokes",
    [
        [("What did the cow say?", '"Moo," she said.'), ("And the ghost?", '"Boo!"')],
        [("What did he say?", '"Ouch'), ("Why?", "So."), ("How long?", '12"')],
        [('"Who?" "Me?"', 'Say "you".')],
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_quotation_marks_that_a_tab_separated_sheet_leaves_bare_are_text(jokes, end):
    assert lines(end.join(map("\t".join, [("Question", "Answer"), *jokes]))) == jokes


def test_a_tab_separated_sheet_may_quote_its_cells_as_excel_does():
    sheet = 'Question\tAnswer\n"Two\nlines?"\t"""Moo,"" she said."\n"A\ttab?"\t12"\n'
    assert lines(sheet) == [("Two lines?", '"Moo," she said.'), ("A tab?", '12"')]


def warnings_of(rows, header="Question,Answer"):
    return read_jokes(f"{header}\n{rows}".encode()).warnings


def test_a_stray_quotation_mark_that_swallows_rows_of_a_csv_is_pointed_out():
    (warning,) = warnings_of('What did he say?,"Ouch\nWhy?,So.\nHow long?,12"\n')
    assert warning.startswith("Row 2: one cell seems to hold the rows below it.")
    assert not warnings_of('"Who,\nme?","Yes,\nyou, you, you."')


@pytest.mark.parametrize(
    ("cells", "kind"),
    [
        ("02-Jan|Mar-05|2. Jan|1/2/2026|02.01.2026|2026-01-02|2:30:00 AM", "a date or time"),
        ("#NAME?|#DIV/0!|#N/A|#VALUE!|#ИМЯ?|########|Err:509", "an error"),
        ("1.23457E+11", "a rounded number"),
    ],
)
def test_a_cell_that_the_spreadsheet_changed_is_kept_and_warned_of(cells, kind):
    for cell in cells.split("|"):
        deck = read_jokes(f"Question,Answer\nWhy?,So.\nWhat?,{cell}".encode())
        assert deck.jokes[1].punch_line == cell
        assert [w.startswith("Row 3:") and f"{kind}, '{cell}'" in w for w in deck.warnings] == [
            True
        ]


@pytest.mark.parametrize("cell", ["1/2", "2:30", "7", "May", "March 4th", "#1!", "#blessed!"])
def test_a_cell_as_a_person_types_it_is_not_warned_of(cell):
    assert not warnings_of(f"What?,{cell}")


def test_a_column_of_warnings_is_cut_short():
    found = warnings_of("".join(f"What {n}?,#REF!\n" for n in range(50)))
    assert (len(found), found[-1]) == (21, "30 more cells look wrong.")


def test_a_children_column_that_holds_something_else_still_loads():
    (warning,) = warnings_of("Why?,So.,Ann and Bo", "Question,Answer,Kids")
    assert warning == "Row 2: 'Ann and Bo' under 'children' is taken as no. Use yes or no."


def test_a_deck_is_loaded_from_a_path(tmp_path):
    path = tmp_path / "Family night.csv"
    with pytest.raises(InvalidInput, match="no such file"):
        load_jokes(path)
    path.write_text(CLEAN, encoding="utf-8")
    assert load_jokes(path) == load_jokes(str(path)) == JokeDeck("Family night", JOKES)
    assert load_jokes().name == "Our own jokes"


def test_the_examples_in_the_docs_load():
    page = (Path(__file__).parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")
    jokes = page.partition("## Your own jokes")[2].partition("\n## ")[0]
    sheet, listed = re.findall(r"```(?:csv|yaml)\n(.*?)```", jokes, re.DOTALL)
    assert read_jokes(sheet.encode()).jokes == read_jokes(listed.encode()).jokes
