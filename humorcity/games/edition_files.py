"""Reading and writing an edition: as a folder, a zip, or some of the keys of a scenario."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path, PurePath
from typing import Any

from humorcity.city.fit import misfits
from humorcity.city.house import USUAL
from humorcity.city.new_rules import NewRule
from humorcity.core.errors import Problem
from humorcity.files.city import boards, decks
from humorcity.files.city.house import house_data, house_of
from humorcity.files.city.new_rules import new_rule_data, new_rules_of
from humorcity.files.city.pictures import picture_data, with_picture_written_in
from humorcity.files.city.scenarios import EditionKeys, EditionSchema, checked_plan, deck_named
from humorcity.files.city.writing import board_data, deck_data, feature_lines
from humorcity.files.composer import keyword
from humorcity.files.document import Document, only_document, parse
from humorcity.files.folders import AnyPath, folder_of, unzipped, visible_in, zipped
from humorcity.files.kinds import kind_of
from humorcity.files.limits import MAX_ENCLOSED, MAX_ZIP_BYTES
from humorcity.files.loading import folder_of_part, named_path, part_or_file
from humorcity.files.mappings import document_of, updated
from humorcity.files.schema import FORMAT, validate
from humorcity.files.text import DATA_SUFFIXES, decode, read_bytes, read_text, refusal, the_first_of
from humorcity.files.writing import changed_fields, to_yaml, without_blanks
from humorcity.games.edition import OUR_TITLE, Edition, Enclosed, our_edition
from humorcity.jokes.deck import JokeDeck

FILE_NAME = "edition.yaml"
_BUNDLED = {"board": boards.BUNDLED, "deck": decks.BUNDLED}


def load_edition(path: Edition | Mapping[str, Any] | str | PathLike[str] | None = None) -> Edition:
    """The edition in a folder, its file, a zip of it or a mapping of its keys; or else ours.

    >>> load_edition({"title": "Gentle", "house-rules": {"texting-fine": 200}}).title
    'Gentle'
    """
    if path is None or isinstance(path, Edition):
        return path or our_edition()
    if isinstance(path, Mapping):
        return read_edition(document_of(path), Path())
    if not isinstance(path, str | PathLike):
        what = "Give the path of an edition's folder, file or zip"
        raise refusal(f"{what}, not a value of type {type(path).__name__}.", None)
    return _edition_at(Path(path).expanduser())


def edition_from_upload(content: bytes, name: str) -> Edition:
    """From a zip, or a lone file that names no other."""
    if content.startswith(b"PK") or name.lower().endswith(".zip"):
        return _edition_at(unzipped(content, name))
    return read_edition(only_document(decode(content, name), name, "edition"), None)


def read_edition(document: Document, folder: AnyPath | None) -> Edition:
    """`folder` is where its paths start. Without one, no file is opened."""
    if (kind := kind_of(document, "edition")) not in ("edition", "joke deck"):
        fix = "Give an edition's folder, or start one with humorcity new."
        raise document.refuse([Problem(f"This is a {kind}, not an edition. {fix}")])
    file = validate(EditionSchema, document)
    edition = with_keys(our_edition(), file, document, folder)
    return replace(
        edition,
        title=file.title or OUR_TITLE,
        by=file.by or None,
        id=file.id or None,
        jokes=_jokes(file.jokes, edition, document, folder),
        faq=_enclosed("faq", file.faq, document, folder),
        lessons=_enclosed("lessons", file.lessons, document, folder),
    )


def edition_named(value: Any, scenario: Document, folder: AnyPath | None) -> Edition:
    """What stands under a scenario's `edition:`, which is a path or the edition's own keys."""
    if isinstance(value, str):
        return _edition_at(named_path("edition", value, scenario, folder))
    return read_edition(scenario.part("edition", value), folder)


def with_keys(
    base: Edition, file: EditionKeys, document: Document, folder: AnyPath | None
) -> Edition:
    """`base` with what a file says of its board, cards and rules.

    Rulings and house rules change one by one. New rules have an order, so they change as a list.
    """
    features = boards.features_of(file.features)
    if file.board is None:
        plan = checked_plan(base.plan, features, document, folder, base.features)
        features = base.features + features
    else:
        plan = checked_plan(file.board, features, document, folder)
    new_rules = base.new_rules if file.new_rules is None else new_rules_of(file.new_rules, document)
    edition = replace(
        base,
        plan=plan,
        features=features,
        deck=base.deck if file.deck is None else deck_named(file.deck, document, folder),
        rulings=replace(base.rulings, **file.rulings.given()) if file.rulings else base.rulings,
        house=house_of(file.house_rules, base.house),
        new_rules=new_rules,
    )
    if not file.allow_misfits and (problems := _own_misfits(edition, file, document, folder)):
        raise the_first_of(problems)
    return edition


def _misfits(edition: Edition) -> list[Problem]:
    return misfits(edition.plan.adding(edition.features), edition)


def _own_misfits(
    edition: Edition, file: EditionKeys, document: Document, folder: AnyPath | None
) -> list[Problem]:
    """Only in what the file itself gives: it may play an edition's rules on a small board."""
    on_the_board = len(edition.plan.features)
    inherited = on_the_board + len(edition.features) - len(file.features)

    def in_part(key: str, problem: Problem) -> Problem:
        value = getattr(file, key)
        if isinstance(value, str) and keyword(value) in _BUNDLED[key]:
            return document.locate(problem._replace(path=(key,)))
        return part_or_file(key, value, _BUNDLED[key], document, folder).locate(problem)

    own = []
    for problem in _misfits(edition):
        match problem.path:
            case ("new-rules", *_) if file.new_rules is not None:
                own.append(document.locate(problem))
            case ("deck", *path) if file.deck is not None:
                own.append(in_part("deck", problem._replace(path=tuple(path))))
            case ("features", int(number), *path) if number >= inherited:
                place = ("features", number - inherited, *path)
                own.append(document.locate(problem._replace(path=place)))
            case ("features", int(number), *_) if number < on_the_board and file.board is not None:
                own.append(in_part("board", problem))
    return own


