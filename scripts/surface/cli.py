"""The commands, arguments and options, read from the command's own help."""

import os
import re
import subprocess
from collections.abc import Iterator

PROGRAM = "target/debug/turnstore"
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("TURNSTORE_")}

# An entry of a section: its names, and its description, which may be on the next line.
ENTRY = re.compile(r"^ {2,6}(\S.*?)(?:(?:  +|\n {7,})(.*))?$", re.MULTILINE)
NOTE = re.compile(r"\[(default|env|possible values|alias(?:es)?): ([^\]]*)\]")


def lines(*words: str) -> Iterator[str]:
    command = " ".join(["turnstore", *words])
    text = subprocess.check_output([PROGRAM, *words, "-h"], env=ENVIRONMENT, text=True)
    usage, *sections = text[text.index("Usage: ") :].split("\n\n")
    for form in usage.removeprefix("Usage: ").splitlines():
        # What is in square brackets is optional.
        yield re.sub(r" \[[^\]]*\](\.\.\.)?", "", form.strip())

    for section in sections:
        heading = section.partition(":")[0]
        if heading == "Global options" and words:
            continue
        for position, (names, description) in enumerate(ENTRY.findall(section), 1):
            if names in ("help", "-h, --help"):
                continue
            if heading == "Commands":
                yield from lines(*words, names)
            elif heading == "Arguments":
                names = f"argument {position}: {names}"
            elif re.match(r"-\w, ", names):
                short, names = names.split(", ", 1)
                yield f"{command} {names} short {short}"
            if heading != "Commands":
                yield f"{command} {names}"
            for kind, values in NOTE.findall(description):
                for value in [values] if kind == "default" else values.split(", "):
                    yield f"{command} {names} {kind}: {value.rstrip('=')}"
