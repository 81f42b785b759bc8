"""Which part of the house answers which request."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from pubprotocol.messages import client
from pubprotocol.messages.server import Refused
from pubprotocol.refusal import Refusal
from pubserver.house import (
    archive,
    attendance,
    counsel,
    door,
    hosting,
    invitations,
    lobby,
    manners,
    motions,
    play,
    prepared,
    robot_turns,
    statistics,
)
from pubserver.house.house import House
from pubserver.house.policy import Policy
from pubserver.house.room import Room
from pubserver.house.table import Table
from pubserver.house.visitor import Visitor
from pubserver.store.store import Store
from pubserver.workers import Workers

log = logging.getLogger(__name__)

Handler = Callable[[House, Visitor, Any], Awaitable[None]]

# The frequent requests, none of which changes where anyone is.
_WITHIN_A_ROOM = frozenset((client.Move, client.Type, client.Say))


async def open_house(store: Store, workers: Workers, policy: Policy) -> House:
    house = House(store, workers, policy, await store.tables.highest_id(), _after_departure)
    wake_robots = partial(robot_turns.wake, house)
    house.tables.on_step.append(wake_robots)
    house.tables.on_change += [wake_robots, house.ringer.table_changed, house.lobby.table_changed]
    return house


async def handle(house: House, visitor: Visitor, request: client.ClientMessage) -> None:
    """Answer one request. A connection's requests are handled one at a time, in order."""
    if visitor.dismissed:
        return
    try:
        await _HANDLERS[type(request)](house, visitor, request)
        if type(request) not in _WITHIN_A_ROOM:
            house.person_changed(visitor.person)
    except Refusal as refusal:
        refuse(visitor, refusal, request)
    except Exception:
        log.exception("A %s request failed.", request.type)
        refuse(visitor, internal_fault(), request)


def refuse(visitor: Visitor, refusal: Refusal, request: client.ClientMessage | None = None) -> None:
    kind = request.type if request else ""
    move_id = request.id if isinstance(request, client.Move) else ""
    visitor.send(Refused(code=refusal.code, reason=refusal.reason, request=kind, move_id=move_id))


def internal_fault() -> Refusal:
    return Refusal("internal", "That went wrong in the pub. It is logged.")


def _after_departure(house: House, table: Table, visitor: Visitor) -> None:
    if house.closing:
        return

    async def tidy() -> None:
        # Whoever held the lock may have dropped the table from memory already.
        if house.tables.loaded.get(table.id) is not table:
            return
        async with house.tables.locked(table.id) as current:
            gone = visitor.person not in current.present
            if gone and current.seats_of(visitor) and current.record.status != "over":
                current.notice(f"{visitor.name} has stepped away. The seat is kept.")
            await motions.settle(house, current)

    house.spawn(tidy())


async def _hello_again(house: House, visitor: Visitor, request: client.Hello) -> None:
    raise Refusal("already_greeted", "You have already said hello.")


async def _type(house: House, visitor: Visitor, request: client.Type) -> None:
    _room_of(visitor).type(visitor, request.text)


async def _say(house: House, visitor: Visitor, request: client.Say) -> None:
    _room_of(visitor).say(visitor, request.text)


def _room_of(visitor: Visitor) -> Room:
    if visitor.room is None:
        raise Refusal("no_room", "There is nobody here to hear you.")
    return visitor.room


_HANDLERS: dict[type[client.Request], Handler] = {
    client.Hello: _hello_again,
    client.Pair: door.offer_pairing,
    client.Invite: invitations.invite,
    client.Return: attendance.go_back,
    client.Join: attendance.join,
    client.Watch: attendance.watch,
    client.Decline: invitations.decline,
    client.EnterLobby: lobby.enter,
    client.Survey: lobby.survey,
    client.Listen: lobby.listen,
    client.DoNotDisturb: manners.do_not_disturb,
    client.Ignore: manners.ignore,
    client.Leave: attendance.leave,
    client.Substitute: attendance.substitute,
    client.Swap: hosting.swap,
    client.Assign: hosting.assign,
    client.Start: hosting.start,
    client.Move: play.move,
    client.Propose: motions.propose,
    client.Vote: motions.vote,
    client.HideHands: motions.hide_hands,
    client.Rematch: motions.rematch,
    client.Hint: counsel.hint,
    client.Explain: counsel.explain,
    client.Alert: counsel.alert,
    client.ListGames: archive.history,
    client.Review: archive.review,
    client.Analyse: archive.analyse,
    client.Export: archive.export,
    client.AskStats: statistics.stats,
    client.Upload: prepared.upload,
    client.Type: _type,
    client.Say: _say,
}
