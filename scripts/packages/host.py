"""Where things are, and how a program is run, on Linux, macOS and Windows alike."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
DIST = CHECKOUT / "dist"
IS_LINUX = sys.platform == "linux"
IS_WINDOWS = os.name == "nt"
COMMAND = "turnstore.exe" if IS_WINDOWS else "turnstore"
# That of manylinux2014, and the oldest that Rust supports.
OLDEST_GLIBC = "2.17"


def run(program: str | Path, *arguments: str | Path, cwd: Path | None = None) -> str:
    """Gives what the program prints. If it fails, so does this script."""
    # Windows finds npm.cmd only by its whole name.
    found = shutil.which(program) or sys.exit(f"{program} is needed, and is not on the PATH")
    done = subprocess.run([found, *arguments], cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode != 0:
        sys.exit(f"{done.stdout}failed with status {done.returncode}: {' '.join(map(str, done.args))}")
    return done.stdout


def make_venv(folder: Path, *requirements: str | Path) -> Path:
    """Installs into a virtual environment, and gives the folder of its programs."""
    programs = folder / ("Scripts" if IS_WINDOWS else "bin")
    python = programs / ("python.exe" if IS_WINDOWS else "python")
    if not python.exists():
        run(sys.executable, "-m", "venv", folder)
    run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements)
    return programs
