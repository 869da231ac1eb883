"""schemathesis makes requests from the OpenAPI document, and holds the answers against it."""

import os
import subprocess
import sys
from pathlib import Path

# `positive_data_acceptance` cannot hold: a schema says that a message is JSON, and its format says more.
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
    "negative_data_rejection",
]

# Left to itself it would name a conversation that does not exist, and see few results.
CONFIG = """
[parameters]
"path.id" = "a"
"query.namespace" = "default"

[[operations]]
include-operation-id = ["delete", "clear"]
parameters = { "path.id" = "b" }
"""


def test_the_server_keeps_to_its_document(turnstore):
    server = turnstore.start("serve", "--max-wait=0s", "--durability=normal", "--log=error")
    server.append("a", {"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"})
    server.call("POST", "conversations/a/inbox", {"message": {"role": "user", "content": "More"}})
    server.call("POST", "conversations/a/deliveries", {"payload": "Hello"})
    (turnstore.folder / "schemathesis.toml").write_text(CONFIG)

    run = subprocess.run(
        [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{server.url}/openapi.json",
            f"--header=Authorization: Bearer {server.key}",
            f"--checks={','.join(CHECKS)}",
            "--exclude-path-regex=/stream$",  # They never end.
            "--phases=fuzzing",
            "--max-examples=10",
            "--seed=1",
            "--request-timeout=120",
            "--suppress-health-check=all",
        ],
        cwd=turnstore.folder,
        env=os.environ | {"PYTHONHASHSEED": "0"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
