"""A Google ADK agent on turnstore, which remembers a user's earlier session."""

import asyncio
from collections.abc import AsyncGenerator

from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.models.base_llm import BaseLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.adk.runners import Runner
from google.genai.types import ModelContent, UserContent

import turnstore
from turnstore.adk import TurnstoreContextPlugin, TurnstoreMemoryService, TurnstoreSessionService


class StandIn(BaseLlm):
    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        yield LlmResponse(content=ModelContent("Noted."))


async def main() -> None:
    async with turnstore.open_async(":memory:") as store:
        # With a key: model="gemini-3-flash", and tools=[load_memory] to let it search.
        agent = LlmAgent(name="clerk", model=StandIn(model="stand-in"), output_key="user:last_answer")
        sessions, memory = TurnstoreSessionService(store), TurnstoreMemoryService(store)
        app = App(name="shop", root_agent=agent, plugins=[TurnstoreContextPlugin(store, budget=32_000)])
        runner = Runner(app=app, session_service=sessions, memory_service=memory)

        monday = await sessions.create_session(app_name="shop", user_id="ada")
        async for _ in runner.run_async(
            user_id="ada", session_id=monday.id, new_message=UserContent("My blender leaks.")
        ):
            pass

        tuesday = await sessions.create_session(app_name="shop", user_id="ada")
        print("state:", tuesday.state)
        found = await memory.search_memory(app_name="shop", user_id="ada", query="blender")
        print("recalled:", *(part.text for part in found.memories[0].content.parts or ()))


asyncio.run(main())
