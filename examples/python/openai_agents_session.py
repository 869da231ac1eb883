"""The OpenAI Agents SDK on turnstore: a plain session, and then a run in a turn that waits for approval."""

import asyncio

from agents import Agent, Runner, function_tool, set_tracing_disabled
from agents.testing import ScriptedModel, assistant_message, function_call

import turnstore
from turnstore.openai_agents import TurnstoreSession, run_in_turn


@function_tool(needs_approval=True)
def refund(order: int) -> str:
    """Refunds an order."""
    return f"Order {order} is refunded."


# With a key, give the agent a model's name in place of this script.
set_tracing_disabled(True)
script = [
    [assistant_message("It was lost in the post.", item_id="msg_1")],
    [function_call("refund", {"order": 42}, call_id="call_1")],
    [assistant_message("You have your money back.", item_id="msg_2")],
]
agent = Agent(name="Support", tools=[refund], model=ScriptedModel(script))


async def main() -> None:
    async with turnstore.open_async(":memory:") as store:
        chat = store.conversation("support-42")
        print((await Runner.run(agent, "Where is order 42?", session=TurnstoreSession(chat))).final_output)

        paused = await run_in_turn(chat, agent, "Then refund it.", budget=32_000)
        print("Waiting for approval of", [request.name for request in paused.interruptions])
        await chat.approve("call_1")  # Days later, from any process.
        print((await run_in_turn(chat, agent, budget=32_000)).final_output)


asyncio.run(main())
