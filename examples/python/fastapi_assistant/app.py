"""A support assistant on FastAPI and the `anthropic` SDK: streaming, a tool that needs approval, and crash recovery.

    uvicorn --app-dir examples/python/fastapi_assistant app:app
    curl -N localhost:8000/chats/42/messages --json '{"text": "Refund order 7"}'
    curl localhost:8000/approvals
    curl -N localhost:8000/chats/42/calls/CALL_ID --json '{"approved": true}'

Without ANTHROPIC_API_KEY, a stand-in answers. Check who the user is before you copy these routes.
"""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator, Callable
from typing import Annotated, Any

import anthropic
import stand_in
from fastapi import Body, FastAPI, Request
from fastapi.responses import JSONResponse, StreamingResponse

import turnstore

MODEL = "claude-sonnet-5"
# Each process needs a name of its own, and the same one after a restart.
WORKER = os.environ.get("WORKER", "web-1")
ORDER = {"type": "object", "properties": {"order": {"type": "integer"}}, "required": ["order"]}
DEFINITIONS = [
    {"name": "track", "description": "Says where an order is.", "input_schema": ORDER},
    {"name": "refund", "description": "Refunds an order.", "input_schema": ORDER},
]
TOOLS: dict[str, Callable[..., str]] = {
    "track": lambda order: f"Order {order} was lost in the post.",
    "refund": lambda order: f"Order {order} is refunded.",
}
NEEDS_APPROVAL = {"refund"}

claude = anthropic.AsyncAnthropic() if os.environ.get("ANTHROPIC_API_KEY") else stand_in.client()
store: turnstore.AsyncStore
answers: set[asyncio.Task[None]] = set()


async def answer(turn: turnstore.AsyncTurn, reply: turnstore.AsyncReply) -> None:
    """The whole turn. It goes on when the page leaves, and ends with `lease_lost` when the user stops it."""
    async with turn, reply, turn.until_stopped():
        calls, waiting = turn.approved, list[str]()
        while True:
            for call in calls:
                try:
                    await turn.append_result(call.id, TOOLS[call.name](**call.arguments))
                except (KeyError, TypeError) as error:
                    await turn.append_result(call.id, repr(error), is_error=True)
            if waiting:
                return await turn.suspend(approvals=waiting)
            context = await turn.context("anthropic", model=MODEL, budget=100_000, tools=DEFINITIONS)
            async with claude.messages.stream(model=MODEL, max_tokens=1024, **context.kwargs) as stream:
                async for text in stream.text_stream:
                    reply.write(text)
                asked = (await reply.save(await stream.get_final_message())).calls
            if not asked:
                return
            calls = [call for call in asked if call.name not in NEEDS_APPROVAL]
            waiting = [call.id for call in asked if call.name in NEEDS_APPROVAL]


async def begin(id: str, text: str | None = None) -> StreamingResponse:
    """Without text, it goes on after a decision or a crash."""
    chat = store.conversation(id, format="anthropic")
    turn = await chat.turn(None if text is None else {"role": "user", "content": text}, worker=WORKER)
    reply = await turn.reply(model=MODEL)
    answers.add(task := asyncio.create_task(answer(turn, reply)))
    task.add_done_callback(forget)
    return StreamingResponse(chat.follow_reply(reply.id), media_type="text/plain")


def forget(task: asyncio.Task[None]) -> None:
    answers.discard(task)
    error = None if task.cancelled() else task.exception()
    if error and getattr(error, "code", None) != "lease_lost":
        raise error


@contextlib.asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    global store
    async with turnstore.open_async(os.environ.get("TURNSTORE_STORE", "assistant.db")) as store:
        await store.pin("system", "You answer questions about orders.")
        # Answer again where this process died in mid-turn. Each half-answer stays as an earlier version.
        crashed = [turn for turn in await store.turns(state="running", limit=1000) if turn.worker == WORKER]
        await store.end_leases(WORKER)
        for turn in crashed:
            await begin(turn.conversation_id)
        yield
        await asyncio.gather(*answers, return_exceptions=True)


app = FastAPI(lifespan=lifespan)


@app.post("/chats/{id}/messages")
async def ask(id: str, text: Annotated[str, Body(embed=True, min_length=1)]) -> StreamingResponse:
    return await begin(id, text)


@app.get("/chats/{id}/messages")
async def history(id: str) -> list[Any]:
    return await store.conversation(id).messages()


@app.get("/chats/{id}/reply")
async def follow(id: str) -> StreamingResponse:
    """For a page that reloads in mid-answer. Any process can serve it."""
    return StreamingResponse(store.conversation(id).follow_reply(), media_type="text/plain")


@app.post("/chats/{id}/stop")
async def stop(id: str) -> None:
    await store.conversation(id).cancel()


@app.get("/approvals")
async def approvals() -> dict[str, list[turnstore.types.Approval]]:
    return {turn.conversation_id: turn.approvals for turn in await store.turns(state="suspended")}


@app.post("/chats/{id}/calls/{call}", response_model=None)
async def decide(
    id: str, call: str, approved: Annotated[bool, Body()], reason: Annotated[str | None, Body()] = None
) -> StreamingResponse | None:
    chat = store.conversation(id)
    turn = await (chat.approve if approved else chat.decline)(call, reason=reason)
    return await begin(id) if turn.state == "waiting" else None


@app.exception_handler(turnstore.Error)
async def refuse(request: Request, error: turnstore.Error) -> JSONResponse:
    status = {"invalid": 400, "not_found": 404, "conflict": 409, "busy": 409, "too_large": 413}.get(error.code, 500)
    return JSONResponse({"code": error.code, "message": str(error)}, status)
