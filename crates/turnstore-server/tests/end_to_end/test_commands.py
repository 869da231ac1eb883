"""`serve`, `keys` and `demo`."""

import json
import signal
from urllib.error import HTTPError

import pytest

HELLO = {"role": "user", "content": "Hello from zanzibar"}


def status(call, *arguments, **options):
    with pytest.raises(HTTPError) as refusal:
        call(*arguments, **options)
    return refusal.value.code


def test_without_keys_each_run_has_a_fresh_one_on_loopback(turnstore):
    first, second = turnstore.start("serve"), turnstore.start("serve")
    assert first.url.startswith("http://127.0.0.1:")
    assert first.link == f"{first.url}/#key={first.key}"
    first.append("a", HELLO)
    assert second.call("GET", "conversations/a/messages") == [HELLO]
    assert status(second.call, "GET", "conversations", key=first.key) == 401


def test_the_environment_sets_the_admin_key(turnstore):
    server = turnstore.start("serve", TURNSTORE_API_KEY="from the environment")
    assert server.key is None
    assert server.call("GET", "key", key="from the environment")["admin"]


def test_keys_are_made_listed_and_revoked(turnstore):
    secret = turnstore.run("--namespace=acme", "keys", "create", "--read-only", "--name=wall").stdout.strip()
    listed = turnstore.run("keys").stdout
    assert all(word in listed for word in ["acme", "read-only", "wall"])
    assert secret not in listed

    server = turnstore.start("serve")
    assert server.key is None
    assert server.call("GET", "key", key=secret)["namespace"] == "acme"
    assert status(server.call, "POST", "conversations", key=secret) == 403

    assert turnstore.run("keys", "revoke", secret).returncode == 0
    assert json.loads(turnstore.run("keys", "list", "--json").stdout) == []
    again = turnstore.run("keys", "revoke", secret)
    assert again.returncode == 1
    assert secret not in again.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_and_its_log_holds_no_text(turnstore, stop):
    server = turnstore.start("serve")
    server.append("zanzibar", HELLO)
    assert status(server.call, "GET", "conversations?limit=zanzibar") == 400
    server.process.send_signal(stop)
    assert server.process.wait() == 0

    log = server.log.read_text()
    lines = [json.loads(line) for line in log.splitlines()]
    assert [(line["operation"], line["status"], line["key"]) for line in lines] == [
        ("append", 200, "admin"),
        ("list", 400, "admin"),
    ]
    assert "zanzibar" not in log
    assert server.key not in log


def test_it_can_have_a_summarizer(turnstore):
    server = turnstore.start("serve", "--summarizer=extractive")
    server.append("a", HELLO)
    assert "zanzibar" in server.call("POST", "conversations/a/conclude")["summary"]["text"]


def test_a_port_in_use_is_named(turnstore, server):
    port = server.url.rsplit(":", 1)[1]
    failed = turnstore.run("serve", "--port", port)
    assert failed.returncode == 1
    assert f"cannot listen on 127.0.0.1:{port}" in failed.stderr


def test_the_demo_touches_no_file(turnstore):
    demo = turnstore.start("demo")
    assert len(demo.call("GET", "conversations")["items"]) == 8
    assert list(turnstore.folder.iterdir()) == [demo.log]
