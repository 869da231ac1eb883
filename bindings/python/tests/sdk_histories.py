"""For each kind of block or item in an SDK's request types, a short history in which it stands where it belongs.

Each function gives the SDK's kinds with a sample of each, and the histories by kind. Only the latter are written here.
"""

import base64

from anthropic.types import MessageParam
from anthropic.types.beta import BetaMessageParam
from google.genai import types as gemini_types
from mistralai.client.models import ChatCompletionRequestTypedDict
from openai.types.chat import ChatCompletionMessageParam
from openai.types.responses import ResponseInputItemParam

from sdk_types import CALL_ID, CONVERSE, PIXEL, fields, kinds, kinds_of_shape, records
from support import assistant, user

PDF = base64.b64encode(b"%PDF-1.4 /Type /Page ").decode()
WAV = base64.b64encode(b"RIFF\0\0\0\0WAVEfmt ").decode()
MP4 = base64.b64encode(b"\0\0\0\x18ftypmp42").decode()
PNG_URL, PDF_URL, WAV_URL = (
    f"data:image/png;base64,{PIXEL}",
    f"data:application/pdf;base64,{PDF}",
    f"data:audio/wav;base64,{WAV}",
)
SEAL = base64.b64encode(b"sealed by its maker").decode()
MISTRAL_MESSAGES = fields(ChatCompletionRequestTypedDict)["messages"]


def each(names, history):
    return {name: history(name) for name in names.split()}


def fill_in(samples, **by_kind):
    """Gives every sample of a kind, wherever it stands, the fields that its type leaves open."""
    for kind, sample in samples.items():
        sample |= by_kind.get(kind.rpartition(".")[2], {})
    return samples


def anthropic():
    blocks = {}
    for message in [*records(MessageParam), *records(BetaMessageParam)]:
        blocks |= kinds(fields(message)["content"], within=["content"])
    # What else is inside a block goes along with that block.
    s = fill_in(
        {kind: block for kind, block in blocks.items() if "." not in kind or kind.startswith("tool_result.")},
        image={"source": {"type": "base64", "media_type": "image/png", "data": PIXEL}},
        document={"source": {"type": "base64", "media_type": "application/pdf", "data": PDF}},
        thinking={"signature": SEAL},
        redacted_thinking={"data": SEAL},
        compaction={"content": "sample"},
        tool_result={"content": "sample"},
        mcp_tool_result={"content": "sample"},
    )
    ask, answer = user("Question"), {"type": "text", "text": "Answer"}

    def answered(*blocks):
        return [ask, assistant([*blocks, answer]), user("Next")]

    def called(result):
        return [ask, assistant([s["tool_use"]]), user([result])]

    def served(kind):
        name = {"tool_search": "tool_search_tool_regex"}.get(tool := kind.removesuffix("_tool_result"), tool)
        return answered(
            s["server_tool_use"] | {"name": name, "id": "srvtoolu_1"}, s[kind] | {"tool_use_id": "srvtoolu_1"}
        )

    return s, {
        **each("text image document search_result container_upload", lambda kind: [user([s[kind]])]),
        **each("thinking redacted_thinking compaction mcp_tool_listing fallback", lambda kind: answered(s[kind])),
        **each("tool_addition tool_removal", lambda kind: [ask, {"role": "system", "content": [s[kind]]}]),
        **each("tool_use tool_result", lambda _: called(s["tool_result"])),
        **each("mcp_tool_use mcp_tool_result", lambda _: answered(s["mcp_tool_use"], s["mcp_tool_result"])),
        **each(
            """tool_result.text tool_result.image tool_result.document tool_result.search_result
            tool_result.tool_reference tool_result.browser_state""",
            lambda kind: called(s["tool_result"] | {"content": [s[kind]]}),
        ),
        **each(
            """web_fetch_tool_result advisor_tool_result code_execution_tool_result bash_code_execution_tool_result
            text_editor_code_execution_tool_result tool_search_tool_result web_search_tool_result""",
            served,
        ),
        "server_tool_use": served("web_search_tool_result"),
    }


def in_chat(s, kind):
    """A history with a part in the message of a role, for the two SDKs that speak Chat Completions."""
    role, _, part = kind.partition(".")
    call = {"id": CALL_ID, "type": "function", "function": {"name": "sample", "arguments": "{}"}}
    message = s[role] | {"content": [s[kind]] if part else "sample"}
    if part == "thinking":
        message["content"].append(s["assistant.text"])
    return {
        "user": [message],
        "assistant": [user("Question"), message, user("Next")],
        "tool": [user("Question"), assistant(None) | {"tool_calls": [call]}, message | {"tool_call_id": CALL_ID}],
    }.get(role, [message, user("Question")])


