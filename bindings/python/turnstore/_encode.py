"""Arguments as JSON."""

import base64
import dataclasses
import functools
import json
import math
import os
import sys
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta, timezone
from typing import Any, cast

from . import _native
from ._bytes import with_base64
from ._errors import Error
from ._records import Record

Converter = Callable[[Any], object]

# Past the store's own limit of nesting, and short of the interpreter's.
_DEEPEST_SEARCH = 200


def encode(operation: str, arguments: Mapping[str, object]) -> bytes:
    """Gives the JSON text, or an error with the path of the value that is not JSON."""
    if plain := _native.encode_plain(arguments):
        return plain
    try:
        try:
            text = _ENCODER.encode(arguments)
        except TypeError:
            # Few calls hold bytes, so only these pay for the search.
            arguments = {name: with_base64(value) for name, value in arguments.items()}
            text = _ENCODER.encode(arguments)
        # The error handler writes half of a surrogate pair as the very escape that JSON has for it.
        return text.encode(errors="backslashreplace")
    except (TypeError, ValueError, RecursionError) as error:
        for name, value in arguments.items():
            _check(value, f"{operation}: {name}", ())
        raise Error("invalid", f"{operation}: {error}") from error


def given(options: Mapping[str, object]) -> dict[str, object]:
    """The options that were set."""
    return {name: value for name, value in options.items() if value is not None}


def time(value: object) -> object:
    """A datetime without a zone is local time, as everywhere in Python."""
    return value.astimezone(timezone.utc).isoformat() if isinstance(value, datetime) else value


def seconds(value: object) -> object:
    if value == math.inf:
        value = timedelta.max
    return value.total_seconds() if isinstance(value, timedelta) else value


def binary(value: object) -> object:
    if not isinstance(value, bytes | bytearray | memoryview):
        raise Error("invalid", f"give the bytes of a file, and not a value of type {type(value).__name__}")
    return base64.b64encode(value).decode()


def path(value: object) -> object:
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def each(convert: Converter) -> Converter:
    """Converts the items of a list. Like the others, it leaves what it does not expect for the store to refuse."""
    return lambda items: [convert(item) for item in items] if isinstance(items, list | tuple) else items


def fields(**converters: Converter) -> Converter:
    """Converts some fields of a dict."""

    def convert(value: object) -> object:
        if not isinstance(value, Mapping):
            return value
        return {name: converters[name](item) if name in converters else item for name, item in value.items()}

    return convert


def _to_plain(value: Any) -> object:
    """Turns the SDKs' pydantic objects, and turnstore's own results, into what `json` takes."""
    if isinstance(value, Record):
        items = {field.name: getattr(value, field.name) for field in dataclasses.fields(cast(Any, value))}
        return {name.removesuffix("_"): time(item) for name, item in given(items).items()}
    # LangChain's message has its type only as a default, which the dump below would leave out.
    if _is_langchain_message(value):
        return {"type": value.type, "data": value.model_dump(mode="json")}
    # Pydantic AI's messages are dataclasses, which only its own adapter writes as it reads them.
    agents = sys.modules.get("pydantic_ai.messages")
    if agents and isinstance(value, agents.ModelRequest | agents.ModelResponse):
        return agents.ModelMessagesTypeAdapter.dump_python([value], mode="json")[0]
    if hasattr(value, "model_dump") and not isinstance(value, type):
        dump = functools.partial(value.model_dump, mode="json", by_alias=True)
        return _with_defaults(dump(exclude_unset=True), dump())
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a value of type {type(value).__name__} is not JSON")


def _with_defaults(stated: object, whole: object) -> object:
    """A model's fields, except those that are None only by default, which providers refuse."""
    if isinstance(stated, dict) and isinstance(whole, dict):
        fields = ((name, item) for name, item in whole.items() if item is not None or name in stated)
        return {name: _with_defaults(stated.get(name, {}), item) for name, item in fields}
    if isinstance(stated, list) and isinstance(whole, list) and len(stated) == len(whole):
        return list(map(_with_defaults, stated, whole))
    return whole


def _is_langchain_message(value: object) -> bool:
    """Only a program that has imported LangChain can hold one."""
    return isinstance(value, getattr(sys.modules.get("langchain_core.messages.base"), "BaseMessage", ()))


_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_to_plain)


def _check(value: object, path: str, parents: tuple[int, ...]) -> None:
    """Raises for the first part of `value` that cannot be encoded."""
    if id(value) in parents:
        raise Error("invalid", f"{path}: it holds itself") from None
    if len(parents) > _DEEPEST_SEARCH:
        raise Error("too_large", f"{path[:80]}...: it is nested too deeply") from None
    parents = (*parents, id(value))
    if isinstance(value, float) and not math.isfinite(value):
        raise Error("invalid", f"{path}: {value} is not JSON") from None
    if isinstance(value, dict):
        for key, item in value.items():
            if not isinstance(key, str | int | float | None):
                raise Error("invalid", f"{path}: a key of type {type(key).__name__} is not JSON") from None
            _check(item, f"{path}.{key}", parents)
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            _check(item, f"{path}[{index}]", parents)
    elif not isinstance(value, str | int | float | None):
        try:
            plain = _to_plain(value)
        except (TypeError, ValueError) as error:
            raise Error("invalid", f"{path}: {error}") from None
        _check(plain, path, parents)
