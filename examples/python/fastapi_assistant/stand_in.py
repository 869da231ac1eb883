"""An `anthropic` client whose model is a few rules. It opens no socket."""

import asyncio
import json
import os
import re
import uuid
from collections.abc import AsyncIterator
from typing import Any

import anthropic
import httpx2

SECONDS_PER_WORD = float(os.environ.get("STAND_IN_DELAY", "0.1"))


def client() -> anthropic.AsyncAnthropic:
    def respond(request: httpx2.Request) -> httpx2.Response:
        events = _events(json.loads(request.content))
        return httpx2.Response(200, headers={"content-type": "text/event-stream"}, content=_as_stream(events))

    http = httpx2.AsyncClient(transport=httpx2.MockTransport(respond))
    return anthropic.AsyncAnthropic(api_key="none", base_url="http://127.0.0.1", http_client=http)


def _decide(content: Any) -> tuple[str, dict[str, Any] | None]:
    """What to say to the last message, and what to call."""
    last = {"text": content} if isinstance(content, str) else content[-1]
    if last.get("type") == "tool_result":
        result = last["content"]
        return result if isinstance(result, str) else result[0]["text"], None
    if not (order := re.search(r"\d+", last["text"])):
        return "Hello. Give me the number of an order, and I will track it or refund it.", None
    name = "refund" if "refund" in last["text"].lower() else "track"
    return "One moment. ", {"id": f"toolu_{uuid.uuid4().hex[:12]}", "name": name, "input": {"order": int(order[0])}}


def _events(request: dict[str, Any]) -> list[dict[str, Any]]:
    text, call = _decide(request["messages"][-1]["content"])
    words = re.findall(r"\S+\s*", text)
    blocks: list[Any] = [({"type": "text", "text": ""}, [{"type": "text_delta", "text": word} for word in words])]
    if call:
        arguments = {"type": "input_json_delta", "partial_json": json.dumps(call["input"])}
        blocks.append(({"type": "tool_use", **call, "input": {}}, [arguments]))
    usage = {"input_tokens": len(json.dumps(request)) // 4, "output_tokens": len(words)}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": request["model"], "content": []}
    events: list[dict[str, Any]] = [{"type": "message_start", "message": {**message, "usage": usage}}]
    for index, (block, deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    end = {"type": "message_delta", "delta": {"stop_reason": "tool_use" if call else "end_turn"}, "usage": usage}
    return [*events, end, {"type": "message_stop"}]


async def _as_stream(events: list[dict[str, Any]]) -> AsyncIterator[bytes]:
    for event in events:
        yield f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode()
        if event["type"] == "content_block_delta":
            await asyncio.sleep(SECONDS_PER_WORD)
