"""A context's request, which stays JSON text until it is read."""

from typing import TYPE_CHECKING, Any, TypeVar

from . import _native
from ._bytes import with_bytes
from ._encode import encode
from ._records import Record

R = TypeVar("R", bound="Request")


class Request(Record):
    """What `Context` has beside its fields."""

    # A slot, so that `vars` gives only fields.
    __slots__ = ("_texts",)
    _texts: tuple[_native.Text, _native.Text | None]
    request: Any
    bytes_at: list[str] | None

    def body(self, **fields: object) -> bytes:
        """The JSON of `{**request, **fields}` in UTF-8, for an HTTP client.

        It makes no objects of the messages, unless `request` has been read.
        """
        if "request" not in vars(self):
            text = self._texts[0].encode()
            # Within a string a quote is escaped, so this finds only keys.
            if not any(encode("body", {name: 0})[1:-2] in text for name in fields):
                return b",".join((memoryview(text)[:-1], encode("body", fields)[1:])) if fields else text
        return encode("body", {**self.request, **fields})

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in [*vars(self), "request", "kwargs"]}

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name not in ("request", "kwargs"):
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
            text = self._texts[name == "kwargs"]
            return vars(self).setdefault(name, text.load() if text else with_bytes(self.request, self.bytes_at or []))


def context_of(rest: R, request: _native.Text, kwargs: _native.Text | None) -> R:
    del vars(rest)["request"], vars(rest)["kwargs"]
    object.__setattr__(rest, "_texts", (request, kwargs))
    return rest
