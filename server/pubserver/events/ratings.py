"""Ratings, worked out afresh from results, so that a correction flows through."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pubprotocol.events.views import Rating
from pubprotocol.names import name_key
from pubserver.events.event import Event
from pubserver.events.registry import format_of


class RatedGame(NamedTuple):
    at: float
    game: str
    # Each side's names.
    sides: tuple[tuple[str, ...], ...]
    winners: tuple[int, ...]


def games_of(event: Event) -> Iterator[RatedGame]:
    """Its matches that were played between people."""
    form = format_of(event)
    # A match that was played again goes by its last table.
    results = {(s.match, s.sides, s.room): s.result for s in event.sittings.values()}
    by_others = {key[:2] for key, result in results.items() if result and result.by_others}
    for number, decision in form.decisions.items() if event.table_options.is_rated() else ():
        met = form.fixtures[number].sides
        sides = [event.entrants[side].members for side in met]
        has_robots = any(member.is_robot for side in sides for member in side)
        if decision.played and not has_robots and (number, met) not in by_others:
            names = tuple(tuple(member.name for member in side) for side in sides)
            winners = (0, 1) if decision.winner is None else (decision.winner,)
            yield RatedGame(decision.at, event.set_up.game, names, winners)


def ratings_from(games: Iterable[RatedGame]) -> list[Rating]:
    """Best first. It is slow to import and to run, so it is for a worker."""
    from openskill.models import PlackettLuce, PlackettLuceRating

    model, played = PlackettLuce(), Counter[tuple[str, str]]()
    known: dict[tuple[str, str], PlackettLuceRating] = {}
    for _, game, sides, winners in sorted(games):
        before = [
            [known.get((game, name_key(n))) or model.rating(name=n) for n in s] for s in sides
        ]
        ranks = [float(side not in winners) for side in range(len(sides))]
        for rating in (rating for side in model.rate(before, ranks=ranks) for rating in side):
            known[game, name_key(rating.name or "")] = rating
            played[game, name_key(rating.name or "")] += 1
    ratings: list[Rating] = [
        {
            "name": r.name or "",
            "game": key[0],
            "rating": round(r.ordinal(), 1),
            "games": played[key],
        }
        for key, r in known.items()
    ]
    return sorted(ratings, key=lambda rating: (rating["game"], -rating["rating"], rating["name"]))
