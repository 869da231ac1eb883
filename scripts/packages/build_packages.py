"""Builds what a release uploads for this OS and processor, into dist/. Run it through scripts/build-packages."""

import argparse
import json
import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from host import CHECKOUT, COMMAND, DIST, IS_LINUX, IS_WINDOWS, OLDEST_GLIBC, make_venv, run


def compile_for_old_systems(target: str, tools: Path) -> None:
    """Sets the environment so that what cargo builds needs nothing newer than the oldest supported system."""
    setting = f"CARGO_TARGET_{target.upper().replace('-', '_')}"
    if IS_LINUX:
        # Zig links against any glibc. `maturin --zig` and `cargo zigbuild` would each write such a compiler of their
        # own, and cargo would then compile everything twice.
        compiler = tools / "cc-for-old-glibc"
        zig_target = f"{target.split('-')[0]}-linux-gnu.{OLDEST_GLIBC}"
        flags = ["-fno-sanitize=all", "-target", zig_target]
        command = shlex.join([str(tools / "cargo-zigbuild"), "zig", "cc", "--", *flags])
        compiler.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        compiler.chmod(0o755)
        os.environ["CARGO_ZIGBUILD_PYTHON_PATH"] = str(tools / "python")
        os.environ[f"{setting}_LINKER"] = os.environ[f"CC_{target.replace('-', '_')}"] = str(compiler)
    elif IS_WINDOWS:
        # Otherwise users would need the Visual C++ runtime.
        os.environ[f"{setting}_RUSTFLAGS"] = "-C target-feature=+crt-static"
    else:
        os.environ["MACOSX_DEPLOYMENT_TARGET"] = "11.0"


def build_python(tools: Path) -> None:
    run(tools / "maturin", "sdist", "--out", DIST / "python")
    audit = ["--compatibility", f"manylinux_{OLDEST_GLIBC.replace('.', '_')}"] if IS_LINUX else []
    run(tools / "maturin", "build", "--release", *audit, "--out", DIST / "python")


def pack_npm(built: Path, scratch: Path) -> None:
    library = {"linux": "libturnstore_node.so", "darwin": "libturnstore_node.dylib", "win32": "turnstore_node.dll"}
    if not (CHECKOUT / "node_modules/typescript").exists():
        run("npm", "ci", "--loglevel=error")
    run("node", "bindings/node/scripts/lay-out-release.mjs", built / library[sys.platform], scratch)
    (DIST / "npm").mkdir()
    run("npm", "pack", "--silent", *scratch.iterdir(), cwd=DIST / "npm")


def pack_command(built: Path, name: str, scratch: Path) -> None:
    (scratch / name).mkdir(parents=True)
    for file in built / COMMAND, CHECKOUT / "LICENSE":
        shutil.copy(file, scratch / name)
    shutil.make_archive(str(DIST / "command" / name), "zip" if IS_WINDOWS else "gztar", scratch, name)


def main() -> None:
    argparse.ArgumentParser("scripts/build-packages", description=__doc__).parse_args()
    os.chdir(CHECKOUT)
    workspace = json.loads(run("cargo", "metadata", "--no-deps", "--format-version=1"))
    version, target_folder = workspace["packages"][0]["version"], Path(workspace["target_directory"])
    if json.loads(Path("bindings/node/package.json").read_bytes())["version"] != version:
        sys.exit(f"bindings/node/package.json must have the version of Cargo.toml, {version}")

    target = run("rustc", "--print", "host-tuple").strip()
    tools = make_venv(target_folder / "release-tools", "--requirement", "scripts/packages/requirements.txt")
    compile_for_old_systems(target, tools)
    # A named target gets a folder of its own, so these builds and the everyday ones do not replace each other.
    os.environ["CARGO_BUILD_TARGET"] = target
    built = target_folder / target / "release"

    shutil.rmtree(DIST, ignore_errors=True)
    build_python(tools)
    run("cargo", "build", "--locked", "--release", "--package", "turnstore-cli", "--package", "turnstore-node")
    with tempfile.TemporaryDirectory() as scratch:
        pack_npm(built, Path(scratch, "npm"))
        pack_command(built, f"turnstore-{version}-{target}", Path(scratch, "command"))
    for package in sorted(DIST.glob("*/*")):
        print(f"{package.stat().st_size / 1e6:5.1f} MB  {package.relative_to(CHECKOUT)}")


if __name__ == "__main__":
    main()
