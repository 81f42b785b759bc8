"""What holds of every auction, whoever bids it."""

import re
from functools import cache
from itertools import pairwise
from random import Random
from textwrap import wrap

import pytest

from pubprotocol.bridge.convention_card import Convention
from pubprotocol.bridge.views import ROBOTS_READING
from pubprotocol.cards import SUIT_NAMES
from pubserver.games.bridge.auction import is_finished, legal_calls
from pubserver.robots.bridge.bidding import choose_call, explain_call, read_auction
from pubserver.robots.bridge.bidding.book import page_for
from pubserver.robots.bridge.bidding.situation import Standing
from pubserver.robots.bridge.bidding.valuation import Batch
from tests.server.robots.bridge.bidding.auctions import OPTIONS, auction, boards, view_at

SCORES = ((0, 0), (0, 0), (0, 0), (60, 0), (0, 40), (90, 70), (30, 80))
DEALS = {"beginner": 400, "intermediate": 2000, "expert": 15}
SUIT_LETTERS = {name: suit for suit, name in SUIT_NAMES.items()}


@cache
def robots_calls(skill):
    """Each call, with the view that it was made from and what the next player is told of it."""
    made = []
    for board in boards(f"promises of {skill}", DEALS[skill]):
        score = SCORES[board.number % len(SCORES)]
        calls = auction(board, (skill, skill), score)
        after = view_at(board, calls, score)
        for index, call in enumerate(calls):
            view = view_at(board, calls[:index], score)
            made.append((view, call, explain_call(after, f"#{index}")))
    return made


def amount(hand, noun):
    lengths = [sum(card[0] == suit for card in hand) for suit in SUIT_NAMES]
    points = sum("JQKA".find(card[1]) + 1 for card in hand)
    if noun in SUIT_LETTERS:
        return sum(card[0] == SUIT_LETTERS[noun] for card in hand)
    if noun in ("aces", "kings"):
        return sum(card[1] == noun[0].upper() for card in hand)
    if noun == "points with length":
        return points + min(3, sum(max(0, length - 4) for length in lengths))
    if noun == "HCP":
        return points
    suit = SUIT_LETTERS[noun.split()[-1]]
    if noun.startswith("key card"):
        return amount(hand, "aces") + (f"{suit}K" in hand)
    if noun.startswith("king"):
        return amount(hand, "kings") - (f"{suit}K" in hand)
    if noun.startswith("top honour"):
        return sum(suit + rank in hand for rank in "AKQ")
    return Batch.of(hand).count(f"for{suit}")[0]


def is_true(hand, words):
    if words.startswith("usually"):
        return True
    if found := re.fullmatch(r"(\d+)(\+|-\d+)? (.+?)( \(usually .*\))?", words):
        low, rest, noun = int(found[1]), found[2], found[3]
        noun += "s" * (low == 1 and not rest and " " not in noun)
        return low <= amount(hand, noun) <= (99 if rest == "+" else -int(rest or -low))
    shape = sorted(amount(hand, name) for name in SUIT_LETTERS)
    balanced = shape in ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])
    facts = {"balanced": balanced, "unbalanced": not balanced}
    facts |= {"no short suit": shape[0] > 1, "a short suit": shape[0] < 2}
    for name, suit in SUIT_LETTERS.items():
        held = [card[1] for card in hand if card[0] == suit]
        stopped = any(rank in held for rank in "AKQJ"[: len(held)])
        good = len(set(held) & set("AKQ")) > 1 or len(set(held) & set("AKQJT")) > 2
        facts |= {f"{name} stopped": stopped, f"{name} not stopped": not stopped}
        facts[f"good {name}"] = good
        control = len(held) < 2 or "A" in held or "K" in held
        facts |= {f"a control in {name}": control, f"no control in {name}": not control}
        facts |= {f"the queen of {name}": "Q" in held, f"no queen of {name}": "Q" not in held}
        facts[f"the king of {name}"] = "K" in held
    return facts[words]


def fits(hand, explanation):
    """Read from the words that a player sees, and not from the rules behind them."""
    for use in explanation.replace("up to ", "0-").split(".")[0].split("; or "):
        _, _, hands = use.partition(": ")
        if not hands:
            return True
        for one in hands.split(", or "):
            if all(is_true(hand, words) for words in one.split(", ")):
                return True
    return False


@pytest.mark.parametrize("skill", DEALS)
def test_the_hand_behind_each_call_fits_its_explanation(skill):
    for view, call, explanation in robots_calls(skill):
        assert call in legal_calls(view.public["calls"])
        assert fits(view.private["hand"], explanation), (view, call, explanation)


def test_an_explanation_fits_the_four_lines_that_a_small_terminal_gives_it():
    for explanation in {explanation for _, _, explanation in robots_calls("intermediate")}:
        assert len(wrap(ROBOTS_READING + explanation, 78)) <= 4, explanation


def test_most_bids_have_explanations_that_the_next_hand_would_not_fit():
    made = robots_calls("intermediate")[:4000]
    misfits = [
        not fits(following[0].private["hand"], explanation)
        for (_, call, explanation), following in pairwise(made)
        if call != "P"
    ]
    assert sum(misfits) > len(misfits) * 3 / 4


@pytest.mark.parametrize("skill", DEALS)
def test_a_forcing_bid_is_never_passed(skill):
    made, forced = robots_calls(skill), 0
    for first, second, (view, call, _) in zip(made, made[1:], made[2:], strict=False):
        if len(view.public["calls"]) >= 2 and "Forcing" in first[2] and second[1] == "P":
            forced += 1
            assert call != "P", view
    assert forced > DEALS[skill] / 5


def test_the_picture_of_an_auction_holds_for_every_hand():
    for board in boards("pictures", 500):
        public = view_at(board, auction(board)).public
        for picture, hand in zip(read_auction(public, OPTIONS), board.hands, strict=True):
            assert picture.misfit(hand) == 0, (public, hand)


def test_every_row_of_the_book_can_be_read_after_any_calls_on_any_card():
    random, hand = Random(2), Batch.of(boards("any", 1)[0].hands[0])
    for _ in range(500):
        cards = [frozenset(random.sample(list(Convention), 9)) for _ in "NE"]
        page = page_for((), tuple(Standing(False, random.choice((0, 0, 60)), c) for c in cards))
        while not is_finished(calls := page.situation.calls):
            for rule in page.rules + page.judged():
                assert all(hand.count(term.measure).shape == (1,) for term in rule.terms)
            assert page.rule_for(hand).call in legal_calls(calls)
            in_the_book = [rule.call for rule in page.rules]
            page = page.after(
                random.choice(random.choice(("P", in_the_book, legal_calls(calls)[:6])))
            )


def test_robots_carry_on_when_people_bid_anything_at_all():
    random, forced = Random(1), 0
    for board in boards("off the system", 600):
        calls, score = [], random.choice(SCORES)
        while not is_finished(calls):
            view = view_at(board, calls, score)
            legal = legal_calls(calls)
            if view.seat < 2 and random.random() < 0.5:
                calls.append(random.choice(legal[: random.choice((4, 8, 8, 38))]))
                assert explain_call(view, calls[-1])
                continue
            call = choose_call(view, random.choice(("beginner", "intermediate")), random)
            assert call in legal
            assert fits(view.private["hand"], explain_call(view, call)), (view, call)
            partners = f"#{len(calls) - 2}"
            if calls[1:] and calls[-1] == "P" and "Forcing" in explain_call(view, partners):
                forced += 1
                assert call != "P", view
            calls.append(call)
        assert len(read_auction(view_at(board, calls, score).public, OPTIONS)) == 4
    assert forced > 100
