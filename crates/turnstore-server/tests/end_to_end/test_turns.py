"""The panels for turns, queues and details say what the store knows."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from playwright.sync_api import expect

from support import assistant, section, user


def claim(server, **options):
    server.call("POST", "conversations/a/inbox", {"message": user("Hi")})
    return server.call("POST", "turns/next", options)


def end(server, turn, how, **options):
    return server.call("POST", f"conversations/a/turns/{turn['id']}/{how}?token={turn['token']}", options)


def test_a_requeued_turn_can_be_cancelled(page, server):
    end(server, claim(server), "fail", retry=False)
    page.goto(f"{server.link}&c=a&tab=turns")
    page.get_by_role("button", name="Requeue").click()
    page.locator(".panel").get_by_role("button", name="Cancel turn").click()
    expect(page.locator(".card .badge")).to_have_text("cancelled")
    expect(page.get_by_role("alert")).to_have_text("The turn is cancelled.")
    assert server.call("POST", "turns/next") is None


def test_the_question_before_cancelling_a_suspended_turn_is_true(page, server):
    turn = claim(server)
    server.call("POST", "conversations/a/deliveries", {"payload": "Approve?"}, turn=turn)
    end(server, turn, "suspend")
    page.goto(f"{server.link}&c=a")
    page.get_by_role("button", name="Cancel turn").click()
    expect(page.get_by_role("alert")).to_have_text("The turn is cancelled.")
    [question] = page.questions
    assert "still go out" in question
    assert "dropped" not in question
    assert server.call("POST", "deliveries/next")["payload"] == "Approve?"


def test_a_running_turn_counts_on_and_then_shows_as_expired(page, server):
    turn = claim(server, lease=600)
    page.goto(f"{server.link}&c=a&tab=turns")
    expect(page.locator(".card .badge")).to_have_text("running")
    timer = page.locator(".steps time")
    expect(timer).not_to_have_text(timer.inner_text())

    end(server, turn, "release")
    server.call("POST", "turns/next", {"lease": 1})
    server.call("POST", "conversations/a/deliveries", {"payload": "Hello"})
    server.call("POST", "deliveries/next", {"lease": 1})
    expect(page.locator(".card .badge")).to_have_text("expired")
    expect(page.locator(".steps li").last).to_contain_text("its lease expired")
    page.goto(f"{server.link}&view=queues")
    expect(page.locator(".card .badge")).to_have_text(["expired", "expired"])


def test_errors_are_shown_to_their_ends(page, server):
    errors = ["Traceback\n" + "  in a frame\n" * frames + f"KeyError: {frames}" for frames in [50, 2000]]
    end(server, claim(server), "fail", error=errors[0], delay=0)
    end(server, server.call("POST", "turns/next"), "fail", error=errors[1], retry=False)
    page.goto(f"{server.link}&c=a&tab=turns")
    for error in errors:
        expect(page.locator(".card")).to_contain_text(error)


def test_long_lists_go_on(page, server):
    for _ in range(52):
        end(server, claim(server), "commit")
    steps = [{"op": "set_state", "args": {"name": f"doc-{at:03}", "value": at}} for at in range(102)]
    server.call("POST", "conversations/a/batch", steps)
    for tab, rows, first, total in [("turns", ".card", 50, 52), ("details", ".items details", 100, 102)]:
        page.goto(f"{server.link}&c=a&tab={tab}")
        expect(page.locator(rows)).to_have_count(first)
        page.locator(".panel").get_by_role("button", name="Show more").click()
        expect(page.locator(rows)).to_have_count(total)
        expect(page.locator(".panel .more")).to_have_count(0)


class Refusal(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(404)
        self.end_headers()
        self.wfile.write(b'{"error": {"message": "no such model"}}')


@pytest.fixture
def refusing_model():
    with HTTPServer(("127.0.0.1", 0), Refusal) as model:
        threading.Thread(target=model.serve_forever).start()
        yield f"http://127.0.0.1:{model.server_port}/v1"
        model.shutdown()


def test_a_summarizers_failure_is_shown(page, turnstore, refusing_model):
    options = ["--summarizer=openai", "--model=any", f"--base-url={refusing_model}"]
    server = turnstore.start("serve", *options)
    server.append("a", user("Hi"))
    server.call("POST", "conversations/a/conclude")
    page.goto(f"{server.link}&c=a&tab=details")
    expect(section(page, "The summarizer failed")).to_contain_text("no such model")


def test_waiting_calls_are_approved_and_declined(page, server):
    turn = claim(server)
    calls = [
        {"id": name, "type": "function", "function": {"name": name, "arguments": '{"order": 12345678901234567890}'}}
        for name in ["refund", "close"]
    ]
    server.call("POST", "conversations/a/messages", [assistant(None) | {"tool_calls": calls}], turn=turn)
    end(server, turn, "suspend", approvals=["refund", "close"])
    page.goto(f"{server.link}&view=queues")
    waiting = section(page, "Waiting for approval")
    expect(waiting.locator("pre").first).to_contain_text("12345678901234567890")
    waiting.get_by_role("button", name="Approve").first.click()
    expect(waiting.locator(".approval .badge")).to_have_text(["approved", "waiting"])

    waiting.get_by_role("link", name="a", exact=True).click()
    page.get_by_label("Reason").fill("The customer still needs it")
    page.get_by_role("button", name="Decline").click()
    expect(page.locator(".result")).to_contain_text("The customer still needs it")
    expect(page.locator(".approvals")).to_be_empty()
    assert [call["name"] for call in server.call("POST", "turns/next")["approved"]] == ["refund"]
