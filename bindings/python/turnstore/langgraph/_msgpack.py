"""The serializer's msgpack as JSON text, in which redaction sees each string under its key.

What JSON lacks is an object with the one key `$`, which holds a kind and its content.
"""

import base64
import json
import math
from collections.abc import Callable
from typing import Any, NamedTuple

import ormsgpack

_TAG = "$"


class _Extension(NamedTuple):
    """An object, such as a dataclass. The serializer writes its class and its fields as msgpack too."""

    code: int
    data: bytes


def as_text(data: bytes) -> str | None:
    try:
        return None if b"\0" in data else data.decode()
    except UnicodeDecodeError:
        return None


def to_json(data: bytes, on_binary: Callable[[bytes], None]) -> str:
    """`on_binary` gets the bytes that are no text, and so stay hidden from redaction."""

    def unpack(packed: bytes) -> Any:
        return ormsgpack.unpackb(packed, ext_hook=_Extension, option=ormsgpack.OPT_NON_STR_KEYS)

    def expand(value: Any) -> Any:
        match value:
            case _Extension(code, packed):
                return {_TAG: ["extension", [code, expand(unpack(packed))]]}
            case list() | tuple():
                return [expand(item) for item in value]
            case dict() if all(isinstance(key, str) and key != _TAG for key in value):
                return {key: expand(item) for key, item in value.items()}
            case dict():
                return {_TAG: ["pairs", expand(list(value.items()))]}
            case float() if not math.isfinite(value):
                return {_TAG: ["float", str(value)]}
            case bytes() if (text := as_text(value)) is not None:
                return {_TAG: ["utf-8", text]}
            case bytes():
                on_binary(value)
                return {_TAG: ["base64", base64.b64encode(value).decode()]}
        return value

    return json.dumps(expand(unpack(data)), ensure_ascii=False, separators=(",", ":"))


def from_json(text: str) -> bytes:
    return _pack(json.loads(text, object_hook=_contract))


def _pack(value: object) -> bytes:
    return ormsgpack.packb(value, option=ormsgpack.OPT_NON_STR_KEYS)


def _contract(value: dict[str, Any]) -> Any:
    match value.get(_TAG):
        case ["extension", [code, content]]:
            return ormsgpack.Ext(code, _pack(content))
        case ["pairs", pairs]:
            return {_hashable(key): item for key, item in pairs}
        case ["float", name]:
            return float(name)
        case ["utf-8", text]:
            return text.encode()
        case ["base64", text]:
            return base64.b64decode(text)
    return value


def _hashable(key: Any) -> Any:
    return tuple(map(_hashable, key)) if isinstance(key, list) else key
