import asyncio
import base64
import sqlite3
import threading
from array import array
from contextlib import closing
from datetime import datetime

import pytest

import turnstore
from support import refused, user

PUPPY = "I adopted a puppy"


def as_lists(texts):
    return [[float("puppy" in text or "pet" in text), 0.3] for text in texts]


def as_arrays(texts):
    return (array("f", vector) for vector in as_lists(texts))


async def later(texts):
    await asyncio.sleep(0)
    return as_lists(texts)


def with_puppy(**options):
    store = turnstore.open(":memory:", **options)
    store.conversation("a").append(user(PUPPY))
    return store


def test_a_contact_is_remembered_and_erased(store):
    for id, text in [("old", PUPPY), ("new", "How old is my puppy?")]:
        store.start(id, contact="ada")
        store.conversation(id).append(user(text))
    ada = store.contact("ada")
    ada.pin("profile", "Likes tea")
    context = store.conversation("new").context("anthropic", budget=1000, recall=200)
    [passage] = context.recalled.passages
    assert (passage.conversation, passage.text, type(passage.created_at)) == ("old", PUPPY, datetime)
    assert PUPPY in str(context.kwargs) and "Likes tea" in str(context.kwargs)
    assert [hit.conversation for hit in ada.search("adop", matching="prefix").items] == ["old"]
    assert ada.erase() == 2
    assert ada.recall("puppy").passages == ada.pins() == []


def test_erasing_a_contact_takes_every_kind_of_record(location, tmp_path):
    picture = base64.b64encode(b"\x89PNG\r\n\x1a\n" + b"Lovelace" * 1000).decode()
    shown = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{picture}"}}
    call = {"id": "1", "type": "function", "function": {"name": "refund", "arguments": '{"to": "Lovelace"}'}}
    answer = {"role": "assistant", "content": None, "tool_calls": [call]}
    with turnstore.open(location, embedder=as_lists) as store:
        waiting, streaming = (store.conversation(store.start(contact="lovelace").id) for _ in range(2))
        waiting.append({"role": "user", "content": [{"type": "text", "text": "Lovelace here"}, shown]}, ids=["first"])
        waiting.edit("first", user("Lovelace, I mean"))
        with waiting.turn() as turn:
            turn.append_reply({"choices": [{"message": answer}], "usage": {"prompt_tokens": 7}})
            turn.suspend(approvals=["1"], waiting_for="Lovelace")
        streaming.send(user("Lovelace again"))
        streaming.deliver({"text": "For Lovelace"})
        with streaming.reply() as reply:
            reply.write("Dear Lovelace")
            reply.finish()
        store.index()

        def tables_with_rows(name):
            store.copy(tmp_path / name)
            with closing(sqlite3.connect(tmp_path / name)) as copy:
                names = [name for (name,) in copy.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
                return {name for name in names if copy.execute(f"SELECT 1 FROM {name}").fetchone()}

        assert tables_with_rows("before.db") >= {"media", "branches", "reply_chunks", "turns", "usage", "vectors"}
        assert store.contact("lovelace").erase() == 2
        assert tables_with_rows("after.db") == {"turnstore_format", "conversations", "events", "past_usage"}
        assert b"lovelace" not in (tmp_path / "after.db").read_bytes().lower()
        assert store.usage()[0].input_tokens == 7


@pytest.mark.parametrize("embedder", [as_lists, as_arrays, later])
async def test_an_embedder_is_a_function_of_either_kind_on_either_store(embedder):
    with with_puppy(embedder=embedder, summarizer=lambda request: "A dog") as store:
        assert PUPPY in store.conversation("a").recall("Which pet?").text
        assert store.conversation("a").summarize().text == "A dog"
    async with turnstore.open_async(":memory:", embedder=embedder, summarizer=lambda request: "A dog") as store:
        await store.conversation("a").append(user(PUPPY))
        assert await store.index() == 1
        assert (await store.conversation("a").recall("Which pet?")).by_meaning
        assert (await store.conversation("a").summarize()).text == "A dog"


@pytest.mark.parametrize(("embedder", "cause"), [(lambda texts: 1 / 0, "ZeroDivision"), (lambda texts: None, "None")])
def test_a_failing_embedder_leaves_the_words(embedder, cause):
    with with_puppy(embedder=embedder) as store:
        recalled = store.conversation("a").recall("puppy")
        assert PUPPY in recalled.text and not recalled.by_meaning and cause in recalled.warning
        with refused("unavailable"):
            store.index()


def test_a_function_that_blocks_is_not_waited_for():
    released = threading.Event()
    with with_puppy(embedder=lambda texts: released.wait(), embedder_timeout=0.01) as store:
        recalled = store.conversation("a").recall("puppy")
    released.set()
    assert PUPPY in recalled.text and "took more than" in recalled.warning
