"""A JPEG or PNG image, as a value that drawings can hold."""

from base64 import b64encode
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Literal


@dataclass(frozen=True)
class Image:
    """It is cheap to hash, as Python remembers the hash of its bytes."""

    content: bytes = field(repr=False)
    format: Literal["jpeg", "png"]
    width: int
    height: int

    @property
    def suffix(self) -> str:
        return ".jpg" if self.format == "jpeg" else ".png"

    @cached_property
    def digest(self) -> str:
        return sha256(self.content).hexdigest()[:16]

    @cached_property
    def base64(self) -> str:
        return b64encode(self.content).decode()

    @property
    def url(self) -> str:
        return f"data:image/{self.format};base64,{self.base64}"
