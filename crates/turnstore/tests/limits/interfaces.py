"""One way to call an operation through each interface, in a process whose memory and processor time are capped.

A library sits behind a driver, which reads `[conversation, operation, arguments, options]` from each line of its input
and answers with a line of `{"result": ...}` or `{"error": {"code": ..., "message": ...}}`.
"""

import contextlib
import http.client
import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

HERE = Path(__file__).parent
BUILT = HERE.parents[3] / "target/debug"
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("TURNSTORE_")}

# An operation's positional arguments, its method, and its path under a conversation.
OPERATIONS = {
    "append": (["messages"], "POST", "messages"),
    "messages": ([], "GET", "messages"),
    "context": (["profile"], "POST", "context"),
    "set_state": (["name", "value"], "PUT", "state/{name}"),
    "get_state": (["name"], "GET", "state/{name}"),
    "search": (["text"], "GET", "search"),
    "grep_output": (["ref", "pattern"], "GET", "outputs/{ref}/matches"),
}


class Refused(Exception):
    def __init__(self, code, message):
        super().__init__(f"{code}: {message}")
        self.code = code


def encode(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def by_name(operation, given, options):
    return dict(zip(OPERATIONS[operation][0], given, strict=True)) | options


@contextlib.contextmanager
def running(command):
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=ENVIRONMENT)
    try:
        yield process
    finally:
        process.kill()
        process.communicate()


@contextlib.contextmanager
def library(driver, capped, location):
    def call(conversation, operation, *given, **options):
        process.stdin.write(encode([conversation, operation, given, options]) + b"\n")
        process.stdin.flush()
        line = process.stdout.readline()
        assert line, f"it died with status {process.wait()}"
        reply = json.loads(line)
        if "error" in reply:
            raise Refused(**reply["error"])
        return reply["result"]

    with running([*capped, *driver, location]) as process:
        yield call


@contextlib.contextmanager
def command_line(capped, location):
    def call(conversation, operation, *given, **options):
        if operation == "append":
            flags = [f"--message-id={each}" for each in options.pop("ids", [])]
            words, data = ["append", conversation, *flags, *(f"--{k}={v}" for k, v in options.items())], given[0]
        else:
            words, data = ["call", operation, "-", "--conversation", conversation], by_name(operation, given, options)
        command = [*capped, BUILT / "turnstore", "--store", location, "--json", *words]
        done = subprocess.run(command, input=encode(data), capture_output=True, env=ENVIRONMENT)
        assert done.returncode in (0, 1), done.stderr
        if done.returncode:
            raise Refused(**json.loads(done.stderr)["error"])
        return json.loads(done.stdout)

    yield call


@contextlib.contextmanager
def server(capped, location):
    def call(conversation, operation, *given, **options):
        _, method, path = OPERATIONS[operation]
        arguments, headers = by_name(operation, given, options), {"Authorization": f"Bearer {started['key']}"}
        path = path.format(**{name: quote(arguments.pop(name), "") for name in ["name", "ref"] if name in arguments})
        if "key" in arguments:
            headers["Idempotency-Key"] = arguments.pop("key")
        if operation == "context":
            body, arguments = arguments, {}
        else:
            body = arguments.pop("messages", arguments.pop("value", None))
        target = f"/v1/conversations/{quote(conversation, '')}/{path}?{urlencode(arguments, doseq=True)}"
        with contextlib.closing(http.client.HTTPConnection(urlsplit(started["url"]).netloc)) as connection:
            # The server answers a body that is too large without reading it all.
            with contextlib.suppress(BrokenPipeError, ConnectionResetError):
                connection.request(method, target, None if body is None else encode(body), headers)
            response = connection.getresponse()
            reply = json.load(response)
        if response.status != 200:
            assert (response.status == 413) == (reply["code"] == "too_large")
            raise Refused(reply["code"], reply["detail"])
        return reply

    with running([*capped, BUILT / "turnstore", "--store", location, "serve", "--json", "--port=0"]) as process:
        started = json.loads(process.stdout.readline())
        yield call


INTERFACES = {
    "rust": partial(library, [BUILT / "examples/limits-driver"]),
    "cli": command_line,
    "http": server,
    "python": partial(library, [sys.executable, HERE / "driver.py"]),
    "node": partial(library, ["node", HERE / "driver.mjs"]),
}
