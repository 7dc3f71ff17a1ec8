#!/usr/bin/env python3
"""Installs what it needs, then builds and serves the site: `serve.py [--port N] [--lan]`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

import bootstrap

if __name__ == "__main__":
    bootstrap.prepare("build")
    bootstrap.hand_over("-m", "gamenight", "serve", *sys.argv[1:])
