"""Runs the Python in the manual's pages, and compares what it prints with what the page shows.

On most pages the Python blocks are one program, and a `text` block right after one is its output. The tutorial's
blocks are files, named in their first line, and its `console` blocks run them.
"""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NAMES = ["channels", "context", "lifecycle", "memory", "messages", "python", "replies", "search", "turns"]
PAGES = ["README.md", *(f"docs/{name}.md" for name in NAMES)]
ANSWER = "It ships today."


class Anthropic(BaseHTTPRequestHandler):
    """Streams the same answer to every request."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        text = {"type": "text", "text": ANSWER}
        usage = {"input_tokens": 20, "output_tokens": 4}
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": request["model"], "usage": usage}
        events = [
            {"type": "message_start", "message": {**message, "content": []}},
            {"type": "content_block_start", "index": 0, "content_block": {**text, "text": ""}},
            {"type": "content_block_delta", "index": 0, "delta": {**text, "type": "text_delta"}},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_stop"},
        ]
        body = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        self.wfile.write(body.encode())


@pytest.fixture(scope="module")
def environment():
    with HTTPServer(("127.0.0.1", 0), Anthropic) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{server.server_port}"
        yield {**os.environ, "ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": "none", "OPENAI_BASE_URL": url}
        server.shutdown()


def run(command, folder, environment):
    """What a shell would show for `NAME=value python FILE`."""
    *settings, program, file = command.split()
    assert program == "python"
    environment = {**environment, **dict(setting.split("=") for setting in settings)}
    done = subprocess.run(
        [sys.executable, file], cwd=folder, env=environment, capture_output=True, text=True, timeout=120
    )
    if done.returncode == -signal.SIGKILL:
        return done.stdout + "Killed\n"
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("page", PAGES)
def test_page(page, tmp_path, environment):
    blocks = re.findall(r"^```python\n(.*?)^```\n(?:\n```text\n(.*?)^```$)?", (ROOT / page).read_text(), re.M | re.S)
    assert blocks
    (tmp_path / "main.py").write_text("".join(code for code, _ in blocks))
    assert run("python main.py", tmp_path, environment) == "".join(output for _, output in blocks)


def test_tutorial(tmp_path, environment):
    page = (ROOT / "docs/tutorial.md").read_text()
    for language, block in re.findall(r"^```(python|console)\n(.*?)^```$", page, re.M | re.S):
        if language == "python":
            (tmp_path / block.split()[1]).write_text(block)
        else:
            for command, output in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.M):
                assert run(command, tmp_path, environment) == output, command
    # The last step put the SDK in the stand-in's place.
    assert run("python stream.py", tmp_path, environment) == f"{[ANSWER]}\n"
    webhook = tmp_path / "webhook.py"
    webhook.write_text(webhook.read_text().replace("event-1", "event-2"))
    run("python webhook.py", tmp_path, environment)
    assert run("python worker.py", tmp_path, environment).endswith(f"to the customer: {ANSWER}\n")
