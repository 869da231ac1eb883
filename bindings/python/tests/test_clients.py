"""The providers' official clients, against a server on loopback."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import anthropic
import openai
import pydantic
import pytest
from google import genai
from mistralai.client import Mistral
from mistralai.client.models import UserMessage

import turnstore
from support import user

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
SIGNATURE = base64.b64encode(b"\xfb\xff\xfe signed").decode()
PARAMETERS = {"type": "object", "properties": {"order": {"type": "string"}}, "required": ["order"]}
TOOLS = [{"type": "function", "function": {"name": "look_up", "description": "Finds one.", "parameters": PARAMETERS}}]


def chat_call(id):
    return {"id": id, "type": "function", "function": {"name": "look_up", "arguments": '{"order":"42"}'}}


HISTORY = [
    {"role": "system", "content": "Be brief."},
    user(
        [
            {"type": "text", "text": "This?"},
            {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{PIXEL}"}},
        ]
    ),
    {"role": "assistant", "content": None, "tool_calls": [chat_call("call_1")]},
    {"role": "tool", "tool_call_id": "call_1", "content": "shipped"},
    {"role": "assistant", "content": "It has shipped."},
    user("And now?"),
]
CHAT_MESSAGE = {"role": "assistant", "content": None, "tool_calls": [chat_call("call_2")]}
RESPONSES_ITEM = {"type": "function_call", "call_id": "call_2", "name": "look_up", "arguments": '{"order":"42"}'}
ANTHROPIC_BLOCKS = [
    {"type": "thinking", "thinking": "Look again.", "signature": SIGNATURE},
    {"type": "tool_use", "id": "call_2", "name": "look_up", "input": {"order": "42"}},
]
GEMINI_CONTENT = {
    "role": "model",
    "parts": [{"functionCall": {"name": "look_up", "args": {"order": "42"}}, "thoughtSignature": SIGNATURE}],
}


def gemini(url, **arguments):
    with genai.Client(api_key="none", vertexai=False, http_options={"base_url": url}) as client:
        return client.models.generate_content(**arguments)


# By profile: the model, the client's call, the server's response and the message that is in it.
PROVIDERS = {
    "openai-chat": (
        "gpt-4o",
        lambda url, **arguments: openai.OpenAI(base_url=url, api_key="none").chat.completions.create(**arguments),
        {
            "object": "chat.completion",
            "choices": [{"index": 0, "finish_reason": "tool_calls", "message": CHAT_MESSAGE}],
            "usage": {"prompt_tokens": 120, "completion_tokens": 9},
        },
        CHAT_MESSAGE,
    ),
    "openai-responses": (
        "gpt-5",
        lambda url, **arguments: openai.OpenAI(base_url=url, api_key="none").responses.create(**arguments),
        {"object": "response", "output": [RESPONSES_ITEM], "usage": {"input_tokens": 120, "output_tokens": 9}},
        RESPONSES_ITEM,
    ),
    "anthropic": (
        "claude-sonnet-5",
        lambda url, **more: anthropic.Anthropic(base_url=url, api_key="none").messages.create(max_tokens=99, **more),
        {
            "type": "message",
            "role": "assistant",
            "content": ANTHROPIC_BLOCKS,
            "usage": {"input_tokens": 120, "output_tokens": 9},
        },
        {"role": "assistant", "content": ANTHROPIC_BLOCKS},
    ),
    "gemini": (
        "gemini-3-pro",
        gemini,
        {"candidates": [{"content": GEMINI_CONTENT}], "usageMetadata": {"promptTokenCount": 120}},
        GEMINI_CONTENT,
    ),
}


@pytest.fixture
def server(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.received = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            response = server.earlier.pop(0) if server.earlier else server.response
            is_stream = isinstance(response, list)
            self.send_header("Content-Type", "text/event-stream" if is_stream else "application/json")
            self.end_headers()
            text = "".join(f"data: {json.dumps(it)}\n\n" for it in response) if is_stream else json.dumps(response)
            self.wfile.write(text.encode())

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.earlier = []
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def comparable(value):
    """Without the spellings that Gemini's client changes and its API takes alike."""
    text = json.dumps(value, sort_keys=True).replace("_", "").replace("-", "").replace("+", "").replace("/", "")
    return json.loads(text.lower())


@pytest.mark.parametrize("profile", PROVIDERS)
def test_a_client_sends_the_request_and_its_reply_is_stored(memory, server, profile):
    model, create, server.response, message = PROVIDERS[profile]
    same = comparable if profile == "gemini" else lambda value: value
    chat = memory.conversation("a")
    chat.append(HISTORY)

    for _ in range(2):
        context = chat.context(profile, model=model, budget=10_000, tools=TOOLS)
        reply = create(f"http://127.0.0.1:{server.server_port}", model=model, **context.kwargs)
        server.received.get("systemInstruction", {}).pop("role", None)
        assert same({key: server.received[key] for key in context.request}) == same(context.request)
        chat.append_reply(reply, receipt=context.receipt, model=model)

        stored = chat.entries(last=1)[0]
        assert (stored.format, same(stored.message), stored.usage.input_tokens) == (profile, same(message), 120)
    if profile in ("anthropic", "gemini"):
        assert same(SIGNATURE) in json.dumps(same(server.received))


