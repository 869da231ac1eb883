"""The FastAPI example as its user runs it: under uvicorn, on loopback."""

import contextlib
import os
import socket
import subprocess
import sys
from pathlib import Path

import httpx2

import turnstore

EXAMPLE = Path(__file__).parents[3] / "examples/python/fastapi_assistant"


@contextlib.contextmanager
def serving(path, seconds_per_word):
    """Gives a client, and kills the server afterwards."""
    settings = {"TURNSTORE_STORE": str(path), "STAND_IN_DELAY": str(seconds_per_word), "ANTHROPIC_API_KEY": ""}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        line = [sys.executable, "-m", "uvicorn", "--app-dir", EXAMPLE, "--fd", str(listener.fileno()), "app:app"]
        server = subprocess.Popen(line, env=os.environ | settings, pass_fds=[listener.fileno()])
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    try:
        with httpx2.Client(base_url=url, timeout=100, trust_env=False) as client:
            yield client
    finally:
        server.kill()
        server.wait()


def test_it_streams_stops_recovers_from_a_kill_and_asks_for_approval(tmp_path):
    with serving(tmp_path / "store.db", 1000) as client:
        with client.stream("POST", "/chats/stopped/messages", json={"text": "Hi"}) as response:
            words = response.iter_text()
            assert next(words) == "Hello. "
            client.post("/chats/stopped/stop").raise_for_status()
            assert list(words) == []
        with client.stream("POST", "/chats/killed/messages", json={"text": "Hi"}) as response:
            assert next(response.iter_text()) == "Hello. "
        with client.stream("GET", "/chats/killed/reply") as response:
            assert next(response.iter_text()) == "Hello. "

    with serving(tmp_path / "store.db", 0) as client, turnstore.open(tmp_path / "store.db") as store:
        asked = client.post("/chats/killed/messages", json={"text": "Where is 7?"})
        assert asked.text == "One moment. Order 7 was lost in the post."
        chat = store.conversation("killed")
        assert [entry.stop_reason for entry in chat.versions(chat.entries()[1].id)] == ["interrupted", "end_turn"]
        assert store.conversation("stopped").entries()[-1].stop_reason == "cancelled"

        assert client.post("/chats/a/messages", json={"text": "Refund 7"}).text == "One moment. "
        [call] = client.get("/approvals").json()["a"]
        assert (call["name"], call["arguments"]) == ("refund", {"order": 7})
        first, second = (client.post(f"/chats/a/calls/{call['id']}", json={"approved": True}) for _ in range(2))
        assert (first.text, second.is_client_error) == ("Order 7 is refunded.", True)
        assert store.usage()[0].output_tokens > 0
