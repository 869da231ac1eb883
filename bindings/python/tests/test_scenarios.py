"""One list of scenarios for every adapter. docs/adapters.md has the results as a table."""

import asyncio

import pytest

import turnstore
from adapters import INPUT_TOKENS, OUTPUT_TOKENS, ClaudeAgentSDK, GoogleADK, LangGraph, OpenAIAgents, PydanticAI
from support import die, refused, run_until_killed, user

SECRET = "hunter2hunter2"
pytestmark = pytest.mark.filterwarnings("ignore:.*EXPERIMENTAL")


def scenario(*, claude=True, databases=("sqlite", "postgres")):
    """Each query of the Claude Agent SDK starts a program, so it runs on one database."""
    kinds = [OpenAIAgents, LangGraph, PydanticAI, GoogleADK]
    cases = [(kind, database) for kind in kinds for database in databases]
    cases += [(ClaudeAgentSDK, "sqlite")] * claude
    return pytest.mark.parametrize(("adapter", "location"), cases, indirect=True)


@pytest.fixture
async def adapter(request, location, tmp_path):
    async with turnstore.open_async(location, secrets={"KEY": SECRET}) as store:
        yield request.param(store, tmp_path)


async def said(chat):
    return [(message["role"], message["content"]) for message in await chat.messages(format="openai-chat")]


async def until_stored(adapter, verb):
    """Waits for all that the adapter stores of a run before the middle of its story or its tool."""
    async for _ in adapter.store.follow(after=0):
        if not adapter.keeps_steps or len(await adapter.chat.messages()) > (verb == "look"):
            break
    if adapter.keeps_text and verb == "story":
        await anext(adapter.chat.follow_reply())


async def kill_in(verb, adapter, location):
    async def main():
        doomed = type(adapter)(await turnstore.open_async(location, secrets={"KEY": SECRET}), adapter.folder)

        async def midway():
            await until_stored(doomed, verb)
            die()

        doomed.midway = midway
        await doomed.ask(f"{verb}: parcel")

    run_until_killed(main)
    await adapter.store.end_leases("test")


async def end_in_mid_stream(adapter, end):
    async def midway():
        await until_stored(adapter, "story")
        await asyncio.shield(end())
        await asyncio.Event().wait()

    adapter.midway = midway
    with refused("lease_lost"):
        await asyncio.wait_for(adapter.ask("story: parcel"), 100)


@scenario()
async def test_two_requests_at_once_go_one_after_the_other(adapter):
    await asyncio.gather(adapter.ask("say: apples"), adapter.ask("say: pears"))
    assert [role for role, _ in await said(adapter.chat)] == ["user", "assistant"] * 2
    assert all(text in adapter.requests[-1] for text in ("apples", "pears", "Noted."))


@scenario()
async def test_a_kill_in_a_stream(adapter, location):
    await kill_in("story", adapter, location)
    kept = [("user", "story: parcel")] * adapter.keeps_steps + [("assistant", "Once ")] * adapter.keeps_text
    assert await said(adapter.chat) == kept
    await adapter.ask("say: hello")
    assert ("parcel" in adapter.requests[-1], "Once" in adapter.requests[-1]) == (adapter.keeps_steps, False)
    assert (await said(adapter.chat))[-1] == ("assistant", "Noted.")


@scenario()
async def test_a_kill_in_a_tool(adapter, location):
    await kill_in("look", adapter, location)
    assert [call.arguments for call in await adapter.chat.open_calls()] == [{"value": "parcel"}] * adapter.keeps_steps
    await adapter.ask("say: hello")
    assert ("interrupted" in adapter.requests[-1].lower(), adapter.ran) == (adapter.keeps_steps, [])
    assert (await said(adapter.chat))[-1] == ("assistant", "Noted.")


@scenario()
async def test_a_stop_ends_the_run_at_once(adapter):
    await end_in_mid_stream(adapter, adapter.chat.cancel)
    await adapter.ask("say: hello")
    seen = adapter.requests[-1]
    assert ("parcel" in seen, "Once" in seen) == (adapter.keeps_steps, adapter.keeps_text)


@scenario(claude=False)
async def test_a_double_approval_runs_the_tool_once(adapter):
    await adapter.ask("pay: five")
    assert (adapter.ran, await adapter.store.sweep(idle=0)) == ([], [])
    outcomes = await asyncio.gather(adapter.approve(), adapter.approve(), return_exceptions=True)
    assert all(outcome is None or outcome.code in ("conflict", "not_found") for outcome in outcomes)
    assert (adapter.ran, (await said(adapter.chat)).count(("assistant", "Noted."))) == (["five"], 1)
    assert len(await adapter.store.sweep(idle=0)) == 1


@scenario()
async def test_a_delete_in_mid_stream_stays_deleted(adapter):
    await end_in_mid_stream(adapter, adapter.chat.delete)
    assert list(await adapter.store.list()) == []


@scenario(claude=False, databases=["sqlite"])
async def test_a_history_over_budget_is_cut_beside_pins_notes_and_recall(adapter):
    for id in ("monday", adapter.id):
        await adapter.store.start(id, contact="shop/ada")
    await adapter.store.conversation("monday").append(user("My blender is green."))
    await adapter.chat.pin("policy", "No refunds.")
    for turn in range(6):
        if turn == 4:
            await adapter.chat.note("It is raining.")
        await adapter.ask(f"say: question{turn} " + "word " * 300 * (turn < 5) + "blender" * (turn == 5))
    assert all(text in adapter.requests[-1] for text in ("No refunds.", "is green", "question5"))
    assert adapter.requests[-1].count("word ") < 1300
    assert ["raining" in request for request in adapter.requests[3:]] == [False, True, False]
    assert [role for role, _ in await said(adapter.chat)] == ["user", "assistant"] * 6
    stored = str(await adapter.chat.messages())
    assert not any(text in stored for text in ("refunds", "raining", "green"))


@scenario(databases=["sqlite"])
async def test_usage_reaches_the_ledger(adapter):
    await adapter.ask("look: parcel")
    [row] = await adapter.store.usage()
    assert (row.input_tokens, row.output_tokens) == (2 * INPUT_TOKENS, 2 * OUTPUT_TOKENS)


@scenario(databases=["sqlite"])
async def test_an_annotation_stays_and_changes_nothing(adapter):
    await adapter.ask("say: apples")
    rated = (await adapter.chat.entries())[-1].id
    await adapter.chat.annotate(rated, {"rating": 1})
    await adapter.ask("say: pears")
    assert ((await adapter.chat.entry(rated)).metadata, len(await said(adapter.chat))) == ({"rating": 1}, 4)
    assert "Noted." in adapter.requests[-1] and "rating" not in adapter.requests[-1]


@scenario(databases=["sqlite"])
async def test_a_secret_is_not_stored(adapter, tmp_path):
    await adapter.ask(f"look: {SECRET}")
    await adapter.store.export(tmp_path / "all.jsonl")
    stored = (tmp_path / "all.jsonl").read_text()
    assert "<secret>KEY</secret>" in stored and SECRET not in stored


@scenario(claude=False, databases=["sqlite"])
async def test_an_approved_tool_never_gets_a_redaction_mark(adapter):
    # The model may have a secret from elsewhere than the log.
    adapter.read = lambda request: ("pay", SECRET, "call_1")
    with refused("invalid", "redaction"):
        await adapter.ask("pay: it")
        await adapter.approve()
    assert adapter.ran == []
