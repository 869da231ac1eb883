"""The real command as a server, and a browser that fails a test on any error or outside request."""

import copy
import json
import os
import subprocess
import urllib.request
import uuid

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)


class Turnstore:
    """The command, on a store in a folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("TURNSTORE_")}
        self.servers = []

    def run(self, *arguments):
        command = [os.environ["TURNSTORE_BIN"], *arguments]
        return subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, text=True)

    def start(self, *arguments, **variables):
        log = self.folder / f"log-{len(self.servers)}"
        with log.open("w") as errors:
            process = subprocess.Popen(
                [os.environ["TURNSTORE_BIN"], *arguments, "--json", *([] if "--port" in arguments else ["--port=0"])],
                cwd=self.folder,
                env=self.environment | variables,
                stdout=subprocess.PIPE,
                stderr=errors,
            )
        self.servers.append(process)
        line = process.stdout.readline()
        assert line, log.read_text()
        return Server(process, log, **json.loads(line))

    def stop(self):
        for process in self.servers:
            process.terminate()
            process.communicate()


class Server:
    def __init__(self, process, log, url, key, link):
        self.process, self.log, self.url, self.key, self.link = process, log, url, key, link
        self.namespace = None

    def in_namespace(self, name):
        other = copy.copy(self)
        other.namespace, other.link = name, f"{self.url}/#key={self.key}&namespace={name}"
        return other

    def call(self, method, path, body=None, key=None, turn=None):
        data = None if body is None else json.dumps(body).encode()
        if self.namespace:
            path += f"{'&' if '?' in path else '?'}namespace={self.namespace}"
        headers = {"Authorization": f"Bearer {key or self.key}"}
        if turn:
            headers["Turnstore-Turn"] = f"{turn['id']}:{turn['token']}"
        request = urllib.request.Request(f"{self.url}/v1/{path}", data, headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)

    def append(self, conversation, *messages):
        return self.call("POST", f"conversations/{conversation}/messages", messages)


@pytest.fixture
def turnstore(tmp_path):
    command = Turnstore(tmp_path)
    yield command
    command.stop()


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    command = Turnstore(tmp_path_factory.mktemp("shared"))
    yield command
    command.stop()


@pytest.fixture(scope="session")
def shared_server(shared):
    return shared.start("serve", "--durability=normal")


@pytest.fixture
def server(shared_server):
    """An empty namespace of the server that all tests share."""
    return shared_server.in_namespace(uuid.uuid4().hex[:8])


@pytest.fixture(scope="session")
def demo(shared):
    """For reading. A test that changes the demo starts its own."""
    return shared.start("demo")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ["CHROMIUM"], args=["--disable-gpu"])


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.set_default_timeout(60_000)
    page = context.new_page()
    faults, page.questions = [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    page.on(
        "request", lambda request: request.url.startswith(("http://127.0.0.1:", "blob:")) or faults.append(request.url)
    )
    page.on("dialog", lambda dialog: (page.questions.append(dialog.message), dialog.accept()))
    yield page
    context.close()
    assert faults == []
