"""The `turnstore` command."""

import signal
import sys

from . import _native


def main() -> None:
    # Python's own handler would run only after the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.run_command(["turnstore", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
