"""A transcript shows what is stored, whatever the text and the network are like."""

import base64
import re

from playwright.sync_api import expect

from support import assistant, delay_requests, fail_next_request, message, user

PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="

TEXTS = [
    "--- a/x.py\n+++ b/x.py\n@@ -1,2 +1,2 @@\n   kept\n- old line\n+ new line",
    "1. one\n3. three\n4. four",
    "src/*.js or lib/*.ts, __init__.py and 2 * 3 * 4",
    r"C:\Users\_me\*.txt and \\server\share",
    "```rm -rf build``` is what I ran\nand this line too",
    "# Title\n\n> quoted **bold**\n\n```js\ncode\n```\n[label](https://example.com 'hint') &amp; <b>😀</b> ~~no~~",
    "[unused]: https://example.com\n<!-- a comment -->\n***\n    indented",
    "|a|\n|-|\n|b|one too many|",
]


def test_every_stored_character_is_shown(page, server):
    server.append("a", *map(assistant, TEXTS), *map(user, TEXTS))
    page.goto(f"{server.link}&c=a")
    expect(page.locator(".prose")).to_have_count(2 * len(TEXTS))
    assert page.locator(".prose").all_text_contents() == TEXTS * 2
    assert [text.split() for text in page.locator(".prose").all_inner_texts()] == [text.split() for text in TEXTS * 2]
    expect(message(page, 6).locator("blockquote strong")).to_have_text("bold")
    expect(message(page, 6).locator(".prose a")).to_have_attribute("href", "https://example.com")
    expect(page.locator("[data-role=user] .prose *")).to_have_count(0)


def test_awkward_markdown_is_shown_whole(page, server):
    texts = [">" * 50_000, "[" * 50_000, "**a " * 10_000, "- " * 20_000, "[a](" * 6000, " " * 50_000 + "|\n" * 5000]
    server.append("a", *map(assistant, texts))
    page.goto(f"{server.link}&c=a&tab=turns")
    expect(page.locator(".show-all")).to_have_count(len(texts))
    page.locator(".show-all").evaluate_all("buttons => buttons.forEach((button) => button.click())")
    assert page.locator(".prose").all_text_contents() == texts


def test_a_tools_output_is_as_it_came_and_in_its_colours(page, server):
    data = '{"a": 1.10, "a": "\\u00e9", "padding": "' + "x" * 80 + '"}'
    coloured = "\x1b[2K\x1b[1;31mFAILED\x1b[0m test_a \x1b[38;2;1;32;1mok\x1b[m"
    server.append("a", *({"role": "tool", "tool_call_id": "c", "content": text} for text in [data, coloured]))
    page.goto(f"{server.link}&c=a")
    assert message(page, 1).locator("pre").text_content() == data
    assert message(page, 2).locator("pre").text_content() == "FAILED test_a ok"
    expect(message(page, 2).locator(".terminal")).to_have_text(["FAILED"])
    expect(message(page, 2).locator(".terminal")).to_have_css("color", "rgb(194, 47, 53)")


def test_a_files_name_and_a_generated_image_are_shown(page, server):
    pdf = "data:application/pdf;base64," + base64.b64encode(b"%PDF-1.4 /Type /Page").decode()
    server.append("a", user([{"type": "file", "file": {"filename": "invoice 7.pdf", "file_data": pdf}}]))
    made = {"type": "image_generation_call", "id": "ig_1", "status": "completed", "result": PNG}
    server.call("POST", "conversations/a/messages?format=openai-responses", [made])
    page.goto(f"{server.link}&c=a")
    expect(message(page, 1)).to_contain_text("invoice 7.pdf")
    expect(message(page, 2).locator("img")).to_have_js_property("naturalWidth", 1)


def test_it_catches_up_after_a_dropped_fetch(page, server):
    server.call("PUT", "conversations/a/drafts/m", assistant("It sh"))
    page.goto(f"{server.link}&c=a")
    expect(message(page, 1)).to_contain_text("draft")
    expect(page.get_by_role("status")).to_have_text("Live")

    def dropping_a_fetch(write):
        expect(page.locator("[aria-busy]")).to_have_count(0)
        dropped = fail_next_request(page, re.compile("/transcript"))
        write()
        expect(page.locator(".transcript .notice")).to_contain_text("out of date")
        expect(page.locator(".transcript .notice")).to_be_hidden()
        page.locator(".transcript .notice").evaluate("notice => notice.replaceChildren()")
        assert dropped

    dropping_a_fetch(lambda: server.call("PUT", "conversations/a/entries/m", {"message": assistant("It ships.")}))
    expect(message(page, 1).locator(".content")).to_have_text("It ships.")
    expect(message(page, 1)).not_to_contain_text("draft")
    dropping_a_fetch(lambda: server.append("a", user("Thanks")))
    expect(message(page, 2)).to_contain_text("Thanks")


