"""Faults to put into the pub on purpose, one for each thing that the simulation looks for."""

from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from pubserver.games.match import Match
from pubserver.house.events.hall import Hall
from pubserver.house.handlers import seals
from pubserver.house.handlers.events import conducting
from pubserver.house.handlers.playing import robot_turns
from pubserver.house.tables.table import Table
from pubserver.store import database


class Fault(NamedTuple):
    put_in: Callable
    # How the failure begins.
    caught_as: str
    # Where the search for it starts, which only saves time.
    seed: int = 0


def _a_failed_commit_is_acknowledged():
    report = database._report

    def hushing_up_a_move(group, failure):
        is_a_move = any("INTO journal" in sql for write in group for sql, _ in write.statements)
        report(group, None if is_a_move else failure)

    return patch.object(database, "_report", hushing_up_a_move)


@contextmanager
def _a_move_sent_twice_is_made_twice():
    adopt = Table.adopt_progress

    def forgetting_the_id(table, progress):
        adopt(table, progress)
        table.move_ids.clear()

    with (
        patch.object(Table, "adopt_progress", forgetting_the_id),
        patch.object(Match, "is_stale", lambda *arguments: False),
    ):
        yield


def _a_restart_deals_the_round_again():
    resume = conducting.resume

    async def dealing_again(house, hall):
        for fixture, room in hall.form.wanted if hall.form.shares_deals else ():
            await conducting.ushering.open_table(house, hall, fixture, room)
        await resume(house, hall)

    return patch.object(conducting, "resume", dealing_again)


def _boards_are_not_sealed():
    return patch.object(seals, "_check", lambda record, sealed: None)


def _a_robot_gives_up_after_a_failed_commit():
    return patch.object(robot_turns, "_RETRY_SECONDS", 10**5)


def _standings_miss_a_ruling():
    adopt = Hall.adopt

    def keeping_the_standings(hall, event):
        before = getattr(hall, "form", None)
        adopt(hall, event)
        if before and event.rulings != before.event.rulings:
            hall.form.standings = before.standings

    return patch.object(Hall, "adopt", keeping_the_standings)


FAULTS = {
    "lost": Fault(_a_failed_commit_is_acknowledged, "lost"),
    "doubled": Fault(_a_move_sent_twice_is_made_twice, "doubled"),
    "redealt": Fault(_a_restart_deals_the_round_again, "dealt twice"),
    "leak": Fault(_boards_are_not_sealed, "leak"),
    "stuck": Fault(_a_robot_gives_up_after_a_failed_commit, "stuck", seed=3),
    "standings": Fault(_standings_miss_a_ruling, "standings", seed=1),
}
