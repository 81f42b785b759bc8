"""The slash commands that open the records. Each screen is imported when it is first opened."""

from functools import partial

from pubclient.screens.records.roster_actions import ROSTER_ACTIONS
from pubclient.shell.commands import read_number
from pubclient.shell.screen import Command
from pubclient.shell.session import Session


def in_lobby(session: Session) -> list[Command]:
    def review(text: str) -> None:
        if text:
            _review(session, read_number(text, "a game"), 1)
        else:
            open_history(session)

    stats = partial(show_stats, session)
    return [
        Command("history", "My games.", lambda _: open_history(session), key="f4"),
        Command("review", "Step through a game.", review, "[GAME]"),
        Command("stats", "Everyone's statistics, or one name's.", stats, "[NAME]", "f3"),
        *_of_the_roster(session),
    ]


def at_table(session: Session, table: int) -> list[Command]:
    def review(hand: str) -> None:
        _review(session, table, read_number(hand, "a hand") if hand else None)

    return [
        Command("review", "Step through the finished hands.", review, "[HAND]", "f4"),
        *_of_the_roster(session),
    ]


def _of_the_roster(session: Session) -> list[Command]:
    def ask(action: str, text: str) -> None:
        from pubclient.screens.records.roster import roster_request

        session.send(roster_request(action, text.split(), session.name))

    def paid(text: str) -> None:
        from pubclient.screens.records.roster import paid_request

        session.send(paid_request(text.split(), session.name))

    return [
        Command("roster", "Players who need no device.", lambda _: ask("", "")),
        *(
            Command(name, does, partial(ask, name), usage)
            for name, (usage, does) in ROSTER_ACTIONS.items()
        ),
        Command("paid", "Mark what someone owes me as paid.", paid, "NAME"),
    ]


def open_history(session: Session) -> None:
    from pubclient.screens.records.history import HistoryScreen

    if isinstance(session.top, HistoryScreen):
        session.close_overlay()
    else:
        session.open_overlay(HistoryScreen(session))


def show_stats(session: Session, name: str) -> None:
    from pubclient.screens.records.statistics import open_stats

    open_stats(session, name)


def _review(session: Session, table: int, hand: int | None) -> None:
    from pubclient.screens.records.review import open_review

    open_review(session, table, hand)