def test_open_reasoning_stays_open_while_a_reply_streams(page, server):
    def stream(text):
        server.call("PUT", "conversations/a/drafts/m", assistant(text) | {"reasoning_content": f"Before {text}"})

    stream("It")
    page.goto(f"{server.link}&c=a")
    message(page, 1).get_by_text("Reasoning").click()
    stream("It ships")
    expect(message(page, 1).get_by_text("Before It ships")).to_be_visible()


def test_paging_down_a_slow_network_skips_nothing(page, server):
    server.append("a", *(user(f"Line {at + 1}") for at in range(5000)))
    delay_requests(page, "/transcript", 200)
    page.goto(f"{server.link}&c=a&tab=turns")
    expect(message(page, 5000)).to_be_in_viewport()
    page.get_by_role("button", name="Start").click()
    expect(message(page, 1)).to_be_in_viewport()

    # It scrolls without a pause, so also while a load is under way.
    seen = page.evaluate("""async () => {
        const [list, seen] = [document.querySelector(".messages"), new Set()];
        while (Math.max(0, ...seen) < 300) {
            list.scrollTop += 700;
            await new Promise(requestAnimationFrame);
            for (const view of list.children) seen.add(Number(view.dataset.seq));
        }
        return [...seen];
    }""")
    assert seen == list(range(1, len(seen) + 1))


def test_a_hit_is_scrolled_to_and_highlighted(page, server):
    output = "nothing here\n" * 2000 + "the Zürich depot\n" + "nor here\n" * 50
    call = {"id": "c", "type": "function", "function": {"name": "track", "arguments": "{}"}}
    server.append(
        "a", assistant(None) | {"tool_calls": [call]}, {"role": "tool", "tool_call_id": "c", "content": output}
    )
    server.append("a", *[user("More")] * 100)
    page.goto(f"{server.link}&q=zurich")
    page.locator("a.row").click()
    expect(page.locator(".messages mark")).to_have_text("Zürich")
    expect(page.locator(".messages mark")).to_be_in_viewport()


def test_on_a_phone_the_panel_takes_no_room_until_it_is_opened(page, demo):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(demo.link)
    expect(page.locator(".message").last).to_be_in_viewport()
    assert page.locator("aside").bounding_box()["height"] < 50
    page.get_by_role("link", name="Next request").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.locator(".changes").get_by_role("link", name="#8").click()
    expect(page.locator(".panel")).to_be_hidden()
    expect(page.locator(".chosen")).to_be_in_viewport()


def test_versions_are_flipped_without_moving_the_stored_path(page, server):
    question, _ = server.append("a", user("Tea?"), assistant("Green."))["ids"]
    page.goto(f"{server.link}&c=a")
    expect(page.locator(".prose")).to_have_text(["Tea?", "Green."])
    server.call("POST", f"conversations/a/entries/{question}/versions", user("Coffee?"))
    server.append("a", assistant("Black."))
    expect(page.locator(".prose")).to_have_text(["Coffee?", "Black."])
    expect(page.locator(".versions")).to_contain_text("2/2")

    page.get_by_role("button", name="Earlier version").click()
    expect(page.locator(".prose")).to_have_text(["Tea?", "Green."])
    expect(page.locator(".other-version")).to_contain_text("another version")
    assert server.call("GET", "conversations/a/messages") == [user("Coffee?"), assistant("Black.")]
    page.get_by_role("button", name="Later version").click()
    expect(page.locator(".prose")).to_have_text(["Coffee?", "Black."])
    expect(page.locator("[aria-busy]")).to_have_count(0)
    expect(page.locator(".other-version")).to_be_empty()

    # A link to a message finds its version.
    page.goto(f"{server.link}&c=a&seq=2")
    expect(page.locator(".chosen")).to_contain_text("Green.")
    page.get_by_role("link", name="Show the current path").click()
    expect(page.locator(".prose")).to_have_text(["Coffee?", "Black."])


def test_large_media_is_loaded_by_reference_when_it_is_needed(page, server):
    def padded(start):
        return base64.b64encode(start + bytes(20_000)).decode()

    image = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{padded(base64.b64decode(PNG))}"}}
    pdf = {"filename": "terms.pdf", "file_data": f"data:application/pdf;base64,{padded(b'%PDF-1.4')}"}
    server.append("a", user([image, {"type": "file", "file": pdf}]), *[user("More")] * 30)
    requested = []
    page.on("request", lambda request: "/media/" in request.url and requested.append(request.url))
    with page.expect_response(re.compile("/transcript")) as transcript:
        page.goto(f"{server.link}&c=a&tab=turns")
    assert len(transcript.value.body()) < 20_000
    expect(message(page, 31)).to_be_in_viewport()
    assert requested == []

    fail_next_request(page, re.compile("/media/"))
    page.get_by_role("button", name="Start").click()
    message(page, 1).get_by_role("button", name="Try again").click()
    expect(message(page, 1).locator("img")).to_have_js_property("naturalWidth", 1)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "terms.pdf"
    assert download.value.path().read_bytes() == b"%PDF-1.4" + bytes(20_000)
