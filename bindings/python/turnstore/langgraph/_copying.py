"""Reading another saver without running what its blobs name."""

import copy
import threading
from collections.abc import Iterable
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.encrypted import EncryptedSerializer
from langgraph.checkpoint.serde.event_hooks import SerdeEvent, register_serde_event_listener
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from .. import Error

Allowed = Iterable[type | tuple[str, ...]]


class _Strict(JsonPlusSerializer):
    """Builds only LangGraph's safe types and the listed ones. It refuses any other, where LangGraph gives a dict."""

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        if data[0] not in ("null", "bytes", "bytearray", "json", "msgpack"):
            raise Error("invalid", f"the source holds a value of the kind {data[0]!r}, which cannot be loaded safely")
        blocked, thread = [], threading.get_ident()

        def note(event: SerdeEvent) -> None:
            if event["kind"].endswith("blocked") and threading.get_ident() == thread:
                blocked.append(f"{event['module']}.{event['name']}")

        stop_listening = register_serde_event_listener(note)
        try:
            value = super().loads_typed(data)
        finally:
            stop_listening()
        if blocked:
            advice = "if it is a class of yours, list it in allow"
            raise Error("invalid", f"the source names {blocked[0]!r}, which loading would call: {advice}")
        return value


def guarded(source: BaseCheckpointSaver[Any], allow: Allowed) -> BaseCheckpointSaver[Any]:
    """The same saver, with a serializer that builds only known types."""
    if not isinstance(source, BaseCheckpointSaver):
        raise Error("invalid", f"copy_from takes an open saver, not a {type(source).__name__}")
    names = [(kind.__module__, kind.__name__) if isinstance(kind, type) else kind for kind in allow]
    strict = _Strict(allowed_msgpack_modules=names or None, allowed_json_modules=names or None)
    clone = copy.copy(source)
    clone.serde = (
        EncryptedSerializer(source.serde.cipher, strict) if type(source.serde) is EncryptedSerializer else strict
    )
    return clone
