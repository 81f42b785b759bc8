"""Each convention with its continuations, and what the switches of a card change.

The right calls are model-labelled.
"""

import os
from pathlib import Path
from random import Random

import pytest

from pubprotocol.bridge.options import BridgeOptions
from pubserver.robots.bridge.bidding import choose_call, explain_call, read_auction
from pubserver.robots.bridge.bidding.book import pages_of
from tests.server.robots.bridge.bidding.auctions import cards, view_of

# Under each card: the hand, the calls so far, and the calls that would do.
BY_CARD = {
    "standard": """
        AKJ984.A9.83.AKJ  | 1D X P 1H P                   | 1S 2S
        95.76.AK53.KJT82  | 1C 3S X P                     | 4C 4D
        KQT3.A9.T8.AKQ72  | 1C 2D X P                     | 3D
        J7.K6.Q972.Q8543  | 1C 1D 1N 2D X P               | P
        .AKJ9752.K875.93  | 2S P                          | 4H
        A2.A43.872.AQT95  | 1C P 1S P 3C P 4N P 5D P 5H P | 5N
        84.KQ952.A83.K72  | 3S X P                        | 4H
        84.952.983.AKJT7  | 1N P 2C                       | X
        QJ842..QJ865.AK8  | 1H P 4H                       | X 4S
        4.Q9765.Q94.K864  | 1C 1H P 1S P                  | P 1N 2H 2C
        AKQ53.Q6..AKT762  | 1C P 1H 3D                    | 3S X 4D
        K85.4.QJ73.K9642  | 1H P 1N 2S 3S P               | 3N 4C 4D
        KJ764.83.A95.J72  | 1N P 2H P 2S P 2N P 3S P      | P
        AQ73.Q5.KJ82.K94  | 1N P 2C P 2S P 3S P           | P 4S
        84.K952.983.KQ72  | 1H P 2H P 3C P                | 4H
        AKQ9763.K4.AK8.5  | 1S P 2S P                     | 4S 4N
        K984.K92.A983.72  | 1S P 3S P 4C P                | 4D
        AKQ752.A4.Q83.A7  | 1S P 3S P                     | 4C
        AKQ752.A4.Q83.A7  | 1S P 3S P 4C P 4H P           | 4S
        AKQ752.AK.Q83.A7  | 1S P 3S P 4C P 4D P           | 4N
        KQ84.AJ72.K953.4  | 1S P                          | 4C
        84.AKJ95.KQ3.972  | 1H P 3S P                     | 4H
        KQ7532.A84.Q9.76  | 1N P                          | 4H
        AQ7.KJ84.A93.Q72  | 1N P 4H P                     | 4S
        KQ7532.A84.Q9.76  | 1N P 4H P 4S P                | P
        AQ5.KJ4.KT83.Q92  | 1N P 5N P                     | 6N
        AQ5.KJ4.KQ83.Q92  | 1N P 5N P                     | 7N
        KQ84.J72.A953.74  | 1S P 3S P 5N P                | 7S
        K984.Q72.A953.Q4  | 1S P 3S P 5N P                | 6S
        AQJ4.AT3.KJ2.976  | 1N P 4C P 4S P 5C P           | 5H
        K984.A2.983.KJ72  | 1S P 3S P 4N 5D               | P
        K984.K2.Q83.KJ72  | 1S P 3S P 4N 5D               | X
        A984.A2.983.QJ72  | 1S P 3S P 4N 5D               | 5H
        K984.A2.983.KJ72  | 1S P 3S P 4N 6D               | P
        K984.A2.983.KJ72  | 1S P 3S P 4N X                | 5D
        K984.A2.983.KJ72  | 1S P 3S P 4N P 5D P 5N P      | 6H
        K984.A2.983.KJ72  | 1S P 3S P 4N P 5D P 5S P      | P
        A2.K984.983.KJ72  | 1H P 3H P 4N P 5D P 5S P      | 5N
        AKQ752.AK4.KQ3.7  | 1S P 3S P 4N 5D X P           | 5S
        AKQ752.AK4.KQ3.7  | 1S P 3S P 4N 5D P P           | 6S
        KQJ84.9.83.AJT72  | 1H 2H P 2N P                  | 3C
        KQJ84.9.AJT72.83  | 1H 2H P 2N P                  | 3D
        KQJ84.9.AJT72.83  | 1H 2H 3H 4C P                 | 4D
        7.J853.Q962.K754  | 1H 2H P                       | 2N
        9842.J953.8.Q972  | P 1H P 2H 2N P                | 3C
        KJ84.Q952.K83.72  | 1C X 2C                       | X
        AQJ84.K952.83.72  | 1C 1S 2C X P                  | 2H
        Q873.KT3.AK7.KJ7  | 1N P 2D P 2H P 2N P           | 3H 4H
        KT54.AT8.AT53.AK  | 1N P 3H P                     | 3S 4C 4H
        T82.QJ643.KJ.AKT  | 1H X XX P                     | P
        Q5.KT.AQ62.T7654  | 1D 1N                         | X
        2.AK9843.862.J84  | 2H P 2S P                     | 3H
        K3.AKQJ.AQ3.QJT8  | 2C P 2H P                     | 3H
        AK4.KQ3.AKJ2.KQ4  | 3N P 4H P                     | 4S
        AQ7.84.K93.KJ762  | 1C P 1S P 1N P 2D P           | 2S
        A63.K4.AQ8653.72  | 1D P 3N P                     | 4D 6D
        AJ2.AK5.KT92.Q86  | 1D P 3N P 4D P                | 6D
        KQJ.QJ5.J2.AQ863  | 1D P 3N P 4D P                | 4N
        A63.K4.AQ8653.72  | 1D P 3N P 4D P 4N P           | P
        KJ94.83.4.AQT843  | 2N P 3C P 3H P                | 4C
        AQ5.AQT4.A2.KQ95  | 2N P 3C P 3H P 4C P           | 6C
        K4.8.AQ54.AQT976  | 1N P                          | 2C 4C
        K4.8.KJ54.AQT976  | 1N P 2C P 2H P                | 3C
    """,
    "keycard": """
        K984.A2.983.KJ72  | 1S P 3S P 4N P                | 5H
        KQ84.A2.983.J872  | 1S P 3S P 4N P                | 5S
        Q984.A2.983.KJ72  | 1S P 3S P 4N P                | 5D
        Q984.K2.Q83.KJ72  | 1S P 3S P 4N P                | 5C
        AKJ52.AK4.KQ32.7  | 1S P 3S P 4N P 5D P           | 5H
        AKJ52.AK4.KQ32.7  | 1S P 3S P 4N P 5C P           | 5S
        Q984.A2.983.KJ72  | 1S P 3S P 4N P 5D P 5H P      | 6C
        J984.A2.Q83.KJ72  | 1S P 3S P 4N P 5D P 5H P      | 5S
        AKJ52.AK4.KQ32.7  | 1S P 3S P 4N P 5D P 5H P 5S P | P
        AKJ52.AK4.KQ32.7  | 1S P 3S P 4N P 5D P 5H P 6C P | 6S
        K984.A2.983.KJ72  | 1S P 3S P 4N P 5H P 5N P      | 6D
        K984.A2.A83.9872  | 1S P 3S P 4N P 5C P 5S P      | 6S
        K984.A2.983.KJ72  | 1S P 3S P 4N 5D               | 5H
    """,
    "1430": """
        Q984.A2.983.KJ72  | 1S P 3S P 4N P                | 5C
        Q984.K2.Q83.KJ72  | 1S P 3S P 4N P                | 5D
    """,
    "no-transfers": """
        J7532.84.932.762  | 1N P                          | 2S
        AQ7.KJ84.A93.Q72  | 1N P 2H P                     | P
    """,
    "no-texas": "AQ7.KJ84.A93.Q72 | 1N P 4H P | P",
    "no-gerber,no-splinters": "KQ84.AJ72.K953.4 | 1S P | 2N",
    "no-controls": "AKQ752.A4.Q83.A7 | 1S P 3S P | 4S 4N",
    "no-jacoby": "K7.AQ43.KJ3.Q642 | 1S P | 2N",
    "no-michaels": "KQJ75.KQ843.9.72 | 1D | 1S",
    "no-unusual": "7.84.KQJ93.KQ762 | 1S | 2D P",
    "no-negative": "75.KQ84.K932.762 | 1C 1S | P",
    "no-responsive": "KJ84.Q952.K83.72 | 1C X 2C | 2H 2S",
}
CASES = [
    (card, *(cell.strip() for cell in row.split("|")))
    for card, rows in BY_CARD.items()
    for row in rows.strip().splitlines()
]


