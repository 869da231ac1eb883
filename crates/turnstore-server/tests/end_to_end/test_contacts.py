"""Contacts in the inspector."""

from playwright.sync_api import expect

from support import section, user


def talk(server, conversation, contact, name, text):
    server.append(conversation, user(text))
    server.call("PUT", f"conversations/{conversation}/contact", {"contact": contact, "name": name})


def test_a_contact_is_found_read_and_erased(page, server):
    for conversation in ["monday", "friday"]:
        talk(server, conversation, "mail/7", "Ada Quill", "Hello")
    talk(server, "other", "mail/8", "Bo", "Hello")
    server.call("PUT", "contacts/mail%2F7/pins/profile", {"content": "Allergic to nuts"})
    page.goto(f"{server.link}&q=quill")
    page.locator(".rows").get_by_role("link", name="Ada Quill").click()
    expect(section(page, "Conversations").locator("strong")).to_have_text(["friday", "monday"])
    expect(section(page, "Pins")).to_contain_text("Allergic to nuts")
    page.get_by_role("link", name="monday").click()
    page.locator(".reading > header").get_by_role("link", name="Ada Quill").click()

    page.get_by_role("button", name="Erase this contact").click()
    expect(page.get_by_role("alert")).to_have_text("The contact is erased, with 2 conversations.")
    expect(page.locator(".contacts strong")).to_have_text(["Bo"])
    expect(page.locator(".rows")).to_contain_text("Nothing found")
    assert "mail/7" in page.questions[0]
    assert [one["id"] for one in server.call("GET", "conversations")["items"]] == ["other"]


def test_a_recalled_passage_leads_to_its_source(page, server):
    talk(server, "earlier", "ada", "Ada", "My blender is the red Vortex.")
    talk(server, "today", "ada", "Ada", "Which blender do I have?")
    page.goto(f"{server.link}&c=today&budget=4000&recall=500")
    expect(section(page, "Recalled")).to_contain_text("the red Vortex")
    expect(page.locator(".legend")).to_contain_text("Recall")
    section(page, "Recalled").get_by_role("link", name="earlier #1").click()
    expect(page.locator(".chosen")).to_contain_text("the red Vortex")
