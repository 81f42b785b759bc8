"""Asking for aces or key cards, the queen and kings; and placing the contract afterwards."""

from collections.abc import Iterator, Sequence
from itertools import product

from pubprotocol.bridge.convention_card import Convention
from pubprotocol.bridge.moves import DOUBLE, PASS
from pubprotocol.cards import SUIT_NAMES, SUITS
from pubserver.robots.bridge.bidding.rules import Kind
from pubserver.robots.bridge.bidding.situation import Situation, is_below

GRAND_SLAM = 37
_TRUMPS_AS_GOOD_AS_THE_QUEEN = 10


def plays_key_card(at: Situation) -> bool:
    return at.plays(Convention.KEY_CARD) or at.plays(Convention.KEY_CARD_1430)


def blackwood(at: Situation, trumps: str, hand: str) -> str:
    name = f"Key-card Blackwood for {SUIT_NAMES[trumps]}"
    return f"4N | {hand} | aces? | {name if plays_key_card(at) else 'Blackwood, asking for aces'}"


def _key_suit(at: Situation) -> str:
    """The suit whose king counts as an ace. None after Gerber."""
    asks = [said for said in at.me.actions + at.partner.actions if said.kind is Kind.ACE_ASK]
    return at.agreed if plays_key_card(at) and asks and asks[0].call == "4N" else ""


def show_aces(at: Situation) -> Iterator[str]:
    yield from _count_aces(at)
    # No robot gets as far as these, but a person may.
    if at.standing.call == "4N" and at.agreed:
        measure = _asked_for(at)[0]
        yield f"5N | 2 {measure}, void | answer | Answer with a void"
        for suit, count in product(SUITS, (1, 3)):
            if is_below(f"6{suit}", f"6{at.agreed}"):
                yield f"6{suit} | {count} {measure}, 0 {suit} | answer | Answer with a void"


def _count_aces(at: Situation) -> Iterator[str]:
    trumps = _key_suit(at)
    if not trumps:
        yield from _in_steps(at, [["0 aces", "4 aces"], ["1 aces"], ["2 aces"], ["3 aces"]])
        return
    keys = [f"{count} keys{trumps}" for count in range(6)]
    steps = [[keys[0], keys[3]], [keys[1], keys[4]]]
    if at.plays(Convention.KEY_CARD_1430) and not at.interrupted:
        steps.reverse()
    for queen in (f"no queen{trumps}", f"queen{trumps}"):
        steps.append([f"{keys[2]}, {queen}", f"{keys[5]}, {queen}"])
    yield from _in_steps(at, steps)


def show_kings(at: Situation) -> Iterator[str]:
    trumps = _key_suit(at)
    steps = [[f"{count} side{trumps}" if trumps else f"{count} kings"] for count in range(4)]
    if not trumps:
        steps[0].append("4 kings")
    yield from _in_steps(at, steps)


def _in_steps(at: Situation, steps: Sequence[Sequence[str]]) -> Iterator[str]:
    if at.interrupted and at.standing.level > 5:
        for hand in (hand for hands in steps for hand in hands):
            call = PASS if int(hand[0]) % 2 else DOUBLE
            yield f"{call} | {hand.partition(',')[0]} | answer | Answer over their bid"
        return
    calls, name = list(at.steps(len(steps))), "Answer to the ask"
    if at.interrupted:
        calls, name = [DOUBLE, PASS, *calls], "Answer over their bid"
    for call, hands in zip(calls, steps, strict=False):
        for hand in hands:
            yield f"{call} | {hand} | answer | {name}"


def show_the_queen(at: Situation) -> Iterator[str]:
    trumps = at.agreed
    extra = max(
        _TRUMPS_AS_GOOD_AS_THE_QUEEN - at.partner.lengths[trumps], at.me.lengths[trumps] + 1
    )
    yield f"{at.bid(trumps)} | no queen{trumps}, 0-{extra - 1} {trumps} | answer | Denies the queen"
    for suit in at.cheapest_first(SUITS.replace(trumps, "")):
        if is_below(at.bid(suit), f"6{trumps}"):
            yield f"{at.bid(suit)} | king{suit} | answer | The queen or extra trumps, and this king"
    call = f"6{trumps}" if at.level(trumps) == 5 else at.bid("N")
    yield f"{call} | any | answer | The queen or extra trumps, and no king to show"


