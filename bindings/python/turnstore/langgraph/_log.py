"""The thread's messages, as the conversation's log holds them."""

from __future__ import annotations

import bisect
import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..types import Entry

# Shorter JSON costs less in place than as a document of its own.
LONG = 256
MARK = "langgraph"


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=12).hexdigest()


def _likeness(payload: dict[str, Any]) -> str:
    return str(payload["data"].get("id") or payload["data"].get("content"))


@dataclass(frozen=True)
class Logged:
    """A message of the current branch."""

    number: int
    """What checkpoints call it. It keeps the number when it leaves the log."""
    part: str | None
    """The name of its content, if that is long, by which other values refer to it."""
    payload: dict[str, Any]
    entry_id: str = ""

    @property
    def bookkeeping(self) -> dict[str, object]:
        return {MARK: [self.number, self.part]}


@dataclass(frozen=True)
class Log:
    """The log at one revision, without what other writers have put in it."""

    revision: int
    last_seq: int = 0
    messages: tuple[Logged, ...] = ()

    def extended(self, revision: int, entries: list[Entry]) -> Log:
        ours = ((entry, entry.bookkeeping[MARK]) for entry in entries if MARK in (entry.bookkeeping or ()))
        added = (Logged(number, part, entry.message, entry.id) for entry, (number, part) in ours)
        return Log(revision, entries[-1].seq if entries else self.last_seq, (*self.messages, *added))

    def find(self, payload: dict[str, Any], after: int) -> Logged | None:
        """The first message with this payload and a higher number. Messages without ids can repeat."""
        alike = self._alike.get(_likeness(payload), [])
        if len(alike) == 1:
            return alike[0] if alike[0].number > after and alike[0].payload == payload else None
        start = bisect.bisect(alike, after, key=lambda message: message.number)
        return next((alike[at] for at in range(start, len(alike)) if alike[at].payload == payload), None)

    @cached_property
    def _alike(self) -> dict[str, list[Logged]]:
        groups: dict[str, list[Logged]] = {}
        for message in self.messages:
            groups.setdefault(_likeness(message.payload), []).append(message)
        return groups

    @cached_property
    def by_number(self) -> dict[int, Logged]:
        return {message.number: message for message in self.messages}

    @cached_property
    def by_part(self) -> dict[str, Logged]:
        return {message.part: message for message in self.messages if message.part}

    def shared_start(self, payloads: list[dict[str, Any]]) -> list[Logged]:
        """The messages that can stay, if the log is to hold `payloads` and can only grow at its end."""
        kept: list[Logged] = []
        for payload in payloads:
            if not (found := self.find(payload, after=kept[-1].number if kept else -1)):
                break
            kept.append(found)
        return kept
