import asyncio
import contextlib
import multiprocessing
import os
import signal
import subprocess
import sys
import textwrap
import warnings

import pytest

import turnstore


def user(text):
    return {"role": "user", "content": text}


def assistant(text):
    return {"role": "assistant", "content": text}


@contextlib.contextmanager
def refused(code, match=None):
    with pytest.raises(turnstore.Error, match=match) as raised:
        yield
    assert raised.value.code == code


def command(program, *arguments):
    # From 3.12, Python warns of every fork in a process that has threads.
    quiet_fork = "-Wignore:This process:DeprecationWarning"
    return [sys.executable, quiet_fork, "-c", textwrap.dedent(program), *map(str, arguments)]


def run_program(program, *arguments):
    """Runs a program that must end by itself, without a word on stderr, and gives its output."""
    done = subprocess.run(command(program, *arguments), capture_output=True, text=True, timeout=100)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def run_until_killed(main):
    """Runs a coroutine function that calls `die`. It forks, since importing the frameworks again takes seconds."""

    def run():
        os.setsid()
        signal.alarm(100)
        asyncio.run(main())

    child = multiprocessing.get_context("fork").Process(target=run)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "This process", DeprecationWarning)
        child.start()
    child.join()
    assert child.exitcode == -signal.SIGKILL


def die():
    """Kills the process of `run_until_killed`, with the programs that it has started."""
    os.killpg(os.getpid(), signal.SIGKILL)