def _asked_for(at: Situation) -> tuple[str, int]:
    """The measure, and how many of them there are."""
    return (f"keys{_key_suit(at)}", 5) if _key_suit(at) else ("aces", 4)


def enough_aces(at: Situation, missing: int) -> list[str]:
    """The hands with which no more than so many need be missing, if I have asked."""
    if not at.me.has_made(Kind.ACE_ASK):
        return ["any"]
    measure, total = _asked_for(at)
    # An answer that is not on the card is no ground for a grand slam.
    counts = sorted(at.partner.honours.get(measure, range(3 * missing + 1)))
    return [f"{total - missing - count}-{total - count} {measure}" for count in counts]


def after_answer(at: Situation) -> Iterator[str]:
    """The asker is captain, and now places the contract or asks again."""
    if not at.me.has_made(Kind.ACE_ASK):
        return
    measure, total = _asked_for(at)
    if measure not in at.partner.honours:
        return
    with_missing: dict[int, list[str]] = {0: [], 1: []}
    for mine in range(total + 1):
        missing = total - mine - _partners_count(at, measure, total - mine)
        with_missing.get(missing, []).append(f"{mine} {measure}")
    choices = [(s, f"{n}+ {s}") for s, n in at.fits if n <= 5 or not at.is_second_suit(s)]
    if at.agreed:
        choices = [(at.agreed, "any")]
    for every_one in with_missing[0]:
        yield from _grand_slams(at, every_one, choices)
    for suit, fit in choices:
        for enough in with_missing[0]:
            yield f"{_slam(at, suit)} | {fit}, {enough} | final | To play"
        for all_but_one in with_missing[1]:
            yield from _small_slams(at, suit, f"{fit}, {all_but_one}")
    for enough in with_missing[0] + with_missing[1]:
        yield f"6N | {enough}, ~~{33 - at.partner.likely}+ hcp | final | To play"
    yield from _stops(at, choices)
    if at.me.last.call == "4N" and not any(at.level(suit) == 5 for suit in at.agreed):
        for suit in at.unbid:
            yield f"5{suit} | any | puppet | Asks for 5N, to play there"
    for suit, _ in choices[:1]:
        yield f"{_ask_for_kings(at)} | any | kings? | Asks for kings"
        if (queen_ask := _ask_for_the_queen(at, suit)) and _key_suit(at):
            yield f"{queen_ask} | any | queen? | Asks for the trump queen"


def _partners_count(at: Situation, measure: str, outstanding: int) -> int:
    """Of the two that an answer may mean, the lower, unless partner is too strong for it."""
    counts = sorted(count for count in at.partner.honours[measure] if count <= outstanding)
    if not counts:
        # Partner is counting the trump king, or has miscounted. Either way, little is missing.
        return outstanding
    return counts[-1] if at.partner.low >= 17 + 3 * counts[0] else counts[0]


def _slam(at: Situation, suit: str) -> str:
    if at.we_hold_it and at.standing.call == f"6{suit}":
        return PASS
    return f"6{suit}" if at.level(suit) <= 6 else "6N"


def _ask_for_kings(at: Situation) -> str:
    return "5C" if at.me.last.call == "4C" else "5N"


def _ask_for_the_queen(at: Situation, trumps: str) -> str:
    """The next bid that is not trumps, while the queen is unknown."""
    if at.me.last.kind is not Kind.ACE_ASK or f"queen{trumps}" in at.partner.honours:
        return ""
    return next((bid for bid in at.steps(2) if bid[1] not in (trumps, "N") and bid[0] == "5"), "")


