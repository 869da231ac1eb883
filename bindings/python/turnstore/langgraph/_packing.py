"""A graph's values as JSON in which no message and no long text is repeated.

What is JSON already stays so, and under its own key, where redaction can see it. An object with one of these keys
stands for the rest:

- `SERDE`: a value as the saver's serializer wrote it, in base64 or, where it can be, as text.
- `MESSAGE`: a LangChain message.
- `MESSAGES`: a list of them. Each item is a range of numbered messages, or a `MESSAGE`.
- `PART`: a long value, by its digest. It is the content of a message in the log, or else a document.
"""

import base64
import functools
import json
import math
from collections.abc import Iterator, Mapping
from typing import Any

from langchain_core import messages as langchain
from langgraph.checkpoint.serde.base import SerializerProtocol
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from . import _msgpack
from ._log import LONG, Log, digest

SERDE, MESSAGE, MESSAGES, PART = TAGS = "__serde__", "__message__", "__messages__", "__part__"
# Deeper values go to the serializer, and so stay within the store's limit of nesting.
_DEEPEST = 48
# The kinds of a serialized value that is stored as text.
_MSGPACK_AS_JSON, _BYTES_AS_TEXT = "msgpack as json", "bytes as text"
_NESTED = dict, list
_CLASSES: dict[str, type[langchain.BaseMessage]] = {
    kind.model_fields["type"].default: kind
    for kind in (
        *(langchain.HumanMessage, langchain.AIMessage, langchain.AIMessageChunk, langchain.SystemMessage),
        *(langchain.ToolMessage, langchain.FunctionMessage, langchain.ChatMessage),
    )
}


@functools.cache
def _defaults(kind: str) -> dict[str, Any]:
    fields = _CLASSES[kind].model_fields.items()
    return {name: field.get_default(call_default_factory=True) for name, field in fields if not field.is_required()}


def is_transparent(serde: SerializerProtocol) -> bool:
    """Whether values may be stored as readable JSON. Any other serializer may be there to hide them."""
    return type(serde).dumps_typed is JsonPlusSerializer.dumps_typed


def is_message_list(value: object) -> bool:
    kinds = tuple(_CLASSES.values())
    return type(value) is list and all(issubclass(kind, kinds) for kind in set(map(type, value)))


