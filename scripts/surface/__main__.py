"""Compares each surface with its snapshot. `scripts/check-surface` runs it, in the checkout."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from . import cli, openapi, python, rust


def typescript_lines() -> list[str]:
    subprocess.run(["node_modules/.bin/tsc", "--project", "bindings/node"], check=True)
    return subprocess.check_output(["node", "scripts/surface/typescript.mjs"], text=True).splitlines()


SURFACES: dict[str, Callable[[], Iterable[str]]] = {
    "rust": rust.lines,
    "python": python.lines,
    "typescript": typescript_lines,
    "cli": cli.lines,
    "openapi": openapi.lines,
}


def check(name: str, *, update: bool, allow_breaks: bool) -> bool:
    snapshot = Path("surface", f"{name}.txt")
    recorded, current = set(snapshot.read_text("utf-8").splitlines()), set(SURFACES[name]())
    gone, new = recorded - current, current - recorded
    for line in sorted(gone | new):
        print("-" if line in gone else "+", line)

    if gone and not allow_breaks:
        print(f"{snapshot}: BREAK: callers rely on the lines marked -, which are gone or changed. Bring them back.")
        return False
    if new and not update:
        print(f"{snapshot}: the lines marked + are new. If they are to be public, run scripts/check-surface --update")
        return False
    if gone or new:
        snapshot.write_text("".join(f"{line}\n" for line in sorted(current)), "utf-8")
    print(f"{snapshot}: {len(current)} lines, {'updated' if gone or new else 'unchanged'}")
    return True


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/check-surface")
    parser.add_argument("names", nargs="*", default=list(SURFACES), metavar="NAME", help=", ".join(SURFACES))
    parser.add_argument("--update", action="store_true", help="record the new lines")
    parser.add_argument("--allow-breaks", action="store_true", help="with --update, drop the lines that are gone")
    options = parser.parse_args()
    if options.allow_breaks and not options.update:
        parser.error("--allow-breaks goes with --update")
    if unknown := set(options.names) - set(SURFACES):
        parser.error(f"there is no surface {min(unknown)!r}: choose from {', '.join(SURFACES)}")
    passed = [check(name, update=options.update, allow_breaks=options.allow_breaks) for name in options.names]
    return 0 if all(passed) else 1


sys.exit(main())
