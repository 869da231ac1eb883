"""The session of a run in a turn. It stores each step before its tools run, and text as it streams."""

import asyncio
import contextlib
from typing import Any

from agents import Agent, RunContextWrapper, RunHooks, RunResultStreaming

from .. import AsyncReply, AsyncTurn, Error
from ._items import FORMAT, billed, billed_since, content, is_reply, key_of
from ._session import Run, TurnstoreSession


class Recording(TurnstoreSession):
    """Args:
    window: The options of the `context` whose window the runner is given, or none to give it the whole log.
    """

    def __init__(self, turn: AsyncTurn, reply: AsyncReply, window: dict[str, Any] | None) -> None:
        super().__init__(turn)
        self._reply, self._window = reply, window
        self._run: Run = None
        self.billed: dict[str, int] = {}
        self.is_resumed = False
        # The calls whose results the store has written.
        self.declined: set[str] = set()
        # The model's last items until they are stored, and then with their ids until the runner stores them too.
        self._step: list[Any] = []
        self._early: list[tuple[str, Any]] = []
        self._storing = asyncio.Lock()
        # The agent that last called a tool, until another takes over.
        self._caller: Agent[Any] | None = None

    def hooks(self, own: RunHooks[Any] | None) -> RunHooks[Any]:
        """The caller's hooks, and ours. The runner stores a call only after its tool, so a crash would hide it."""
        hooks: RunHooks[Any] = RunHooks()
        theirs = {name: getattr(own or hooks, name) for name in dir(hooks) if name.startswith("on_")}

        async def on_llm_end(run: RunContextWrapper[Any], agent: Any, response: Any) -> None:
            self._run, self._step = run, response.to_input_items()
            await theirs["on_llm_end"](run, agent, response)

        async def on_agent_start(run: RunContextWrapper[Any], agent: Any) -> None:
            self._caller = None
            await theirs["on_agent_start"](run, agent)

        async def on_tool_start(run: RunContextWrapper[Any], agent: Any, tool: Any) -> None:
            self._caller = agent
            async with self._storing:
                if self._step:
                    self._early = list(zip(await self._save(self._step), self._step, strict=True))
                    self._step = []
            await theirs["on_tool_start"](run, agent, tool)

        vars(hooks).update(theirs, on_agent_start=on_agent_start, on_llm_end=on_llm_end, on_tool_start=on_tool_start)
        return hooks

    def follow(self, result: RunResultStreaming) -> None:
        """Writes the text to the reply. The caller may read its events late, so they are taken as they are queued."""
        queue = result._event_queue
        put = queue.put_nowait

        def write_and_put(event: Any) -> None:
            if getattr(getattr(event, "data", None), "type", None) == "response.output_text.delta":
                self._reply.write(event.data.delta)
            put(event)

        vars(queue)["put_nowait"] = write_and_put

    async def store_bill(self, *, has_failed: bool = False) -> None:
        """Stores the tokens that no message has, such as those of an answer that a guardrail has blocked."""
        if self._run and billed_since(self._run, self.billed):
            with contextlib.suppress(*[Error] * has_failed):
                await self._save([])

    async def _save(self, items: list[Any]) -> list[str]:
        usage = billed_since(self._run, self.billed) if self._run else None
        saved = await self._reply.save(message=items, usage=usage, model=self._model, receipt=self._receipt)
        self.billed = billed(self._run) if self._run else self.billed
        return saved.ids

    async def _add(self, items: list[Any], run: Run) -> None:
        items = [item for item in items if is_reply(item) or item.get("call_id") not in self.declined]
        early, self._early, self._step = self._early, [], []
        if early:
            # The runner has the last word on the step's items. It leaves out a call whose tool raised, and that stays.
            async with self._chat.batch() as batch:
                for id, stored in early:
                    place = next((place for place, item in enumerate(items) if key_of(item) == key_of(stored)), None)
                    item = stored if place is None else items.pop(place)
                    if content(stored) != content(item) or ("id" in stored) != ("id" in item):
                        batch.update(id, item)
                batch.append(items)
            return
        step = max((place + 1 for place, item in enumerate(items) if is_reply(item)), default=0)
        if step:
            await self._save(items[:step])
        if items[step:]:
            await self._chat.append(items[step:])

    def _is_tool(self, agent: Agent[Any]) -> bool:
        return self._caller is not None and agent is not self._caller

    async def _is_log(self, given: list[Any]) -> bool:
        if self.is_resumed and self._window is not None and self._known is None:
            self._known = list(given)
        return await super()._is_log(given)

    async def _read_history(self) -> list[Any]:
        if not self._window or not self._window.get("budget"):
            return await self._read()
        context = await self._chat.context(FORMAT, peek=True, budget=self._window["budget"])
        gaps = [left for left in context.left_out if left.whole and left.rule in ("budget", "summary")]
        items, after = [], None
        for gap in sorted(gaps, key=lambda gap: gap.seq or 0):
            items += await self._read(after=after, before=gap.seq)
            after = gap.last_seq
        return items + await self._read(after=after)
