"""What the playground keeps in the browser beside its scenario: the other lines, and the YAML."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from humorcity.core.prompts import Move


class KeptLines(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: Literal[1] = 1
    lines: tuple[tuple[Move, ...], ...]
    current: int
    playing: bool
    refused_text: str
