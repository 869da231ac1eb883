"""What the handles add to the operations: defaults, a worker's loop, and a summarizer for one call."""

import itertools

import pytest

import turnstore
from support import assistant, user


def test_a_handle_has_defaults(memory):
    chat = memory.conversation("a", format="anthropic", reopen=True)
    with chat.turn(user("Hi")) as turn:
        turn.using(format="opaque").append({"kept": True})
    chat.conclude()
    chat.append(assistant("Hello"))
    assert [entry.format for entry in chat.entries()] == ["anthropic", "opaque", "anthropic"]
    with pytest.raises(turnstore.Error, match='"claude" is no format: use one of'):
        memory.conversation("a", format="claude")


def test_a_workers_loop_ends_with_the_queue(memory):
    assert list(memory.next_turns()) == []
    for id in "ab":
        memory.conversation(id).send(user(id))
    for turn in memory.next_turns(worker="w"):
        with turn:
            turn.deliver(turn.conversation_id)
    sent = []
    for delivery in memory.next_deliveries():
        with delivery:
            sent.append(delivery.payload)
    assert sent == ["a", "b"]


async def test_the_loop_and_a_summarizer_for_one_call_can_be_awaited():
    async def summarize(request):
        return f"{request.message_count} message"

    async with turnstore.open_async(":memory:") as store:
        await store.conversation("a").send(user("Hi"))
        async for turn in store.next_turns():
            async with turn:
                await turn.conclude(summarizer=summarize)
        assert [info.summary for info in await store.list(summaries=True)] == ["1 message"]


def test_a_summarizer_for_one_call_leaves_the_stores_alone():
    with turnstore.open(":memory:", summarizer=lambda request: "the store's") as store:
        chat = store.conversation("a")
        chat.append(user("Where is my order?"))
        assert chat.summarize(summarizer=lambda request: "the call's").text == "the call's"
        assert "my order" in chat.summarize(summarizer="extractive").text
        assert chat.conclude().summary.text == "the store's"


def test_following_brings_entries_from_a_cursor_as_text(memory):
    chat = memory.conversation("a")
    chat.emit("app.typing")
    cursor = str(chat.events(last=0).cursor)
    chat.append(user("Hi"))
    events = chat.follow(after=cursor, entries=True)
    first = next(events)
    chat.append(assistant("Hello"))
    followed = [first, *itertools.islice(events, 1)]
    assert [event.entries[0].message for event in followed] == [user("Hi"), assistant("Hello")]
