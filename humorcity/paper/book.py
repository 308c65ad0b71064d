"""The whole rulebook as one file to read through or print, under one table's rules."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

import htpy as h

from humorcity.games import AnyScenario, ScenarioLike, as_scenario, spec_of
from humorcity.games.city import CITY
from humorcity.paper.figures import figure
from humorcity.paper.parts import UNOFFICIAL, basis_tag, dice_table, document
from humorcity.paper.table_rules import changed_rulings, in_words, table_rules
from humorcity.teaching.examples import Example, examples_of
from humorcity.teaching.retelling import at_table, story, upshot
from humorcity.teaching.rulebook import Basis, Chapter, Rule, rulebook

_BASES: dict[Basis, str] = {
    "printed": "The publisher's rules say so.",
    "reviews": "Published reviews of the game say so.",
    "ruling": "Our reading, where those rules are silent or unclear.",
    "stand-in": "Our invention, in place of something that we don't have.",
    "house-rule": "Changed at this table.",
}


class _Own(Protocol):
    """What each game's module here adds to its book."""

    edge_cases: Callable[[], list[Example[Any]]]
    appendices: Callable[[Any], dict[str, h.Node]]


def book(scenario: ScenarioLike | None = None) -> str:
    """One HTML file for the scenario's game, or else for Humor City by the usual rules."""
    table = CITY.new_game(None) if scenario is None else as_scenario(scenario)
    spec = spec_of(table)
    own = cast(_Own, import_module(f"humorcity.paper.{spec.name}"))
    chapters, appendices = rulebook(spec.name, table.house).chapters, own.appendices(table)
    cases, title = own.edge_cases(), f"{spec.title}: the rules"
    body = [
        _cover(title, table, chapters),
        _contents(chapters, list(appendices)),
        [_chapter(number, chapter, cases, table) for number, chapter in enumerate(chapters, 1)],
        [h.section(".appendix", id=_anchor(name))[h.h2[name], x] for name, x in appendices.items()],
    ]
    return document(title, "book", body)


def _anchor(title: str) -> str:
    return title.lower().replace(" ", "-")


def _cover(title: str, table: AnyScenario, chapters: Sequence[Chapter]) -> h.Node:
    used = {clause.basis for c in chapters for rule in c.rules for clause in rule.clauses}
    marks = [(basis, words) for basis, words in _BASES.items() if basis in used]
    starred = any(rule.table for chapter in chapters for rule in chapter.rules)
    return h.header(".cover")[
        h.h1[title],
        h.p[UNOFFICIAL, " Every picture is drawn from a game that the rules engine played."],
        figure(table),
        h.h2["Where each clause comes from"],
        h.dl[
            [(h.dt[basis_tag(basis)], h.dd[words]) for basis, words in marks],
            starred and (h.dt["*"], h.dd["In a table or on the aid, partly our ruling."]),
        ],
        table_rules(table),
    ]


def _contents(chapters: Sequence[Chapter], appendices: Sequence[str]) -> h.Node:
    listed = [
        h.li[
            h.a(href=f"#chapter-{number}")[h.b[f"{number}. {chapter.title}"]],
            h.ul[
                [
                    h.li[h.a(href=f"#{rule.id}")[h.span[f"{number}.{n}"], rule.title]]
                    for n, rule in enumerate(chapter.rules, 1)
                ]
            ],
        ]
        for number, chapter in enumerate(chapters, 1)
    ]
    listed += [h.li[h.a(href=f"#{_anchor(name)}")[h.b[name]]] for name in appendices]
    return h.nav(".contents", aria_label="Contents")[h.h2["Contents"], h.ul[listed]]


def _chapter(
    number: int, chapter: Chapter, cases: list[Example[Any]], table: AnyScenario
) -> h.Node:
    ids = {rule.id for rule in chapter.rules}
    first_to_roll = {rule.table: rule.id for rule in reversed(chapter.rules)}
    rules = [
        _rule(f"{number}.{n}", rule, table, with_dice=first_to_roll[rule.table] == rule.id)
        for n, rule in enumerate(chapter.rules, 1)
    ]
    played = filter(None, (at_table(case, table) for case in cases if case.rule in ids))
    questions = [h.article(".case")[h.h4[case.scenario.question], _answer(case)] for case in played]
    return h.section(".chapter", id=f"chapter-{number}")[
        h.h2[f"{number}. {chapter.title}"],
        rules,
        bool(questions) and [h.h3(".edge")["Edge cases"], questions],
    ]


def _rule(number: str, rule: Rule, table: AnyScenario, *, with_dice: bool) -> h.Node:
    examples = examples_of(spec_of(table)).examples(rule.id)
    example = next(filter(None, (at_table(example, table) for example in examples)), None)
    ruled = [e for e in changed_rulings(table) if e.switch.name in rule.switches]
    return h.article(".rule", id=rule.id)[
        h.h3[h.span[number], rule.title, h.a(".id", href=f"#{rule.id}")[rule.id]],
        h.ul[[h.li[clause.text, " ", basis_tag(clause.basis)] for clause in rule.clauses]],
        [h.p(".changed")[h.b["Instead, at this table: "], in_words(erratum)] for erratum in ruled],
        dice_table(rule.table) if with_dice and rule.table else None,
        _example(example) if example else None,
    ]


def _answer(case: Example[Any]) -> h.Node:
    return figure(case.scenario, case.caption or story(case), with_before=True)


def _example(example: Example[Any]) -> h.Node:
    words = [example.caption, " ", h.i[upshot(example)]] if example.caption else h.i[story(example)]
    return figure(example.scenario, [h.b["Example. "], words], with_before=True)
