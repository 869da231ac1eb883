"""The program uses the store's file with its own `sqlite3`, which is a second copy of SQLite in the process."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import turnstore
from support import command, run_program, user

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only POSIX locks here")

VISIT = """
    import sqlite3, sys
    visitor = sqlite3.connect(sys.argv[1])
    visitor.execute("SELECT count(*) FROM conversations").fetchall()
    visitor.close()
"""


@pytest.fixture
def path(tmp_path):
    path = str(tmp_path / "app.db")
    turnstore.open(path).close()
    with closing(sqlite3.connect(path)) as own:
        own.execute("CREATE TABLE orders (worker, number)")
    return path


def is_in_use(path):
    """A visitor that finds itself alone deletes the log as it leaves."""
    run_program(VISIT, path)
    return os.path.exists(f"{path}-wal")


def descriptors(path):
    links = [f"/proc/self/fd/{number}" for number in os.listdir("/proc/self/fd")]
    return sum(os.path.realpath(link).startswith(path) for link in links)


def test_reading_or_copying_the_files_leaves_the_store_its_locks(path, tmp_path):
    with turnstore.open(path) as store:
        store.conversation("a").append(user("Hi"))
        with closing(sqlite3.connect(path)) as own:
            assert own.execute("SELECT count(*) FROM messages").fetchone() == (1,)
        assert is_in_use(path)
        for suffix in ["", "-wal", "-shm"]:
            shutil.copy(path + suffix, tmp_path / "copy")
        assert is_in_use(path)
    assert not is_in_use(path)


def test_closing_the_store_leaves_the_programs_connection_its_locks(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as own:
        own.execute("SELECT * FROM orders").fetchall()
        counts = []
        for _ in range(5):
            with turnstore.open(path) as store:
                store.conversation("a").append(user("Hi"))
                store.backup(f"{os.path.dirname(path)}/backup.db", overwrite=True)
            counts.append(descriptors(path))
        assert is_in_use(path)
        # The descriptors that cannot be closed meanwhile are used again.
        assert counts[-1] <= counts[0] + 2
    turnstore.open(path).close()
    assert descriptors(path) == 0


def test_the_programs_transaction_keeps_the_store_from_writing(path):
    with turnstore.open(path, timeout=0.05) as store, closing(sqlite3.connect(path, isolation_level=None)) as own:
        own.execute("BEGIN IMMEDIATE")
        with pytest.raises(turnstore.Error, match="past the timeout"):
            store.conversation("a").append(user("Hi"))
        own.execute("COMMIT")
        store.conversation("a").append(user("Hi"))


def test_workers_that_use_both_and_fork_and_are_killed_lose_nothing(path):
    program = """
        import os, shutil, signal, sqlite3, sys, threading, turnstore
        path, worker = sys.argv[1:]
        store = turnstore.open(path, durability="normal")
        def append():
            for number in range(150):
                store.conversation(worker).append({"role": "user", "content": str(number)})
        (thread := threading.Thread(target=append)).start()
        for number in range(60):
            own = sqlite3.connect(path, timeout=60, isolation_level=None)
            own.execute("PRAGMA synchronous = NORMAL")
            own.execute("INSERT INTO orders VALUES (?, ?)", (worker, number))
            own.execute("SELECT count(*) FROM messages").fetchall()
            if number % 20 == 7:
                if os.fork() == 0:
                    os._exit(0)
                os.wait()
            if number % 10 == 0:
                own.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            own.close()
            shutil.copy(path, f"{path}.{worker}")
        thread.join()
        os.kill(os.getpid(), signal.SIGKILL)
    """
    workers = [subprocess.Popen(command(program, path, name)) for name in "abc"]
    assert [worker.wait(100) for worker in workers] == [-signal.SIGKILL] * 3
    with turnstore.open(path) as store, closing(sqlite3.connect(path)) as own:
        for name in "abc":
            assert store.conversation(name).messages() == [user(str(number)) for number in range(150)]
        assert own.execute("SELECT count(*) FROM orders").fetchone() == (180,)
        assert store.verify().ok


@pytest.mark.parametrize("fork", ["os.fork()", "ctypes.PyDLL(None).fork()"])
def test_a_child_does_not_keep_its_dead_parents_locks(path, fork):
    program = f"""
        import ctypes, os, sys, turnstore
        store = turnstore.open(sys.argv[1])
        store.conversation("a").append({{"role": "user", "content": "before"}})
        if {fork} == 0:
            os.write(1, b"child\\n")
            os.read(0, 1)
            os._exit(0)
        store.conversation("a").append({{"role": "user", "content": "after"}})
        os._exit(0)
    """
    with subprocess.Popen(command(program, path), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        assert (parent.stdout.readline(), parent.wait(100)) == (b"child\n", 0)
        assert not is_in_use(path)
    with turnstore.open(path) as store:
        assert store.conversation("a").messages() == [user("before"), user("after")]


def test_a_backup_that_cannot_be_written_is_read_verified_and_copied():
    program = """
        import os, shutil, sys, tempfile, turnstore
        if os.getuid() == 0:
            os.setuid(65534)
        folder = tempfile.mkdtemp()
        with turnstore.open(f"{folder}/app.db") as store:
            store.conversation("a").append({"role": "user", "content": "Hi"})
            store.backup(backup := f"{folder}/old 100%?/backup.db")
        for file_mode, folder_mode in [(0o400, 0o700), (0o600, 0o500), (0o400, 0o500)]:
            os.chmod(backup, file_mode)
            os.chmod(os.path.dirname(backup), folder_mode)
            with turnstore.open(backup) as store:
                assert store.verify().ok and len(store.conversation("a").messages()) == 1
                store.export(f"{folder}/export.jsonl", overwrite=True)
                store.backup(f"{folder}/again.db", overwrite=True)
                store.copy(f"{folder}/copy-{file_mode}-{folder_mode}.db")
                try:
                    store.conversation("a").append({"role": "user", "content": "Hi"})
                except turnstore.Error as error:
                    print("read-only" in str(error), os.listdir(os.path.dirname(backup)))
        os.chmod(os.path.dirname(backup), 0o700)
        shutil.rmtree(folder)
    """
    assert run_program(program) == "True ['backup.db']\n" * 3


def test_importing_a_file_leaves_the_program_its_locks_on_it(tmp_path):
    source = str(tmp_path / "sessions.db")
    with closing(sqlite3.connect(source, isolation_level=None)) as own, turnstore.open(":memory:") as store:
        own.executescript("""
            PRAGMA journal_mode = wal;
            CREATE TABLE conversations (id);
            CREATE TABLE agent_sessions (session_id, created_at, updated_at);
            CREATE TABLE agent_messages (id INTEGER PRIMARY KEY, session_id, message_data, created_at);
            INSERT INTO agent_sessions (session_id) VALUES ('a');
            INSERT INTO agent_messages (session_id, message_data) VALUES ('a', '{"role": "user", "content": "Hi"}');
        """)
        store.import_history(source)
        assert store.conversation("a").messages() == [user("Hi")]
        assert is_in_use(source)
