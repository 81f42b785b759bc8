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
    if match.over == (record.status == "over") and record.status != "waiting":
        return record
    if not match.over:
        return replace(record, status="playing", result=None)
    outcome = match.outcome
    return replace(record, status="over", result=Result(outcome.winners, outcome.scores))
