"""`python -m gamenight` is the `gamenight` command."""

from gamenight.tools.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
