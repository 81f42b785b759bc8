"""Bidding to the score: with points below the line, nobody bids higher than game needs."""

from pubprotocol.bridge.moves import PASS
from pubserver.robots.bridge.bidding.rules import FORCING, Kind, Rule
from pubserver.robots.bridge.bidding.situation import Situation

_SLAM = 6


def to_the_score(at: Situation, rules: list[Rule]) -> list[Rule]:
    """Each hand that would jump beyond game makes the lowest bid that is game, or passes in it."""
    if not at.us.below or not at.partner.actions:
        return rules
    forcing = {rule.call for rule in rules if rule.kind in FORCING}
    return [_lowered(at, rule, forcing) for rule in rules]


def _lowered(at: Situation, rule: Rule, forcing: set[str]) -> Rule:
    if not rule.call[0].isdigit() or rule.kind in FORCING or int(rule.call[0]) >= _SLAM:
        return rule
    level, strain = int(rule.call[0]), rule.call[1]
    game = at.us.game_level(strain)
    is_slam_try = rule.kind is Kind.INVITE and level > 3
    if level < game or is_slam_try or rule.kind is Kind.ANSWER:
        return rule
    if rule.kind is Kind.PREEMPT and at.contested:
        return rule
    enough = at.game_reached and not at.forced and strain in (at.standing.strain, "N")
    levels = range(max(game, at.level(strain)), level + 1)
    call = next((f"{n}{strain}" for n in levels if f"{n}{strain}" not in forcing), rule.call)
    # A single raise of a one-bid keeps the opponents out and a slam in view.
    if enough and (at.standing.level > 1 or strain == "N"):
        call = PASS
    if call == rule.call and rule.kind is not Kind.INVITE:
        return rule
    kind = rule.kind if rule.kind is Kind.NOTRUMP else Kind.NATURAL
    return rule._replace(call=call, kind=kind, name="Enough for game at this score")
