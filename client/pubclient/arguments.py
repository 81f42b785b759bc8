"""The command line: every subcommand, with its flags and its help."""

import argparse
from typing import Any

from pubclient import BARE_COMMAND
from pubprotocol import __version__
from pubprotocol.players import SKILLS

_EXAMPLES = """examples:
  pubclient play bridge                     at once, against robots
  pubclient play darts -o variant=501       or 45s; -o sets the game's options
  pubclient play darts -o variant=501 -o throw=chalk --scorer --with bob,cat
                                            score real darts, a visit at a time
  pubclient invite bob@box cat@box dan@box  each of them types: pubclient invite YOU@box
  pubclient invite bob@box COMP COMP:expert a friend and two robots
  pubclient event new pairs                 a club night; see pubclient event --help
  pubclient review last --solo              step through my latest game against robots
  pubclient                                 back to my game, or to the lobby
"""
_EVENT_USAGE = """pubclient event new pairs|teams|knockout|league [--game G] [-o KEY=VALUE]...
       pubclient event enter N [ENTRANT...] [--file CSV]   ann+bob is a pair
       pubclient event start N
       pubclient event N                 its screen, which takes me to my tables
       pubclient event show N
       pubclient event direct N ORDER    such as: result 3 2-1
       pubclient event export N --format F [--output FILE]
       pubclient event list"""
_GAMES = "bridge, darts or 45s"


class _HelpWithOptions(argparse.Action):
    """The usual help, and then the options of the game named so far."""

    def __init__(self, option_strings: list[str], dest: str, help: str) -> None:
        super().__init__(option_strings, dest, nargs=0, default=argparse.SUPPRESS, help=help)

    def __call__(
        self, parser: argparse.ArgumentParser, namespace: argparse.Namespace, *_: Any, **__: Any
    ) -> None:
        from pubclient.options_help import options_help

        print(parser.format_help(), options_help(namespace.game or ""), sep="\n")
        parser.exit()


class _HelpWithEventOptions(_HelpWithOptions):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from pubclient.options_help import event_options_help

        print(parser.format_help(), event_options_help(), sep="\n")
        parser.exit()


def build_parser(
    kind: type[argparse.ArgumentParser] = argparse.ArgumentParser,
) -> argparse.ArgumentParser:
    parser = kind(
        prog="pubclient",
        description="Play bridge, darts and 45s in the terminal, or score real darts at a real"
        "\nboard. ESC talks to the table.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"pubclient {__version__}")
    _add_common(parser)
    _add_solo(parser)
    parser.set_defaults(**BARE_COMMAND)
    _add_commands(parser.add_subparsers(title="commands", metavar="[COMMAND]"))
    return parser


def _add_commands(commands: Any) -> None:
    invite = _command(
        commands,
        "invite",
        "sitting.invite",
        "open a table, or answer an invitation",
        _HelpWithOptions,
    )
    invite.add_argument(
        "who",
        nargs="+",
        metavar="WHO",
        help="user@host, user, COMP, COMP:expert; in darts COMP:55, COMP:me",
    )
    invite.add_argument("--game", metavar="G", help=f"{_GAMES} (default: bridge)")
    _add_table(invite)

    play = _command(
        commands,
        "play",
        "sitting.play",
        "play at once against robots, or score real darts",
        _HelpWithOptions,
    )
    play.add_argument("game", nargs="?", metavar="G", help=f"{_GAMES} (default: bridge)")
    _add_table(play)
    _add_solo(play)
    _add_events(commands)
    _add_records(commands)

    _command(commands, "listen", "listening.listen", "ring this terminal when I am invited")
    for name, summary in (("who", "list who is here"), ("tables", "list the tables")):
        listing = _command(commands, name, f"looking.{name}", summary)
        listing.add_argument("--json", action="store_true", help="print JSON")
        _add_solo(listing)

    pair = _command(commands, "pair", "devices.pair", "add another device to my name")
    pair.add_argument("code", nargs="?", default="", metavar="CODE", help="on the new device")
    trust = _command(commands, "trust", "devices.trust", "accept a pub's new certificate")
    trust.add_argument("fingerprint", metavar="FINGERPRINT", help="as pubserver prints it")
    _command(commands, "forget", "devices.forget", "meet a pub's address afresh")

    gateway = _command(commands, "gateway", "gateway", "let guests in by ssh")
    gateway.add_argument("--host", default="", help="the address to listen on (default: all)")
    gateway.add_argument("--port", default=7422, type=int, help="the port (default: 7422)")
    _add_bluechip(commands)


def _command(
    commands: Any, name: str, run: str, summary: str, show_help: Any = "help"
) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        name, help=summary, description=summary, add_help=False
    )
    parser.add_argument("-h", "--help", action=show_help, help="show this help message and exit")
    parser.set_defaults(run=run)
    _add_common(parser)
    return parser


def _add_common(parser: argparse.ArgumentParser) -> None:
    # With no defaults of their own, these may stand before the command word or after it.
    unset = argparse.SUPPRESS
    parser.add_argument(
        "--server", default=unset, metavar="HOST[:PORT]", help="the pub (default: $PUB_SERVER)"
    )
    parser.add_argument("--name", default=unset, help="who I am (default: $PUB_NAME, or my login)")
    parser.add_argument("--ascii", default=unset, action="store_true", help="draw in ASCII only")
    parser.add_argument(
        "--plain", default=unset, action="store_true", help="a line at a time, for screen readers"
    )


