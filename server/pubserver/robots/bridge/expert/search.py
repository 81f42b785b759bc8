"""Expert's card: the one that does best, double dummy, over layouts that fit."""

from collections.abc import Iterable
from itertools import islice
from random import Random

from pubserver.robots.bridge.expert.sampling import likely_layouts
from pubserver.robots.bridge.expert.tally import Tally
from pubserver.robots.bridge.play.leads import opening_ideas
from pubserver.robots.bridge.play.position import BridgeView, Position
from pubserver.robots.bridge.play.preference import by_preference
from pubserver.robots.bridge.solver import Hands, Series

# Work is counted in positions that the solver searches, some two million a second.
_LEAST_WORK, _MOST_WORK, _WORK_FOR_THE_LEAD = 100_000, 800_000, 1_500_000
_MOST_LAYOUTS = 100
# Head starts: for the natural card, and for each point of an opening lead's appeal. The lead
# leans more on rules of thumb, because few layouts can be solved with all the cards out.
_NATURAL, _APPEAL = 0.5, 10.0


def expert_card(view: BridgeView, generator: Random) -> str:
    position = Position.of(view)
    layouts = islice(likely_layouts(view, generator), _MOST_LAYOUTS)
    return _later_card(position, layouts) if position.plays else _opening_lead(position, layouts)


def _opening_lead(position: Position, layouts: Iterable[Hands]) -> str:
    """The choice is of a suit: the card is the standard one, so that partner can read it."""
    head_starts = {card: _APPEAL * appeal for appeal, card in opening_ideas(position)}
    tally = Tally(head_starts, position.tricks_wanted)
    series = Series(position.trumps, position.turn, ())
    for hands in layouts:
        tricks = series.leads(hands, head_starts, position.tricks_wanted, _WORK_FOR_THE_LEAD)
        if tricks is None:
            break
        tally.add(tricks)
        if tally.is_settled:
            break
    return tally.best


def _later_card(position: Position, layouts: Iterable[Hands]) -> str:
    natural, *others = by_preference(position)
    if not others:
        return natural
    tally = Tally({natural: _NATURAL} | dict.fromkeys(others, 0), position.tricks_wanted)
    series, hardest = Series(position.trumps, position.leaders[-1], position.trick), 0
    for hands in layouts:
        before = series.work
        tally.add(series.every_card(hands))
        hardest = max(hardest, series.work - before)
        if series.work + hardest > _MOST_WORK or (series.work > _LEAST_WORK and tally.is_settled):
            break
    return tally.best
