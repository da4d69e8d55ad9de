"""Starts the `scorpion` command, and `python -m scorpion`."""

import sys


def main() -> None:
    try:
        from . import cli  # Here, so that Ctrl-C is quiet while the libraries load.

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
