"""The commands and questions that are the same at every game's table."""

from collections.abc import Callable
from functools import partial

from pubclient.screens.catalogue import options_of, read_game
from pubclient.screens.form import FormScreen
from pubclient.screens.guests import read_guest
from pubclient.screens.listing import name_and_login
from pubclient.shell.screen import Command
from pubclient.shell.session import Session
from pubprotocol.messages.client import (
    AskLink,
    Assign,
    HideHands,
    Motion,
    Propose,
    Rematch,
    Substitute,
    Vote,
)
from pubprotocol.messages.lobby_requests import EnterLobby, Join, Leave
from pubprotocol.messages.requests import Request
from pubprotocol.messages.server import SeatInfo, TableInfo
from pubprotocol.names import name_key
from pubprotocol.refusal import Refusal
from pubprotocol.text import listed, quoted

_MOTIONS: dict[Motion, str] = {
    "undo": "take back a move",
    "end": "end the game here",
    "new": "end this game and set up another",
    "adjourn": "adjourn until another day",
    "show_hands": "show every hand to the watchers",
}
_NOT_IN_AN_EVENT = ("again", "cut", "new", "end", "adjourn", "showhands", "hidehands", "invite")
_ON_OFFER = ("left", "expired", "robot")


def anywhere(session: Session, table: TableInfo) -> list[Command]:
    send = partial(_sender, session)
    link = Command("link", "A link and a QR code that seat a phone here.", send(AskLink()))
    return [
        *([link] if table.mine and not table.event else []),
        Command("who", "Who is at this table.", lambda _: session.tell(_company(table))),
        Command("lobby", "Go to the lobby, and keep my seat.", send(EnterLobby())),
        Command("leave", "Give up my seat for good, or stop watching.", send(Leave())),
    ]


def in_play(session: Session, table: TableInfo) -> list[Command]:
    if not table.mine:
        return anywhere(session, table)
    commands = _as_a_player(session, table)
    return [c for c in commands if not (table.event and c.name in _NOT_IN_AN_EVENT)]


def _as_a_player(session: Session, table: TableInfo) -> list[Command]:
    send = partial(_sender, session)

    def ask(name: str, motion: Motion) -> Command:
        return Command(name, f"Ask to {_MOTIONS[motion]}.", send(Propose(motion=motion)))

    again = Command("again", "Play again, with the same seats.", send(Rematch()), key="f5")
    answers = [
        Command("yes", "Agree to what was asked.", lambda _: vote(session, table, True)),
        Command("no", "Refuse it, or withdraw it.", lambda _: vote(session, table, False)),
    ]
    if table.status == "over":
        new = Command(
            "new", "Set up another game.", partial(_set_up_again, session, table), "[GAME]"
        )
        cut = Command("cut", "Play again, cutting for partners.", send(Rematch(cut=True)))
        own = [again, *([cut] if has_partners(table) else []), new]
        return [*own, *(answers if table.proposal else ()), *anywhere(session, table)]
    return [
        ask("undo", "undo"),
        ask("new", "new")._replace(run=partial(_set_up_again, session, table), usage="[GAME]"),
        ask("end", "end"),
        ask("adjourn", "adjourn"),
        ask("showhands", "show_hands"),
        Command("hidehands", "Hide the hands from the watchers again.", send(HideHands())),
        *answers,
        Command(
            "robot",
            "Put a robot in for someone away or idle.",
            lambda name: session.send(Substitute(seat=_absentee(table, name))),
            "[NAME]",
        ),
        Command(
            "invite",
            "Invite someone to a robot's seat.",
            partial(_invite, session, table),
            "NAME [SEAT]",
        ),
        Command("back", "Take my seat back from a robot.", send(Join(table=table.table))),
        again._replace(key=""),
        *anywhere(session, table),
    ]


def banner(table: TableInfo, me: str) -> str:
    if proposal := table.proposal:
        what = next((text for m, text in _MOTIONS.items() if m == proposal.motion), proposal.motion)
        if me in proposal.awaiting:
            return f"{proposal.by} asks to {what}: /yes or /no"
        return f"{proposal.by} asks to {what}. Waiting for {listed(proposal.awaiting)}."
    if table.status == "over":
        waiting = "Waiting for the others." if me in table.ready else "F5 joins in."
        what = "Ready to cut for partners" if table.cutting else "Ready for another"
        return f"{what}: {listed(table.ready)}. {waiting}" if table.ready else ""
    if any(table.seats[seat].robot for seat in table.mine):
        return "A robot is playing your seat. /back takes it back."
    return ""


def parting_words(table: TableInfo) -> str:
    if not table.mine or table.status == "over":
        return ""
    return "Your seat is kept."


def seat_named(table: TableInfo, word: str) -> int:
    """The seat that a name or a number from 1 stands for."""
    for number, seat in enumerate(table.seats):
        names = (seat.name, seat.name.rpartition("/")[2], str(number + 1))
        if word and name_key(word) in map(name_key, names):
            return number
    for number, seat in enumerate(table.seats):
        called = (
            seat.display,
            seat.display.partition(" (")[0],
            options_of(table).seat_label(number),
        )
        if word and name_key(word) in map(name_key, called):
            return number
    raise Refusal("no_such_seat", f"No seat has the name or number {quoted(word)}.")


def _sender(session: Session, request: Request) -> Callable[[str], None]:
    return lambda _: session.send(request)


def vote(session: Session, table: TableInfo, agree: bool) -> None:
    motion = next((m for m in _MOTIONS if table.proposal and m == table.proposal.motion), None)
    if motion is None:
        raise Refusal("no_ballot", "Nothing is waiting for your answer.")
    session.send(Vote(motion=motion, agree=agree))


def has_partners(table: TableInfo) -> bool:
    side_of, seats = options_of(table).side_of, range(len(table.seats))
    return len(set(map(side_of, seats))) < len(seats)


def _invite(session: Session, table: TableInfo, words: str) -> None:
    who, _, where = words.partition(" ")
    guest = read_guest(who)[0]
    # A seat that someone has left is the likeliest to be meant.
    robots = [n for n, seat in enumerate(table.seats) if seat.robot and seat.presence in _ON_OFFER]
    robots.sort(key=lambda number: _ON_OFFER.index(table.seats[number].presence))
    if not (where or robots):
        raise Refusal("no_free_seat", "No robot has a seat to give up.")
    session.send(Assign(seat=seat_named(table, where.strip()) if where else robots[0], guest=guest))


def _absentee(table: TableInfo, name: str) -> int:
    if name:
        return seat_named(table, name)
    for number, seat in enumerate(table.seats):
        if seat.presence == "away" and not seat.robot:
            return number
    raise Refusal("nobody_away", "Nobody is away. For someone idle, type /robot NAME.")


def _set_up_again(session: Session, table: TableInfo, game: str) -> None:
    session.next_game = read_game(game)
    if table.status == "over":
        session.send(EnterLobby())
        session.open_overlay(FormScreen(session, table, session.next_game))
    else:
        session.send(Propose(motion="new"))


def _company(table: TableInfo) -> str:
    players = [f"{name_and_login(seat)} ({_standing(seat)})" for seat in table.seats if seat.name]
    watching = f" Watching: {listed(table.watchers)}." if table.watchers else ""
    return f"Table {table.table}: {listed(players)}.{watching}"


def _standing(seat: SeatInfo) -> str:
    stood_in_for = seat.robot and seat.presence != "robot"
    return f"{seat.presence}, a robot plays" if stood_in_for else seat.presence
