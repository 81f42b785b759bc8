"""The `pubserver` command."""

import argparse
import sys
from pathlib import Path

from pubserver import referee


def main() -> None:
    parser = argparse.ArgumentParser(prog="pubserver")
    commands = parser.add_subparsers(required=True)
    commands.add_parser("referee").add_argument("files", nargs="*", type=Path)
    sys.exit(referee.run(parser.parse_args().files))
