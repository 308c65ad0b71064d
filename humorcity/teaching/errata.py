"""The errata sheet: a table's chosen rulings, to print and keep in the box."""

from typing import NamedTuple

from humorcity.files.loading import GAME_TITLES, GameName
from humorcity.files.writing import to_yaml
from humorcity.teaching.rulebook import Switch, SwitchValue, rulebook

_PREFACE = (
    "How this table reads the rules, where the printed ones can be read in more than one way. "
    "None of these readings is the publisher's."
)


class Erratum(NamedTuple):
    switch: Switch
    value: SwitchValue

    @property
    def changed(self) -> bool:
        return self.value != self.switch.readings[0].value

    @property
    def answer(self) -> str:
        """A file may give a number that the rulebook has no words for."""
        texts = (reading.text for reading in self.switch.readings if reading.value == self.value)
        return next(texts, f"{self.value}.")


def errata(rulings: object, game: GameName = "city") -> list[Erratum]:
    return [Erratum(s, getattr(rulings, s.field)) for s in rulebook(game).switches.values()]


def errata_sheet(rulings: object, game: GameName = "city") -> str:
    """As Markdown: the changed rulings first, then the rest, then the lines for a scenario."""
    changed = [erratum for erratum in errata(rulings, game) if erratum.changed]
    usual = [erratum for erratum in errata(rulings, game) if not erratum.changed]
    parts = [f"# {GAME_TITLES[game]}: errata sheet", _PREFACE]
    for heading, section in (("Changed at this table", changed), ("Read the usual way", usual)):
        parts += [f"## {heading}", "\n".join(_entry(e, game) for e in section)] if section else []
    if changed:
        lines = to_yaml({"rulings": {erratum.switch.name: erratum.value for erratum in changed}})
        parts += ["## In a scenario file", f"```yaml\n{lines}```"]
    return "\n\n".join(parts) + "\n"


def _entry(erratum: Erratum, game: GameName) -> str:
    switch = erratum.switch
    rules = [rule.title for rule in rulebook(game).rules.values() if switch.name in rule.switches]
    instead = f" Instead of: {switch.readings[0].text}" if erratum.changed else ""
    return f"- **{switch.question}** {erratum.answer}\n  *See: {'; '.join(rules)}.{instead}*"
