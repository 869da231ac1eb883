"""A stand-in for Anthropic's API, for the Claude Agent SDK's own program to call."""

import json
import sys
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"input_tokens": 10, "cache_read_input_tokens": 5}


class Model(ThreadingHTTPServer):
    """Answers with the blocks that `script` gives for a request's messages."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests = []
        self.script = lambda messages: [{"type": "text", "text": f"Answer {len(self.requests)}"}]
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *raised):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exc_info()[1], ConnectionError):  # Tests kill the caller.
            super().handle_error(request, client_address)


def environment(model, folder):
    """What points the SDK's program at the stand-in."""
    return {
        "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{model.server_port}",
        "ANTHROPIC_API_KEY": "none",
        "CLAUDE_CONFIG_DIR": str(folder / "claude"),
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    }


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(json.dumps(request["messages"]))
        self.send_response_only(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        message = {"id": f"msg_{uuid.uuid4().hex}", "role": "assistant", "model": request["model"], "content": []}
        self.send("message_start", message={**message, "usage": {**USAGE, "output_tokens": 0}})
        reason = "end_turn"
        for index, block in enumerate(self.server.script(request["messages"])):
            if block["type"] == "text":
                start, delta = {**block, "text": ""}, {"type": "text_delta", "text": block["text"]}
            else:
                start, reason = {**block, "input": {}}, "tool_use"
                delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
            self.send("content_block_start", index=index, content_block=start)
            self.send("content_block_delta", index=index, delta=delta)
            self.send("content_block_stop", index=index)
        self.send("message_delta", delta={"stop_reason": reason}, usage={"output_tokens": 7})
        self.send("message_stop")

    def send(self, kind, **fields):
        self.wfile.write(f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode())
