"""The panel for the next request agrees with the library."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from support import assistant, delay_requests, fail_next_request, message, section, user

FIXTURES = Path(__file__).parents[3] / "turnstore-context/tests/context/damaged"

# Opens each place in turn, and reads the panel and the transcript once both have loaded.
READ_PANELS = """async (places) => {
    const all = (selector, root = document) => [...root.querySelectorAll(selector)];
    const read = [];
    for (const place of places) {
        document.querySelector(".report")?.replaceChildren();
        location.hash = place;
        do await new Promise((resume) => setTimeout(resume, 5));
        while (!document.querySelector(".report > *") || !document.querySelector(".message"));
        const rows = (list) => all("li", list).map((row) => [row.children[0].textContent, row.children[1].textContent]);
        const titled = (title) => all(".report section").find((one) => one.firstChild.textContent === title);
        const marked = (words) => [...new Set(all("[data-seq]")
            .filter((view) => view.querySelector(".marks").textContent.includes(words))
            .map((view) => Number(view.dataset.seq)))].sort((a, b) => a - b);
        read.push(titled("Repaired") ? {
            tokens: document.querySelector(".total strong").textContent,
            repairs: rows(titled("Repaired")),
            left_out: rows(titled("Left out")),
            unsent: marked("not sent"),
            repaired: marked("repaired"),
            obeys: titled("Repaired").textContent.includes("obeys"),
        } : document.querySelector(".report").textContent);
    }
    return read;
}"""


def expected_panel(server, id, options):
    context = server.call("POST", f"conversations/{id}/context", options)
    wholes = [one for one in context["left_out"] if one["whole"]]
    unsent = {seq for one in wholes for seq in one.get("seqs") or range(one["seq"], one["last_seq"] + 1)}
    return {
        "tokens": f"{context['tokens']:,}",
        "repairs": [[one["rule"], one["detail"]] for one in context["repairs"]],
        "left_out": [[one["rule"], one["detail"]] for one in context["left_out"]],
        "unsent": sorted(unsent),
        "repaired": sorted({one["seq"] for one in context["repairs"]} - unsent - {None}),
        "obeys": not context["repairs"] and not context["left_out"],
    }


def test_the_panel_equals_the_library_for_every_fixture_and_profile(page, server):
    page.goto(f"{server.link}&c=none")
    expect(page.get_by_label("Profile")).to_be_visible()
    profiles = page.get_by_label("Profile").locator("option").all_text_contents()
    assert {"anthropic", "gemini", "mistral"} < set(profiles)
    paths = sorted(FIXTURES.glob("*.json"))
    assert len(paths) >= 30
    for path in paths:
        fixture = json.loads(path.read_text())
        server.call("POST", f"conversations/{path.stem}/messages?format={fixture['format']}", fixture["messages"])
    for path in paths:
        id = path.stem
        places = [f"namespace={server.namespace}&c={id}&profile={profile}" for profile in profiles]
        for profile, shown in zip(profiles, page.evaluate(READ_PANELS, places), strict=True):
            assert shown == expected_panel(server, id, {"profile": profile}), (id, profile)


def test_marks_agree_with_the_request_under_any_budget(page, server):
    messages = [{"role": "system", "content": "word1 "}]
    for round in range(6):
        messages.append(user(f"word{len(messages) + 1} " * 40))
        for step in range(2 if round < 5 else 4):
            call = {"id": f"c{round}{step}", "type": "function", "function": {"name": "look", "arguments": "{}"}}
            messages.append(assistant(f"word{len(messages) + 1} " * 30) | {"tool_calls": [call]})
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": "found"})
    server.append("a", *messages)
    page.goto(f"{server.link}&c=a&budget=100000")
    expect(page.locator(".total")).to_be_visible()
    budgets = [250, 400, 700, 1200]
    places = [f"namespace={server.namespace}&c=a&budget={budget}" for budget in budgets]
    for budget, shown in zip(budgets, page.evaluate(READ_PANELS, places), strict=True):
        request = json.dumps(
            server.call("POST", "conversations/a/context", {"profile": "openai-chat", "budget": budget})["request"]
        )
        marks = [one.get("tool_call_id") or f"word{seq} " for seq, one in enumerate(messages, 1)]
        assert shown["unsent"] == [seq for seq, mark in enumerate(marks, 1) if mark not in request] != []


def test_options_reach_the_request(page, server):
    reasoning = {"type": "reasoning", "id": "rs_1", "summary": []}
    reply = {"type": "message", "id": "msg_1", "role": "assistant", "content": [{"type": "output_text", "text": "Hi"}]}
    server.call("POST", "conversations/a/messages?format=openai-responses", [user("Hi"), reasoning, reply, user("So?")])
    page.goto(f"{server.link}&c=a&profile=openai-responses")
    expect(page.locator(".total")).to_contain_text("no budget")
    expect(message(page, 2)).not_to_contain_text("not sent")
    page.get_by_text("More options").click()
    page.get_by_role("combobox", name="Store").select_option("false")
    expect(message(page, 2)).to_contain_text("not sent")
    page.get_by_label("Tool definitions").fill('[{"name": "look", "input_schema": {"type": "object"}}]')
    page.keyboard.press("Tab")
    expect(page.locator(".legend")).to_contain_text("Tool definitions")


def test_the_options_start_as_those_of_the_last_reply(page, server):
    for options in [{"profile": "gemini"}, {"profile": "anthropic", "model": "claude-sonnet-5", "budget": 5000}]:
        server.append("a", user("Hi"))
        receipt = server.call("POST", "conversations/a/context", options)["receipt"]
        server.call("POST", f"conversations/a/messages?receipt={receipt}", [assistant("Hello")])
    server.append("a", user("So?"))
    server.append("b", user("Hi"), assistant("With no receipt"))
    profile, model, budget = (page.get_by_label(name) for name in ["Profile", "Model", "Budget"])
    page.goto(f"{server.link}&c=b")
    expect(profile).to_have_value("openai-chat")

    page.locator("a.row", has_text="So?").click()
    expect(profile).to_have_value("anthropic")
    expect(model).to_have_value("claude-sonnet-5")
    expect(budget).to_have_value("5000")
    expect(page.locator(".total")).to_contain_text("of the budget")
    expect(page.locator(".total strong")).to_have_text(expected_panel(server, "a", options)["tokens"])

    budget.fill("")
    page.keyboard.press("Enter")
    expect(page.locator(".total")).to_contain_text("no budget")
    page.reload()
    expect(model).to_have_value("claude-sonnet-5")
    expect(budget).to_have_value("")


def test_every_repair_can_be_read(page, server):
    call = {"id": "c", "type": "function", "function": {"name": "look", "arguments": "{}"}}
    server.append("a", *[user("Go on"), assistant(None) | {"tool_calls": [call]}] * 130, user("So?"))
    repairs = server.call("POST", "conversations/a/context", {"profile": "openai-chat"})["repairs"]
    page.goto(f"{server.link}&c=a")
    section(page, "Repaired").get_by_text(f"Show the other {len(repairs) - 100}").click()
    expect(section(page, "Repaired").locator("li")).to_have_count(len(repairs))


def test_a_slow_load_says_so_and_a_failed_one_is_tried_again(page, server):
    server.append("a", user("Hi"))
    delay_requests(page, "profile=gemini", 600_000)
    dropped = fail_next_request(page, re.compile("/context"))
    page.goto(f"{server.link}&c=a")
    expect(page.locator(".total")).to_be_visible()
    assert dropped
    page.get_by_label("Profile").select_option("gemini")
    expect(page.locator(".report")).to_have_attribute("aria-busy", "true")
    expect(page.locator(".tokens")).to_have_css("opacity", "0.4")


def test_a_huge_request_is_built_only_when_asked(page, server):
    server.append("a", *[user("Hi")] * 10_001)
    page.goto(f"{server.link}&c=a")
    page.get_by_role("button", name="Build it whole").click()
    expect(page.locator(".report")).to_contain_text("every message fits")


def test_a_reply_leads_to_its_request_and_to_why_the_cache_missed(page, server):
    tools = [{"name": "look", "input_schema": {"type": "object"}}]
    questions, sent = [], []
    for time in ["9:00", "9:00", "9:05"]:
        server.call("PUT", "conversations/a/pins/system", {"content": f"It is {time}."})
        questions += server.append("a", user("What time is it?"))["ids"]
        sent.append(server.call("POST", "conversations/a/context", {"profile": "anthropic", "tools": tools}))
        server.call("POST", f"conversations/a/messages?receipt={sent[-1]['receipt']}", [assistant(time)])
    server.append("a", assistant("With no receipt"))
    page.goto(f"{server.link}&c=a")
    message(page, 6).get_by_role("link", name="Request").click()
    expect(page.locator(".difference")).to_contain_text("the system prompt has changed")
    expect(page.locator(".excerpt pre")).to_have_text("It is 9:05.")
    expect(page.locator(".total strong")).to_have_text(f"{sent[2]['tokens']:,}")
    expect(page.locator(".missing")).to_have_text("Counted below, but not stored: the tool definitions.")
    page.get_by_text("Give its tool definitions").click()
    page.get_by_label("Tool definitions").fill(json.dumps(tools))
    page.keyboard.press("Tab")
    expect(section(page, "What is sent").locator("summary code").last).to_have_text("tools")

    page.get_by_role("link", name="the request of #4").click()
    expect(page.locator(".report")).to_contain_text("It only adds to the request of #2")
    expect(page.locator(".missing")).to_contain_text("the system prompt")
    server.call("DELETE", f"conversations/a/entries/{questions[0]}")
    expect(page.locator(".report")).to_contain_text("It can no longer be rebuilt")
    message(page, 7).get_by_role("link", name="Request").click()
    expect(page.locator(".report")).to_contain_text("No request on record")
