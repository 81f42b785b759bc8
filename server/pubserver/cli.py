"""The `pubserver` command. Each subcommand imports only what it needs."""

import argparse
import os
import sys
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING

from pubprotocol import __version__
from pubprotocol.refusal import Refusal
from pubserver import landlord_cli

if TYPE_CHECKING:
    from pubserver.settings import Settings

_EXAMPLES = """examples:
  pubserver                       open the pub on every interface
  pubserver --port 7500           on another port
  pubserver --web                 for phones too, with a QR code to scan
  pubserver landlord people       see who is here, while the pub runs
  pubserver backup ~/pub-copy     copy everything, while the pub runs
  pubserver referee games.jsonl   judge game scripts, with no network
"""


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A name may have a letter that this terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    arguments = _parser().parse_args()
    try:
        sys.exit(arguments.run(arguments))
    except Refusal as refusal:
        sys.exit(f"pubserver: {refusal.reason}")
    except BrokenPipeError:
        # Python would otherwise try the pipe again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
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
    parser.add_argument("--config", metavar="FILE", help="read settings from this TOML file")
    parser.add_argument(
        "--no-tls", action="store_const", const=True, help="plain text, behind a proxy"
    )
    parser.add_argument(
        "--no-mdns", action="store_const", const=True, help="do not advertise on the LAN"
    )
    parser.add_argument("--cert", metavar="FILE", help="a certificate from an authority, in PEM")
    parser.add_argument("--key", metavar="FILE", help="its key, if that is in another file")
    parser.add_argument(
        "--web", action="store_const", const=True, help="serve the pub to browsers too"
    )
    parser.add_argument("--web-port", metavar="PORT", help="on this port (default: 7480)")
    parser.add_argument("--metrics-port", metavar="PORT", help="serve Prometheus metrics there")
    parser.add_argument("--door-code", metavar="CODE", help="ask newcomers for this code")
    # How `pubclient play` starts a pub of its own.
    parser.add_argument("--private", action="store_true", help=argparse.SUPPRESS)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")

    landlord = commands.add_parser("landlord", help="look after the running pub")
    landlord_cli.add_commands(landlord)
    landlord.set_defaults(run=_landlord)

    backup = commands.add_parser("backup", help="copy the games and the certificate, even in play")
    backup.add_argument("destination", type=Path, metavar="TO", help="a new or empty directory")
    landlord_cli.add_data(backup)
    backup.set_defaults(run=_backup)

    referee = commands.add_parser("referee", help="judge game scripts, or PBN and LIN files")
    referee.add_argument("files", nargs="*", type=Path, metavar="FILE", help="default: stdin")
    referee.set_defaults(run=_referee)

    solver = commands.add_parser("install-solver", help="fetch what Expert bridge robots need")
    solver.set_defaults(run=_install_solver)
    return parser


def _settings(arguments: argparse.Namespace) -> "Settings":
    from pubserver.settings import Settings, load_settings

    flags = {
        name: value
        for name, value in vars(arguments).items()
        if name in Settings.model_fields and value is not None
    }
    file = arguments.config or os.environ.get("PUB_CONFIG")
    return load_settings(flags, Path(file) if file else None)


def _serve(arguments: argparse.Namespace) -> int:
    from pubserver.logs import start_logging
    from pubserver.serving import serve

    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run

    start_logging()
    run(serve(_settings(arguments), arguments.private))
    return 0


def _landlord(arguments: argparse.Namespace) -> int:
    from pubserver.net.landlord_socket import give_order

    print(give_order(_settings(arguments).data, arguments.command, " ".join(arguments.words)))
    return 0


def _backup(arguments: argparse.Namespace) -> int:
    from pubserver.backup import back_up

    print(back_up(_settings(arguments).data, arguments.destination))
    return 0


def _install_solver(arguments: argparse.Namespace) -> int:
    from pubserver.robots.bridge.solver_setup import install

    print(install())
    return 0


def _referee(arguments: argparse.Namespace) -> int:
    from pubserver import referee

    return referee.run(arguments.files)