def _with_the_queen(at: Situation, trumps: str) -> list[str]:
    """The hands with which the queen is no worry, or cannot be asked about."""
    was_asked = at.me.has_made(Kind.QUEEN_ASK) and not at.partner.lacks(f"queen{trumps}")
    if not _key_suit(at) or was_asked or at.partner.has(f"queen{trumps}"):
        return ["any"]
    long = _TRUMPS_AS_GOOD_AS_THE_QUEEN - at.partner.lengths[trumps]
    return [f"queen{trumps}", f"{long}+ {trumps}"]


def _grand_slams(at: Situation, aces: str, choices: Sequence[tuple[str, str]]) -> Iterator[str]:
    grand = GRAND_SLAM - at.partner.likely
    measure, total = (f"side{_key_suit(at)}", 3) if _key_suit(at) else ("kings", 4)
    shown = at.partner.honours.get(measure)
    yield f"7N | {aces}, ~~{grand + 1}+ hcp | final | To play"
    for suit, fit in choices:
        for queen in _with_the_queen(at, suit):
            hand = f"{fit}, {aces}, {queen}"
            if shown:
                kings = f"{total - min(shown)} {measure}"
                yield f"7{suit} | {hand}, {kings}, ~~{grand - 1}+ for{suit} | final | To play"
            yield f"7{suit} | {hand}, ~~~{grand}+ for{suit} | final | To play"
            if not shown and suit != "C":
                safe = f"{total - 1 - 'DHS'.index(suit) - 1}+ {measure}"
                asking = f"{hand}, {safe}, ~{grand - 1}+ for{suit}"
                yield f"{_ask_for_kings(at)} | {asking} | kings? | Asks for kings"
        if _key_suit(at) and (call := _ask_for_the_queen(at, suit)):
            yield f"{call} | {aces}, ~{grand - 1}+ for{suit} | queen? | Asks for the trump queen"


def _small_slams(at: Situation, suit: str, hand: str) -> Iterator[str]:
    least = 27 - at.partner.likely
    for queen in _with_the_queen(at, suit):
        yield f"{_slam(at, suit)} | {hand}, {queen}, ~~{least}+ for{suit} | final | To play"
    call = _ask_for_the_queen(at, suit)
    if _key_suit(at) and call and is_below(call, f"5{suit}"):
        yield f"{call} | {hand} | queen? | Asks for the trump queen"
    elif _key_suit(at):
        nine = f"{9 - at.partner.lengths[suit]}+ {suit}"
        yield f"{_slam(at, suit)} | {hand}, {nine}, ~~{least + 4}+ for{suit} | final | To play"


def _stops(at: Situation, choices: Sequence[tuple[str, str]]) -> Iterator[str]:
    for suit, fit in choices:
        if suit in at.unbid and suit != at.agreed and at.me.last.call == "4N":
            continue
        if at.level(suit) <= 5 or (
            at.we_hold_it and at.level(suit) <= 6 + (at.rest_in(suit) == PASS)
        ):
            yield f"{at.rest_in(suit)} | {fit} | final | High enough"
            if at.agreed and at.we_hold_it:
                return
    if not at.we_hold_it:
        yield f"{PASS if at.doubled else DOUBLE} | any | penalty | Too many aces are missing"
        return
    if at.level("N") == 4 or at.standing.strain == "N":
        yield f"{at.rest_in('N')} | any | final | High enough"
    for level in (5, 6):
        for suit, need in at.fits:
            can_rest = at.level(suit) <= level or at.rest_in(suit) == PASS
            if can_rest and suit not in at.unbid:
                yield f"({at.rest_in(suit)}) | {need - 1}+ {suit} | final | High enough"
    yield f"({max(6, at.level('N'))}N) | any | final | No fit to play in"


def after_answering(at: Situation) -> Iterator[str]:
    """Partner signs off on the lower of the two counts that my answer may have meant."""
    if not at.partner.has_made(Kind.ACE_ASK) or not at.we_hold_it or at.standing.level != 5:
        return
    if at.partner.last.kind is not Kind.FINAL or at.partner.last is not at.standing:
        return
    for measure, counts in at.me.honours.items():
        if measure.startswith(("aces", "keys")) and len(counts) > 1 and max(counts) > 2:
            yield f"6{at.standing.strain} | {max(counts)} {measure} | final | The higher count"
