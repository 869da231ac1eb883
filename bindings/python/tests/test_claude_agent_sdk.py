"""The Claude Agent SDK's own program, on a stand-in for the API."""

import asyncio
import json
import os
import signal
import sys
import threading
import uuid
from pathlib import Path

import claude_agent_sdk as sdk
import pytest
from claude_agent_sdk.testing import run_session_store_conformance

import turnstore
from claude_model import Model
from turnstore.claude_agent_sdk import TurnstoreSessionStore


@pytest.fixture
def model(tmp_path, monkeypatch):
    with Model() as model:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", f"http://127.0.0.1:{model.server_port}")
        monkeypatch.setenv("ANTHROPIC_API_KEY", "none")
        monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "claude"))
        monkeypatch.setenv("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1")
        monkeypatch.chdir(tmp_path)
        yield model
        model.shutdown()


async def ask(store, prompt, on_call=None, **options):
    @sdk.tool("look", "Looks an order up.", {})
    async def look(_):
        return {"content": [{"type": "text", "text": await on_call()}]}

    tools = {"tools": [], "mcp_servers": {"shop": sdk.create_sdk_mcp_server("shop", tools=[look])}}
    options = sdk.ClaudeAgentOptions(
        session_store=TurnstoreSessionStore(store), allowed_tools=["mcp__shop__look"], **tools | options
    )
    return [message async for message in sdk.query(prompt=prompt, options=options)]


def calls_twice(messages):
    if "tool_result" in json.dumps(messages):
        return [{"type": "text", "text": "It has shipped."}]
    calls = [{"type": "tool_use", "id": f"toolu_{n}", "name": "mcp__shop__look", "input": {}} for n in (1, 2)]
    return [{"type": "text", "text": "Looking."}, *calls]


async def said(chat):
    return [message["content"] for message in await chat.messages(format="openai-chat")]


async def test_the_sdks_conformance_suite(store):
    await run_session_store_conformance(lambda: TurnstoreSessionStore(store.namespace(uuid.uuid4().hex)))


async def test_a_session_is_a_conversation_and_resumes_from_it(model):
    async def leak():
        return "Shipped, by the key hunter2-hunter2"

    model.script = calls_twice
    async with turnstore.open_async(":memory:", secrets={"KEY": "hunter2-hunter2"}) as store:
        session = (await ask(store, "Where is my parcel?", leak))[-1].session_id
        chat, sessions = store.conversation(session), TurnstoreSessionStore(store)
        entries = await chat.entries()
        assert [entry.role for entry in entries] == ["user", "assistant", "tool", "tool", "assistant"]
        assert (await chat.context("openai-chat")).repairs == []
        assert [hit.conversation for hit in (await store.search("parcel")).items] == [session]
        [usage] = await store.usage()
        assert (usage.input_tokens, usage.cache_read_tokens, usage.output_tokens) == (30, 10, 14)
        [listed] = await sdk.list_sessions_from_store(sessions)
        assert (listed.session_id, listed.first_prompt) == (session, "Where is my parcel?")

        await chat.annotate(entries[-1].id, {"rating": 1})
        await chat.update(entries[-1].id, {"role": "assistant", "content": [{"type": "text", "text": "On its way."}]})
        await chat.conclude(summarize=False)
        await ask(store, "Thanks", resume=session)
        assert all(text in model.requests[-1] for text in ["parcel", "toolu_2", "Shipped", "On its way.", "Thanks"])
        lines = await sessions.load({"project_key": sdk.project_key_for_directory(), "session_id": session})
        assert "hunter2" not in model.requests[-1] + json.dumps(lines)
        assert (await chat.entry(entries[-1].id)).metadata == {"rating": 1}


async def test_a_rewind_is_a_version_and_a_fork_is_not_billed_twice(model):
    async with turnstore.open_async(":memory:") as store:
        chat = store.conversation(str(uuid.uuid4()))
        await ask(store, "One", session_id=chat.id)

        async def in_turn(prompt):
            async with chat.turn({"role": "user", "content": prompt}) as turn:
                await ask(turn, prompt, resume=chat.id)

        await asyncio.gather(in_turn("Again"), in_turn("Again"))
        assert await said(chat) == ["One", "Answer 1", "Again", "Answer 2", "Again", "Answer 3"]
        assert "Answer 2" in model.requests[-1]

        await ask(store, "Instead", resume=chat.id, resume_session_at=(await chat.entries())[1].id)
        assert await said(chat) == ["One", "Answer 1", "Instead", "Answer 4"]
        assert (await chat.entries())[2].version_count == 2

        fork = (await ask(store, "Apart", resume=chat.id, fork_session=True))[-1].session_id
        assert (await said(store.conversation(fork)))[-3:] == ["Answer 4", "Apart", "Answer 5"]
        assert (await store.usage())[0].output_tokens == 5 * 7


async def test_a_delete_in_mid_stream_stays_deleted(model, memory):
    chat = memory.conversation(str(uuid.uuid4()))
    model.script = lambda _: chat.delete() and [{"type": "text", "text": "Too late"}]
    messages = await ask(chat.turn(), "Hello", session_id=chat.id, session_store_flush="eager")
    assert any(isinstance(message, sdk.MirrorErrorMessage) for message in messages)
    assert memory.list().items == []


async def test_a_stopped_query_keeps_its_prompt(model, memory):
    is_asked, may_end = threading.Event(), threading.Event()
    model.script = lambda _: is_asked.set() or (may_end.wait(60) and [])
    options = sdk.ClaudeAgentOptions(session_store=TurnstoreSessionStore(memory), tools=[])
    async with sdk.ClaudeSDKClient(options) as client:
        await client.query("Write a novel")
        await asyncio.to_thread(is_asked.wait, 60)
        await client.interrupt()
        result = [message async for message in client.receive_response()][-1]
    may_end.set()
    assert "Write a novel" in json.dumps(memory.conversation(result.session_id).context("anthropic").request)


HANGING_QUERY = """
import asyncio, sys, turnstore
from test_claude_agent_sdk import ask
store = turnstore.open(sys.argv[1])
asyncio.run(ask(store, "My parcel?", asyncio.Event().wait, session_id=sys.argv[2], session_store_flush="eager"))
"""


@pytest.mark.parametrize(("place", "stored"), [("stream", 1), ("tool", 2)])
async def test_a_session_goes_on_after_a_kill(model, tmp_path, place, stored):
    is_killed = threading.Event()
    model.script = calls_twice if place == "tool" else lambda _: is_killed.wait(60) and []
    async with turnstore.open_async(tmp_path / "store.db") as store:
        chat = store.conversation(str(uuid.uuid4()))
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", HANGING_QUERY, tmp_path / "store.db", chat.id),
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, Path(__file__).parents[:2]))},
            start_new_session=True,
        )
        try:
            async for _ in store.follow(after=0):
                if len(await chat.messages()) >= stored:
                    break
        finally:
            os.killpg(child.pid, signal.SIGKILL)
            await child.wait()
            is_killed.set()
        assert bool(await chat.open_calls()) == (place == "tool")

        model.script = lambda _: [{"type": "text", "text": "Back."}]
        await ask(store, "Hello?", resume=chat.id)
        assert "My parcel?" in model.requests[-1]
        assert (await said(chat))[-2:] == ["Hello?", "Back."]