@pytest.mark.parametrize("skill", ["intermediate", "expert"])
@pytest.mark.parametrize(("card", "hand", "calls", "sound"), CASES)
def test_the_robot_follows_its_card(skill, card, hand, calls, sound):
    options = BridgeOptions(scoring="duplicate", ns_card=card)
    view = view_of(cards(hand), calls.split(), -len(calls.split()) % 4, options=options)
    assert choose_call(view, skill, Random(1)) in sound.split()


@pytest.mark.parametrize(("dealer", "words", "suit"), [(0, "To play", "H"), (1, "Transfer", "S")])
def test_each_side_is_read_by_its_own_card(dealer, words, suit):
    options = BridgeOptions(ns_card="no-transfers")
    view = view_of(cards("AQ752.K84.A93.72"), ["1N", "P", "2H"], dealer, options=options)
    assert explain_call(view, "#2").startswith(words)
    assert read_auction(view.public, options)[dealer + 2].lengths[suit][0] == 5


@pytest.mark.parametrize(("rebid", "clubs"), [("2S", 3), ("2H", 0)])
def test_a_doubler_who_was_too_strong_to_overcall_promises_no_support(rebid, clubs):
    view = view_of(cards("AQ752.K84.A93.72"), ["1D", "X", "P", "1S", "P", rebid, "P"])
    assert pages_of(view.public, view.options)[-1].situation.partner.lengths["C"] == clubs


def test_a_double_for_the_lead_is_remembered_for_the_play():
    view = view_of(cards("AQ752.K84.A93.72"), ["1N", "P", "2C", "X", "2D"])
    assert [seat.leads for seat in read_auction(view.public, view.options)] == ["", "", "", "C"]


@pytest.mark.skipif("PUB_CORPUS" not in os.environ, reason="needs PUB_CORPUS")
@pytest.mark.parametrize("skill", ["intermediate", "expert"])
def test_the_robots_agree_with_most_of_the_standard_american_corpus(skill):
    lines = Path(os.environ["PUB_CORPUS"], "bidding", "sayc_calls.tsv").read_text().splitlines()
    agreed = 0
    for vulnerable, calls, hand, call in (line.split("\t") for line in lines[1:]):
        sides = (vulnerable in ("NS", "All"), vulnerable in ("EW", "All"))
        options = BridgeOptions(scoring="duplicate")
        view = view_of(cards(hand), calls.split(), vulnerable=sides, options=options)
        agreed += choose_call(view, skill, Random(0)) == call
    assert agreed >= 0.88 * len(lines[1:])
