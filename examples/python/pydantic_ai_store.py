"""A Pydantic AI agent on turnstore: runs, a budget, and an edited question that becomes a version."""

import asyncio

from pydantic_ai import Agent
from pydantic_ai.conversation import Conversation
from pydantic_ai.messages import ModelMessage, ModelResponse, TextPart
from pydantic_ai.models.function import AgentInfo, FunctionModel

import turnstore
from turnstore.pydantic_ai import TurnstoreContext, TurnstoreConversationStore


def stand_in(messages: list[ModelMessage], info: AgentInfo) -> ModelResponse:
    return ModelResponse([TextPart(f"That was message {len(messages)}.")])


async def main() -> None:
    async with turnstore.open_async(":memory:") as store:
        # With a key: Agent("anthropic:claude-sonnet-5", ...)
        agent = Agent(FunctionModel(stand_in), capabilities=[TurnstoreContext(store, budget=32_000)])
        conversations, chat = TurnstoreConversationStore(store), store.conversation("support-42")

        async def ask(text: str) -> str | None:
            conversation = await conversations.load(chat.id) or Conversation(conversation_id=chat.id)
            result = await agent.run(text, conversation=conversation)
            await conversations.save(result, scope="ada")
            return result.conversation.revision

        await ask("Where is my order?")
        await conversations.branch(chat.id, at=2, expected_revision=await ask("It is number 24."))
        await ask("It is number 42.")

        for entry in await chat.entries():
            print(f"{entry.role} ({entry.version} of {entry.version_count}): {entry.message['parts'][0]['content']}")


asyncio.run(main())
