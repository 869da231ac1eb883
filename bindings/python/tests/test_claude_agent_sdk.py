"""The Claude Agent SDK's own program, on a stand-in for the API."""

import asyncio
import json
import uuid

import claude_agent_sdk as sdk
import pytest
from claude_agent_sdk.testing import run_session_store_conformance

import turnstore
from claude_model import Model, environment
from turnstore.claude_agent_sdk import TurnstoreSessionStore


@pytest.fixture
def model(tmp_path, monkeypatch):
    with Model() as model:
        for name, value in environment(model, tmp_path).items():
            monkeypatch.setenv(name, value)
        monkeypatch.chdir(tmp_path)
        yield model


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
