import pytest
from pydantic_ai import Agent, BinaryImage, DeferredToolRequests, ModelHTTPError
from pydantic_ai.capabilities import ModelFallback
from pydantic_ai.conversation import Conversation
from pydantic_ai.conversation_store import ConversationConflict, InMemoryConversationStore
from pydantic_ai.messages import (
    ModelMessagesTypeAdapter,
    ModelRequest,
    ModelResponse,
    TextPart,
    ThinkingPart,
    ToolCallPart,
)
from pydantic_ai.models.fallback import FallbackModel
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.usage import RequestUsage

from support import refused, user
from turnstore.pydantic_ai import TurnstoreContext, TurnstoreConversationStore


def texts(messages):
    return [getattr(part, "content", "call") for message in messages for part in message.parts]


def agent_of(ran=None, requests=None, **options):
    """It answers in capitals. To `reset X` it calls a tool that needs approval."""

    def answer(messages, info):
        if requests is not None:
            requests.append((info.instructions, str(texts(messages))))
        said = str(texts(messages)[-1])
        part = ToolCallPart("reset", {"password": said[6:]}) if said.startswith("reset") else TextPart(said.upper()[:9])
        return ModelResponse([part], usage=RequestUsage(input_tokens=100, output_tokens=5))

    agent = Agent(FunctionModel(answer, model_name="stand-in"), output_type=[str, DeferredToolRequests], **options)

    @agent.tool_plain(requires_approval=True)
    def reset(password: str) -> str:
        ran.append(password)
        return "done"

    return agent


async def say(conversations, text, id="c", agent=None, **options):
    conversation = await conversations.load(id) or Conversation(conversation_id=id)
    return await conversations.save(await (agent or agent_of()).run(text, conversation=conversation), **options)


async def story(conversations):
    """Runs, branches and forks, and tells all that the store says on the way."""
    told = []

    async def tell(id):
        record, loaded = await conversations.read_record(id), await conversations.load(id)
        window = await conversations.load_entries(id, limit=3)
        told.append((texts(loaded.messages), loaded.usage.requests, len(record.branches), record.title, record.scope))
        told.append([(entry.parent_id is None, texts([entry.message])) for entry in window])
        return loaded.revision

    await say(conversations, "a", scope="ada")
    old_end = (await say(conversations, "b"))[-1]
    await conversations.update("c", title="Letters", expected_title=None)
    await conversations.branch("c", at=2, expected_revision=await tell("c"))
    await tell("c")
    await say(conversations, "c")
    await conversations.fork("c", from_entry=old_end.id, new_conversation_id="fork")
    await conversations.branch("c", from_entry=old_end.id, expected_revision=await tell("c"))
    await conversations.branch("c", at=0, expected_revision=await tell("c"))
    await tell("c")
    await say(conversations, "d")
    await tell("c")
    await say(conversations, "e", id="other", scope="bo")
    for options in [{}, {"scope": "ada"}, {"limit": 1}]:
        told.append([record.conversation_id for record in await conversations.list_conversations(**options)])
    await conversations.delete("c")
    await say(conversations, "f", id="fork")
    await tell("fork")
    assert await conversations.load("c") is None and await conversations.read_entry(old_end.id) == old_end
    return told


async def test_runs_branches_and_forks_go_as_in_pydantic_ais_own_store(store):
    assert await story(TurnstoreConversationStore(store)) == await story(InMemoryConversationStore())
    assert [(row.model, row.input_tokens) for row in store.usage(by=["model"])] == [("stand-in", 600)]
    assert store.verify().ok


async def test_it_is_an_ordinary_conversation(store):
    conversations, chat = TurnstoreConversationStore(store), store.conversation("c")
    question, reply = await say(conversations, ["Look", BinaryImage(b"\xfb\xff" * 4000, media_type="image/png")])
    loaded = await conversations.load("c")
    assert loaded.messages == [question.message, reply.message]
    assert [hit.conversation for hit in store.search("look")][:1] == ["c"]

    # A rating or an ending in between is no conflict.
    chat.annotate(reply.id, {"rating": 1})
    chat.time_out()
    await conversations.save(await agent_of().run("b", conversation=loaded))
    chat.append(user("an aside"))
    await say(conversations, "c")
    assert texts((await conversations.load("c")).messages)[2:] == ["b", "B", "an aside", "c", "C"]
    assert chat.entry(reply.id).metadata == {"rating": 1}


async def test_messages_that_were_put_there_without_it_go_on(memory):
    messages = (await agent_of().run("a")).all_messages()
    memory.conversation("c").append(ModelMessagesTypeAdapter.dump_python(messages, mode="json"), format="pydantic-ai")
    await say(TurnstoreConversationStore(memory), "b")
    assert [message["content"] for message in memory.conversation("c").messages(format="openai-chat")] == [*"aAbB"]


@pytest.mark.parametrize("meanwhile", ["save", "delete", "append"])
async def test_a_stale_run_is_a_conflict(memory, meanwhile):
    conversations = TurnstoreConversationStore(memory)
    await say(conversations, "a")
    result = await agent_of().run("b", conversation=await conversations.load("c"))
    if meanwhile == "append":
        memory.conversation("c").append(user("an aside"))
    else:
        await (say(conversations, "c") if meanwhile == "save" else conversations.delete("c"))
    with pytest.raises(ConversationConflict):
        await conversations.save(result)
    assert len(memory.conversation("c").messages()) == {"save": 4, "delete": 0, "append": 3}[meanwhile]


async def test_a_run_that_was_stopped_saves_nothing(memory):
    with refused("lease_lost"), memory.conversation("c").turn() as turn:
        memory.conversation("c").cancel()
        await say(TurnstoreConversationStore(turn), "a")
    assert memory.conversation("c").messages() == []


async def test_the_model_gets_the_pins_the_notes_and_what_fits_and_none_of_it_is_stored(memory):
    conversations, chat, requests = TurnstoreConversationStore(memory), memory.conversation("c"), []
    agent = agent_of(requests=requests, instructions="Be brief.", capabilities=[TurnstoreContext(memory, budget=1200)])
    chat.pin("policy", "No refunds.")
    for turn in range(8):
        if turn == 6:
            chat.note("It is raining.")
        await say(conversations, f"Question {turn}: " + "word " * 200, agent=agent)
    instructions, last = requests[-1]
    assert instructions == "Be brief." and "No refunds." in last and "Question 7" in last and "Question 1" not in last
    assert ["raining" in request for _, request in requests[5:]] == [False, True, False]
    assert len(chat.messages()) == 16 and not any(word in str(chat.messages()) for word in ("refunds", "raining"))


async def test_a_fallback_model_gets_a_request_by_its_own_rules(memory):
    def fails(messages, info):
        raise ModelHTTPError(529, "claude-sonnet-5")

    def answers(messages, info):
        return ModelResponse([TextPart(str(texts(messages)))])

    thought = ThinkingPart("Sealed", signature="c2ln", provider_name="anthropic")
    history = [
        ModelRequest.user_text_prompt("a"),
        ModelResponse([thought, TextPart("A")], model_name="claude-sonnet-5"),
    ]
    first, second = FunctionModel(fails, model_name="claude-sonnet-5"), FunctionModel(answers, model_name="gpt-5")
    for model, fallbacks in [(first, [ModelFallback(second)]), (FallbackModel(second, first), [])]:
        agent = Agent(model, capabilities=[TurnstoreContext(memory), *fallbacks])
        assert (await agent.run("b", message_history=history)).output == str(["a", "A", "b"])
