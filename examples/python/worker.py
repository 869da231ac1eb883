"""A bot on asyncio: input goes to the inbox, a worker answers it in a turn, and a sender empties the outbox."""

import asyncio

import turnstore


async def answer(store: turnstore.AsyncStore) -> None:
    async for turn in store.next_turns(wait=0.2):
        # The reply is delivered only if the block ends well. After a crash, another worker gets the turn.
        async with turn:
            context = await turn.context("openai-chat", budget=32_000)
            # With a key: await client.chat.completions.create(model="gpt-5", **context.kwargs)
            text = f"I have read your {len(context.request['messages'])} messages."
            await turn.append({"role": "assistant", "content": text})
            await turn.deliver({"text": text})


async def send(store: turnstore.AsyncStore) -> None:
    async for delivery in store.next_deliveries():
        async with delivery:
            print(f"to {delivery.conversation_id}: {delivery.payload['text']}")


async def main() -> None:
    async with turnstore.open_async(":memory:") as store:
        chat = store.conversation("telegram-7")
        await chat.send({"role": "user", "content": "Where is my order?"}, id="8812")
        await chat.send({"role": "user", "content": "It is number 42."}, id="8813")
        await chat.send({"role": "user", "content": "It is number 42."}, id="8813")  # A webhook's retry.
        await answer(store)
        await send(store)


asyncio.run(main())
