"""Awaiting native calls on an asyncio loop. The loop polls them itself, and one pipe tells it which can go on."""

import asyncio
import contextlib
import threading
import weakref

from . import _native


class _Driver:
    """The calls that wait on one loop. While none does, it holds no reference to the loop."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.wakeups = _native.Wakeups()
        self.waiting: dict[int, asyncio.Future[None]] = {}
        try:
            loop.add_reader(self.wakeups.fileno(), lambda: self._resume(self.wakeups.take()))
        except (AttributeError, NotImplementedError):
            # Windows' loops cannot watch a pipe.
            threading.Thread(target=self._relay, args=(weakref.ref(loop),), name="turnstore", daemon=True).start()
            weakref.finalize(loop, self.wakeups.wake, 0)

    def _resume(self, tokens: list[int]) -> None:
        for token in tokens:
            if (woken := self.waiting.pop(token, None)) and not woken.done():
                woken.set_result(None)

    def _relay(self, reference: weakref.ref[asyncio.AbstractEventLoop]) -> None:
        while (tokens := self.wakeups.take()) and (loop := reference()):
            with contextlib.suppress(RuntimeError):  # The loop is closed.
                loop.call_soon_threadsafe(self._resume, tokens)
            del loop


_drivers: weakref.WeakKeyDictionary[asyncio.AbstractEventLoop, _Driver] = weakref.WeakKeyDictionary()


async def finish(task: _native.Task) -> "_native._Reply | _native.Question":
    """Polls the task until it has something to say."""
    loop, token = asyncio.get_running_loop(), id(task)
    driver = _drivers.get(loop) or _drivers.setdefault(loop, _Driver(loop))
    try:
        while (reply := task.poll(driver.wakeups, token)) is None:
            woken = driver.waiting[token] = loop.create_future()
            await woken
    finally:
        driver.waiting.pop(token, None)
    return reply
