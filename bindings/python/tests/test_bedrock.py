"""boto3's client for Converse, against a server on loopback."""

import base64

import botocore.session

from support import user
from test_clients import HISTORY, PIXEL, TOOLS, server  # noqa: F401

MODEL = "us.anthropic.claude-sonnet-4-5-20250929-v1:0"


def test_boto3_sends_the_request_as_it_is_and_its_reply_is_stored(memory, server):  # noqa: F811
    client = botocore.session.Session().create_client(
        "bedrock-runtime",
        region_name="us-east-1",
        endpoint_url=f"http://127.0.0.1:{server.server_port}",
        aws_access_key_id="none",
        aws_secret_access_key="none",
    )
    sealed = {"reasoningContent": {"redactedContent": base64.b64encode(b"EsealedThought").decode()}}
    call = {"toolUse": {"toolUseId": "t1", "name": "look_up", "input": {"source": {"bytes": "AAAA"}}}}
    message = {"role": "assistant", "content": [sealed, call]}
    usage = {"inputTokens": 20, "outputTokens": 9, "totalTokens": 129, "cacheReadInputTokens": 100}
    server.response = {"output": {"message": message}, "stopReason": "tool_use", "usage": usage}
    chat = memory.conversation("a")
    chat.append(HISTORY)

    for _ in range(2):
        context = chat.context("bedrock", model=MODEL, budget=10_000, tools=TOOLS)
        reply = client.converse(modelId=MODEL, **context.kwargs)
        assert server.received == context.request
        chat.append_reply(reply, receipt=context.receipt, model=MODEL)
        stored = chat.entries(last=1)[0]
        assert (stored.format, stored.message, stored.usage.input_tokens) == ("bedrock", message, 120)

    assert sealed in context.request["messages"][-2]["content"]
    thought = chat.context("anthropic", model="claude-sonnet-4-5").request["messages"][-2]["content"][0]
    assert thought == {"type": "redacted_thinking", "data": "EsealedThought"}


def test_a_message_with_bytes_is_stored_with_base64(memory):
    def image(data):
        return user([{"image": {"format": "png", "source": {"bytes": data}}}])

    chat = memory.conversation("a")
    chat.append(image(base64.b64decode(PIXEL)), format="bedrock")
    assert chat.messages() == [image(PIXEL)]
    assert chat.context("bedrock").kwargs == {"messages": [image(base64.b64decode(PIXEL))]}
