"""Operations that take a path."""

import asyncio
import json

import pytest

import turnstore
from support import assistant, refused, user


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "chats.jsonl"
    path.write_text(json.dumps({"id": "a", "messages": [user("Hi"), assistant("Hello")]}) + "\n")
    return path


def test_an_import_adds_what_is_new(store, source):
    assert store.import_history(source, from_="jsonl", prefix="old-").messages == 2
    assert store.import_history(source, prefix="old-").unchanged == 2
    assert store.conversation("old-a").messages() == [user("Hi"), assistant("Hello")]
    with refused("not_found"):
        store.import_history(source.with_name("missing"))


def test_progress_stops_an_import_that_follows(memory, source):
    report = memory.import_history(source, follow=True, progress=lambda progress: not progress.waiting)
    assert (report.messages, report.stopped) == (2, True)
    with pytest.raises(ZeroDivisionError):
        memory.import_history(source, follow=True, progress=lambda progress: 1 / 0)


async def test_an_import_can_be_cancelled(async_store, source):
    waiting = asyncio.Event()

    async def progress(progress):
        if progress.waiting:
            waiting.set()

    following = asyncio.create_task(async_store.import_history(source, follow=True, progress=progress))
    await waiting.wait()
    following.cancel()
    await asyncio.wait([following])
    assert following.cancelled() and len(await async_store.conversation("a").messages()) == 2


def test_converted_messages_can_be_appended(memory):
    chat = memory.conversation("a")
    chat.append_entries(turnstore.convert_messages("langchain", [{"type": "human", "data": {"content": "Hi"}}]))
    assert chat.messages(format="openai-chat") == [user("Hi")]


def test_export_backup_and_copy_take_path_objects(tmp_path):
    with turnstore.open(tmp_path / "store.db") as store:
        store.conversation("a").append(user("Hi"))
        store.export(tmp_path / "export.jsonl")
        store.backup(tmp_path / "backup.db")
        store.copy(tmp_path / "copy.db")
    turnstore.open(tmp_path / "imported.db").import_history(tmp_path / "export.jsonl")
    for name in ("backup.db", "copy.db", "imported.db"):
        assert turnstore.open(tmp_path / name).conversation("a").messages() == [user("Hi")]
