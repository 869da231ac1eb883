import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import turnstore
from support import user

ROOT = Path(__file__).parents[3]
LAST_WORDS = {
    "adk_services.py": "recalled: My blender leaks.",
    "claude_session_store.py": "assistant: That was question 2.",
    "langgraph_saver.py": "assistant: That was message 5.",
    "memory.py": "monday assistant Sorry! A new one ships on Thursday.",
    "next_request.py": "tokens; repairs: 1",
    "openai_agents_session.py": "You have your money back.",
    "pydantic_ai_store.py": "assistant (1 of 1): That was message 3.",
    "worker.py": "to telegram-7: I have read your 2 messages.",
}


@pytest.mark.parametrize("example", sorted((ROOT / "examples/python").glob("*.py")), ids=lambda path: path.name)
def test_an_example_runs(example, capsys):
    runpy.run_path(str(example))
    assert capsys.readouterr().out.strip().endswith(LAST_WORDS[example.name])


def test_the_package_brings_the_command(tmp_path):
    def run(*arguments):
        line = [sys.executable, "-m", "turnstore", "--store", tmp_path / "store.db", *arguments]
        return subprocess.run(line, capture_output=True, text=True)

    with turnstore.open(tmp_path / "store.db") as store:
        store.conversation("a").append(user("Where is my order?"))
    assert "Where is my order?" in run("messages", "a").stdout
    assert run("nonsense").returncode == 2


def test_the_package_imports_no_framework():
    program = (
        "import sys, turnstore; print({'agents', 'langgraph', 'pydantic', 'typing_extensions'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
