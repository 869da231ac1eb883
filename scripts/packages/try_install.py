"""Installs turnstore outside the checkout, in each way named or in all. Run it through scripts/try-install.

Each installation stores examples/interrupted.json and must give its valid next request. `wheel`, `npm` and `command`
take the packages in dist/, with no Rust on the PATH. The other ways compile, from the sdist or from the last commit.
"""

import argparse
import json
import os
import re
import shutil
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from expected import check_request
from host import CHECKOUT, COMMAND, DIST, IS_LINUX, IS_WINDOWS, OLDEST_GLIBC, make_venv, run

PROGRAMS = Path(__file__).resolve().parent / "programs"
CONVERSATION = CHECKOUT / "examples/interrupted.json"
GIT_URL = CHECKOUT.as_uri()


def package(pattern: str) -> Path:
    found = list(DIST.glob(pattern))
    if len(found) != 1:
        sys.exit(f"dist/ must have one {pattern}: run scripts/build-packages")
    return found[0]


@contextmanager
def no_rust() -> Iterator[None]:
    path = os.environ["PATH"]
    has_rust = {
        folder: any(shutil.which(tool, path=folder) for tool in ("cargo", "rustc")) for folder in os.get_exec_path()
    }
    os.environ["PATH"] = os.pathsep.join(folder for folder, has in has_rust.items() if not has)
    try:
        yield
    finally:
        os.environ["PATH"] = path


def empty_folder() -> Path:
    return Path(tempfile.mkdtemp(dir=Path.cwd()))


def check_files(names: list[str], *endings: str) -> None:
    for ending in endings:
        assert any(name.endswith(ending) for name in names), f"the package has no {ending}"


def check_glibc(binary: Path) -> None:
    if IS_LINUX:
        newest = max(int(minor) for minor in re.findall(rb"\0GLIBC_2\.(\d+)", binary.read_bytes()))
        assert newest <= int(OLDEST_GLIBC.split(".")[1]), f"{binary.name} needs glibc 2.{newest}"


def check_private(file: Path) -> None:
    if IS_WINDOWS:
        rights = run("icacls", file.name, cwd=file.parent)
        assert "(F)" in rights and "(I)" not in rights, f"it inherits its folder's permissions: {rights}"
    else:
        assert file.stat().st_mode & 0o777 == 0o600, f"others can read {file}"


def check_program(program: str | Path, *arguments: str | Path) -> None:
    folder = empty_folder()
    check_request(json.loads(run(program, *arguments, CONVERSATION, cwd=folder)))
    check_private(folder / "app.db")


def check_command(command: Path) -> None:
    folder = empty_folder()
    run(command, "append", "support-42", CONVERSATION, cwd=folder)
    run(command, "backup", "copy.db", cwd=folder)
    check_private(folder / "copy.db")
    for store in "turnstore.db", "copy.db":
        check_request(
            json.loads(run(command, "--store", store, "context", "support-42", "--for", "anthropic", cwd=folder))
        )


def check_pip(*requirements: str | Path) -> None:
    programs = make_venv(Path("venv").absolute(), *requirements)
    python = programs / ("python.exe" if IS_WINDOWS else "python")
    check_program(python, PROGRAMS / "main_job.py")
    check_program(python, PROGRAMS / "main_job_async.py")
    check_command(programs / COMMAND)


def check_npm(*packages: str | Path) -> None:
    Path("package.json").write_text("{}")
    run("npm", "install", "--loglevel=error", "--no-audit", *packages)
    # One program, checked against the installed types and compiled for each module system.
    for name in "main.mts", "main.cts":
        shutil.copy(PROGRAMS / "main_job.mts", name)
    tools = CHECKOUT / "node_modules"
    flags = ["--strict", "--module", "nodenext", "--target", "es2022", "--types", "node", "--typeRoots"]
    run("node", tools / "typescript/bin/tsc", *flags, tools / "@types", "main.mts", "main.cts")
    for name in "main.mjs", "main.cjs":
        check_program("node", Path(name).absolute())


@no_rust()
def try_wheel() -> None:
    wheel = package("python/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        check_files(archive.namelist(), "licenses/LICENSE", "py.typed", "_native.pyi", "langgraph/__init__.py")
    check_pip("--no-index", wheel)
    for library in Path("venv").rglob("_native*.so"):
        check_glibc(library)


@no_rust()
def try_npm() -> None:
    main, native = package("npm/turnstore-[0-9]*.tgz"), package("npm/turnstore-[a-z]*.tgz")
    with tarfile.open(main) as archive:
        check_files(archive.getnames(), "LICENSE", "README.md")
    check_npm("--offline", main, native)
    [library] = Path("node_modules").rglob("*.node")
    check_glibc(library)


@no_rust()
def try_command() -> None:
    shutil.unpack_archive(package("command/*"))
    [command] = Path.cwd().glob(f"*/{COMMAND}")
    check_glibc(command)
    check_command(command)


def try_sdist() -> None:
    shutil.unpack_archive(package("python/*.tar.gz"))
    [source] = Path.cwd().iterdir()
    # With the archive's own old times, cargo would take an earlier build for this one.
    for file in source.rglob("*.rs"):
        file.touch()
    check_pip(source)


def try_pip_git() -> None:
    check_pip(f"git+{GIT_URL}")


def try_npm_git() -> None:
    check_npm(f"git+{GIT_URL}")


def try_cargo_git() -> None:
    run("cargo", "install", "--quiet", "--locked", "--root", ".", "--git", GIT_URL, "turnstore-cli")
    check_command(Path("bin", COMMAND).absolute())


def try_crate() -> None:
    run("cargo", "init", "--quiet", "--vcs", "none", "--name", "next-request")
    run("cargo", "add", "--quiet", "--git", GIT_URL, "turnstore")
    shutil.copy(PROGRAMS / "main_job.rs", "src/main.rs")
    check_program("cargo", "run", "--quiet", "--release", "--manifest-path", Path("Cargo.toml").absolute(), "--")


WAYS: dict[str, Callable[[], None]] = {
    "wheel": try_wheel,
    "npm": try_npm,
    "command": try_command,
    "sdist": try_sdist,
    "pip-git": try_pip_git,
    "npm-git": try_npm_git,
    "cargo-git": try_cargo_git,
    "crate": try_crate,
}


def main() -> None:
    parser = argparse.ArgumentParser("scripts/try-install", description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="WAY", help=", ".join(WAYS))
    ways = parser.parse_args().ways or list(WAYS)
    if unknown := [way for way in ways if way not in WAYS]:
        parser.error(f'there is no way "{unknown[0]}": choose from {", ".join(WAYS)}')
    for name in [name for name in os.environ if name == "PYTHONPATH" or name.startswith("TURNSTORE_")]:
        del os.environ[name]

    with tempfile.TemporaryDirectory() as scratch:
        # The ways that compile share what they can.
        os.environ["CARGO_TARGET_DIR"] = os.path.abspath(os.environ.get("CARGO_TARGET_DIR", Path(scratch, "target")))
        for way in ways:
            print(f"== {way}", flush=True)
            os.chdir(tempfile.mkdtemp(dir=scratch))
            try:
                WAYS[way]()
            finally:
                # Windows cannot remove the working directory.
                os.chdir(CHECKOUT)
    print(f"{len(ways)} passed, 0 failed")


if __name__ == "__main__":
    main()
