"""Bidding to the score: with points below the line, nobody bids higher than game needs."""

from collections.abc import Iterator

from pubprotocol.bridge.moves import PASS
from pubserver.robots.bridge.bidding.rules import FORCING, SLAM_ASKS, UNLIMITED, Kind, Rule, rule_of
from pubserver.robots.bridge.bidding.situation import Situation
from pubserver.robots.bridge.bidding.valuation import Term

# With so many points between the two hands, a slam is in view.
SLAM_IN_VIEW = 31

# These look for a strain, or do as partner asks.
_UNCHANGED = {*SLAM_ASKS, Kind.ANSWER, Kind.STRONG, Kind.TWO_SUITS, Kind.MINOR_ASK, Kind.PUPPET}
_ENOUGH = "Enough for game at this score"


def to_the_score(at: Situation, rules: list[Rule]) -> list[Rule]:
    """Each hand that would go beyond game makes the lowest bid that is game, or passes in it."""
    if not at.us.below or not at.standing.is_bid:
        return rules
    rules = [_without_force(at, rule) for rule in rules]
    forcing = {rule.call for rule in rules if rule.kind in FORCING} | {"4N", "5N"}
    return [*_content(at), *(new for rule in rules for new in _lowered(at, rule, forcing))]


def _without_force(at: Situation, rule: Rule) -> Rule:
    """Support or notrump that just reaches game is to play, or the weaker hand would jump."""
    strain = rule.call[1:]
    if rule.kind is not Kind.GAME_FORCE or strain not in ["N", *at.partner.suits]:
        return rule
    could_pass = at.game_reached and not at.forced and strain == at.standing.strain
    if could_pass or rule.call != at.game(strain):
        return rule
    return _with_term(rule, _short_of_slam(at, strain))._replace(kind=Kind.NATURAL, name=_ENOUGH)


def _with_term(rule: Rule, term: Term) -> Rule:
    terms = (*(other for other in rule.terms if other.measure != term.measure), term)
    return rule_of(rule.call, terms, rule.kind, rule.name, rare=rule.rare)


def _short_of_slam(at: Situation, strain: str) -> Term:
    measure = "pts" if strain == "N" else f"for{strain}"
    return Term(measure, 0, SLAM_IN_VIEW - 1 - at.partner.likely)


def _content(at: Situation) -> Iterator[Rule]:
    """Partner has bid a game in a suit that this hand has named, or fits."""
    if not at.game_reached or at.should_bid or at.standing.strain == "N":
        return
    suit = at.standing.strain
    fit = Term(suit, 0 if suit in at.me.suits else max(0, 8 - at.partner.lengths[suit]), 13)
    yield rule_of(PASS, (fit, _short_of_slam(at, suit)), Kind.NATURAL, _ENOUGH, rare=False)


def _lowered(at: Situation, rule: Rule, forcing: set[str]) -> Iterator[Rule]:
    for_slam = SLAM_IN_VIEW - at.partner.likely
    if (
        rule.level in (0, 6, 7)
        or rule.kind in _UNCHANGED
        or max(rule.strength[0], at.me.low) >= for_slam
        or not _goes_too_far(at, rule)
    ):
        yield rule
    elif rule.kind in FORCING:
        measure = f"for{rule.trumps}" if rule.trumps else "pts"
        if rule.strength[1] >= for_slam:
            yield _with_term(rule, Term(measure, for_slam, UNLIMITED))
        fits = [s for s in at.partner.suits if rule.lengths[s] + at.partner.lengths[s] >= 8]
        for trumps in rule.trumps or fits[:1]:
            yield _resting(at, rule, trumps, forcing)
    else:
        yield _resting(at, rule, rule.call[1], forcing)


def _goes_too_far(at: Situation, rule: Rule) -> bool:
    level, strain = rule.level, rule.call[1]
    if rule.kind in (Kind.STAYMAN, Kind.TRANSFER, Kind.FORCING):
        return level > at.level(strain) + (strain == "C")
    if rule.kind in FORCING:
        # An answer to partner's question is owed, and a bid with a game still above it is free.
        leaves_room = level < at.us.game_level(rule.trumps or "N")
        is_owed = at.forced and (at.standing.is_artificial or level == at.level(strain))
        return not leaves_room and not is_owed
    if not at.partner.actions and rule.kind in (Kind.PREEMPT, Kind.NOTRUMP):
        return False
    return level >= at.us.game_level(strain)


def _resting(at: Situation, rule: Rule, strain: str, forcing: set[str]) -> Rule:
    levels = range(int(at.game(strain)[0]), 8)
    call = next((f"{n}{strain}" for n in levels if f"{n}{strain}" not in forcing), rule.call)
    if int(call[0]) > rule.level and rule.kind not in FORCING:
        call = rule.call
    if at.game_reached and not at.forced and strain == at.standing.strain:
        call = PASS
    if call == rule.call and rule.kind is not Kind.INVITE:
        return rule
    kind = rule.kind if rule.kind in (Kind.NOTRUMP, Kind.FINAL) else Kind.NATURAL
    name = _ENOUGH if rule.terms else "Nothing better at this score"
    return rule._replace(call=call, kind=kind if call != PASS else Kind.NATURAL, name=name)