def keys_of(edition: Edition, seats: int = 1) -> dict[str, Any]:
    """The other way: a board or deck that isn't bundled is written out, not referred to."""
    plan = edition.plan.with_picture(None)
    names = (name for name in boards.BUNDLED if boards.bundled(name).plan == plan)
    house = edition.house
    keys = without_blanks(
        {
            "board": next(names, None) or board_data(plan),
            "deck": edition.deck != decks.bundled() and deck_data(edition.deck),
            "features": feature_lines(edition.features),
            "rulings": changed_fields(edition.rulings),
            "house-rules": house != USUAL and house_data(house.listing(seats)),
            "new-rules": [new_rule_data(rule) for rule in edition.new_rules],
        }
    )
    # What is written must open again, even an edition's rules on another board than its own.
    return keys | ({"allow-misfits": True} if _misfits(edition) else {})


def name_of(edition: Edition) -> dict[str, Any]:
    """Its title and maker, unless it has none of its own."""
    return without_blanks({"title": edition.title != OUR_TITLE and edition.title, "by": edition.by})


def with_keys_replaced(edition: Edition, keys: Mapping[str, Any]) -> Edition:
    given = {keyword(key): value for key, value in keys.items()}
    extras = ("id", "jokes", "faq", "lessons")
    kept = {key: getattr(edition, key) for key in extras if key not in given}
    if isinstance(given.get("jokes"), JokeDeck):
        kept["jokes"] = given.pop("jokes")
    if isinstance(rules := given.get("new-rules"), list | tuple):
        given["new-rules"] = [new_rule_data(r) if isinstance(r, NewRule) else r for r in rules]
    data = updated(name_of(edition) | keys_of(edition), given)
    if "board" not in given:
        kept["plan"] = edition.plan  # with its picture
    return replace(read_edition(document_of(data), Path()), **kept)


