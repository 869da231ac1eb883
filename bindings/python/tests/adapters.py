"""Each adapter as docs/adapters.md sets it up, behind its framework's own runner, on one scripted model."""

import asyncio
import contextlib
import json
import re
import uuid

import agents
import claude_agent_sdk as claude
import pydantic_ai
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call
from google.adk.agents import LlmAgent, RunConfig
from google.adk.agents.run_config import StreamingMode
from google.adk.apps import App
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import Runner
from google.adk.tools import FunctionTool
from google.genai import types as genai
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command, interrupt
from openai.types.responses import ResponseTextDeltaEvent
from pydantic_ai.conversation import Conversation
from pydantic_ai.models.function import FunctionModel

import turnstore
from claude_model import Model, environment
from turnstore.adk import TurnstoreContextPlugin, TurnstoreSessionService
from turnstore.claude_agent_sdk import TurnstoreSessionStore
from turnstore.langgraph import TurnstoreSaver, acontext_messages, in_turn
from turnstore.openai_agents import stream_in_turn
from turnstore.pydantic_ai import TurnstoreContext, TurnstoreConversationStore

INPUT_TOKENS, OUTPUT_TOKENS = 15, 7
CONTEXT = {"budget": 1600, "recall": 300}
TURN = {"worker": "test"}


class Adapter:
    """The model obeys the last `VERB: VALUE` that it was told.

    To `say` it answers. To `look` and `pay` it calls that tool, of which `pay` needs approval. To `story` it begins
    with "Once". `midway` is awaited after that word, and inside `look`."""

    id = "8b0e7f0a-4c1d-4f5e-9a3b-2d6c8e1f7a90"
    keeps_steps = True
    """Whether the question and a call are stored while the run goes on."""
    keeps_text = False
    """Whether an answer's text is stored while it streams."""

    def __init__(self, store, folder):
        self.store, self.folder, self.chat = store, folder, store.conversation(self.id)
        self.requests, self.ran = [], []

    async def midway(self):
        pass

    def read(self, request):
        """Gives the verb to obey, its value, and an id for a call."""
        self.requests.append(request := str(request))
        *_, told = re.finditer(r"\b(say|look|pay|story): ([\w<>/]+)", request)
        verb = "say" if "RESULT" in request[told.end() :] else told[1]
        return verb, told[2], f"call_{uuid.uuid4().hex}"

    def tools(self):
        async def look(value: str) -> str:
            """Looks."""
            self.ran.append(value)
            await self.midway()
            return "RESULT"

        async def pay(value: str) -> str:
            """Pays."""
            self.ran.append(value)
            return "RESULT"

        return look, pay


class OpenAIAgents(Adapter):
    keeps_text = True

    async def ask(self, text):
        async def story(_):
            place = {"item_id": "msg_1", "content_index": 0, "output_index": 0, "sequence_number": 0}
            yield ResponseTextDeltaEvent(type="response.output_text.delta", delta="Once ", logprobs=[], **place)
            await self.midway()

        def answer(call):
            verb, value, id = self.read(call.input)
            item = assistant_message("Noted.") if verb == "say" else function_call(verb, {"value": value}, call_id=id)
            usage = agents.Usage(requests=1, input_tokens=INPUT_TOKENS, output_tokens=OUTPUT_TOKENS)
            return ModelStep(output=[item], usage=usage)

        look, pay = self.tools()
        steps = [ModelStep.stream(story)] if str(text).startswith("story") else [ModelStep.respond(answer)] * 2
        tools = [agents.function_tool(look), agents.function_tool(pay, needs_approval=True)]
        agent = agents.Agent(name="clerk", model=ScriptedModel(steps), tools=tools)
        async with stream_in_turn(self.chat, agent, text, turn_options=TURN, **CONTEXT):
            pass

    async def approve(self):
        await self.chat.approve()
        await self.ask(None)


class LangGraph(Adapter):
    async def ask(self, text):
        await self.run({"messages": [("user", text)]})

    async def approve(self):
        await self.run(Command(resume=True))

    async def run(self, input):
        async def model(state):
            verb, value, id = self.read(await acontext_messages(state["messages"], model="openai:gpt-5", **CONTEXT))
            if verb == "story":
                await self.midway()
            calls = [] if verb == "say" else [{"name": verb, "args": {"value": value}, "id": id}]
            usage = {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS, "total_tokens": 0}
            return {"messages": [AIMessage("" if calls else "Noted.", tool_calls=calls, usage_metadata=usage)]}

        async def tools(state):
            if state["messages"][-1].tool_calls[0]["name"] == "pay":
                interrupt("May I?")
            return await ToolNode(self.tools()).ainvoke(state)

        builder = StateGraph(MessagesState).add_node(model).add_node(tools).add_edge(START, "model")
        builder.add_conditional_edges("model", tools_condition).add_edge("tools", "model")
        config = {"configurable": {"thread_id": self.id}}
        async with in_turn(builder.compile(TurnstoreSaver(self.store)), config, **TURN) as held:
            await held.ainvoke(input, config, durability="sync")


