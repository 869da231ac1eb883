"""Keys, links and namespaces in the inspector."""

import re

from playwright.sync_api import expect

from support import message, user


def key_of(shared, server):
    return shared.run("--namespace", server.namespace, "keys", "create").stdout.strip()


def test_signing_out_empties_every_window(page, server):
    server.append("a", user("Between ourselves"))
    page.goto(f"{server.link}&c=a")
    expect(message(page, 1)).to_be_visible()
    second = page.context.new_page()
    second.goto(page.url)
    expect(message(second, 1)).to_be_visible()
    page.get_by_role("button", name="Sign out").click()
    expect(second.get_by_label("API key")).to_be_visible()
    assert "ourselves" not in second.content()


def test_a_link_names_its_namespace(page, shared, server):
    other = server.in_namespace(f"{server.namespace}-other")
    server.append("a", user("Ours"))
    other.append("a", user("Theirs"))
    page.goto(f"{server.url}/#key={key_of(shared, server)}&c=a")
    expect(message(page, 1)).to_contain_text("Ours")
    expect(page.locator("a.row")).to_have_attribute("href", re.compile(f"namespace={server.namespace}"))
    ours = page.url
    assert f"namespace={server.namespace}" in ours

    page.goto(f"{server.url}/#namespace={other.namespace}&c=a")
    expect(page.get_by_role("alert")).to_contain_text(f"your key opens “{server.namespace}”")
    page.get_by_role("link", name="Go to").click()
    expect(page.locator("a.row")).to_contain_text("Ours")
    page.go_back()
    page.get_by_label("API key").fill(server.key)
    page.keyboard.press("Enter")
    expect(message(page, 1)).to_contain_text("Theirs")
    page.goto(ours)
    expect(message(page, 1)).to_contain_text("Ours")


def test_an_old_link_leaves_a_valid_key_alone(page, server):
    server.append("a", user("Hi"))
    page.goto(server.link)
    expect(page.locator("a.row")).to_be_visible()
    narrow = server.call("POST", "keys", {"conversation": "a"})["secret"]
    for key, cause in [("tsk_of_an_earlier_run", "earlier run"), (narrow, "one conversation")]:
        page.goto(f"{server.url}/#key={key}&namespace={server.namespace}&c=a")
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(message(page, 1)).to_contain_text("Hi")


def test_a_word_and_a_status_combine(page, server):
    for id in ["open", "closed"]:
        server.append(id, user("My parcel is late"))
    server.call("POST", "conversations/closed/conclude")
    page.goto(f"{server.link}&q=parcel")
    expect(page.locator("a.row")).to_have_count(2)
    page.get_by_role("link", name="Concluded", exact=True).click()
    expect(page.locator("a.row strong")).to_have_text(["closed"])
    expect(page.get_by_role("searchbox")).to_have_value("parcel")
