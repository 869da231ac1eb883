"""Keeping a paused run from going on with a redaction mark in place of its real input."""

from collections.abc import Iterator, Mapping
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langgraph.checkpoint.base import CheckpointTuple
from langgraph.types import Send

from .. import AsyncConversation, Error

_START, _INTERRUPT, _ERROR, _SENDS = "__start__", "__interrupt__", "__error__", "__pregel_tasks"


class _NotResumable(dict[str, Any]):
    """The versions seen at an interrupt. LangGraph sets them when it resumes a run, and at no other time.

    A saver cannot tell a resume from `get_state` or new input, which must both go on working."""

    def copy(self) -> "_NotResumable":
        return _NotResumable(self)

    def __setitem__(self, channel: str, version: Any) -> None:
        cause = "redaction has changed a call's arguments or a value of this run"
        raise Error("invalid", f"the run cannot be resumed: {cause}. Invoke the graph with new input")


async def guard_resume(chat: AsyncConversation, loaded: CheckpointTuple) -> None:
    values, versions = loaded.checkpoint["channel_values"], loaded.checkpoint["channel_versions"]
    writes = [value for _, channel, value in loaded.pending_writes or () if channel != _ERROR]
    if not (writes or values.get(_SENDS) or any(name.startswith(("branch:to:", "join:", _START)) for name in values)):
        return
    # What earlier runs wrote was redacted already when this run read it.
    start = _count(versions.get(_START, 0))
    of_this_run = [value for name, value in values.items() if _count(versions.get(name, start)) >= start]
    marked = [text for text in _texts([of_this_run, writes]) if "<secret>" in text]
    if marked and await chat.has_secret(marked):
        seen = loaded.checkpoint["versions_seen"]
        seen[_INTERRUPT] = _NotResumable(seen.get(_INTERRUPT, {}))


def _count(version: object) -> int:
    return int(str(version).partition(".")[0])


def _texts(value: object) -> Iterator[str]:
    """The text that a step may act on. Of messages, that is the calls that have no result yet."""
    match value:
        case Send():
            yield from _texts(value.arg)
        case Mapping():
            yield from _texts(list(value.values()))
        case list() | tuple():
            answered = {item.tool_call_id for item in value if isinstance(item, ToolMessage)}
            if last := next((item for item in reversed(value) if isinstance(item, AIMessage)), None):
                yield from (str(call["args"]) for call in last.tool_calls if call["id"] not in answered)
            for item in value:
                yield from () if isinstance(item, BaseMessage) else _texts(item)
        case _:
            yield str(value)
