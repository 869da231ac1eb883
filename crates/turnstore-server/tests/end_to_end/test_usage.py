"""Usage and ratings in the inspector."""

from datetime import datetime, timedelta, timezone

from playwright.sync_api import expect

from support import assistant, message, section, user


def billed(model="m", tokens=100, **fields):
    usage = {"input_tokens": tokens, "output_tokens": 7, "cache_read_tokens": tokens // 4}
    return {"message": assistant("Yes"), "model": model, "usage": usage, **fields}


def cells(table):
    return [row.split() for row in table.locator("tbody tr").all_inner_texts()]


def test_the_totals_are_those_of_the_whole_conversation(page, server):
    server.call("POST", "conversations/many/entries", [billed()] * 120)
    server.call("POST", "conversations/early/entries", [billed()] * 5 + [{"message": user("More")}] * 400)
    page.goto(f"{server.link}&c=early&tab=usage")
    expect(page.locator(".figures strong")).to_have_text(["5", "500", "25%", "35"])
    assert cells(section(page, "By reply")) == [[f"#{seq}", "100", "25%", "7"] for seq in [5, 4, 3, 2, 1]]

    page.goto(f"{server.link}&c=many&tab=usage")
    expect(page.locator(".figures strong")).to_have_text(["120", "12,000", "25%", "840"])
    for shown in [40, 80]:
        expect(section(page, "By reply").locator("tbody tr")).to_have_count(shown)
        page.locator(".panel").get_by_role("button", name="Show more").click()
    expect(section(page, "By reply").locator("tbody tr")).to_have_count(120)


def test_the_namespaces_usage_is_read_by_day_and_model_without_hovering(page, server):
    now = datetime.now(timezone.utc)
    recent, old = now - timedelta(days=2), now - timedelta(days=60)
    entries = [("small", 400, old), ("small", 200, recent), ("large", 4000, recent), ("large", 4000, recent)]
    server.call("POST", "conversations/a/entries", [billed(*one, created_at=at.isoformat()) for *one, at in entries])
    page.goto(f"{server.link}&view=usage")
    expect(page.locator(".figures strong")).to_have_text(["3", "8,200", "25%", "21"])
    page.get_by_role("link", name="All time").click()
    expect(page.locator(".figures strong").first).to_have_text("4")
    assert cells(section(page, "By day and model")) == [
        [f"{recent:%F}large", "8,000", "25%", "14"],
        [f"{recent:%F}small", "200", "25%", "7"],
        [f"{old:%F}small", "400", "25%", "7"],
    ]


def test_a_rating_is_shown_as_it_comes_and_can_be_given(page, server):
    [id] = server.append("a", assistant("Yes"))["ids"]
    page.goto(f"{server.link}&c=a")
    expect(message(page, 1)).to_contain_text("Yes")
    server.call("POST", f"conversations/a/entries/{id}/annotate", {"rating": -1, "comment": "Too short"})
    expect(message(page, 1)).to_contain_text("rating: -1")
    message(page, 1).get_by_text("Metadata").click()
    expect(message(page, 1)).to_contain_text("Too short")
    page.get_by_role("button", name="Good").click()
    expect(message(page, 1)).to_contain_text("rating: 1")
    assert page.questions == ["Replace the rating that it has?"]
    assert server.call("GET", f"conversations/a/entries/{id}")["metadata"] == {"rating": 1, "comment": "Too short"}
