"""The `pubserver` command. Each subcommand imports only what it needs."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from pubprotocol import __version__
from pubserver import landlord_cli

if TYPE_CHECKING:
    from pubserver.settings import Settings

_EXAMPLES = """examples:
  pubserver                       open the pub on every interface
  pubserver --port 7500           on another port
  pubserver landlord people       see who is here, while the pub runs
  pubserver referee games.jsonl   judge game scripts, with no network
"""


def main() -> None:
    arguments = _parser().parse_args()
    try:
        sys.exit(arguments.run(arguments))
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pubserver",
        description="Host bridge, darts and 45s for everyone on the LAN.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(run=_serve)
    parser.add_argument("--version", action="version", version=f"pubserver {__version__}")
    parser.add_argument("--host", help="the address to listen on (default: all)")
    parser.add_argument("--port", help="the port to listen on (default: 7420)")
    parser.add_argument("--data", metavar="DIR", help="where games are kept")
    parser.add_argument("--door-code", metavar="CODE", help="ask newcomers for this code")
    # How `pubclient play` starts a pub of its own.
    parser.add_argument("--private", action="store_true", help=argparse.SUPPRESS)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")

    landlord = commands.add_parser("landlord", help="look after the running pub")
    landlord_cli.add_commands(landlord)
    landlord.set_defaults(run=_landlord)

    referee = commands.add_parser("referee", help="judge game scripts, or PBN and LIN files")
    referee.add_argument("files", nargs="*", type=Path, metavar="FILE", help="default: stdin")
    referee.set_defaults(run=_referee)
    return parser


def _settings(arguments: argparse.Namespace) -> "Settings":
    from pydantic import ValidationError

    from pubprotocol.refusal import first_fault
    from pubserver.settings import Settings

    flags = {
        name: value
        for name, value in vars(arguments).items()
        if name in Settings.model_fields and value is not None
    }
    try:
        return Settings(**flags)
    except ValidationError as error:
        sys.exit(_fail(f"Bad setting {first_fault(error)}."))


def _serve(arguments: argparse.Namespace) -> int:
    from pubserver.logs import start_logging
    from pubserver.serving import CannotStart, serve

    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run

    start_logging()
    try:
        run(serve(_settings(arguments), arguments.private))
    except CannotStart as error:
        return _fail(str(error))
    return 0


def _landlord(arguments: argparse.Namespace) -> int:
    from pubprotocol.refusal import Refusal
    from pubserver.net.landlord_socket import give_order

    try:
        print(give_order(_settings(arguments).data, arguments.command, " ".join(arguments.words)))
    except Refusal as refusal:
        return _fail(refusal.reason)
    return 0


def _referee(arguments: argparse.Namespace) -> int:
    from pubserver import referee

    return referee.run(arguments.files)


def _fail(reason: str) -> int:
    print(f"pubserver: {reason}", file=sys.stderr)
    return 1
