"""The `fewest` command."""

import signal
import sys

from . import _core


def main() -> None:
    # The command hears Ctrl-C itself, and ends with a status of its own.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_core.command(["fewest", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
