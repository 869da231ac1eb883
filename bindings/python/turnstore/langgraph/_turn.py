"""Running a graph inside a turn."""

import contextlib
import copy
from typing import Any, Generic, TypeVar

from langchain_core.runnables import RunnableConfig
from langgraph.pregel import Pregel

from .. import AsyncTurn, Error, Turn
from .._styles import async_store, blocking_conversation
from ._saver import TurnstoreSaver

Graph = TypeVar("Graph", bound=Pregel[Any, Any, Any, Any])


class in_turn(Generic[Graph]):
    """Holds the turn of a thread, in `with` or `async with`, and gives the graph to call meanwhile.

    Calls that overlap, in any process, then run one after another, and each starts from the last one's checkpoint.
    After `chat.cancel` it raises `lease_lost`: at once in `async with`, and at the graph's next write in `with`.

        with in_turn(graph, config) as held:
            held.invoke({"messages": [("user", "Hi")]}, config)

    Args:
        graph: A graph that was compiled with a `TurnstoreSaver`.
        config: The config that names the thread.
        **options: Those of `Conversation.turn`, such as `if_busy` and `lease`.
    """

    def __init__(self, graph: Graph, config: RunnableConfig, **options: Any) -> None:
        if not isinstance(graph.checkpointer, TurnstoreSaver):
            raise Error("invalid", "the graph's checkpointer is not a TurnstoreSaver")
        if (thread_id := config.get("configurable", {}).get("thread_id")) is None:
            raise Error("invalid", 'the config has no ["configurable"]["thread_id"]')
        self._graph, self._saver, self._options = graph, graph.checkpointer, options
        self._chat = async_store(self._saver._source).conversation(str(thread_id))

    def __enter__(self) -> Graph:
        self._turn = blocking_conversation(self._chat).turn(**self._options)
        return self._fenced(self._turn)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._turn.__exit__(kind, error, traceback)

    async def __aenter__(self) -> Graph:
        self._held = contextlib.AsyncExitStack()
        turn = await self._held.enter_async_context(await self._chat.turn(**self._options))
        await self._held.enter_async_context(turn.until_stopped())
        return self._fenced(turn)

    async def __aexit__(self, *raised: Any) -> None:
        await self._held.__aexit__(*raised)

    def _fenced(self, turn: Turn | AsyncTurn) -> Graph:
        saver = copy.copy(self._saver)
        saver._source = turn
        return self._graph.copy({"checkpointer": saver})
