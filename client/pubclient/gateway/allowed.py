"""What a guest may ask for. Anything that is not listed here is refused."""

import argparse
import shlex
from typing import Any, NoReturn

from pubclient.arguments import build_parser
from pubclient.options_help import options_help
from pubclient.screens.catalogue import GAMES
from pubprotocol.refusal import Refusal

_COMMANDS = (
    "invite",
    "play",
    "who",
    "tables",
    "history",
    "review",
    "stats",
    "export",
    "pair",
    "roster",
    "paid",
    "event",
    "ratings",
)
_FLAGS = (
    *("--game", "-o", "--with", "--skill", "--style", "--open", "--scorer", "--title"),
    *("--json", "--csv", "--format", "--most", "--hand", "--everyone", "--ascii", "--plain"),
)
_LONGEST_COMMAND = 1000

_HELP = (
    "With no command you go to your game, or to the lobby. Give ssh -t with a command.\n"
    f"Commands: {', '.join(_COMMANDS)}\n"
    f"Flags: {' '.join(_FLAGS)}\n"
    "Examples: invite ann; play darts -o variant=501; --plain"
)


class _GuestParser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An allowed flag must not pass for the start of another.
        super().__init__(**options, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise _refusal(f"{message}.")


def read_command(line: str) -> argparse.Namespace:
    try:
        words = shlex.split(line[:_LONGEST_COMMAND])
    except ValueError:
        raise _refusal("That command has an open quotation.") from None
    if {"-h", "--help"}.intersection(words):
        games = [word.removeprefix("--game=").lower() for word in words]
        game = next((game for game in games if game in GAMES), "")
        sits = game or {"play", "invite"}.intersection(words)
        raise Refusal("help", f"{_HELP}\n\n{options_help(game)}" if sits else _HELP)
    for word in words:
        if word.startswith("-") and word.partition("=")[0] not in _FLAGS:
            raise _refusal("That flag is not for guests.")
    command = next((word for word in words if not word.startswith("-")), None)
    if command not in (None, *_COMMANDS):
        raise _refusal("That command is not for guests.")
    return build_parser(_GuestParser).parse_args(words)


def _refusal(reason: str) -> Refusal:
    return Refusal("not_for_guests", f"{reason}\n{_HELP}")
