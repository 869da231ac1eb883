import asyncio
import threading

import pytest

import turnstore
from support import refused, user
from turnstore.types import PrivateSummary, SummaryDraft


def as_text(request):
    return request.messages[0].text.upper()


async def as_draft(request):
    await asyncio.sleep(0)
    return SummaryDraft(text=as_text(request), private=PrivateSummary(text=request.owner["name"]))


def as_dict(request):
    return {"text": as_text(request)}


@pytest.mark.parametrize("summarizer", [as_text, as_draft, as_dict])
def test_a_summarizer_is_a_function_of_either_kind_on_either_store(summarizer):
    with turnstore.open(":memory:", summarizer=summarizer) as store:
        chat = store.conversation("a")
        chat.append(user("Hi"))
        assert chat.summarize(owner={"name": "Ada"}).text == "HI"
        assert summarizer is not as_draft or chat.private_summary().text == "Ada"

    async def awaited():
        async with turnstore.open_async(":memory:", summarizer=summarizer) as store:
            await store.conversation("a").append(user("Hi"))
            return await store.conversation("a").summarize(owner={"name": "Ada"})

    assert asyncio.run(awaited()).text == "HI"


async def test_a_blocking_store_runs_an_async_summarizer_inside_a_running_loop():
    with turnstore.open(":memory:", summarizer=as_draft) as store:
        store.conversation("a").append(user("Hi"))
        assert store.conversation("a").summarize(owner={"name": "Ada"}).text == "HI"


def test_a_built_in_summarizer_is_chosen_by_name():
    with turnstore.open(":memory:", summarizer="extractive") as store:
        store.conversation("a").append(user("The parcel was lost in the post."))
        assert "parcel" in store.conversation("a").summarize().text


@pytest.mark.parametrize(("summarizer", "cause"), [(lambda _: 1 / 0, "ZeroDivisionError"), (lambda _: None, "text")])
def test_a_failed_summary_is_on_record_and_the_conversation_concludes(location, summarizer, cause):
    with turnstore.open(location, summarizer=summarizer) as store:
        chat = store.conversation("a")
        chat.append(user("Hi"))
        chat.conclude()
        assert chat.info().status == "concluded" and cause in str(chat.brief().summary_error)


def test_a_summarizer_may_use_the_store_and_be_interrupted():
    def summarizer(request):
        store.conversation(request.conversation_id).set_state("thread", threading.current_thread().name)
        raise KeyboardInterrupt

    with turnstore.open(":memory:", summarizer=summarizer) as store:
        chat = store.conversation("a")
        chat.append(user("Hi"))
        with pytest.raises(KeyboardInterrupt):
            chat.conclude()
        assert (chat.info().status, chat.get_state("thread").value) == ("active", "MainThread")


def test_an_unknown_summarizer_is_refused():
    with refused("invalid", "summarizer"):
        turnstore.open(":memory:", summarizer="clever")