class PydanticAI(Adapter):
    keeps_steps = False

    def agent(self):
        async def answer(messages, info):
            verb, value, id = self.read([message.parts for message in messages])
            if verb == "story":
                await self.midway()
            call = pydantic_ai.ToolCallPart(verb, {"value": value}, id)
            usage = pydantic_ai.RequestUsage(input_tokens=INPUT_TOKENS, output_tokens=OUTPUT_TOKENS)
            return pydantic_ai.ModelResponse([pydantic_ai.TextPart("Noted.") if verb == "say" else call], usage=usage)

        look, pay = self.tools()
        return pydantic_ai.Agent(
            FunctionModel(answer),
            tools=[look, pydantic_ai.Tool(pay, requires_approval=True)],
            output_type=[str, pydantic_ai.DeferredToolRequests],
            capabilities=[TurnstoreContext(self.store, **CONTEXT)],
        )

    async def ask(self, text):
        async with self.chat.turn(**TURN) as turn, turn.until_stopped():
            conversations = TurnstoreConversationStore(turn)
            conversation = await conversations.load(self.id) or Conversation(conversation_id=self.id)
            await conversations.save(await self.agent().run(text, conversation=conversation))

    async def approve(self):
        async with self.chat.turn(**TURN) as turn:
            conversations = TurnstoreConversationStore(turn)
            if waiting := (conversation := await conversations.load(self.id)).deferred_tool_requests:
                results = waiting.build_results(approve_all=True)
                await conversations.save(
                    await self.agent().run(conversation=conversation, deferred_tool_results=results)
                )


class GoogleADK(Adapter):
    id = "shop/ada/s"

    async def ask(self, part):
        adapter = self

        class Scripted(BaseLlm):
            async def generate_content_async(self, llm_request, stream=False):
                contents = [content.model_dump(exclude_none=True) for content in llm_request.contents]
                verb, value, _ = adapter.read([llm_request.config.system_instruction, contents])
                if verb == "story":
                    yield LlmResponse(content=genai.ModelContent("Once"), partial=True)
                    await adapter.midway()
                call = genai.Part(function_call=genai.FunctionCall(name=verb, args={"value": value}))
                usage = {"prompt_token_count": INPUT_TOKENS, "candidates_token_count": OUTPUT_TOKENS}
                yield LlmResponse(content=genai.ModelContent("Noted." if verb == "say" else call), usage_metadata=usage)

        look, pay = self.tools()
        tools = [look, FunctionTool(pay, require_confirmation=True)]
        agent = LlmAgent(name="clerk", model=Scripted(model="gemini-3-flash"), tools=tools)
        app = App(name="shop", root_agent=agent, plugins=[TurnstoreContextPlugin(self.store, **CONTEXT)])
        message, config = genai.UserContent([part]), RunConfig(streaming_mode=StreamingMode.SSE)
        async with self.chat.turn(**TURN) as turn, turn.until_stopped():
            runner = Runner(app=app, session_service=TurnstoreSessionService(turn), auto_create_session=True)
            async for event in runner.run_async(user_id="ada", session_id="s", new_message=message, run_config=config):
                for call in event.get_function_calls():
                    self.last_call = call

    async def approve(self):
        yes = genai.FunctionResponse(id=self.last_call.id, name=self.last_call.name, response={"confirmed": True})
        await self.ask(genai.Part(function_response=yes))


class ClaudeAgentSDK(Adapter):
    """The SDK's own program, on a stand-in for the API."""

    async def ask(self, text):
        loop = asyncio.get_running_loop()

        def blocks(messages):
            verb, value, id = self.read(json.dumps(messages))
            if verb == "story":
                with contextlib.suppress(Exception):  # The test has ended.
                    asyncio.run_coroutine_threadsafe(self.midway(), loop).result()
            call = {"type": "tool_use", "id": id, "name": "mcp__shop__look", "input": {"value": value}}
            return [call if verb == "look" else {"type": "text", "text": "Noted."}]

        @claude.tool("look", "Looks.", {"value": str})
        async def look(arguments):
            return {"content": [{"type": "text", "text": await self.tools()[0](**arguments)}]}

        with Model() as model:
            model.script = blocks
            async with self.chat.turn(**TURN) as turn:
                options = claude.ClaudeAgentOptions(
                    session_store=TurnstoreSessionStore(turn),
                    session_store_flush="eager",
                    **{"resume" if await turn.messages(last=1) else "session_id": self.id},
                    tools=[],
                    mcp_servers={"shop": claude.create_sdk_mcp_server("shop", tools=[look])},
                    allowed_tools=["mcp__shop__look"],
                    cwd=self.folder,
                    env=environment(model, self.folder),
                )
                async with claude.ClaudeSDKClient(options) as client:
                    await client.query(text)
                    try:
                        async with turn.until_stopped():
                            async for _ in client.receive_response():
                                pass
                    except turnstore.Error:
                        await client.interrupt()
                        raise
