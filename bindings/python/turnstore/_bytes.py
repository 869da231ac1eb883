"""The fields of Bedrock's messages that boto3 has as bytes, and JSON as base64."""

import base64
import copy
from typing import Any

_FIELDS = (("source", "bytes"), ("reasoningContent", "redactedContent"))


def with_base64(value: object, parent: object = None, key: object = None) -> object:
    """A copy of plain data in which those fields are base64. Bytes anywhere else stay, and are refused."""
    if isinstance(value, dict):
        return {name: with_base64(item, key, name) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [with_base64(item) for item in value]
    if isinstance(value, bytes | bytearray) and (parent, key) in _FIELDS:
        return base64.b64encode(value).decode()
    return value


def with_bytes(request: dict[str, Any], pointers: list[str]) -> dict[str, Any]:
    """A copy of a request in which the base64 at these JSON pointers is decoded. With none, the copy is shallow."""
    arguments = copy.deepcopy(request) if pointers else dict(request)
    for pointer in pointers:
        *path, last = pointer.split("/")[1:]
        holder: Any = arguments
        for step in path:
            holder = holder[int(step) if isinstance(holder, list) else step]
        holder[last] = base64.b64decode(holder[last] + "==")
    return arguments
