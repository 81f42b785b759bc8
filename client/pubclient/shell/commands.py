"""Slash commands: those that work everywhere, finding one, and the help."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from pubclient.shell.page import Page
from pubclient.shell.screen import ByLine, Command, OnScreen
from pubclient.shell.session import Session
from pubclient.shell.text import Line
from pubprotocol.messages.lobby_requests import CallMe, Decline, DoNotDisturb, Ignore, Join
from pubprotocol.names import check_person_name, tidy_display
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed, quoted


def available(session: Session) -> dict[str, Command]:
    offered = [
        *session.top.commands(),
        *session.screen.commands(),
        *_everywhere(session),
        *session.front_commands,
    ]
    commands: dict[str, Command] = {}
    for command in offered:
        # An overlay's key comes before the same key of the screen beneath it.
        taken = any(command.key == other.key for other in commands.values())
        commands.setdefault(command.name, command._replace(key="") if taken else command)
    return commands


def matching(session: Session, draft: str) -> list[Command]:
    """The commands that a draft starting with `/` may become."""
    word, space, _ = draft.lstrip()[1:].lower().partition(" ")
    commands = available(session)
    if space and word in commands:
        return [commands[word]]
    return [command for name, command in commands.items() if name.startswith(word)]


def completed(session: Session, draft: str) -> str:
    found = matching(session, draft)
    if not found or " " in draft.strip():
        return draft
    space = " " if len(found) == 1 and found[0].usage else ""
    columns = zip(*(command.name for command in found), strict=False)
    shared = "".join(column[0] for column in takewhile(lambda c: len(set(c)) == 1, columns))
    return f"/{shared}{space}"


def run(session: Session, line: str) -> None:
    word, _, rest = line[1:].partition(" ")
    command = available(session).get(word.lower())
    if command is None:
        near = [f"/{other.name}" for other in matching(session, line)][:4]
        advice = f"Did you mean {listed(near, 'or')}?" if near and word else "F1 lists them."
        raise Refusal("unknown_command", f"There is no command {quoted('/' + word)} here. {advice}")
    command.run(rest.strip())


def read_switch(text: str, current: bool) -> bool:
    """`on` or `off`; with neither, the other way from now."""
    if text.lower() not in ("", "on", "off"):
        raise Refusal("bad_switch", "Say on or off.")
    return text.lower() == "on" if text else not current


def read_number(text: str, what: str) -> int:
    """A game's, a hand's or a step's, from 1."""
    digits = text.removeprefix("#")
    if not (digits.isascii() and digits.isdecimal() and len(digits) < 16 and int(digits)):
        raise Refusal("unreadable", f"{quoted(text)} is not the number of {what}.")
    return int(digits)


def _everywhere(session: Session) -> list[Command]:
    def bound(name: str, summary: str, usage: str = "", key: str = "") -> Command:
        return Command(name, summary, partial(_ACTIONS[name], session), usage, key)

    return [
        bound("help", "The keys, the commands and the rules.", key="f1"),
        bound("ok", "Go on, when something waits to be read."),
        bound("accept", "Go to the table that is ringing you.", "[NAME]"),
        bound("decline", "Turn an invitation down.", "[NAME]"),
        bound("name", "What others call me. Alone, my login name.", "[NAME]"),
        bound("dnd", "Do not disturb: invitations wait, and do not ring.", "on|off"),
        bound("ignore", "Hear no talk or invitations from someone.", "NAME"),
        bound("unignore", "Hear them again.", "NAME"),
        bound("bell", "Ring on my turn, or do not.", "[on|off]"),
        bound("quit", "Quit, and keep my seat."),
    ]


def _help(session: Session, _: str) -> None:
    foreign = OnScreen if session.line_by_line else ByLine
    own = [
        text
        for text in session.top.help() or session.screen.help()
        if not isinstance(text, foreign)
    ]
    lines: list[Line] = [*own, "", "# Keys"]
    lines += [[("class:key", f"{keys:18}"), ("", does)] for keys, does in session.key_help]
    lines += ["", "# Commands"]
    for command in available(session).values():
        typed = f"/{command.name} {command.usage}".strip()
        typed += f" or {command.key.upper()}" if command.key and not session.line_by_line else ""
        lines.append([("class:key", f"{typed:17} "), ("", command.summary)])
    session.toggle_overlay(Page(session, "Help", lambda: lines))


def _press_space(session: Session, _: str) -> None:
    action = session.top.keys().get(" ")
    if action is None:
        raise Refusal("nothing_waits", "Nothing is waiting for that.")
    action()


def _ringing_table(session: Session, caller: str) -> int:
    for ring in reversed(session.rings.values()):
        if caller.lower() in ("", ring.caller.lower()):
            return ring.table
    raise Refusal("no_ring", f"Nobody{' of that name' if caller else ''} is ringing you.")


def _accept(session: Session, caller: str) -> None:
    session.send(Join(table=_ringing_table(session, caller)))


def _decline(session: Session, caller: str) -> None:
    session.send(Decline(table=_ringing_table(session, caller)))


def _call_me(session: Session, name: str) -> None:
    session.send(CallMe(display=tidy_display(name) if name else ""))


def _do_not_disturb(session: Session, text: str) -> None:
    session.send(DoNotDisturb(on=read_switch(text, False)))


def _ignore(session: Session, name: str, on: bool = True) -> None:
    check_person_name(name)
    session.send(Ignore(name=name, on=on))


def _bell(session: Session, text: str) -> None:
    rings = read_switch(text, session.preferences.flag("bell", True))
    session.tell(f"The bell is {'on' if rings else 'off'}.")
    session.preferences.set_flag("bell", rings)


_ACTIONS: dict[str, Callable[[Session, str], None]] = {
    "help": _help,
    "ok": _press_space,
    "accept": _accept,
    "decline": _decline,
    "name": _call_me,
    "dnd": _do_not_disturb,
    "ignore": _ignore,
    "unignore": partial(_ignore, on=False),
    "bell": _bell,
    "quit": lambda session, _: session.end(),
}
