"""Other programs' messages, without their files."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from . import _native, types
from ._encode import encode


def convert_messages(source: types.Source, messages: Sequence[Mapping[str, Any]]) -> list[types.NewEntry]:
    """Converts records in another program's shape into entries for `append_entries`, as an import would.

    Args:
        source: The program that they are from.
        messages: The lines of its log or the messages of its store, oldest first.
    """
    arguments = encode("convert_messages", {"source": source, "messages": messages})
    return list(json.loads(_native.convert_messages(arguments)))
