"""Results: JSON as the objects that `turnstore.types` declares."""

import base64
import functools
import keyword
from collections.abc import Callable, Iterator
from datetime import datetime
from types import NoneType, UnionType
from typing import Any, Generic, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
Reader = Callable[[Any], Any]


class Record:
    """A result with attributes. Each kind is a dataclass."""


class Page(Record, Generic[T]):
    """Part of a list. Iterating gives this page's items."""

    items: list[T]

    def __iter__(self) -> Iterator[T]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __getitem__(self, index: int) -> T:
        return self.items[index]


class Media(bytes):
    """The bytes of an image, a recording or a file."""

    media_type: str
    """The type to serve it with. What a browser would run, such as HTML or SVG, is `text/plain`."""


def _read_media(values: dict[str, str]) -> Media:
    media = Media(base64.b64decode(values["data"]))
    media.media_type = values["media_type"]
    return media


def read(kind: Any, value: Any) -> Any:
    """Turns parsed JSON into the type `kind`."""
    convert = _reader(kind)
    return value if convert is None or value is None else convert(value)


@functools.cache
def _reader(kind: Any) -> Reader | None:
    """None where JSON is the type already, so that payloads are never walked."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        choices = [choice for choice in arguments if choice is not NoneType]
        return _reader(choices[0]) if len(choices) == 1 else None
    if origin is list and _reader(arguments[0]):
        return lambda items: [read(arguments[0], item) for item in items]
    if origin is dict and _reader(arguments[1]):
        return lambda items: {key: read(arguments[1], item) for key, item in items.items()}
    if kind is Media:
        return _read_media
    if kind is datetime:
        return lambda text: datetime.fromisoformat(text.replace("Z", "+00:00"))
    if origin is None and isinstance(kind, type) and issubclass(kind, Record):
        return functools.partial(_read_record, kind)
    return None


def _read_record(kind: Any, values: dict[str, Any]) -> Any:
    for name, attribute, convert in _converted_fields(kind):
        if (value := values.pop(name, None)) is not None and convert:
            value = convert(value)
        values[attribute] = value
    return kind(**values)


@functools.cache
def _converted_fields(kind: type[Record]) -> list[tuple[str, str, Reader | None]]:
    """The fields whose value, or whose name, is not as it is in JSON."""
    found = [(name.removesuffix("_"), name, _reader(hint)) for name, hint in get_type_hints(kind).items()]
    return [(name, attribute, convert) for name, attribute, convert in found if convert or keyword.iskeyword(name)]
