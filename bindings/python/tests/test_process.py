"""Signals, exits and forks, each in a process of its own."""

import signal
import sqlite3
import subprocess

import pytest

import turnstore
from support import assistant, command, run_program, user


@pytest.mark.parametrize("wait", ["store.next_turn(wait=600)", "asyncio.run(wait())"])
def test_ctrl_c_ends_a_wait_during_which_other_threads_run(location, wait):
    program = f"""
        import asyncio, signal, sys, threading, turnstore
        signal.signal(signal.SIGINT, signal.default_int_handler)
        store = turnstore.open(sys.argv[1])
        async def wait():
            await (await turnstore.open_async(sys.argv[1])).next_turn(wait=600)
        try:
            threading.Timer(0.2, print, ["waiting"], {{"flush": True}}).start()
            {wait}
        except KeyboardInterrupt:
            print("interrupted")
    """
    with subprocess.Popen(command(program, location), stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "waiting\n"
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=100)[0] == "interrupted\n"


def test_ctrl_c_ends_an_append_that_waits_for_another_process(tmp_path):
    program = """
        import os, signal, sys, threading, turnstore
        signal.signal(signal.SIGINT, signal.default_int_handler)
        chat = turnstore.open(sys.argv[1], timeout=600).conversation("c")
        print("open", flush=True)
        input()
        try:
            threading.Timer(0.1, print, ["waiting"], {"flush": True}).start()
            chat.append({"role": "user", "content": "Hi"})
        except KeyboardInterrupt:
            print("interrupted", flush=True)
            os._exit(0)
    """
    path = tmp_path / "store.db"
    with subprocess.Popen(command(program, path), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "open\n"
        other = sqlite3.connect(path, timeout=60)
        other.execute("BEGIN IMMEDIATE")
        print(file=process.stdin, flush=True)
        assert process.stdout.readline() == "waiting\n"
        process.send_signal(signal.SIGINT)
        try:
            assert process.communicate(timeout=60)[0] == "interrupted\n"
        finally:
            other.close()


def test_exit_without_close_writes_drafts_and_waits_for_nobody(location):
    program = """
        import sys, threading, turnstore
        turnstore.open(sys.argv[1]).conversation("dropped").turn({"role": "user", "content": "Hi"})
        store = turnstore.open(sys.argv[1])
        def wait():
            try:
                store.next_turn(wait=600)
            except turnstore.Error:
                pass
        threading.Thread(target=wait, daemon=True).start()
        store.conversation("a").draft("reply", {"role": "assistant", "content": "So far"})
    """
    run_program(program, location)
    with turnstore.open(location) as store:
        assert store.conversation("a").messages() == [assistant("So far")]
        assert store.conversation("dropped").turns()[0].error == "its handle was dropped"


def test_a_child_goes_on_writing_after_its_parent_closes(location):
    program = """
        import os, sys, turnstore
        def say(store, text):
            store.conversation("a").append({"role": "user", "content": text})
        store = turnstore.open(sys.argv[1])
        say(store, "parent")
        turn = store.conversation("held").turn()
        (opened, has_opened), (closed, has_closed) = os.pipe(), os.pipe()
        if os.fork() == 0:
            try:
                say(store, "inherited")
            except turnstore.Error as error:
                print(error.code, flush=True)
            del turn, store
            own = turnstore.open(sys.argv[1])
            say(own, "child")
            os.write(has_opened, b".")
            os.read(closed, 1)
            say(own, "child, later")
            os._exit(0)
        os.read(opened, 1)
        turn.commit()
        # Had the child no locks, the parent would think itself the last, and delete the log under it.
        store.close()
        os.write(has_closed, b".")
        assert os.wait()[1] == 0
    """
    assert run_program(program, location) == "unavailable\n"
    with turnstore.open(location) as store:
        assert store.conversation("a").messages() == [user("parent"), user("child"), user("child, later")]


def test_forking_while_threads_write_loses_nothing(location):
    program = """
        import asyncio, multiprocessing, sys, threading, turnstore
        store, memory, stop, counts = turnstore.open(sys.argv[1]), turnstore.open(":memory:"), threading.Event(), []
        def write(store):
            while not stop.is_set():
                store.conversation("parent").append({"role": "user", "content": "Hi"})
                counts.append((store, store.conversation("parent").info().message_count))
        async def child():
            async with turnstore.open_async(sys.argv[1]) as own:
                await own.conversation("children").append({"role": "user", "content": "Hi"})
        threads = [threading.Thread(target=write, args=[target]) for target in (store, store, memory)]
        [thread.start() for thread in threads]
        children = [multiprocessing.get_context("fork").Process(target=lambda: asyncio.run(child())) for _ in range(12)]
        [child.start() for child in children]
        [child.join() for child in children]
        stop.set()
        [thread.join() for thread in threads]
        assert store.conversation("parent").info().message_count == sum(found is store for found, _ in counts)
        print(store.conversation("children").info().message_count, {child.exitcode for child in children})
    """
    assert run_program(program, location) == "12 {0}\n"


def test_a_fork_while_another_thread_loads_the_tokenizer_leaves_the_child_able_to_count():
    program = """
        import os, signal, threading, turnstore
        def count():
            chat = turnstore.open(":memory:").conversation("c")
            chat.append({"role": "user", "content": "Hi"})
            return chat.context("openai-chat", model="gpt-4o").tokens
        (thread := threading.Thread(target=count)).start()
        thread.join(0.2)
        if os.fork() == 0:
            signal.alarm(50)
            os._exit(count())
        print(os.waitstatus_to_exitcode(os.wait()[1]) == count())
    """
    assert run_program(program) == "True\n"
