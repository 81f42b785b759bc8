"""Expert's card: the one that does best, double dummy, over layouts that fit."""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from pubserver.robots.bridge.expert.guesses import Guesses
from pubserver.robots.bridge.expert.hindsight import odds_in_hindsight
from pubserver.robots.bridge.expert.lead_costs import lead_costs
from pubserver.robots.bridge.expert.sampling import likely_layouts
from pubserver.robots.bridge.expert.stakes import stakes
from pubserver.robots.bridge.expert.tally import Tally
from pubserver.robots.bridge.play.leads import opening_ideas
from pubserver.robots.bridge.play.position import BridgeView, Position
from pubserver.robots.bridge.play.preference import by_preference
from pubserver.robots.bridge.play.signals import is_spare, topic
from pubserver.robots.bridge.solver import Hands, Series

# Work is counted in positions that the solver searches, some two million a second.
_LEAST_WORK, _MOST_WORK, _WORK_FOR_THE_LEAD = 100_000, 1_800_000, 1_500_000
_WORK_FOR_GUESSES = 300_000
_MOST_LAYOUTS, _LAYOUTS_ESTIMATED = 200, 600
# The head start of the natural card, in tricks.
_NATURAL = 0.5
# The estimate of a lead's cost is as accurate as so many solved layouts.
_ESTIMATE_COUNTS_AS = 100
# A defender's tricks count as so many more, which gives fewer away and costs no IMPs.
_TRICKS_COUNT_AS = 120
# In tricks: a point of a lead's appeal, and the most that the solver could make up.
_APPEAL, _WITHIN_REACH = 0.005, 0.12
# A lead with so much less appeal than the best is not considered.
_HOPELESS = 7
# In overtricks: what telling partner the truth is worth, and how near a rival must be for a
# guess to be looked into.
_SIGNAL, _NEAR = 0.03, 0.3
_RIVALS, _TRICKS_FOR_GUESSES = 4, 8


def expert_card(view: BridgeView, generator: Random, effort: float = 1) -> str:
    position = Position.of(view)
    choose = _later_card if position.plays else _opening_lead
    return choose(position, likely_layouts(view, generator, effort), stakes(view, position), effort)


def _opening_lead(
    position: Position, layouts: Iterable[Hands], worths: Sequence[float], effort: float
) -> str:
    """The choice is of a suit: the card is the standard one, so that partner can read it."""
    ideas, wanted = sorted(opening_ideas(position), reverse=True), position.tricks_wanted
    ideas = [(appeal, card) for appeal, card in ideas if appeal > ideas[0][0] - _HOPELESS]
    fewest, most = max(wanted - 2, 0), wanted + 1
    trick = (worths[most] - worths[fewest]) / (most - fewest)
    layouts = list(islice(layouts, _LAYOUTS_ESTIMATED))
    costs = lead_costs(layouts, position.contract, worths)
    merits = {card: _APPEAL * trick * appeal - costs[card[0]] for appeal, card in ideas}
    least = max(merits.values()) - _WITHIN_REACH * trick
    head_starts = {c: _ESTIMATE_COUNTS_AS * merit for c, merit in merits.items() if merit >= least}
    if len(head_starts) == 1:
        return next(iter(head_starts))
    tally, series = Tally(head_starts, worths), Series(position.trumps, position.turn, ())
    for hands in layouts[:_MOST_LAYOUTS]:
        tricks = series.leads(hands, head_starts, wanted, int(_WORK_FOR_THE_LEAD * effort))
        if tricks is None:
            break
        tally.add(tricks)
        if tally.is_settled:
            break
    return tally.best


def _later_card(
    position: Position, layouts: Iterable[Hands], worths: Sequence[float], effort: float
) -> str:
    natural, *others = cards = by_preference(position)
    if not others:
        return natural
    tally = Tally({natural: _NATURAL} | dict.fromkeys(others, 0), worths)
    series = Series(position.trumps, position.leaders[-1], position.trick)
    most_work, solved = _MOST_WORK * effort, []
    for hands in islice(layouts, _MOST_LAYOUTS):
        tricks = series.every_card(hands)
        tally.add(tricks)
        solved.append((hands, max(tricks.values())))
        is_spent = series.would_pass(most_work)
        if is_spent or (series.work > _LEAST_WORK * effort and tally.is_settled):
            break
    if not position.declaring:
        if rows := tally.deciding():
            deciding = [solved[row] for row in rows]
            tally.reweigh(rows, odds_in_hindsight(position, deciding, series, most_work))
        tally.steady(_TRICKS_COUNT_AS)
        for suit in {card[0] for card in cards}:
            signal = next(card for card in cards if card[0] == suit)
            if is_spare(position, signal) and topic(position, suit):
                tally.credit(signal, _SIGNAL)
    elif position.tricks_left <= _TRICKS_FOR_GUESSES:
        guesses, allowed = Guesses(position, worths, series), int(_WORK_FOR_GUESSES * effort)
        _charge_for_guesses(tally, guesses, [hands for hands, _ in solved], series.work, allowed)
    return tally.best


def _charge_for_guesses(
    tally: Tally, guesses: Guesses, solved: list[Hands], work: int, allowed: int
) -> None:
    """Of the cards that look about as good, the one that leaves least to guess is chosen."""
    rivals = tally.within(_NEAR)[:_RIVALS]
    if len(rivals) > 1 and guesses.costs(rivals[:1], solved, work + allowed)[rivals[0]]:
        costs = guesses.costs(rivals, solved, work + 2 * allowed)
        for card, cost in costs.items():
            tally.credit(card, max(costs.values()) - cost)