def files_of(edition: Edition) -> dict[str, bytes]:
    """Its folder, by path."""
    keys, files = {"format": FORMAT, **name_of(edition), **keys_of(edition)}, {}
    if picture := edition.plan.picture:
        files[art := f"picture{picture.image.suffix}"] = picture.image.content
        keys["board"] = {**board_data(edition.plan), "picture": picture_data(picture, art)}
    for key, name in (("board", "board.yaml"), ("deck", "cards.yaml")):
        if isinstance(keys.get(key), dict):
            files[name], keys[key] = to_yaml({"format": FORMAT, **keys[key]}).encode(), name
    if edition.id:
        keys["id"] = edition.id
    if edition.jokes:
        from humorcity.jokes.files import jokes_file  # most programs read no jokes

        keys["jokes"], content = jokes_file(edition.jokes)
        files[keys["jokes"]] = content
    if edition.faq:
        keys["faq"] = "faq"
    if edition.lessons:
        keys["lessons"] = [f"lessons/{lesson.name}" for lesson in edition.lessons]
    for folder, enclosed in (("faq", edition.faq), ("lessons", edition.lessons)):
        files |= {f"{folder}/{it.name}": it.text.encode() for it in enclosed}
    return {FILE_NAME: to_yaml(keys).encode(), **files}


def to_zip(edition: Edition) -> bytes:
    return zipped(files_of(edition))


def enclose(text: str, file: str, folder: AnyPath | None = None) -> Enclosed:
    """A FAQ entry or a lesson, with each board or deck that it names written into it."""
    typed = parse(text, file)
    whole = [replace(it, data=_written_out(it.data, it, folder)) for it in typed]
    if whole != typed:
        text = "---\n".join(to_yaml(document.data) for document in whole)
    return Enclosed(PurePath(file).name, text, whole)


def _edition_at(path: AnyPath) -> Edition:
    if path.is_dir():
        path = _file_in(path)
    elif isinstance(path, Path) and path.suffix.lower() == ".zip":
        return edition_from_upload(read_bytes(path, MAX_ZIP_BYTES), str(path))
    return read_edition(only_document(read_text(path), str(path), "edition"), folder_of(path))


def _file_in(folder: AnyPath) -> AnyPath:
    """Zipping a folder puts it one level down."""
    held = visible_in(folder)
    inside = visible_in(held[0]) if len(held) == 1 and held[0].is_dir() else held
    for path in inside:
        if path.name.lower() in [f"edition{suffix}" for suffix in DATA_SUFFIXES]:
            return path
    raise refusal(f"There is no {FILE_NAME} in this. humorcity new writes one.", str(folder))


def _jokes(
    name: str | None, edition: Edition, document: Document, folder: AnyPath | None
) -> JokeDeck | None:
    if not name:
        return None
    from humorcity.jokes.files import read_jokes

    path = named_path("jokes", name, document, folder)
    return read_jokes(read_bytes(path), str(path), edition.board)


def _enclosed(
    key: str, names: tuple[str, ...], document: Document, folder: AnyPath | None
) -> tuple[Enclosed, ...]:
    """Each name is a file, or a folder of them."""
    paths: list[AnyPath] = []
    for path in (named_path(key, name, document, folder) for name in names):
        inside = visible_in(path) if path.is_dir() else None
        paths += [path] if inside is None else filter(_is_data_file, inside)
    if len(paths) > MAX_ENCLOSED:
        reason = f"There are {len(paths):,} files under '{key}', and the limit is {MAX_ENCLOSED}."
        raise document.refuse([Problem(reason, (key,))])
    taken = [path.name for path in paths]
    if twice := next((name for name in taken if taken.count(name) > 1), None):
        reason = f"Two files under '{key}' are called {twice}. Rename one."
        raise document.refuse([Problem(reason, (key,))])
    return tuple(enclose(read_text(path), str(path), folder_of(path)) for path in paths)


def _is_data_file(path: AnyPath) -> bool:
    return path.is_file() and path.name.lower().endswith(DATA_SUFFIXES)


def _written_out(data: Any, document: Document, folder: AnyPath | None) -> Any:
    if isinstance(data, list):
        return [_written_out(item, document, folder) for item in data]
    if not isinstance(data, dict):
        return data
    # It always plays by the edition that holds it, so that edition needn't be named.
    kept = {key: value for key, value in data.items() if keyword(key) != "edition"}
    for key, value in kept.items():
        bundled = _BUNDLED.get(keyword(key))
        if bundled and isinstance(value, str) and keyword(value) not in bundled:
            part = part_or_file(keyword(key), value, bundled, document, folder)
            kept[key] = with_picture_written_in(part, folder_of_part(value, folder)).data
        elif keyword(key) == "board":
            kept[key] = with_picture_written_in(document.part("board", value), folder).data
        else:
            kept[key] = _written_out(value, document, folder)
    return kept
