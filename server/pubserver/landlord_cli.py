"""The words of `pubserver landlord`."""

import argparse

# Each command's argument, if it has one, and what it does.
_COMMANDS = {
    "people": ("", "list everyone that the pub knows"),
    "tables": ("", "list the unfinished tables"),
    "close": ("TABLE", "close a table, with no result"),
    "ban": ("NAME", "put someone out, and keep them out"),
    "unban": ("NAME", "let them in again"),
    "reset": ("NAME", "cut a name off from its devices, and print a code that takes it back"),
    "notice": ("TEXT", "tell everyone who is connected"),
}


def add_commands(parser: argparse.ArgumentParser) -> None:
    """They set `command`, and `words` to its argument."""
    add_data(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (argument, summary) in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(words=[])
        if argument:
            command.add_argument("words", metavar=argument, nargs="+" if argument == "TEXT" else 1)
        add_data(command)


def add_data(parser: argparse.ArgumentParser) -> None:
    # It may come before or after any command word, and no default may overwrite it.
    parser.add_argument(
        "--data", metavar="DIR", default=argparse.SUPPRESS, help="where the pub keeps its games"
    )
