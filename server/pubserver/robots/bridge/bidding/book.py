"""The page of the system for each auction: its rules in order, and what each call means."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from pubprotocol.bridge.moves import PASS
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.bridge.views import BridgePublic
from pubserver.games.bridge.auction import legal_calls
from pubserver.robots.bridge.bidding.memory import Said, Shown
from pubserver.robots.bridge.bidding.part_score import to_the_score
from pubserver.robots.bridge.bidding.rules import Kind, Rule, read_rows
from pubserver.robots.bridge.bidding.situation import MAJORS, Situation, Standing
from pubserver.robots.bridge.bidding.system import agreed_rows, natural_rows
from pubserver.robots.bridge.bidding.system.judged import judged_rows
from pubserver.robots.bridge.bidding.system.last_resort import last_resort
from pubserver.robots.bridge.bidding.system.off_system import off_system
from pubserver.robots.bridge.bidding.valuation import Batch, Term

# The dealer's side first.
Standings = tuple[Standing, Standing]

_ASKING_NOTHING = (Kind.NATURAL, Kind.PREEMPT, Kind.FINAL, Kind.PENALTY)
_ALIKE = ((Kind.NATURAL, Kind.PREEMPT, Kind.FINAL), (Kind.FORCING, Kind.GAME_FORCE))


class Page:
    def __init__(self, situation: Situation, standings: Standings) -> None:
        self.situation, self.standings = situation, standings
        self._legal = set(legal_calls(situation.calls))
        if situation.forced and len(self._legal) > 1:
            self._legal.remove(PASS)

    def after(self, call: str) -> "Page":
        return page_for((*self.situation.calls, call), self.standings)

    @cached_property
    def rules(self) -> list[Rule]:
        """All that give a call a meaning here."""
        taken = {rule.call for rule in self.agreed}
        natural = [
            rule for rule in self._read(natural_rows(self.situation)) if rule.call not in taken
        ]
        rules = self.agreed + natural + self._read(last_resort(self.situation))
        return _of_one_kind(to_the_score(self.situation, _of_one_kind(rules)))

    @cached_property
    def in_use(self) -> list[Rule]:
        """The rules that a hand can reach: the last of them suits any hand."""
        is_whole = not self.situation.us.below and any(not rule.terms for rule in self.agreed)
        rules = self.agreed if is_whole else self.rules
        return rules[: 1 + next(index for index, rule in enumerate(rules) if not rule.terms)]

    def meaning(self, call: str) -> Sequence[Rule]:
        """The hands that make this call. Every legal call has some meaning."""
        rules = [rule for rule in self.in_use if rule.call == call]
        rules = rules or [rule for rule in self.rules if rule.call == call]
        if rules and rules[0].kind is Kind.ANSWER:
            # Every hand has an answer, and so none falls back on the last resort.
            return [rule for rule in rules if not rule.rare]
        last = rules[-1] if rules else None
        if last and last.rare and not last.terms and any(r.name == last.name for r in rules[:-1]):
            # A catch-all that repeats a name only closes the table: no hand reaches it.
            return rules[:-1]
        return rules or read_rows(off_system(self.situation, call))

    def judged(self) -> list[Rule]:
        """Expert's other uses of calls that ask nothing of partner."""
        rules = self._read(judged_rows(self.situation, is_open=self.in_use[-1].rare))
        return [rule for rule in rules if self.usual_meaning(rule.call)[0].kind in _ASKING_NOTHING]

    def full_meaning(self, call: str) -> Sequence[Rule]:
        return [*self.meaning(call), *(rule for rule in self.judged() if rule.call == call)]

    def usual_meaning(self, call: str) -> Sequence[Rule]:
        rules = self.meaning(call)
        return [rule for rule in rules if not rule.rare] or rules

    def rule_for(self, hand: Batch, optimism: int = 0) -> Rule:
        return next(self.sort(hand, hand.all, optimism))[0]

    def may_pass(self, hand: Batch) -> bool:
        """Whether a pass would neither break its promise nor ignore partner's request."""
        if self.situation.forced:
            return False
        return any(
            hand.meeting(rule.promise, hand.all)
            for rule in self.usual_meaning(PASS)
            if not (rule.rare and self.situation.should_bid)
        )

    def is_worth_game(self, hand: Batch) -> bool:
        """Whether partner's minimum is enough for a game that we have yet to bid."""
        least = self.situation.points_for_game
        if least is None:
            return False
        in_support = (
            hand.count(f"for{suit}")[0] - 1
            for suit, need in self.situation.fits
            if suit in MAJORS and need < 6 and hand.count(suit)[0] >= need
        )
        return bool(max([hand.count("hcp")[0], *in_support]) >= least)

    def sort(self, hands: Batch, among: int, optimism: int = 0) -> Iterator[tuple[Rule, int]]:
        """Each rule with the hands that follow it, if close ones are valued so much higher."""
        for rule in self.in_use:
            terms = _shifted(rule.terms, optimism) if optimism else rule.terms
            if members := hands.meeting(terms, among):
                yield rule, members
                among ^= members
                if not among:
                    return

    @cached_property
    def agreed(self) -> list[Rule]:
        """The conventions and early calls, which come before the natural rules."""
        return _of_one_kind(self._read(agreed_rows(self.situation)))

    def _read(self, rows: Iterator[str]) -> list[Rule]:
        legal = self._legal
        return [rule for text in rows for rule in read_rows(text) if rule.call in legal]


@lru_cache(maxsize=4096)
def page_for(calls: tuple[str, ...], standings: Standings) -> Page:
    if not calls:
        return Page(Situation((), [Shown()] * 4, *standings), standings)
    before = page_for(calls[:-1], standings)
    usual = before.usual_meaning(calls[-1])
    return Page(before.situation.after(Said(calls[-1], usual[0].kind, usual)), standings)


def pages_of(public: BridgePublic, options: BridgeOptions) -> list[Page]:
    """The page before each call that has been made, and the one after the last."""
    matchpoints = options.played_for == "matchpoints"
    first, second = (
        Standing(public["vulnerable"][side], public["score"][side], options.card(side), matchpoints)
        for side in (public["dealer"] % 2, 1 - public["dealer"] % 2)
    )
    pages = [page_for((), (first, second))]
    for call in public["calls"]:
        pages.append(pages[-1].after(call))
    return pages


def _of_one_kind(rules: Sequence[Rule]) -> list[Rule]:
    """A call cannot ask two things of partner: its first rule decides, and a contrary one goes."""
    kinds: dict[str, Kind] = {}
    kept = []
    for rule in rules:
        kind = kinds.setdefault(rule.call, rule.kind)
        if kind is rule.kind:
            kept.append(rule)
        elif rule.rare or any(kind in alike and rule.kind in alike for alike in _ALIKE):
            kept.append(rule._replace(kind=kind))
    return kept


@lru_cache(maxsize=8192)
def _shifted(terms: tuple[Term, ...], optimism: int) -> tuple[Term, ...]:
    def shift(term: Term) -> Term:
        by = max(-term.leeway, min(term.leeway, optimism)) * term.is_strength
        return Term(term.measure, term.low and term.low - by, term.high - by)

    return tuple(map(shift, terms))
