"""One name's statistics, the board of everyone's, and debts that are paid."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pubprotocol.messages.answers import Stats
from pubprotocol.messages.client import AskStats, Paid
from pubprotocol.names import name_key
from pubprotocol.records import Figure, StatsLine
from pubprotocol.refusal import Refusal
from pubprotocol.text import clean
from pubserver.games.registry import GAMES
from pubserver.games.statistics import HEAT
from pubserver.house.handlers.slow_answers import answer_later
from pubserver.house.house import House
from pubserver.house.presence.rooms import Visitor
from pubserver.house.tables.results import OWES, UNOPPOSED
from pubserver.store.history import Line

_PLACES_ON_THE_BOARD = 50
_LINES_OF_A_HOUSEHOLD = 200
_GAMES_IN_A_TREND = 60


async def stats(house: House, visitor: Visitor, request: AskStats) -> None:
    history, viewer = house.store.history, visitor.person
    name = "" if request.everyone else clean(request.name) or visitor.name

    async def answer() -> Stats:
        if name:
            totals = await history.household(viewer, name, _LINES_OF_A_HOUSEHOLD)
        else:
            totals = await history.board(viewer, _PLACES_ON_THE_BOARD)
        totals = [total for total in totals if total.game in GAMES]
        now_called, lines = await _merged_creditors(house, totals), []
        for total in totals if request.apart else _pooled(totals):
            own = name_key(total.name) == name_key(name)
            followed = own and GAMES[total.game].statistics.trends
            latest = await history.latest(viewer, total, _GAMES_IN_A_TREND) if followed else []
            lines.append(_shown(total, latest, now_called))
        return Stats(name=name, lines=lines)

    answer_later(house, visitor, request, answer)


async def paid(house: House, visitor: Visitor, request: Paid) -> None:
    creditor, debtor = clean(request.creditor) or visitor.name, clean(request.debtor)
    if name_key(creditor).partition("/")[0] != visitor.person:
        raise Refusal("not_yours", "Only whoever is owed can mark a debt as paid.")
    credits = await _debts_between(house, visitor, creditor, debtor)
    if sum(credits.values()) >= 0:
        raise Refusal("no_debt", f"{creditor} is owed nothing by {debtor}. See the statistics.")
    debts = await _debts_between(house, visitor, debtor, creditor)
    await house.store.history.drop_counts((name_key(creditor), credits), (name_key(debtor), debts))
    news = f"{debtor} has paid {creditor} {-sum(credits.values())}, and they are square."
    for told in {visitor, *house.visitors.of(name_key(debtor))}:
        told.tell(news)


async def _debts_between(house: House, visitor: Visitor, name: str, other: str) -> Counter[str]:
    """The counts in which one name's debt to another is kept."""
    totals = await house.store.history.household(visitor.person, name, _LINES_OF_A_HOUSEHOLD)
    totals = [total for total in totals if total.player == name_key(name)]
    now_called, debts = await _merged_creditors(house, totals), Counter[str]()
    for total in totals:
        for owed, amount in _under(OWES, total).items():
            if name_key(now_called.get(name_key(owed), owed)) == name_key(other):
                debts[OWES + owed] += amount
    return debts


async def _merged_creditors(house: House, totals: Sequence[Line]) -> dict[str, str]:
    """A debt is kept under the name on the seat, whose line may since have gone into another."""
    names = {name_key(name) for total in totals for name in _under(OWES, total) if "/" in name}
    return await house.store.roster.takers(list(names)) if names else {}


def _pooled(totals: Sequence[Line]) -> list[Line]:
    """With the variants of each kind added together, as the first release had them."""
    pools: dict[tuple[str, str, str], Line] = {}
    for total in totals:
        kind = total.kind.partition("/")[0]
        empty = Line(total.name, total.game, kind, 0, 0, Counter(), total.player)
        pool = pools.get(key := (total.game, kind, total.player), empty)
        pool.counts.update(total.counts)
        pools[key] = pool._replace(games=pool.games + total.games, wins=pool.wins + total.wins)
    return sorted(pools.values(), key=lambda t: (t.game, t.kind, -t.wins, t.games, t.player))


def _shown(total: Line, latest: Sequence[Line], now_called: Mapping[str, str]) -> StatsLine:
    statistics, alone = GAMES[total.game].statistics, total.counts[UNOPPOSED]
    figures: dict[str, Figure] = {
        key: {"key": key, "label": label, "value": value}
        for key, label, value in statistics.figures(total.counts)
    }
    if alone:
        figures[UNOPPOSED] = {"key": UNOPPOSED, "label": "Played alone", "value": alone}
    for game in latest:
        for key, _, value in statistics.figures(game.counts):
            if key in statistics.trends and key in figures:
                figures[key].setdefault("trend", []).append(value)
    owes = Counter[str]()
    for name, amount in _under(OWES, total).items():
        owes[now_called.get(name_key(name), name)] += amount
    kind, _, variant = total.kind.partition("/")
    line: StatsLine = {
        "name": total.name,
        "game": total.game,
        "kind": kind,
        "games": total.games - alone,
        "wins": total.wins,
        "figures": list(figures.values()),
        "owes": {name: amount for name, amount in owes.items() if amount},
        "heat": _under(HEAT, total),
    }
    return {**line, "variant": variant} if variant else line


def _under(prefix: str, total: Line) -> dict[str, int]:
    counts = total.counts.items()
    return {key.removeprefix(prefix): n for key, n in counts if n and key.startswith(prefix)}
