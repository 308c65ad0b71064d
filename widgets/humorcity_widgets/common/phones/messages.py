"""What a guest may send. Anybody with the link can send anything, so all else is ignored."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, TypeAdapter, ValidationError

from humorcity.files.limits import MAX_WORDING
from humorcity_widgets.ui.wire import Message

_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Text = Annotated[str, Field(max_length=MAX_WORDING)]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)  # most games have no guests


class _Envelope(_Strict):
    client: _Text
    got: _Count


class _Ping(_Envelope):
    ping: _Count


class _Resend(_Envelope):
    resend: Literal[True]


class _Numbered(_Envelope):
    n: _Count
    event: JsonValue  # read apart, since even a bad one has to be acknowledged


class Press(_Strict):
    panel: _Text
    key: _Text
    question: _Text | None = None
    args: Annotated[list[_Text], Field(max_length=1)] = []
    late: bool = False


class LookUp(_Strict):
    rule: _Text


_LATER = ConfigDict(defer_build=True)
_ENVELOPES = TypeAdapter[_Ping | _Resend | _Numbered](_Ping | _Resend | _Numbered, config=_LATER)
_EVENTS = TypeAdapter[Press | LookUp](Press | LookUp, config=_LATER)


def read_envelope(text: str) -> Message | None:
    """As `Channel.receive` takes it."""
    try:
        return dict(_ENVELOPES.validate_json(text))
    except ValidationError:
        return None


def read_event(event: object) -> Press | LookUp | None:
    try:
        return _EVENTS.validate_python(event)
    except ValidationError:
        return None