def openai_chat():
    s = fill_in(
        kinds(ChatCompletionMessageParam, within=["content", "tool_calls"]),
        image_url={"image_url": {"url": PNG_URL}},
        input_audio={"input_audio": {"data": WAV, "format": "wav"}},
        file={"file": {"filename": "sample.pdf", "file_data": PDF_URL}},
    )
    old_call = assistant(None) | {"function_call": {"name": "sample", "arguments": "{}"}}
    return s, {
        **each(
            """system system.text developer developer.text user user.text user.image_url user.input_audio user.file
            assistant assistant.text assistant.refusal tool tool.text""",
            lambda kind: in_chat(s, kind),
        ),
        **each(
            "assistant.function assistant.custom",
            lambda kind: [user("Question"), assistant(None) | {"tool_calls": [s[kind]]}, s["tool"]],
        ),
        "function": [user("Question"), old_call, s["function"]],
    }


def mistral():
    found = kinds(MISTRAL_MESSAGES, within=["content"])
    # Its types allow every chunk in every role, so each is tried in the role that it is for.
    roles = {"thinking": "assistant", "reference": "assistant", "resource": "tool", "resource_link": "tool"}
    s = fill_in(
        {
            kind: sample
            for kind, sample in found.items()
            if (part := kind.partition(".")[2]) in ("", "text") or kind == f"{roles.get(part, 'user')}.{part}"
        },
        image_url={"image_url": {"url": PNG_URL}},
        input_audio={"input_audio": WAV},
        document_url={"document_url": PDF_URL},
    )
    return s, each(
        """system system.text user user.text user.image_url user.input_audio user.file user.document_url assistant
        assistant.text assistant.thinking assistant.reference tool tool.text tool.resource tool.resource_link""",
        lambda kind: in_chat(s, kind),
    )


def openai_responses():
    s = fill_in(
        kinds(ResponseInputItemParam, within=["content", "output"]),
        input_image={"image_url": PNG_URL},
        input_file={"filename": "sample.pdf", "file_data": PDF_URL},
        input_audio={"audio_url": WAV_URL},
        computer_screenshot={"image_url": PNG_URL},
        image_generation_call={"result": PIXEL},
        reasoning={"id": "rs_1", "encrypted_content": SEAL},
        function_call_output={"call_id": CALL_ID},
        tool_search_call={"call_id": CALL_ID},
        tool_search_output={"call_id": CALL_ID},
        **{call: {"id": "item_1"} for call in ("local_shell_call", "clock_call", "program")},
    )
    s["computer_call_output"]["output"] = s["computer_call_output.computer_screenshot"]
    ask = user("Question")

    def reply(part):
        return {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]}

    def answered(*items):
        return [ask, *items, reply(s["message.output_text"]), user("Next")]

    def in_output(kind):
        output = kind.partition(".")[0]
        return [ask, s[output.removesuffix("_output")], s[output] | {"output": [s[kind]]}]

    pairs = [("tool_search_call", "tool_search_output"), ("mcp_approval_request", "mcp_approval_response")]
    calls = """function_call custom_tool_call computer_call local_shell_call shell_call apply_patch_call clock_call
        video_metadata_call video_read_call program"""
    pairs += [(call, f"{call}_output") for call in calls.split()]
    return s, {
        **{kind: [ask, *map(s.get, pair)] for pair in pairs for kind in pair},
        "computer_call_output.computer_screenshot": [ask, s["computer_call"], s["computer_call_output"]],
        **each(
            """function_call_output.input_text function_call_output.input_image function_call_output.input_file
            function_call_output.input_audio custom_tool_call_output.input_text custom_tool_call_output.input_image
            custom_tool_call_output.input_file custom_tool_call_output.input_audio""",
            in_output,
        ),
        "message": [s["message"]],
        **each(
            """message.input_text message.input_image message.input_file message.input_audio
            message.input_video_reference""",
            lambda kind: [s["message"] | {"content": [s[kind]]}],
        ),
        **each("message.output_text message.refusal", lambda kind: [ask, reply(s[kind]), user("Next")]),
        **each(
            """reasoning file_search_call web_search_call image_generation_call code_interpreter_call mcp_list_tools
            mcp_call compaction additional_tools configuration_update reasoning_deadline current_time_reminder
            item_reference""",
            lambda kind: answered(s[kind]),
        ),
        "reasoning.reasoning_text": answered(s["reasoning"] | {"content": [s["reasoning.reasoning_text"]]}),
        "compaction_trigger": [ask, s["compaction_trigger"]],
    }


