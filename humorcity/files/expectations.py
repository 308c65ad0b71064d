"""A scenario's `expect`: how it is compared with a report."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator

from humorcity.files.composer import keyword
from humorcity.files.schema import Schema

Keyword = Annotated[str, AfterValidator(keyword)]


class EventSchema(Schema):
    rule: Keyword = ""
    outcome: Keyword = ""
    text: str = ""


class Difference(NamedTuple):
    where: str
    expected: Any
    got: Any


def expectation_of(report: Mapping[str, Any]) -> dict[str, Any]:
    """All of an outcome but the wording of its events, which is left free to change."""
    rules = (f"{event['rule']}:{event['outcome']}" for event in report["events"])
    position = {key: value for key, value in report.items() if key != "events"}
    return {**position, "rules": list(dict.fromkeys(rules))}


def differences(expect: Mapping[str, Any], report: Mapping[str, Any]) -> list[Difference]:
    """Where a report departs from what is expected. `RULE:OUTCOME` asks for one result."""
    found = [
        difference
        for key, expected in expect.items()
        if key != "rules"
        for difference in _compare(key, expected, report[key])
    ]
    cited = {event["rule"] for event in report["events"]}
    cited |= {f"{event['rule']}:{event['outcome']}" for event in report["events"]}
    missing = [rule for rule in expect.get("rules", ()) if rule not in cited]
    return found + [Difference("rules", rule, "no event that cites it") for rule in missing]


def _compare(where: str, expected: Any, got: Any) -> Iterator[Difference]:
    if isinstance(expected, dict) and isinstance(got, dict):
        for key, value in expected.items():
            if key in got:
                yield from _compare(f"{where}.{key}", value, got[key])
            else:
                yield Difference(where, key, list(got))
    elif _holds_mappings(expected) and isinstance(got, list) and len(expected) == len(got):
        for number, pair in enumerate(zip(expected, got, strict=True)):
            yield from _compare(f"{where}[{number}]", *pair)
    elif expected != got:
        yield Difference(where, expected, got)


def _holds_mappings(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)
