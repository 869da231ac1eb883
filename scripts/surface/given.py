"""Which types callers make. A new required field breaks those, and no type that is only returned."""

import re
from collections.abc import Iterable, Mapping


def given_types(arguments: Iterable[str], contents: Mapping[str, str]) -> set[str]:
    """The types that the arguments name, and those that their `contents` name in turn."""
    found: set[str] = set()
    texts = list(arguments)
    while texts:
        named = (set(re.findall(r"\w+", texts.pop())) & contents.keys()) - found
        found |= named
        texts += [contents[name] for name in named]
    return found
