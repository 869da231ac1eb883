"""The last release's examples and the programs in its manual, taken from git, run on today's code."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

RELEASE = "9aee40624968a3c3a179e069f53ddae68e10096d"
HERE = Path(__file__).parent
ROOT = HERE.parents[1]
LANGUAGES = {".py": "python", ".mjs": "js", ".rs": "rust"}

NOT_PROGRAMS = {
    "docs/http.md:90": "it runs in a page",
    "docs/import.md:86": "it is a sketch, without imports",
}
# An upgrade step names each program that it breaks, as in <!-- breaks docs/node.md:55 -->.
BROKEN = set(re.findall(r"<!-- breaks (\S+) -->", (ROOT / "CHANGELOG.md").read_text()))


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=ROOT, text=True)


def released(path):
    return git("show", f"{RELEASE}:{path}")


def find_programs():
    """Each program's language and code, by its path and, in a page, its line. Blocks marked `sh` need a person."""
    for path in git("ls-tree", "-r", "--name-only", RELEASE).splitlines():
        if re.fullmatch(r"(crates/\w+/)?examples/.*\.(py|mjs|rs)", path):
            yield path, (LANGUAGES[Path(path).suffix], released(path))
        elif re.fullmatch(r"README\.md|docs/.*\.md", path):
            page = released(path)
            for block in re.finditer(r"^```(python|js|rust|bash)\n(.*?)^```$", page, re.MULTILINE | re.DOTALL):
                line = page.count("\n", 0, block.start()) + 1
                yield f"{path}:{line}", block.groups()


PROGRAMS = dict(find_programs())


def names_in(language):
    return [name for name, (its, _) in PROGRAMS.items() if its == language and name not in {*BROKEN, *NOT_PROGRAMS}]


def run(command, folder):
    environment = {name: value for name, value in os.environ.items() if name != "TURNSTORE_STORE"}
    environment["PATH"] = f"{ROOT / 'target/debug'}:{environment['PATH']}"
    environment["TURNSTORE_BIN"] = str(ROOT / "target/debug/turnstore")
    environment["OPENAI_AGENTS_DISABLE_TRACING"] = "1"
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def with_sessions(folder):
    shutil.copy(ROOT / "crates/turnstore-import/tests/samples/openai-agents/plain/sessions.db", folder)
    return folder


def test_each_exception_names_a_program():
    assert {*BROKEN, *NOT_PROGRAMS} <= PROGRAMS.keys()


@pytest.mark.parametrize("name", names_in("python"))
def test_python(name, tmp_path):
    (tmp_path / "main.py").write_text(PROGRAMS[name][1])
    runner = [HERE / "fragment.py"] if name.startswith("docs/") else []
    run([sys.executable, *runner, "main.py"], with_sessions(tmp_path))


@pytest.mark.parametrize("name", names_in("js"))
def test_node(name, tmp_path):
    (tmp_path / "main.mjs").write_text(PROGRAMS[name][1])
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    command = ["main.mjs"]
    if name.startswith("docs/"):
        # One fragment is the body of a route, which a module cannot return from.
        (tmp_path / "main.mjs").write_text(re.sub(r"(?m)^return (.*);$", r"await \1.text();", PROGRAMS[name][1]))
        command = [HERE / "fragment.mjs", "main.mjs"]
    run([ROOT / "node_modules/.bin/node", *command], with_sessions(tmp_path))


@pytest.mark.parametrize("name", names_in("bash"))
def test_shell(name, tmp_path):
    run(["bash", "-euo", "pipefail", "-c", PROGRAMS[name][1]], tmp_path)


def test_quickstart(tmp_path):
    for file in ["quickstart.sh", "interrupted.json"]:
        (tmp_path / file).write_text(released(f"examples/{file}"))
    assert '"tool_use_id":"call_1042"' in run(["bash", "quickstart.sh"], tmp_path)


def test_rust(tmp_path):
    names = names_in("rust")
    (tmp_path / "programs.md").write_text("".join(f"# {name}\n````\n{PROGRAMS[name][1]}````\n" for name in names))
    command = ["rustdoc", "--test", "--edition=2024", "programs.md", f"-Ldependency={ROOT / 'target/debug/deps'}"]
    built = [json.loads(line) for line in run(["scripts/build", "--message-format=json"], ROOT).splitlines()]
    libraries = [one for one in built if one.get("filenames", [""])[0].endswith(".rlib")]
    for name in ("turnstore", "serde", "serde_json"):
        # A build script may have a copy of its own, with fewer features.
        copies = [one for one in libraries if one["target"]["name"] == name]
        command.append(f"--extern={name}={max(copies, key=lambda one: len(one['features']))['filenames'][0]}")
    assert run(command, tmp_path).count("... ok") == len(names)
