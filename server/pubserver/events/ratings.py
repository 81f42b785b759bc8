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
    for number, decision in form.decisions.items() if event.table_options.is_rated() else ():
        sides = [event.entrants[side].members for side in form.fixtures[number].sides]
        as_entered = all(
            not m.is_robot and m.key not in event.substitutes for s in sides for m in s
        )
        if decision.played and as_entered:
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