def _add_solo(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--solo", default=argparse.SUPPRESS, action="store_true", help="use my own private pub"
    )


def _add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        dest="options",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="an option of the game, as listed below",
    )
    parser.add_argument(
        "--deals", metavar="FILE", help="play the boards of a PBN, LIN or USEBIO file"
    )


def _add_table(parser: argparse.ArgumentParser) -> None:
    _add_options(parser)
    parser.add_argument(
        "--with",
        dest="companions",
        action="append",
        default=[],
        metavar="NAME,...",
        help="friends at this keyboard, and robots: COMP:expert, or in darts COMP:55, COMP:me",
    )
    parser.add_argument(
        "--scorer", action="store_true", help="score real darts for those named, and do not play"
    )
    parser.add_argument("--save", metavar="NAME", help="save these options under a name")
    parser.add_argument("--preset", metavar="NAME", help="use saved options; -o changes them")
    parser.add_argument("--skill", choices=SKILLS, type=str.lower, help="my own skill, in darts")
    parser.add_argument("--style", default="", type=str.lower, help="my own throw, in darts")
    parser.add_argument("--open", action="store_true", help="let anyone join or watch")


def _add_bluechip(commands: Any) -> None:
    summary = "seat bridge programs that speak the Blue Chip protocol"
    door = _command(commands, "bluechip", "bluechip", summary, _HelpWithOptions)
    door.set_defaults(game="bridge")
    add = door.add_argument
    add("who", nargs="*", metavar="WHO", help="people or robots for the other seats")
    add("--host", default="127.0.0.1", help="the address to listen on (default: loopback)")
    add("--port", default=2000, type=int, help="the port (default: 2000)")
    add("--seats", default="NESW", help="the programs' seats (default: NESW)")
    add("--patience", default=120, type=float, metavar="S", help="longest silence (default: 120)")
    add("--pause", default=0, type=float, metavar="S", help="seconds before each unasked line")
    add("--no-timing", action="store_true", help="leave out the Timing line after each board")
    _add_options(door)
    _add_solo(door)


def _add_events(commands: Any) -> None:
    summary = "hold or enter pairs, teams, a knock-out or a league"
    event = _command(commands, "event", "events.event", summary, _HelpWithEventOptions)
    event.usage = _EVENT_USAGE
    event.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    event.add_argument("--game", metavar="G", help=f"{_GAMES} (default: bridge)")
    event.add_argument(
        "-o", dest="options", action="append", default=[], metavar="KEY=VALUE", help="an option"
    )
    event.add_argument("--title", default="", metavar="T", help="what the event is called")
    event.add_argument(
        "--deals", metavar="FILE", help="play the boards of a PBN, LIN or USEBIO file"
    )
    event.add_argument("--file", metavar="CSV", help="a list of entrants")
    event.add_argument("--format", choices=("usebio", "pbn", "csv"), type=str.lower)
    event.add_argument("--output", metavar="FILE", help="its suffix can choose the format")
    event.add_argument("--force", action="store_true", help="replace the file; confirm an order")
    ratings = _command(commands, "ratings", "events.ratings", "print everyone's ratings")
    for parser in (event, ratings):
        parser.add_argument("--json", action="store_true", help="print JSON")
        _add_solo(parser)


def _add_records(commands: Any) -> None:
    history = _command(commands, "history", "records.history", "list my games")
    history.add_argument("--most", default="20", metavar="N", help="how many (default: 20)")
    history.add_argument("--json", action="store_true", help="print JSON")

    review = _command(commands, "review", "records.review", "step through a game")
    review.add_argument("--hand", default="1", metavar="N", help="the hand or leg to start at")

    stats = _command(commands, "stats", "records.stats", "print statistics")
    whose, form = stats.add_mutually_exclusive_group(), stats.add_mutually_exclusive_group()
    whose.add_argument("who", nargs="?", metavar="NAME", help="whose (default: mine)")
    whose.add_argument("--everyone", action="store_true", help="the whole board")
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--csv", action="store_true", help="print CSV")

    export = _command(commands, "export", "records.export", "write a game down")
    export.add_argument(
        "--format",
        metavar="F",
        help="script (the default); for bridge, pbn or lin; for darts, CSV of: "
        "matches, legs or visits",
    )
    export.add_argument("--output", metavar="FILE", help="its suffix can choose the format")
    export.add_argument("--force", action="store_true", help="replace the file if there is one")

    review.add_argument("table", metavar="GAME", help="its number in my history, or 'last'")
    export.add_argument("table", metavar="GAME", help="its number, 'last', or as CSV 'all'")

    roster = _command(commands, "roster", "roster.roster", "list, claim and merge players' names")
    roster.add_argument(
        "action",
        nargs="?",
        choices=("add", "claim", "merge", "agree", "refuse"),
        help="add NAME... | claim NAME | merge LINE INTO | agree LINE | refuse LINE",
    )
    roster.add_argument("names", nargs="*", metavar="NAME", help="a name, or a line: ann/bob")
    roster.add_argument("--json", action="store_true", help="print JSON")

    paid = _command(commands, "paid", "roster.paid", "mark what someone owes me as paid")
    paid.add_argument("debtor", metavar="NAME", help="who has paid")
    paid.add_argument(
        "creditor", nargs="?", default="", metavar="FRIEND", help="if me/FRIEND was owed"
    )
    for parser in (history, review, stats, export, roster, paid):
        _add_solo(parser)
