"""JSON Schemas for editors, made from the schemas that read the files.

They offer each key and keyword in its tidy spelling. The readers take more.
"""

import json
from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema as core

from humorcity.city.house import USUAL
from humorcity.city.house_catalogue import NUMBERS, TABLES, as_setting, in_words
from humorcity.files.bundled import DATA
from humorcity.files.city import boards, decks, house, scenarios
from humorcity.files.document import only_document
from humorcity.files.joyride import scenarios as races
from humorcity.files.joyride import tracks
from humorcity.files.schema import Schema
from humorcity.files.text import read_text
from humorcity.games.evidence import Evidence
from humorcity.jokes import files as jokes
from humorcity.teaching.city.house_words import filled
from humorcity.teaching.rulebook import Switch, rulebook

Json = dict[str, Any]

FILES: dict[str, tuple[type[Schema], str]] = {
    "scenario": (scenarios.ScenarioSchema, "A Humor City scenario"),
    "edition": (scenarios.EditionSchema, "An edition of Humor City"),
    "board": (boards.BoardSchema, "A Humor City board"),
    "cards": (decks.DeckSchema, "A deck of Knock-Knock cards"),
    "jokes": (jokes.DeckSchema, "A deck of jokes"),
    "joyride-scenario": (races.ScenarioSchema, "A Joyride scenario"),
    "track": (tracks.TrackSchema, "A Joyride track"),
    "evidence": (Evidence, "The times, flags and look-ups of a downloaded game"),
}
_DRAFT = "http://json-schema.org/draft-07/schema#"  # the one that every editor knows
_TYPED_NUMBER = r"^[$×x]?\d[\d, ]*( ?mph|\$)?$"


def json_schema(name: str) -> str:
    model, title = FILES[name]
    schema = model.model_json_schema(
        ref_template="#/definitions/{model}", schema_generator=_ForEditors
    )
    schema["definitions"] = schema.pop("$defs")
    schema["properties"]["$schema"] = {"type": "string", "description": "For editors alone."}
    whole = {"$schema": _DRAFT, **schema, "title": title}
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


class _ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: core.StringSchema) -> Json:
        """An editor takes a player called 007 or No for a number or a truth. We don't."""
        return {**super().str_schema(schema), "type": ["string", "number", "boolean"]}

    def int_schema(self, schema: core.IntSchema) -> Json:
        typed = {"type": ["integer", "string"], "pattern": _TYPED_NUMBER}
        return {**super().int_schema(schema), **typed}

    def tuple_schema(self, schema: core.TupleSchema) -> Json:
        made = super().tuple_schema(schema)
        if "prefixItems" in made:  # a square or a hex
            del made["prefixItems"]
            made["items"] = {"type": "integer"}
        return made

    def model_schema(self, schema: core.ModelSchema) -> Json:
        made, model = super().model_schema(schema), schema["cls"]
        made.pop("description", None)
        made.pop("title", None)
        keys = made["properties"]
        for key, value in list(keys.items()):
            keys[key] = {**_with_bounds(value), "description": _description(model, key)}
            if "-" in key:
                keys[key.replace("-", "_")] = {**keys[key], "doNotSuggest": True}
        # Either spelling will do, so neither can be required by itself.
        if either := [key for key in made.get("required", ()) if "-" in key]:
            made["required"] = [key for key in made["required"] if key not in either]
            made["allOf"] = [
                {"anyOf": [{"required": [key]}, {"required": [key.replace("-", "_")]}]}
                for key in either
            ]
        return made


def _with_bounds(value: Any) -> Any:
    """After a validator of ours, pydantic leaves a bound under its own name for it."""
    if isinstance(value, list):
        return list(map(_with_bounds, value))
    if not isinstance(value, dict):
        return value
    names = {"ge": "minimum", "le": "maximum"}
    bounded = {names.get(key, key): _with_bounds(item) for key, item in value.items()}
    if bounded.get("default", 1) in (None, "", [], {}) or "minimum" in bounded:
        bounded.pop("default", None)  # it stands for "not given", and would be a poor suggestion
    return bounded


def _description(model: type[Any], key: str) -> str:
    if model is scenarios.RulingsSchema or model is races.RulingsSchema:
        game = rulebook("joyride" if model is races.RulingsSchema else "city")
        return _in_words(game.switches[key])
    if model is house.HouseRulesSchema and key in NUMBERS:
        return f"{NUMBERS[key].title}. Usually {in_words(NUMBERS[key], USUAL)}."
    if model is house.HouseRulesSchema:
        return "Dice tables, each with the faces of its results. One left out never happens."
    if model is house.TablesSchema:
        return f"{TABLES[key].title}. Usually {as_setting(key, TABLES[key].faces)}."
    if table := house.TABLE_SCHEMAS.get(model):
        return f"The faces for: {filled(table.results[key].label, USUAL)}."
    owners = (f"{owner.__module__}.{owner.__name__}" for owner in model.__mro__)
    names = (owner.removeprefix("humorcity.").removeprefix("files.") for owner in owners)
    if words := [_keys()[name][key] for name in names if key in _keys().get(name, ())]:
        return str(words[0])
    raise LookupError(f"Describe '{key}' of {model.__name__} in humorcity/data/keys.yaml.")


def _in_words(switch: Switch) -> str:
    readings = (f"{str(reading.value).lower()}: {reading.text}" for reading in switch.readings)
    return "\n".join([switch.question, *readings])


@cache
def _keys() -> Any:
    path = DATA / "keys.yaml"
    return only_document(read_text(path), str(path), "list of keys").data