def test_the_calls_that_geminis_client_runs_by_itself_are_stored(memory, server):
    def look_up(order: str) -> str:
        return "shipped"

    answer = {"role": "model", "parts": [{"text": "It has shipped."}]}
    server.earlier = [{"candidates": [{"content": GEMINI_CONTENT}]}] * 2
    server.response = {"candidates": [{"content": answer}]}
    chat = memory.conversation("a")
    chat.append(HISTORY[1:4])
    url = f"http://127.0.0.1:{server.server_port}"
    chat.append_reply(gemini(url, model="gemini-3-pro", config={"tools": [look_up]}, **chat.context("gemini").kwargs))

    assert [entry.role for entry in chat.entries()] == ["user", *["assistant", "tool"] * 3, "assistant"]
    chat.append(user("Thanks"))
    with_steps = server.received["contents"]
    gemini(url, model="gemini-3-pro", **chat.context("gemini").kwargs)
    assert server.received["contents"][:-1] == [*with_steps, answer]


def test_geminis_stream_is_stored_whole_with_the_calls_that_ran_in_it(memory, server):
    def look_up(order: str) -> str:
        return "shipped"

    def chunk(part, **more):
        return {"candidates": [{"content": {"role": "model", "parts": [part]}, **more}]}

    server.earlier = [[chunk({"text": "One moment."}), chunk(GEMINI_CONTENT["parts"][0], finishReason="STOP")]]
    server.response = [chunk({"text": "It has "}), chunk({"text": "shipped."}, finishReason="STOP")]
    options = {"base_url": f"http://127.0.0.1:{server.server_port}"}
    chat = memory.conversation("a")
    with (
        genai.Client(api_key="none", vertexai=False, http_options=options) as client,
        chat.turn(user("Where?")) as turn,
        turn.reply() as reply,
    ):
        kwargs = {**turn.context("gemini").kwargs, "config": {"tools": [look_up]}}
        for piece in client.models.generate_content_stream(model="gemini-3-pro", **kwargs):
            reply.write(piece)

    sent = chat.context("openai-chat").request["messages"]
    assert [it["content"] for it in sent[:4]] == ["Where?", "One moment.", "shipped", "It has shipped."]
    assert comparable(SIGNATURE) in json.dumps(comparable(chat.messages()))


def test_each_step_of_mistrals_stream_is_stored_and_its_calls_are_not_redacted(tmp_path, server):
    def chunk(delta, finish_reason=None):
        return {"id": "r", "model": "m", "choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}

    call = {"id": "abcdefghi", "function": {"name": "look_up", "arguments": '{"order": "hunter22"}'}}
    server.earlier = [
        [chunk({"content": "With hun"}), chunk({"content": "ter22.", "tool_calls": [call]}, "tool_calls")]
    ]
    server.response = [chunk({"content": "Shipped."}, "stop")]
    client = Mistral(api_key="none", server_url=f"http://127.0.0.1:{server.server_port}")
    with turnstore.open(tmp_path / "a.db", secrets={"KEY": "hunter22"}) as store:
        chat, calls = store.conversation("a"), []
        with chat.turn(UserMessage(content="Where?")) as turn, turn.reply() as reply:
            for _ in range(2):
                for event in client.chat.stream(model="m", **turn.context("mistral").kwargs):
                    reply.write(event)
                for call in reply.save().calls:
                    calls.append(call.arguments)
                    turn.append_result(call.id, "shipped")
        assert calls == [{"order": "hunter22"}]
        assert [it["content"] for it in chat.messages()] == [
            "Where?",
            "With <secret>KEY</secret>.",
            "shipped",
            "Shipped.",
        ]
        assert "hun" not in json.dumps([chat.messages(), list(chat.follow_reply(reply=reply.id))])


def test_a_model_keeps_its_defaults_except_none(memory):
    class Order(pydantic.BaseModel):
        status: str = "shipped"
        note: str | None = None
        parts: list["Order"] = []

    chat = memory.conversation("a")
    chat.append([Order(parts=[Order(note=None)])], format="opaque")
    assert chat.messages() == [{"status": "shipped", "parts": [{"status": "shipped", "note": None, "parts": []}]}]


def test_the_clients_message_objects_can_be_appended(memory):
    chat = memory.conversation("a")
    chat.append([openai.types.chat.ChatCompletionMessage(**CHAT_MESSAGE)])
    chat.append(genai.types.Content(role="user", parts=[genai.types.Part(text="Hi")]), format="gemini")
    chat.append(
        {"role": "assistant", "content": [anthropic.types.TextBlock(type="text", text="Hi")]}, format="anthropic"
    )
    assert chat.messages() == [
        CHAT_MESSAGE,
        {"role": "user", "parts": [{"text": "Hi"}]},
        {"role": "assistant", "content": [{"type": "text", "text": "Hi"}]},
    ]
