"""The Claude Agent SDK on turnstore. Its second query resumes the session from the store, as another host would."""

import asyncio
import json
import tempfile
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from claude_agent_sdk import ClaudeAgentOptions, ResultMessage, query

import turnstore
from turnstore.claude_agent_sdk import TurnstoreSessionStore


class Model(BaseHTTPRequestHandler):
    """Stands in for Anthropic's API. With a key, leave out this class and the options `env` and `tools`."""

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        text = f"That was question {sum(message['role'] == 'user' for message in request['messages'])}."
        message = {"id": f"msg_{uuid.uuid4().hex}", "role": "assistant", "model": request["model"], "content": []}
        events: dict[str, dict[str, object]] = {
            "message_start": {"message": {**message, "usage": {"input_tokens": 12, "output_tokens": 0}}},
            "content_block_start": {"index": 0, "content_block": {"type": "text", "text": ""}},
            "content_block_delta": {"index": 0, "delta": {"type": "text_delta", "text": text}},
            "content_block_stop": {"index": 0},
            "message_delta": {"delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 5}},
            "message_stop": {},
        }
        self.send_response_only(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for kind, fields in events.items():
            self.wfile.write(f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode())


async def ask(chat: turnstore.AsyncConversation, text: str, env: dict[str, str]) -> None:
    # The turn keeps two queries on one session apart.
    async with chat.turn() as turn:
        options = ClaudeAgentOptions(session_store=TurnstoreSessionStore(turn), env=env, tools=[])
        if await turn.messages(last=1):
            options.resume = chat.id
        else:
            options.session_id = chat.id
        async for message in query(prompt=text, options=options):
            if isinstance(message, ResultMessage) and message.is_error:
                raise RuntimeError(message.result)


async def main() -> None:
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as model, tempfile.TemporaryDirectory() as folder:
        threading.Thread(target=model.serve_forever, daemon=True).start()
        env = {
            "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{model.server_port}",
            "ANTHROPIC_API_KEY": "none",
            "CLAUDE_CONFIG_DIR": folder,
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        }
        async with turnstore.open_async(":memory:") as store:
            chat = store.conversation(str(uuid.uuid4()))  # The SDK takes only UUIDs as session ids.
            await ask(chat, "Where is my order?", env)
            await ask(chat, "And the invoice?", env)

            # The session is an ordinary conversation, for the command line, search and the inspector too.
            for message in await chat.messages(format="openai-chat"):
                print(f"{message['role']}: {message['content']}")
        model.shutdown()


asyncio.run(main())
