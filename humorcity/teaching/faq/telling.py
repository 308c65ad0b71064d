"""What is shown with an entry, on paper and on the errata sheet: its pictures and its own rules."""

from base64 import b64encode

from humorcity.city.art import layout, picture
from humorcity.city.house_catalogue import NUMBERS, TABLES, changes, faces_of
from humorcity.city.house_catalogue import in_words as number_in_words
from humorcity.drawing.shapes import Frame
from humorcity.games import AnyEdition
from humorcity.games.base import state_of
from humorcity.games.city import Game, Scenario
from humorcity.games.edition import Edition
from humorcity.teaching.faq import Entry, entries
from humorcity.teaching.markdown import as_text
from humorcity.teaching.rulebook import rulebook

_NARROWEST, _ASPECT, _MARGIN = 800, 2, 180


def own_rules(scenario: Scenario, edition: AnyEdition) -> str:
    """A sentence on where a scenario departs from the edition's rules, or blank."""
    if not isinstance(edition, Edition):
        return ""
    own, seats = scenario.edition, len(scenario.position.players)
    house, usual = own.house.listing(seats), edition.house.listing(seats)
    said = [
        f"{number.title}: {number_in_words(number, house)}."
        for number in NUMBERS.values()
        if number.values(house) != number.values(usual)
    ]
    changed = {change.key: change.now for change in changes(house)}
    said += [
        f"{table.title}: {changed.get(name, 'as printed')}."
        for name, table in TABLES.items()
        if faces_of(house, name) != faces_of(usual, name)
    ]
    for switch in rulebook(own).switches.values():
        if (value := getattr(own.rulings, switch.field)) != getattr(edition.rulings, switch.field):
            texts = (reading.text for reading in switch.readings if reading.value == value)
            said.append(f"{switch.question} {next(texts, f'{value}.')}")
    said += [f"{it.title}. {it.sentence}" for it in own.new_rules if it not in edition.new_rules]
    kept = {rule.id for rule in own.new_rules}
    said += [f"It is without “{it.title}”." for it in edition.new_rules if it.id not in kept]
    if own.deck != edition.deck:
        said.append("It has cards of its own.")
    return " ".join(["This is played by rules of its own.", *said]) if said else ""


def pictures(entry: Entry) -> dict[str, str]:
    return close_ups(entry.scenario)


def close_ups(scenario: Scenario) -> dict[str, str]:
    """As SVG, close up: "Before" and "After", or one with no name if nothing has moved."""
    before, after = scenario.opening(), scenario.game()
    was, now = _vehicles(before), _vehicles(after)
    games = {"": after} if was == now else {"Before": before, "After": after}
    moved = [it[0] for pair in zip(was, now, strict=True) if pair[0] != pair[1] for it in pair]
    # The next player may be far away.
    scenes = (event.at for event in after.events if event.outcome != "turn")
    cells = [*moved, tuple(before.driver.at), *scenes]
    needed = Frame.around(map(layout.centre, cells), _MARGIN)
    width = max(_NARROWEST, needed.width, needed.height * _ASPECT)
    (x, y), height = needed.centre, width / _ASPECT
    frame = Frame(x - width / 2, y - height / 2, width, height)
    return {when: picture.close_up(state_of(game), frame) for when, game in games.items()}


def _vehicles(game: Game) -> list[tuple[tuple[int, int], str | None, str]]:
    report = game.report()
    vehicles = [*report["players"].values(), *report["cruisers"]]
    return [(tuple(it["at"]), it.get("heading"), it["place"]) for it in vehicles]


def as_markdown(edition: AnyEdition) -> list[str]:
    """The errata sheet's section, as blocks. The pictures are inside it, so it stays one file."""
    blocks = [block for entry in entries(edition) for block in _entry_blocks(entry, edition)]
    return (
        ["## Questions and answers", "These answers are this edition's own.", *blocks]
        if blocks
        else []
    )


def _entry_blocks(entry: Entry, edition: AnyEdition) -> list[str]:
    images = [
        f'<img width="380" alt="{when or "The position"}" title="{when}" '
        f'src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'
        for when, svg in pictures(entry).items()
    ]
    words = [*entry.answer.splitlines(), own_rules(entry.scenario, edition)]
    said = [as_text(line) for line in words if line.strip()]
    return [f"### {as_text(entry.question)}", *said, f"<p>{' → '.join(images)}</p>"]
