"""Every kind of block and item in the official SDKs' request types, at the versions that pyproject.toml locks.

After raising one of those, the first test names what is new. Give each new kind a history in sdk_histories.py.
"""

import botocore.validate
import pytest
from anthropic.types.beta import BetaMessageParam
from google.genai.types import Content
from openai.types.chat import ChatCompletionMessageParam
from openai.types.responses import ResponseInputItemParam

import sdk_histories as sdk
from sdk_types import CONVERSE, fits

# By profile: its kinds and histories, their format, and a model.
SDKS = {
    "anthropic": (sdk.anthropic(), "anthropic", "claude-opus-5"),
    "openai-chat": (sdk.openai_chat(), "openai-chat", "gpt-5"),
    "openai-responses": (sdk.openai_responses(), "openai-responses", "gpt-5"),
    "gemini": (sdk.gemini(), "gemini", "gemini-3-pro"),
    "mistral": (sdk.mistral(), "openai-chat", "mistral-large-latest"),
    "bedrock": (sdk.bedrock(), "bedrock", "us.anthropic.claude-opus-5"),
}
# The kinds that need another model.
MODELS = {
    ("openai-chat", "user.input_audio"): "gpt-audio",
    ("mistral", "user.input_audio"): "voxtral-small-latest",
    ("mistral", "assistant.thinking"): "magistral-medium-latest",
    **dict.fromkeys(
        [("bedrock", kind) for kind in ("video", "audio", "toolResult.video")], "us.amazon.nova-2-omni-v1:0"
    ),
}

# What the SDK's types allow and turnstore rewrites all the same. The request must report it.
REWRITTEN = {
    ("openai-chat", "function"),  # The old form of a call becomes a tool call.
    ("openai-responses", "reasoning.reasoning_text"),  # The API refuses it from its own models.
    ("mistral", "tool.resource"),  # MCP's resources become text, for every provider.
    ("mistral", "tool.resource_link"),
    ("bedrock", "toolResult.video"),  # Nova takes only images there, so it moves to the message after the result.
}


def is_valid(profile, context):
    """Whether a request is of the types of its provider's SDK."""
    request = context.request
    if profile == "bedrock":
        return (
            not botocore.validate.ParamValidator().validate({"modelId": "a", **context.kwargs}, CONVERSE).has_errors()
        )
    if profile == "gemini":
        return all(Content.model_validate(content) for content in request["contents"])
    # Chat takes a `name` on a tool's message, although its types leave that out.
    items = [
        {key: value for key, value in item.items() if (item.get("role"), key) != ("tool", "name")}
        for item in request.get("messages", request.get("input"))
    ]
    hint = {
        "anthropic": list[BetaMessageParam],
        "openai-chat": list[ChatCompletionMessageParam],
        "openai-responses": list[ResponseInputItemParam],
        "mistral": sdk.MISTRAL_MESSAGES,
    }[profile]
    return fits(items, hint)


def as_history(request):
    system = [{"role": "system", "content": request["system"]}] if "system" in request else []
    return system + next(request[key] for key in ("messages", "input", "contents") if key in request)


@pytest.mark.parametrize("profile", SDKS)
def test_every_kind_has_a_history(profile):
    (kinds, histories), _, _ = SDKS[profile]
    assert sorted(histories) == sorted(kinds)


@pytest.mark.parametrize("profile", SDKS)
def test_each_kind_reaches_its_own_provider_unchanged(memory, profile):
    (_, histories), format, model = SDKS[profile]
    changed = {}
    for kind, history in histories.items():
        chat = memory.conversation(kind)
        chat.append(history, format=format)
        context = chat.context(profile, model=MODELS.get((profile, kind), model))
        if (profile, kind) in REWRITTEN:
            is_right = as_history(context.request) != history and bool(context.repairs or context.left_out)
        else:
            is_right = as_history(context.request) == history
        if not (is_right and is_valid(profile, context)):
            changed[kind] = context.request
    assert changed == {}


@pytest.mark.parametrize("source", SDKS)
def test_each_kind_becomes_what_the_other_sdks_take(memory, source):
    (_, histories), format, _ = SDKS[source]
    invalid = {}
    for kind, history in histories.items():
        chat = memory.conversation(kind)
        chat.append(history, format=format)
        for profile, (_, _, model) in SDKS.items():
            if profile != source and not is_valid(profile, context := chat.context(profile, model=model)):
                invalid[kind, profile] = context.request
    assert invalid == {}