def part_name(value: object, shortest: int = LONG) -> str | None:
    """None for a value that is too short to be worth sharing."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return digest(type(value).__name__ + text) if len(text) >= shortest else None


class Packer:
    """Packs the values of one write, and collects the parts that they need and the log lacks."""

    def __init__(self, serde: SerializerProtocol, log: Log) -> None:
        self._serde, self.log = serde, log
        self.parts: dict[str, Any] = {}
        self.binary: list[bytes] = []
        """What was packed in a form that redaction cannot read, and that is not encrypted."""
        self._payloads: dict[int, dict[str, Any]] = {}

    def pack(self, value: object, key: str = "") -> Any:
        return self._walk(value, key, 0, shares=True) if is_transparent(self._serde) else self._serialized(value)

    def payload(self, message: langchain.BaseMessage) -> dict[str, Any]:
        """A message in the `langchain` format. A subclass comes back through the serializer."""
        if id(message) not in self._payloads:
            self._payloads[id(message)] = self._logged_payload(message) or self._dumped(message)
        return self._payloads[id(message)]

    def _logged_payload(self, message: langchain.BaseMessage) -> dict[str, Any] | None:
        """Nearly every message of a checkpoint is in the log already, and comparing costs less than dumping."""
        if not message.id or type(message) is not _CLASSES.get(message.type) or message.model_extra:
            return None
        found = self.log.find({"type": message.type, "data": vars(message)}, after=-1)
        return found.payload if found else None

    def _dumped(self, message: langchain.BaseMessage) -> dict[str, Any]:
        kind = next(name for name, base in _CLASSES.items() if isinstance(message, base))
        data = {name: self._walk(item, name, 0, shares=False) for name, item in message.model_dump().items()}
        is_plain = type(message) is _CLASSES.get(message.type)
        payload = {"type": message.type if is_plain else kind, "data": data}
        return payload if is_plain else payload | self._serialized(message)

    def shared(self, packed: Any, name: str | None, key: str) -> Any:
        """A reference in place of a value that has a part's name."""
        if name is None:
            return packed
        if name not in self.log.by_part:
            self.parts[name] = {key: packed}
        return {PART: name}

    def outside_log(self, payload: dict[str, Any], name: str | None) -> dict[str, Any]:
        """A payload without its default fields, and with its content shared if that has a part's name."""
        defaults = _defaults(payload["type"])
        data = {key: item for key, item in payload["data"].items() if key not in defaults or item != defaults[key]}
        return {**payload, "data": {**data, "content": self.shared(data["content"], name, "content")}}

    def _walk(self, value: Any, key: str, depth: int, *, shares: bool) -> Any:
        kind = type(value)
        if kind is str:
            return self.shared(value, part_name(value), key) if shares else value
        if value is None or kind in (bool, int) or (kind is float and math.isfinite(value)):
            return value
        if depth > _DEEPEST:
            return self._serialized(value)
        if shares and kind is list and value and is_message_list(value):
            return {MESSAGES: self._ranges(value)}
        if shares and kind in _CLASSES.values():
            return self._message(value)
        if kind in (list, tuple):  # LangGraph's own serializer gives a tuple back as a list too.
            return [self._walk(item, key, depth + 1, shares=shares) for item in value]
        if kind is dict and all(type(name) is str and name not in TAGS for name in value):
            return {name: self._walk(item, name, depth + 1, shares=shares) for name, item in value.items()}
        return self._serialized(value)

    def _message(self, message: langchain.BaseMessage) -> dict[str, Any]:
        payload = self.payload(message)
        return {MESSAGE: self.outside_log(payload, part_name(payload["data"]["content"]))}

    def _ranges(self, messages: list[langchain.BaseMessage]) -> list[Any]:
        items: list[Any] = []
        last = -1
        for message in messages:
            if not (found := self.log.find(self.payload(message), after=last)):
                items.append(self._message(message))
                continue
            if items and isinstance(items[-1], list) and found.number == last + 1:
                items[-1][1] += 1
            else:
                items.append([found.number, found.number + 1])
            last = found.number
        return items

    def _serialized(self, value: object) -> dict[str, Any]:
        kind, data = self._serde.dumps_typed(value)
        if kind == "msgpack":
            return {SERDE: [_MSGPACK_AS_JSON, _msgpack.to_json(data, self.binary.append)]}
        if kind == "bytes" and (text := _msgpack.as_text(data)) is not None:
            return {SERDE: [_BYTES_AS_TEXT, text]}
        if "+" not in kind:  # An encrypting serializer adds its cipher's name.
            self.binary.append(data)
        return {SERDE: [kind, base64.b64encode(data).decode()]}


def _as_serialized(kind: str, text: str) -> tuple[str, bytes]:
    if kind == _MSGPACK_AS_JSON:
        return "msgpack", _msgpack.from_json(text)
    return ("bytes", text.encode()) if kind == _BYTES_AS_TEXT else (kind, base64.b64decode(text))


def references(packed: Any) -> Iterator[str | int]:
    """The parts' names and the messages' numbers that a packed value refers to directly."""
    if isinstance(packed, list):
        for item in packed:
            yield from references(item)
    elif isinstance(packed, dict) and PART in packed:
        yield packed[PART]
    elif isinstance(packed, dict) and MESSAGES in packed:
        for item in packed[MESSAGES]:
            yield from range(*item) if isinstance(item, list) else references(item)
    elif isinstance(packed, dict):
        yield from references(list(packed.values()))


class Unpacker:
    """Makes fresh objects from packed values, given everything that they refer to."""

    def __init__(self, serde: SerializerProtocol, referents: Mapping[str | int, Any]) -> None:
        self._serde, self._referents = serde, referents

    def unpack(self, packed: Any) -> Any:
        if isinstance(packed, list):
            return [self.unpack(item) for item in packed]
        if not isinstance(packed, dict):
            return packed
        if SERDE in packed:
            return self._serde.loads_typed(_as_serialized(*packed[SERDE]))
        if PART in packed:
            return self.unpack(self._referents[packed[PART]])
        if MESSAGE in packed:
            return self._message(packed[MESSAGE])
        if MESSAGES in packed:
            return [self._message(payload) for item in packed[MESSAGES] for payload in self._payloads(item)]
        return {key: self.unpack(item) if isinstance(item, _NESTED) else item for key, item in packed.items()}

    def _payloads(self, item: Any) -> list[Any]:
        return [self._referents[number] for number in range(*item)] if isinstance(item, list) else [item[MESSAGE]]

    def _message(self, payload: dict[str, Any]) -> Any:
        return self.unpack(payload) if SERDE in payload else _CLASSES[payload["type"]](**self.unpack(payload["data"]))