def gemini():
    """A part has no `type`, so each of its fields is a kind. All of theirs are optional, so the samples are written."""
    image, video = (
        {"inlineData": {"mimeType": "image/png", "data": PIXEL}},
        {"inlineData": {"mimeType": "video/mp4", "data": MP4}},
    )
    document, audio = (
        {"inlineData": {"mimeType": "application/pdf", "data": PDF}},
        {"inlineData": {"mimeType": "audio/wav", "data": WAV}},
    )
    call = {"functionCall": {"name": "sample", "args": {}}, "thoughtSignature": SEAL}
    response = {"functionResponse": {"name": "sample", "response": {"output": "sample"}}}
    code = [
        {"executableCode": {"code": "1", "language": "PYTHON"}},
        {"codeExecutionResult": {"outcome": "OUTCOME_OK", "output": "1"}},
    ]
    served = [{kind: {"id": CALL_ID, "toolType": "GOOGLE_SEARCH_WEB"}} for kind in ("toolCall", "toolResponse")]

    def asked(*parts):
        return [{"role": "user", "parts": list(parts)}]

    def answered(*parts, then=None):
        return [*asked({"text": "Question"}), {"role": "model", "parts": list(parts)}, *asked(then or {"text": "Next"})]

    return {field.alias: None for field in gemini_types.Part.model_fields.values()}, {
        "text": asked({"text": "sample"}),
        "inlineData": asked(image),
        "fileData": asked({"fileData": {"mimeType": "application/pdf", "fileUri": "gs://bucket/sample.pdf"}}),
        "mediaResolution": asked(image | {"mediaResolution": {"level": "MEDIA_RESOLUTION_LOW"}}),
        "mediaProcessing": asked(video | {"mediaProcessing": list(gemini_types.MediaProcessing)[-1].value}),
        "imageMetadata": asked(image | {"imageMetadata": {}}),
        "videoMetadata": asked(video | {"videoMetadata": {"fps": 2.5}}),
        "audioMetadata": asked(audio | {"audioMetadata": {"startOffset": "1s"}}),
        "documentMetadata": asked(document | {"documentMetadata": {"startPage": 1}}),
        "spreadsheetMetadata": asked(document | {"spreadsheetMetadata": {"sheetIndex": 1}}),
        "speechMetadata": asked({"text": "sample", "speechMetadata": {"speaker": "Ada"}}),
        "partMetadata": asked({"text": "sample", "partMetadata": {"source": "sample"}}),
        "audioTranscription": answered({"audioTranscription": {"text": "sample"}}, {"text": "Answer"}),
        "thought": answered({"text": "sample", "thought": True}, {"text": "Answer"}),
        **each("functionCall functionResponse thoughtSignature", lambda _: answered(call, then=response)),
        **each("executableCode codeExecutionResult", lambda _: answered(*code, {"text": "Answer"})),
        **each("toolCall toolResponse", lambda _: answered(*served, {"text": "Answer"})),
    }


def bedrock():
    block = CONVERSE.members["messages"].member.members["content"].member
    s = fill_in(
        kinds_of_shape(block)
        | kinds_of_shape(block.members["toolResult"].members["content"].member, "toolResult.")
        | kinds_of_shape(CONVERSE.members["system"].member, "system."),
        document={"document": {"name": "sample", "format": "pdf", "source": {"bytes": PDF}}},
        video={"video": {"format": "mp4", "source": {"bytes": MP4}}},
        audio={"audio": {"format": "wav", "source": {"bytes": WAV}}},
        reasoningContent={"reasoningContent": {"reasoningText": {"text": "sample", "signature": SEAL}}},
        citationsContent={"citationsContent": {"content": [{"text": "sample"}]}},
    )
    question = {"text": "Question"}

    def called(content):
        result = {"toolResult": {"toolUseId": CALL_ID, "content": [content]}}
        return [user([question]), assistant([s["toolUse"]]), user([result])]

    return s, {
        **each(
            "text image document video audio guardContent cachePoint searchResult",
            lambda kind: [user([question, s[kind]])],
        ),
        **each(
            "reasoningContent citationsContent",
            lambda kind: [user([question]), assistant([s[kind], {"text": "Answer"}]), user([{"text": "Next"}])],
        ),
        **each("toolUse toolResult", lambda _: called({"text": "sample"})),
        **each(
            """toolResult.json toolResult.text toolResult.image toolResult.document toolResult.video
            toolResult.searchResult""",
            lambda kind: called(s[kind]),
        ),
        **each("toolAddition toolRemoval", lambda kind: [user([question]), {"role": "system", "content": [s[kind]]}]),
        **each(
            "system.text system.guardContent system.cachePoint",
            lambda kind: [{"role": "system", "content": [{"text": "Rules"}, s[kind]]}, user([question])],
        ),
    }
