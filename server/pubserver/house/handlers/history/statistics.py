"""One name's statistics, and the board of everyone's."""

from collections.abc import Sequence

from pubprotocol.messages.client import AskStats
from pubprotocol.messages.server import Stats
from pubprotocol.names import name_key
from pubprotocol.records import Figure, StatsLine
from pubprotocol.text import clean
from pubserver.games.registry import GAMES
from pubserver.games.statistics import HEAT
from pubserver.house.handlers.slow_answers import answer_later
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.results import OWES
from pubserver.store.history import Line

_PLACES_ON_THE_BOARD = 50
_LINES_OF_A_HOUSEHOLD = 200
_GAMES_IN_A_TREND = 60


async def stats(house: House, visitor: Visitor, request: AskStats) -> None:
    history, name = house.store.history, clean(request.name) or visitor.name
    viewer = visitor.person

    async def board() -> Stats:
        totals = await history.board(viewer, _PLACES_ON_THE_BOARD)
        return Stats(lines=[_shown(total) for total in totals if total.game in GAMES])

    async def household() -> Stats:
        lines = []
        for total in await history.household(viewer, name, _LINES_OF_A_HOUSEHOLD):
            if total.game in GAMES:
                own = name_key(total.name) == name_key(name)
                followed = own and GAMES[total.game].statistics.trends
                latest = await history.latest(viewer, total, _GAMES_IN_A_TREND) if followed else []
                lines.append(_shown(total, latest))
        return Stats(name=name, lines=lines)

    answer_later(house, visitor, request, board if request.everyone else household)


def _shown(total: Line, latest: Sequence[Line] = ()) -> StatsLine:
    statistics = GAMES[total.game].statistics
    figures: dict[str, Figure] = {
        key: {"key": key, "label": label, "value": value}
        for key, label, value in statistics.figures(total.counts)
    }
    for game in latest:
        for key, _, value in statistics.figures(game.counts):
            if key in statistics.trends and key in figures:
                figures[key].setdefault("trend", []).append(value)
    return {
        "name": total.name,
        "game": total.game,
        "kind": total.kind,
        "games": total.games,
        "wins": total.wins,
        "figures": list(figures.values()),
        "owes": _under(OWES, total),
        "heat": _under(HEAT, total),
    }


def _under(prefix: str, total: Line) -> dict[str, int]:
    counts = total.counts.items()
    return {key.removeprefix(prefix): n for key, n in counts if n and key.startswith(prefix)}
