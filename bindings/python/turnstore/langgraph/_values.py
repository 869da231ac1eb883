"""A graph's values as the JSON that the store takes.

What is JSON already stays so, and under its own key, where redaction can see it. An object with one of the keys in
`TAGS` stands for the rest.
"""

import base64
import math
from collections.abc import Sequence
from typing import Any

from langchain_core import messages as langchain
from langgraph.checkpoint.serde.base import SerializerProtocol
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.types import Send

from . import _msgpack

SERDE, MESSAGE, MESSAGES, SEND = TAGS = "__serde__", "__message__", "__messages__", "__send__"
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
_FIELDS = {name: frozenset(kind.model_fields) for name, kind in _CLASSES.items()}
_PLAIN = frozenset(_CLASSES.values())

Known = dict[str | None, tuple[int, dict[str, Any]]]
"""The store's number and the fields of some messages, by their ids."""


def is_transparent(serde: SerializerProtocol) -> bool:
    """Whether values may be stored as readable JSON. Any other serializer may be there to hide them."""
    return type(serde).dumps_typed is JsonPlusSerializer.dumps_typed


def is_message_list(value: object) -> bool:
    return type(value) is list and all(issubclass(kind, tuple(_PLAIN)) for kind in set(map(type, value)))


class Packer:
    """Packs the values of one write. A message that is `known` goes by its number."""

    def __init__(self, serde: SerializerProtocol, known: Known) -> None:
        self._serde, self._known = serde, known
        self.binary: list[bytes] = []
        """What was packed in a form that redaction cannot read, and that is not encrypted."""

    def pack(self, value: object) -> Any:
        return self._walk(value, 0, True) if is_transparent(self._serde) else self._serialized(value)

    def plain(self, value: object) -> Any:
        """The same for a value in which the store looks for no messages, and that no serializer hides."""
        return self._walk(value, 0, False)

    def payload(self, message: langchain.BaseMessage) -> dict[str, Any]:
        """A message in the `langchain` format. A subclass comes back through the serializer."""
        data = self.plain(message.model_dump())
        if type(message) in _PLAIN:
            return {"type": message.type, "data": data}
        kind = next(name for name, base in _CLASSES.items() if isinstance(message, base))
        return {"type": kind, "data": data, **self._serialized(message)}

    def _walk(self, value: Any, depth: int, tags_messages: bool) -> Any:
        kind = type(value)
        if value is None or kind in (str, bool, int) or (kind is float and math.isfinite(value)):
            return value
        if depth > _DEEPEST:
            return self._serialized(value)
        if tags_messages and value and is_message_list(value):
            return {MESSAGES: self._items(value)}
        if tags_messages and kind in _PLAIN:
            return {MESSAGE: self.payload(value)}
        if kind is Send and value.timeout is None:
            return {SEND: [value.node, self._walk(value.arg, depth + 2, tags_messages)]}
        if kind in (list, tuple):  # LangGraph's own serializer gives a tuple back as a list too.
            return [self._walk(item, depth + 1, tags_messages) for item in value]
        if kind is dict and all(type(name) is str and name not in TAGS for name in value):
            return {name: self._walk(item, depth + 1, tags_messages) for name, item in value.items()}
        return self._serialized(value)

    def _items(self, messages: list[langchain.BaseMessage]) -> list[Any]:
        items: list[Any] = []
        for message in messages:
            number, fields = self._known.get(message.id) or (0, None)
            # A node may have changed it in place. Comparing costs far less than dumping.
            if fields != message.__dict__ or message.__pydantic_extra__ or type(message) not in _PLAIN:
                items.append({MESSAGE: self.payload(message)})
            elif items and type(items[-1]) is list and items[-1][1] == number:
                items[-1][1] += 1
            else:
                items.append([number, number + 1])
        return items

    def learned(self, packed: Any, numbers: Sequence[int | None]) -> Known:
        """What is known once the store has given a packed list's messages these numbers."""
        old = dict(self._known.values())
        fields = (
            each
            for item in (packed[MESSAGES] if numbers else ())
            for each in (map(old.__getitem__, range(*item)) if type(item) is list else [item[MESSAGE]["data"]])
        )
        pairs = zip(numbers, fields, strict=True)
        return {data["id"]: (number, data) for number, data in pairs if number is not None and data.get("id")}

    def _serialized(self, value: object) -> dict[str, Any]:
        kind, data = self._serde.dumps_typed(value)
        if kind == "msgpack":
            return {SERDE: [_MSGPACK_AS_JSON, _msgpack.to_json(data, self.binary.append)]}
        if kind == "bytes" and (text := _msgpack.as_text(data)) is not None:
            return {SERDE: [_BYTES_AS_TEXT, text]}
        if "+" not in kind:  # An encrypting serializer adds its cipher's name.
            self.binary.append(data)
        return {SERDE: [kind, base64.b64encode(data).decode()]}


def known_in(packed: Any) -> Known:
    """The messages of a list that the store has given."""
    items = packed.get(MESSAGES, ()) if isinstance(packed, dict) else ()
    pairs = ((item["number"], item[MESSAGE]["data"]) for item in items if "number" in item)
    return {data["id"]: (number, data) for number, data in pairs if data.get("id")}


def unpack(serde: SerializerProtocol, packed: Any) -> Any:
    """Makes fresh objects, which share nothing with `packed`."""
    if type(packed) is list:
        return [unpack(serde, item) for item in packed]
    if type(packed) is not dict:
        return packed
    if SERDE in packed:
        return serde.loads_typed(_as_serialized(*packed[SERDE]))
    if MESSAGE in packed:
        return message_of(serde, packed[MESSAGE])
    if MESSAGES in packed:
        return [message_of(serde, item[MESSAGE]) for item in packed[MESSAGES]]
    if SEND in packed:
        return Send(*unpack(serde, packed[SEND]))
    return {key: unpack(serde, item) if type(item) in _NESTED else item for key, item in packed.items()}


def message_of(serde: SerializerProtocol, payload: dict[str, Any]) -> Any:
    if SERDE in payload:
        return unpack(serde, payload)
    kind, data = payload["type"], payload["data"]
    if data.keys() != _FIELDS.get(kind):
        data = unpack(serde, data)
        return (
            _CLASSES[kind](**data) if kind in _CLASSES else langchain.messages_from_dict([payload | {"data": data}])[0]
        )
    # A whole dump was valid when it was made. Validating it again would be most of the cost of a turn.
    fields = data.copy()
    for name, item in data.items():
        if type(item) in _NESTED:
            fields[name] = unpack(serde, item) if item else item.copy()
    message = object.__new__(_CLASSES[kind])
    state = {"__dict__": fields, "__pydantic_fields_set__": set(fields), "__pydantic_private__": None}
    message.__setstate__(state | {"__pydantic_extra__": {}})
    return message


def _as_serialized(kind: str, text: str) -> tuple[str, bytes]:
    if kind == _MSGPACK_AS_JSON:
        return "msgpack", _msgpack.from_json(text)
    if kind.endswith(" as text"):
        return kind.removesuffix(" as text"), text.encode()
    return kind, base64.b64decode(text)
