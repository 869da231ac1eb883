"""The messages for a model node: repaired, within a budget, and with the conversation's pins, notes and summary."""

import operator
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from langchain_core.messages import BaseMessage, SystemMessage, convert_to_messages
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.config import get_config

from .. import Error
from .._adapting import as_tool
from .._styles import run_now
from ._saver import TurnstoreSaver, _Calls
from ._thread import SHOWN_CHANNEL
from ._values import Packer, is_message_list, is_transparent, message_of


def context_messages(messages: Sequence[Any], *, tools: Sequence[Any] = (), **options: Any) -> list[BaseMessage]:
    """Gives what a node of a graph with a `TurnstoreSaver` should send to its model. The state stays as it is.

        model.invoke(context_messages(state["messages"], model="anthropic:claude-sonnet-5", budget=100_000))

    Args:
        messages: The state's messages, after any system messages of the node's own.
        tools: What the model is bound to, so that the budget counts it.
        **options: Those of `Conversation.context`, such as `model`, `budget` and `recall`.
    """
    return run_now(_build(messages, tools, options, blocks=True))


async def acontext_messages(messages: Sequence[Any], *, tools: Sequence[Any] = (), **options: Any) -> list[BaseMessage]:
    """The same for an async node."""
    return await _build(messages, tools, options, blocks=False)


async def _build(
    given: Sequence[Any], tools: Sequence[Any], options: dict[str, Any], blocks: bool
) -> list[BaseMessage]:
    run = get_config()["configurable"]
    if not isinstance(saver := run.get("__pregel_checkpointer"), TurnstoreSaver):
        raise Error("invalid", "the graph's checkpointer is not a TurnstoreSaver")
    thread, messages = _Calls(saver, blocks=blocks).thread(run["thread_id"]), convert_to_messages(given)
    state = _shown_messages(run) if is_transparent(saver.serde) else []
    own = list(takewhile(lambda each: isinstance(each, SystemMessage) and each not in state[:1], messages))
    messages = messages[len(own) :]

    if state and len(state) == len(messages) and all(map(operator.is_, state, messages)):
        await thread.show(run["checkpoint_map"][""], state)
    else:
        options |= {"messages": [*map(Packer(saver.serde, {}).payload, messages)], "format": "langchain"}
    counted = [*map(convert_to_openai_tool, tools), *as_tool("".join(each.text for each in own))]
    profile = options.pop("profile", "auto")
    context = await thread.chat.context(profile, request_format="langchain", tools=counted or None, **options)
    if "messages" in options:
        thread.memory.unspent = context.receipt
    else:
        thread.memory.receipt = context.receipt
    return [*own, *(message_of(saver.serde, payload) for payload in context.request["messages"])]


def _shown_messages(run: dict[str, Any]) -> list[Any]:
    """The messages of the step's checkpoint, if it is the root graph's."""
    try:
        state = run["__pregel_read"](SHOWN_CHANNEL) if run["checkpoint_map"].keys() == {""} else None
    except KeyError:  # The graph has no such channel.
        return []
    return state if state and is_message_list(state) else []
