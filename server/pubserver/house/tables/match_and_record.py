"""Keeping a table's record and its match in step."""

from dataclasses import replace

from pubprotocol.players import Player
from pubserver.games.match import Match
from pubserver.robots.registry import robot_for
from pubserver.store.table_record import Result, TableRecord


def players_of(record: TableRecord) -> tuple[Player, ...]:
    has_stand_in = any(seat.robot and seat.owner for seat in record.seats)
    skill = robot_for(record.game).default_skill() if has_stand_in else "intermediate"
    return tuple(seat.player(skill) for seat in record.seats)


def following(record: TableRecord, match: Match) -> TableRecord:
    """The record with the status that the match calls for; the same object if it has it."""
    if not match.over:
        goes_on = record.status not in ("over", "waiting")
        return record if goes_on else replace(record, status="playing", result=None)
    # Anew even if it was over before: a correction may have changed the result.
    outcome = match.outcome
    result = Result(outcome.winners, outcome.scores, match.game.statistics.tally(match.state))
    return replace(record, status="over", result=result)
