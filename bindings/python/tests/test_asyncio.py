import asyncio
import gc
import inspect
import time
import weakref

import pytest

import turnstore
from support import refused, user


@pytest.mark.parametrize("name", ["Store", "Conversation", "Turn", "Delivery", "Batch"])
def test_both_apis_have_the_same_documented_methods(name):
    def methods(kind):
        public = [(name, found) for name, found in inspect.getmembers(kind, inspect.isfunction) if name[0] != "_"]
        assert all(method.__doc__ for _, method in public)
        return {name: inspect.signature(method).parameters for name, method in public}

    awaited = methods(getattr(turnstore, f"Async{name}"))
    awaited.pop("until_stopped", None)  # Blocking code cannot be cancelled.
    assert methods(getattr(turnstore, name)) == awaited


async def test_many_writers_each_get_their_own_result(async_store):
    async def write(number):
        chat = async_store.conversation(f"c{number}")
        for _ in range(3):
            await chat.append(user(str(number)))
        return await chat.messages()

    assert await asyncio.gather(*map(write, range(64))) == [[user(str(number))] * 3 for number in range(64)]


async def test_turns_on_one_conversation_do_not_overlap(async_store):
    chat = async_store.conversation("a")

    async def talk(text):
        async with chat.turn(user(text)) as turn, turn.batch() as batch:
            batch.append(user(text))

    await asyncio.gather(*map(talk, "abcd"))
    texts = [message["content"] for message in await chat.messages()]
    assert texts[::2] == texts[1::2] and sorted(texts[::2]) == list("abcd")


async def test_a_turn_can_be_awaited_or_made_a_task(async_store):
    chat = async_store.conversation("a")
    await (await chat.turn()).commit()
    await (await asyncio.create_task(chat.turn())).commit()
    assert [info.state for info in await chat.turns()] == ["done", "done"]


@pytest.mark.parametrize("steps", [1, 2, 5])
async def test_a_cancelled_claim_strands_nothing(async_store, steps):
    await async_store.conversation("a").send(user("Hi"))

    async def work():
        async with await async_store.next_turn(wait=60):
            await asyncio.Event().wait()

    worker = asyncio.create_task(work())
    for _ in range(steps):
        await asyncio.sleep(0)
    worker.cancel()
    await asyncio.wait([worker])
    assert (await async_store.next_turn(wait=60)).attempt == 1


async def test_repeated_cancellation_still_hands_the_turn_back(async_store):
    await async_store.conversation("a").send(user("Hi"))
    holding = asyncio.Event()

    async def work():
        async with await async_store.next_turn() as turn:
            await turn.draft("reply", {"role": "assistant", "content": "So f"})
            holding.set()
            await asyncio.Event().wait()

    worker = asyncio.create_task(work())
    await holding.wait()
    while worker.cancel():
        await asyncio.sleep(0)
    again = await async_store.next_turn(wait=60)
    assert (again.attempt, again.appended) == (1, [{"role": "assistant", "content": "So f"}])


async def test_follow_and_close_wake_their_waiters(async_store):
    feed = async_store.follow()
    first = asyncio.ensure_future(anext(feed))
    await async_store.set_state("step", 1)
    assert (await first).kind == "state.set"
    waiting = asyncio.ensure_future(anext(feed))
    await async_store.close()
    with refused("unavailable", "closed"):
        await waiting


class LoopWithoutReaders(asyncio.SelectorEventLoop):
    """Like the default loop of Windows."""

    def add_reader(self, *arguments):
        raise NotImplementedError


@pytest.mark.parametrize("make_loop", [asyncio.new_event_loop, LoopWithoutReaders])
def test_a_store_outlives_its_loops_and_keeps_none_alive(make_loop):
    store = asyncio.run(turnstore.open_async(":memory:"))
    loop = make_loop()
    assert loop.run_until_complete(store.next_turn(wait=0.01)) is None
    loop.close()
    loop = weakref.ref(loop)
    # The thread that relays wakeups holds the loop until it next gets to run.
    deadline = time.monotonic() + 60
    while loop() is not None:
        assert time.monotonic() < deadline
        gc.collect()


async def test_until_stopped_cancels_its_block_for_a_stop_and_for_nothing_else(async_store):
    chat = async_store.conversation("a")
    async with chat.turn() as turn, turn.until_stopped():
        await turn.suspend()
        await chat.info()
    await chat.cancel()

    async def work(end):
        async with chat.turn() as turn, turn.until_stopped():
            await end()
            await asyncio.Event().wait()

    async def cancel_the_task():
        asyncio.current_task().cancel()

    with refused("lease_lost", "enough"):
        await work(lambda: chat.cancel("enough"))
    with pytest.raises(asyncio.CancelledError):
        await asyncio.create_task(work(cancel_the_task))
