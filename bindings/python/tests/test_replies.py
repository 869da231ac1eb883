import asyncio
import math
import signal
import subprocess

import pytest

from support import command, refused, user


def test_a_block_finishes_or_fails_its_reply(memory):
    chat = memory.conversation("a")
    with chat.turn(user("When?")) as turn, turn.reply() as reply:
        reply.write("It ships ")
        follower = chat.follow_reply()
        reply.write({"type": "text-delta", "delta": "today."})
        with refused("invalid", "write: chunk"):
            reply.write({1, 2})
    assert list(follower) == ["It ships ", {"type": "text-delta", "delta": "today."}]
    assert list(chat.follow_reply()) == []
    for error in (ValueError, KeyboardInterrupt):
        with pytest.raises(error), chat.turn(user("And?")) as turn, turn.reply() as reply:
            reply.write("Half")
            raise error
    endings = [(entry.message["content"], entry.stop_reason) for entry in chat.entries()[1::2]]
    assert endings == [("It ships today.", None), ("Half", "error"), ("Half", "interrupted")]


async def test_a_stop_reaches_the_holder_and_its_followers(async_store):
    chat = async_store.conversation("a")
    async with chat.turn(user("A story")) as turn, turn.reply() as reply:
        stop = asyncio.ensure_future(turn.stopped(wait=math.inf))
        reply.write("Once ")
        await reply.write("upon")
        follower = chat.follow_reply()
        assert await anext(follower) == "Once "
        await turn.cancel("enough")
        assert (await stop, [chunk async for chunk in follower]) == ("enough", ["upon"])
        with refused("lease_lost", "enough"):
            await reply.finish()
    assert (await chat.messages())[-1]["content"] == "Once upon"


def test_a_kill_keeps_the_text_and_the_retry_is_a_new_version(location, store):
    program = """
        import os, signal, sys, turnstore
        turn = turnstore.open(sys.argv[1]).next_turn(worker="doomed")
        reply = turn.reply(id="first")
        reply.write("It sh")
        next(turn.follow_reply())
        os.kill(os.getpid(), signal.SIGKILL)
    """
    chat = store.conversation("a")
    chat.send(user("When?"))
    assert subprocess.run(command(program, location), timeout=100).returncode == -signal.SIGKILL
    follower = chat.follow_reply()
    store.end_leases("doomed")
    assert list(follower) == ["It sh"]
    with store.next_turn() as turn, turn.reply() as reply:
        reply.write("Today.")
    assert [entry.message["content"] for entry in chat.versions("first")] == ["It sh", "Today."]
