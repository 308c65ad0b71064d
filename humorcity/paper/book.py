"""The whole rulebook as one file to read through or print, under an edition's rules."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import htpy as h
from markupsafe import Markup

from humorcity.analysis.rule_examples import NONE_FOUND, example_for
from humorcity.games import AnyEdition, AnyGame, AnyScenario, ScenarioLike, as_scenario, spec_of
from humorcity.games.base import state_of
from humorcity.games.edition import our_edition
from humorcity.paper import city
from humorcity.paper.faq import HALF_PAGE_MM, PAGE_MM, close_up, closing_questions
from humorcity.paper.lettering import MM_PER_POINT, legible, size_of
from humorcity.paper.parts import basis_tag, clause, dice_table, document, notice, title_of
from humorcity.paper.table_rules import table_rules
from humorcity.teaching.book import Chapter, chapters, edge_cases_under, passages_under
from humorcity.teaching.examples import Example
from humorcity.teaching.retelling import story, upshot
from humorcity.teaching.rulebook import Basis, Rule, rulebook

_APPENDICES: dict[str, Callable[[Any], dict[str, h.Node]]] = {"city": city.appendices}
_BASES: dict[Basis, str] = {
    "printed": "The publisher's rules say so, under the heading that follows this mark.",
    "reviews": "Published reviews of the game say so.",
    "ruling": "Our reading, where those rules are silent or unclear.",
    "stand-in": "Our invention, in place of something that we don't have.",
    "house-rule": "Changed at this table.",
    "edition": "This edition's own ruling, board or cards.",
}
_SEEN = ("at", "heading", "place")
_SMALLEST_LABEL_PT = 5  # as drawn. `legible` then makes it taller
_COVER_MM = 120  # the height of its picture, at most


def book(rules: AnyEdition | ScenarioLike | None = None) -> str:
    """One HTML file for an edition, or for that of a scenario, or else for our Humor City."""
    rules = our_edition() if rules is None else rules
    return _book(rules.scenario() if isinstance(rules, AnyEdition) else as_scenario(rules))


def _book(table: AnyScenario) -> str:
    """The scenario is the picture on its cover."""
    spec, edition = spec_of(table), table.edition
    appendices = _APPENDICES[spec.name](table) if spec.name in _APPENDICES else {}
    rules, title = rulebook(edition).rules, f"{title_of(table.edition)}: the rules"
    told = [it._replace(passages=tuple(passages_under(it, edition))) for it in chapters(spec.name)]
    body = [
        _cover(title, table, rules.values()),
        _contents(told, rules, list(appendices)),
        [_chapter(n, chapter, rules, edition) for n, chapter in enumerate(told, 1)],
        [h.section(".appendix", id=_anchor(name))[h.h2[name], x] for name, x in appendices.items()],
    ]
    return document(title, "book", body)


def _anchor(title: str) -> str:
    return title.lower().replace(" ", "-")


def _cover(title: str, table: AnyScenario, rules: Collection[Rule]) -> h.Node:
    used = {part.basis for rule in rules for part in rule.clauses}
    marks = [(basis, words) for basis, words in _BASES.items() if basis in used]
    starred = any(rule.table for rule in rules)
    game: Any = table.game()
    board = spec_of(table).as_svg(state_of(game))
    return h.header(".cover")[
        h.h1(dir="auto")[title],
        h.p[
            notice(table.edition),
            " Every picture is drawn from a game that the rules engine played.",
        ],
        h.figure[h.div(".pictures")[h.div[Markup(legible(board, PAGE_MM, _COVER_MM))]]],
        h.h2["Where each clause comes from"],
        h.dl[
            [(h.dt[basis_tag(basis)], h.dd[words]) for basis, words in marks],
            starred and (h.dt["*"], h.dd["In a table or on the aid, partly our ruling."]),
        ],
        table_rules(table),
    ]


def _contents(
    chapters: Sequence[Chapter], rules: Mapping[str, Rule], appendices: Sequence[str]
) -> h.Node:
    listed = [
        h.li[
            h.a(href=f"#chapter-{number}")[h.b[f"{number}. {chapter.listing.title}"]],
            h.ul[
                [
                    h.li[h.a(href=f"#{rule}")[h.span[f"{number}.{n}"], rules[rule].title]]
                    for n, rule in enumerate(chapter.all_of("rule"), 1)
                ]
            ],
        ]
        for number, chapter in enumerate(chapters, 1)
    ]
    listed += [h.li[h.a(href=f"#{_anchor(name)}")[h.b[name]]] for name in appendices]
    return h.nav(".contents", aria_label="Contents")[h.h2["Contents"], h.ul[listed]]


def _chapter(
    number: int, chapter: Chapter, rules: Mapping[str, Rule], edition: AnyEdition
) -> h.Node:
    ids = chapter.all_of("rule")
    first_to_roll = {rules[rule].table: rule for rule in reversed(ids)}

    def passage(kind: str, text: str) -> h.Node:
        if kind == "rule":
            with_dice = first_to_roll[rules[text].table] == text
            return _rule(
                f"{number}.{ids.index(text) + 1}", rules[text], edition, with_dice=with_dice
            )
        return h.h3(".topic")[text] if kind == "heading" else h.p(".told")[text]

    cases = [_case(it) for name in chapter.all_of("case") for it in edge_cases_under(name, edition)]
    return h.section(".chapter", id=f"chapter-{number}")[
        h.h2[f"{number}. {chapter.listing.title}"],
        [passage(kind, text) for kind, text, _ in chapter.passages if kind != "case"],
        bool(cases) and [h.h3(".topic")["Edge cases"], cases],
        closing_questions(edition, chapter.listing.name),
    ]


def _rule(number: str, rule: Rule, edition: AnyEdition, *, with_dice: bool) -> h.Node:
    example = example_for(rule, edition)
    return h.article(".rule", id=rule.id)[
        h.h4[h.span[number], rule.title, h.a(".id", href=f"#{rule.id}")[rule.id]],
        h.ul[[h.li[clause(part)] for part in rule.clauses]],
        dice_table(rule.table) if with_dice and rule.table else None,
        _new_rules_example(example) if rule.new else _example(example),
    ]


def _case(case: Example[Any]) -> h.Node:
    answer = figure(case.scenario, case.caption or story(case), with_before=True)
    return h.article(".case")[h.h4[case.scenario.question], answer]


def _new_rules_example(example: Example[Any] | None) -> h.Node:
    """It may be on the whole board, so it is shown close up."""
    if example is None:
        return h.p[h.i[NONE_FOUND]]
    return close_up(example.scenario, [h.b["Example. "], h.i[story(example)]])


def _example(example: Example[Any] | None) -> h.Node:
    if example is None:
        return None
    words = [example.caption, " ", h.i[upshot(example)]] if example.caption else h.i[story(example)]
    return figure(example.scenario, [h.b["Example. "], words], with_before=True)


def figure(scenario: AnyScenario, caption: h.Node = None, *, with_before: bool = False) -> h.Node:
    spec, before, after = spec_of(scenario), scenario.opening(), scenario.game()
    games: dict[str, Any] = {"": after}
    if with_before and _in_sight(before) != _in_sight(after):
        games = {"Before": before, "After": after}
    pictures = [_picture(when, spec.as_svg(state_of(game))) for when, game in games.items()]
    return h.figure[h.div(".pictures")[pictures], caption and h.figcaption[caption]]


def _picture(when: str, svg: str) -> h.Node:
    """As wide as its smallest label needs, up to the width of the page."""
    width, _ = size_of(svg)
    smallest = min(map(int, re.findall(r'<text [^>]*font-size="(\d+)"', svg)), default=width)
    points = width * _SMALLEST_LABEL_PT / max(smallest, 1)
    printed = legible(svg, min(PAGE_MM, max(round(points) * MM_PER_POINT, HALF_PAGE_MM)))
    return h.div(style=f"--legible:{points:.0f}pt")[h.small[when], Markup(printed)]


def _in_sight(game: AnyGame) -> object:
    report = game.report()
    vehicles = [*report["players"].values(), *report.get("cruisers", ())]
    return [[vehicle.get(key) for key in _SEEN] for vehicle in vehicles], report.get("tokens")
