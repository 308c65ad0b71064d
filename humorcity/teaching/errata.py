"""The errata sheet: a table's chosen rulings and house rules, to print and keep in the box."""

from collections.abc import Iterator
from typing import NamedTuple

from humorcity.city.house import USUAL
from humorcity.city.house_catalogue import Change, changes
from humorcity.city.new_rules import NewRule
from humorcity.files.city.house import house_data
from humorcity.files.city.new_rules import new_rule_data
from humorcity.files.writing import to_yaml, without_blanks
from humorcity.games import AnyEdition
from humorcity.teaching.conditions import new_rules_of
from humorcity.teaching.faq.telling import as_markdown as faq_as_markdown
from humorcity.teaching.markdown import as_text, fenced
from humorcity.teaching.rulebook import (
    BASES,
    THEIRS,
    Clause,
    Rule,
    Rulebook,
    Switch,
    SwitchValue,
    rulebook,
)

_PREFACE = (
    "How this table reads the rules, where the printed ones can be read in more than one way. "
    "None of these readings is the publisher's."
)
_RULINGS_PREFACE = "Where the printed rules are silent or unclear. A ruling with no mark is ours."
_HOUSE_PREFACE = "These change the printed rules, at this table only."
_NEW_PREFACE = "These are this edition's own. They are taken in this order."


class Erratum(NamedTuple):
    switch: Switch
    value: SwitchValue

    @property
    def changed(self) -> bool:
        return self.value != self.switch.readings[0].value

    @property
    def answer(self) -> str:
        return self.switch.answer(self.value)


def errata(edition: AnyEdition) -> list[Erratum]:
    switches = rulebook(edition).switches.values()
    return [Erratum(switch, getattr(edition.rulings, switch.field)) for switch in switches]


def errata_sheet(edition: AnyEdition) -> str:
    """As Markdown: house and new rules, switches, lines for a scenario, other rulings, FAQ."""
    house = edition.house or USUAL
    changed = [erratum for erratum in errata(edition) if erratum.changed]
    usual = [erratum for erratum in errata(edition) if not erratum.changed]
    parts = [f"# {edition.title}: errata sheet", _PREFACE]
    book = rulebook(edition)
    if house_rules := [_house_entry(change, book) for change in changes(house)]:
        parts += ["## House rules", _HOUSE_PREFACE, "\n".join(house_rules)]
    if new_rules := new_rules_of(edition):
        parts += ["## New rules", _NEW_PREFACE, "\n".join(_new_entry(it, book) for it in new_rules)]
    for heading, section in (("Changed at this table", changed), ("Read the usual way", usual)):
        parts += [f"## {heading}", "\n".join(_entry(e, book) for e in section)] if section else []
    switches = {erratum.switch.name: erratum.value for erratum in changed}
    keys = {
        "rulings": switches,
        "house-rules": house_data(house),
        "new-rules": [new_rule_data(rule) for rule in new_rules],
    }
    if given := without_blanks(keys):
        parts += ["## In a scenario file", fenced(to_yaml(given), "yaml")]
    parts += ["## Every ruling, by rule", _RULINGS_PREFACE, *_rulings_by_chapter(book)]
    return "\n\n".join([*parts, *faq_as_markdown(edition)]) + "\n"


def rulings_of(rule: Rule) -> list[Clause]:
    """Its clauses that the print doesn't settle, whether or not they have a switch."""
    return [clause for clause in rule.clauses if clause.is_ruling]


def _rulings_by_chapter(book: Rulebook) -> Iterator[str]:
    for chapter in book.chapters:
        entries = [
            f"- **{rule.title}.** {' '.join(map(_marked, rulings))}"
            for rule in chapter.rules
            if (rulings := rulings_of(rule))
        ]
        yield from (f"### {chapter.title}", "\n".join(entries)) if entries else ()


def _marked(clause: Clause) -> str:
    return clause.text + (f" *({BASES[clause.basis]})*" if clause.basis in THEIRS else "")


def _house_entry(change: Change, book: Rulebook) -> str:
    rules = "; ".join(book.rules[rule].title for rule in change.rules)
    return f"- **{change.title}:** {change.now}.\n  *House rule. See: {rules}.*"


def _new_entry(new: NewRule, book: Rulebook) -> str:
    rules = book.rules.values()
    affected = [rule.title for rule in rules if any(it.see == new.rule_id for it in rule.clauses)]
    see = f" See: {'; '.join(affected)}." if affected else ""
    text = as_text(book.rules[new.rule_id].text)
    return f"- **{as_text(new.title)}:** {text}\n  *New rule.{see}*"


def _entry(erratum: Erratum, book: Rulebook) -> str:
    switch = erratum.switch
    rules = [rule.title for rule in book.rules.values() if switch.name in rule.switches]
    instead = f" Instead of: {switch.readings[0].text}" if erratum.changed else ""
    return f"- **{switch.question}** {erratum.answer}\n  *See: {'; '.join(rules)}.{instead}*"
