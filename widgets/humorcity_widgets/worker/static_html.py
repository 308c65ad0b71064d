"""What a page shows until Python has started: its widgets as plain HTML, and the rules' text."""

import re
from dataclasses import replace
from functools import partial
from hashlib import sha256

import htpy as h
import ipywidgets
from markupsafe import Markup

from humorcity.games import SPECS, AnyEdition
from humorcity.games.site_edition import site_edition
from humorcity.games.spec import AnySpec
from humorcity.site.embedding import compact
from humorcity.teaching.rulebook import Chapter, Rule, rulebook
from humorcity_widgets.ui.camera import BUTTONS, CLOSEST, Camera
from humorcity_widgets.ui.page import Page
from humorcity_widgets.ui.rule_cards import basis_tag, clauses, dice_table
from humorcity_widgets.ui.stage import Stage
from humorcity_widgets.worker.cells import as_html
from humorcity_widgets.worker.kernel import open_pages

_BOARD = re.compile(r'(?s)<div class="hc-screen">(<svg [^>]*viewBox="([^"]*)".*?</svg>)</div>')
_FIGURE = re.compile(r'(?s)(?<=<span class="picture">)<svg [^>]*aria-label="([^"]*)".*?</svg>')
_LAPTOP, _PHONE = (876, 550), (366, 354)  # the room that a board usually has


class StaticHtml:
    """A picture is a file of its own, so that no words wait for it. Its key stands for its path."""

    def __init__(self) -> None:
        self.by_page: dict[str, list[str]] = {}
        self.pictures: dict[str, str] = {}

    def add(self, page: str, outputs: list[list[object]]) -> None:
        self.by_page[page] = ["".join(map(self._of, of_a_cell)) for of_a_cell in outputs]

    def _of(self, output: object) -> str:
        for page in open_pages():
            if output is page or output in page._parts:
                html = page.static_html(None if output is page else output)
                return _FIGURE.sub(self._figure, _BOARD.sub(partial(self._picture, page), html))
        match output:
            case ipywidgets.Box():
                flow = "column" if isinstance(output, ipywidgets.VBox) else "row"
                style = f"display: flex; flex-flow: {output.layout.flex_flow or flow}"
                return str(h.div(style=style)[[Markup(self._of(one)) for one in output.children]])
            case ipywidgets.HTML():
                return str(h.div(".site-control")[Markup(output.value)])
            case ipywidgets.Checkbox():
                return str(
                    h.div(".site-control")["☑ " if output.value else "☐ ", output.description]
                )
            case ipywidgets.Widget():
                value = getattr(output, "label", None) or getattr(output, "value", "")
                return str(h.div(".site-control")[f"{getattr(output, 'description', '')} {value}"])
        return as_html(output)

    def _key_of(self, svg: str) -> str:
        key = f"picture-{sha256(svg.encode()).hexdigest()[:32]}"
        self.pictures[key] = svg
        return key

    def _figure(self, svg: re.Match[str]) -> str:
        return str(h.img(src=self._key_of(svg[0]), alt=Markup(svg[1]).unescape(), loading="lazy"))

    def _picture(self, page: Page, board: re.Match[str]) -> str:
        stages = (stage for stage in page.stages.values() if isinstance(stage, Stage))
        stage = next(one for one in stages if one.scene and _view(one.camera, " ") == board[2])
        assert stage.scene
        key = self._key_of(compact(board[1]))
        wide, narrow = (_camera_for(stage, *room) for room in (_LAPTOP, _PHONE))
        views = [f"{key}#svgView(viewBox({_view(camera)}))" for camera in (wide, narrow)]
        picture = h.picture(style=f"background: {stage.scene.backdrop}")[
            h.source(media="(width < 624px)", srcset=views[1]),
            h.img(src=views[0], alt=stage.scene.description),
        ]
        sizes = _sizes(wide, "") + _sizes(narrow, "-if-narrow")
        return str(h.div(".site-board", style=sizes)[h.div[h.div(".hc-screen")[picture]]])


def _camera_for(stage: Stage, width: int, tallest: int) -> Camera:
    camera = replace(stage.camera, width=width, tallest=tallest, centre=None)
    camera.keep_in_view(list(stage.scene.focus) if stage.scene else [])
    return camera


def _view(camera: Camera, between: str = ",") -> str:
    return between.join(f"{number:.0f}" for number in camera.frame)


def _sizes(camera: Camera, when: str) -> str:
    """`Camera.height` in CSS, for whatever the width turns out to be."""
    _, _, width, height = camera.bounds
    fitted = f"min({100 * height / width:.2f}cqw, {height * CLOSEST:.0f}px)"
    tall = "100cqw" if camera.roams and not camera.snug else f"max({fitted}, 50cqw)"
    return f"--tall{when}: {tall}; --strip{when}: {BUTTONS * camera.roams}px; "


def rule_texts() -> dict[str, str]:
    """Every rule in full, for the page of each game's reference."""
    return {
        spec.pages.rules: str(
            h.section(".hc.site-rules", aria_label="Every rule in full")[
                [
                    _rule(chapter, rule)
                    for chapter in rulebook(_edition_for(spec)).chapters
                    for rule in chapter.rules
                ]
            ]
        )
        for spec in SPECS.values()
    }


def _edition_for(spec: AnySpec) -> AnyEdition:
    ours: AnyEdition = spec.edition()
    return site_edition() if isinstance(site_edition(), spec.edition) else ours


def _rule(chapter: Chapter, rule: Rule) -> h.Node:
    return h.article(".hc-card.hc-article", id=f"rule-{rule.id}")[
        h.p(".hc-label")[chapter.title],
        h.div(".hc-row")[h.h2[rule.title], basis_tag(rule.basis)],
        h.div(".body")[
            clauses(rule.clauses), dice_table(rule.table, odds=True) if rule.table else None
        ],
    ]
