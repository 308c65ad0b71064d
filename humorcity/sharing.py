"""A scenario as something to pass on: a link, a picture or a test."""

from dataclasses import replace

from humorcity.city.art import picture
from humorcity.core.errors import suggest
from humorcity.files import links
from humorcity.files.text import refusal
from humorcity.game import state_of
from humorcity.scenario import Scenario, scenario_from_text
from humorcity.site.addresses import on_site
from humorcity.teaching.gallery import case_named_in, load_case

LOCAL_SITE = "http://127.0.0.1:8866/"
PICTURE_FORMATS = ("svg", "png")


def to_link(scenario: Scenario, site: str = LOCAL_SITE) -> str:
    """An address that opens the scenario in the playground. `site` may be any of its pages."""
    scenario.game()
    return on_site(site, f"playground.ipynb{links.fragment(scenario.to_yaml())}")


def from_link(address: str) -> Scenario:
    """The scenario in a link from any copy of the site. No file is opened, and nothing fetched."""
    text = links.unpack(address)
    if text is None and (slug := case_named_in(address)):
        return load_case(slug)
    if text is None:
        raise refusal("It holds no scenario. Copy all of it, with the part after #.", links.SOURCE)
    scenario = scenario_from_text(text, links.SOURCE)
    scenario.game()
    return scenario


def to_picture(scenario: Scenario, format: str = "svg") -> bytes:
    """The position at the end of its moves, as the content of an "svg" or "png" file."""
    if format not in PICTURE_FORMATS:
        reason = f"A picture can't be '{format}'. {suggest(format, PICTURE_FORMATS)}"
        raise refusal(reason, None)
    state = state_of(scenario.game())
    return picture.as_png(state) if format == "png" else picture.as_svg(state).encode()


def to_test(scenario: Scenario) -> Scenario:
    """The scenario, expecting its present outcome. The wording of events is left free to change."""
    report = scenario.game().report()
    rules = [f"{event['rule']}:{event['outcome']}" for event in report.pop("events")]
    return replace(scenario, expect={**report, "rules": list(dict.fromkeys(rules))})
