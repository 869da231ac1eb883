"""The inspector, as a person uses it."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from support import assistant, message, section, user


def test_the_key_leaves_the_address_and_the_link_can_be_shared(page, demo):
    page.goto(demo.link)
    page.get_by_label("Profile").select_option("gemini")
    message(page, 6).get_by_role("link", name="#6").click()
    expect(page).to_have_url(re.compile("profile=gemini.*seq=6"))
    link = page.url
    assert demo.key not in link

    page.get_by_role("button", name="Sign out").click()
    page.goto("about:blank")
    page.goto(link)
    page.get_by_label("API key").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("That key is wrong")
    page.get_by_label("API key").fill(demo.key)
    page.keyboard.press("Enter")
    expect(page.locator(".chosen")).to_contain_text("parcel locker")
    expect(page.get_by_label("Profile")).to_have_value("gemini")


def test_a_transcript_has_markdown_images_and_calls_beside_results(page, demo):
    page.goto(demo.link)
    expect(message(page, 12).locator("td strong")).to_have_text("Thursday")
    expect(message(page, 7).locator("img")).to_have_js_property("naturalWidth", 360)
    expect(message(page, 2).locator(".result")).to_contain_text("Arc desk lamp")
    expect(message(page, 8)).to_contain_text("no result")
    message(page, 3).get_by_role("button", name="JSON").click()
    expect(message(page, 3).locator(".raw")).to_contain_text('"tool_call_id"')

    # Gemini's calls have no ids.
    page.get_by_role("link", name="lisbon-trip").click()
    expect(message(page, 2).locator(".result")).to_contain_text("high_c")


def test_text_never_becomes_markup_or_a_request(page, server):
    remote = f"{server.url}/tracker.png"
    markup = f'<img src="{remote}" onerror="document.title=1"><script>document.title=1</script>'
    image = {"type": "image_url", "image_url": {"url": remote}}
    svg = {"type": "image_url", "image_url": {"url": "data:image/svg+xml;base64,PHN2Zy8+"}}
    server.append(quote(markup, safe=""), user([image, svg]), user(f"{markup} ![a]({remote}) [b](javascript:void)"))
    requested = []
    page.on("request", lambda request: requested.append(request.url))

    policy = page.goto(server.link).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    page.locator("a.row").click()
    expect(page.locator("h1")).to_have_text(markup)
    expect(message(page, 2)).to_contain_text(markup)
    expect(message(page, 1)).to_contain_text("not fetched")
    expect(page.locator("main img, body script, a[href^=javascript]")).to_have_count(0)
    assert remote not in requested


def test_the_next_request_shows_repairs_losses_and_tokens(page, demo):
    page.goto(demo.link.replace("recall=200&", ""))
    report = page.locator(".report")
    expect(report).to_contain_text("interrupted")
    expect(report).to_contain_text("old_output")
    expect(message(page, 8)).to_contain_text("repaired")
    context = demo.call("POST", "conversations/support-4821/context", {"profile": "anthropic", "budget": 2000})
    expect(page.locator(".total strong")).to_have_text(f"{context['tokens']:,}")
    expect(page.locator(".tokens .stripes span")).to_have_count(sum(map(bool, context["breakdown"].values())))

    def set_budget(tokens):
        page.get_by_label("Budget").fill(str(tokens))
        page.keyboard.press("Enter")

    set_budget(100_000)
    expect(report).to_contain_text("every message fits")
    set_budget(650)
    expect(message(page, 1)).to_contain_text("not sent")
    expect(message(page, 7)).not_to_contain_text("not sent")
    set_budget(5)
    expect(report).to_contain_text("The budget is too small")


def test_a_conversation_with_only_waiting_input_is_no_failure(page, server):
    page.goto(f"{server.link}&c=a")
    expect(page.locator(".report")).to_contain_text("No request yet")
    server.call("POST", "conversations/a/inbox", {"message": user("Hi")})
    page.reload()
    expect(page.locator(".report")).to_contain_text("No request yet")
    server.call("POST", "turns/next")
    expect(page.locator(".report")).to_contain_text("every message fits")


def test_usage_turns_and_details(page, demo):
    page.goto(demo.link)
    page.locator(".tabs").get_by_role("link", name="Usage").click()
    expect(section(page, "By reply").locator("a")).to_have_count(7)
    page.get_by_role("link", name="Turns", exact=True).click()
    steps = [re.compile(words) for words in ["1 on worker-1: failed.*killed", "2 on worker-2: committed"]]
    expect(page.locator(".steps").first.locator("li")).to_have_text(steps)
    page.get_by_role("link", name="Details").click()
    expect(page.locator(".panel")).to_contain_text("Prefers delivery")
    page.locator(".rows").get_by_role("link", name="supplier-call").click()
    expect(page.locator(".panel")).to_contain_text("Agreed on 250")


def test_the_demo_shows_each_of_the_newer_features(page, demo):
    with page.expect_request(re.compile("/media/")):
        page.goto(demo.link)
    expect(section(page, "Recalled")).to_contain_text("double box")
    expect(message(page, 12)).to_contain_text("rating: 1")
    page.get_by_role("button", name="Earlier version").click()
    expect(message(page, 11)).to_contain_text("rating: -1")
    for place, text in [
        ("c=daily-digest&tab=answered&reply=22", "the system prompt has changed"),
        ("c=refund-1177", "Approve"),
        ("view=contact&contact=maya", "trade discount"),
        ("view=usage", "demo-coder"),
    ]:
        page.goto(f"{demo.url}/#{place}")
        expect(page.locator("main")).to_contain_text(text)


def test_requeue_cancel_and_remove(page, turnstore):
    demo = turnstore.start("demo")
    page.goto(f"{demo.link}&view=queues")
    for title, button, emptied in [
        ("Dead letters", "Requeue", "No delivery has been given up"),
        ("Waiting for approval", "Cancel turn", "No turn is suspended"),
        ("Dead turns", "Requeue", "No turn has used up"),
    ]:
        section(page, title).get_by_role("button", name=button).click()
        expect(section(page, title)).to_contain_text(emptied)
    assert demo.call("POST", "deliveries/next?channel=push")["conversation_id"] == "lisbon-trip"

    page.goto(f"{demo.url}/#c=refund-1177&tab=queues")
    page.get_by_role("button", name="Remove").click()
    expect(page.locator(".panel")).to_contain_text("No input is waiting")


def test_filter_search_and_keyboard(page, demo):
    page.goto(demo.link)
    expect(page.locator("a.row")).to_have_count(8)
    page.keyboard.press("j")
    expect(page.locator("h1")).to_have_text("refund-1177")
    page.keyboard.press("3")
    expect(page.locator(".panel")).to_contain_text("Waiting for approval")

    page.get_by_role("link", name="Concluded", exact=True).click()
    expect(page.locator("a.row strong")).to_have_text(["supplier-call"])
    page.get_by_role("link", name="All", exact=True).click()
    page.keyboard.press("/")
    page.keyboard.type("AMANHA")
    expect(page.locator("a.row mark")).to_have_text(["amanhã"])
    page.locator("a.row").click()
    expect(page.locator(".chosen")).to_contain_text("Vai chover")

    background = "getComputedStyle(document.documentElement).backgroundColor"
    light = page.evaluate(background)
    page.keyboard.press("t")
    assert page.evaluate(background) != light


def test_search_turns_to_other_versions_when_no_current_message_matches(page, server):
    question, _ = server.append("a", user("Refund the zebra lamp"), assistant("Done"))["ids"]
    server.call("POST", f"conversations/a/entries/{question}/versions", user("Refund the desk lamp"))
    page.goto(server.link)
    search, rows = page.get_by_label("Search"), page.locator("a.row")
    search.fill("lamp")
    expect(rows.locator(".snippet")).to_have_text(["Refund the desk lamp"])
    expect(rows).not_to_contain_text("another version")

    search.fill("zebra")
    expect(rows).to_contain_text("another version")
    rows.click()
    expect(page.locator(".chosen")).to_contain_text("Refund the zebra lamp")
    expect(page.locator(".other-version")).to_contain_text("This is another version")

    search.fill("giraffe")
    expect(page.locator(".rows")).to_contain_text("Nothing found")


def test_it_follows_the_store_live_and_through_a_restart(page, turnstore):
    key = turnstore.run("keys", "create").stdout.strip()
    server = turnstore.start("serve")
    server.key = key
    page.goto(f"{server.url}/#key={key}&c=..")
    expect(page.locator(".rows")).to_contain_text("No conversations yet")
    expect(page.locator(".messages")).to_contain_text("No messages")

    server.append("@..", user("Hi"))
    expect(page.locator("a.row")).to_contain_text("1 message")
    for text in ["It", "It ships"]:
        server.call("PUT", "conversations/@../drafts/m", assistant(text))
        expect(message(page, 2).locator(".content")).to_have_text(text)
    expect(message(page, 2)).to_contain_text("draft")
    server.call("POST", "conversations/@../pop")
    expect(page.locator(".message")).to_have_count(1)

    server.process.terminate()
    server.process.wait()
    expect(page.get_by_role("status")).to_have_text("Reconnecting")
    (turnstore.folder / "message.json").write_text('{"role": "user", "content": "While it was down"}')
    assert turnstore.run("append", "..", "message.json").returncode == 0
    turnstore.start("serve", "--port", server.url.rsplit(":", 1)[1])
    expect(page.locator(".message").last).to_contain_text("While it was down")


def test_a_hundred_thousand_messages_stay_a_few_hundred_elements(page, server):
    for start in range(0, 100_000, 20_000):
        server.append("long", *({"role": "user", "content": f"Line {start + at + 1}"} for at in range(20_000)))
    page.goto(f"{server.link}&c=long&budget=1000")
    expect(message(page, 100_000)).to_be_in_viewport()

    page.get_by_label("Go to message").fill("50000")
    page.keyboard.press("Enter")
    expect(message(page, 50_000)).to_be_in_viewport()

    # Each time more is loaded above, what was at the top stays where it is.
    for _ in range(8):
        first = page.evaluate("""() => {
            const list = document.querySelector(".messages");
            list.scrollTop = 0;
            return Number(list.firstElementChild.dataset.seq);
        }""")
        expect(message(page, first - 1)).to_be_attached()
        expect(message(page, first)).to_be_in_viewport()
    seqs = page.locator(".message").evaluate_all("views => views.map((view) => Number(view.dataset.seq))")
    assert seqs == list(range(seqs[0], seqs[0] + 200))

    page.get_by_role("button", name="Start").click()
    expect(message(page, 1)).to_be_in_viewport()
    page.keyboard.press("G")
    expect(message(page, 100_000)).to_be_in_viewport()
    server.append("long", user("The newest"))
    expect(message(page, 100_001)).to_be_in_viewport()
