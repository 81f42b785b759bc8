"""Later rounds, opposite a partner who makes the textbook's calls. Those are model-labelled."""

from random import Random

import pytest

from pubprotocol.bridge.options import BridgeOptions
from pubserver.robots.bridge.bidding import choose_call
from pubserver.robots.bridge.bidding.book import pages_of
from pubserver.robots.bridge.bidding.judgement.choices import choices
from pubserver.robots.bridge.bidding.valuation import Batch
from tests.server.robots.bridge.bidding.auctions import cards, view_of

# The hand, the calls so far, and the calls that would do.
BY_THEME = {
    "a cue bid is answered": """
        AQ84.KJ72.5.K986 | 1D X P 2D 3D                  | 3H
        AQ84.KJ72.5.K986 | 1D X P 2D P                   | 2H 2S
        AQ8.72.KJ52.KQ86 | 1H X P 2H P                   | 3C 3D 2S
        7.AQ84.KQ52.K986 | 2S X P 3S P                   | 4H
        843.9872.953.986 | 1D X P 1H P 2D P              | 2H
        84.KQ872.953.Q86 | 1D X P 1H P 2D P              | 3H 4H
        84.K72.AQJ853.K6 | 1S 2D P 2S P                  | 3D 3H
        84.KQ72.Q953.J86 | 1C 1S X P 2S P                | 3H 3D 3C
        KQ842.72.Q53.862 | 2H X P 2S P 3H P              | 4S
        AQ984.72.953.K62 | 1H 1S 2D 2H P                 | 2S
        982.KJ87.95.Q872 | 1D P 1H 1S 3S P               | 4H
        KJ84.KJ7.853.862 | 1C P 1S 2H 3H P               | 3N
        84.KJ2.AQJ53.Q86 | 1D P 1S 2H P P 3H P           | 3N
    """,
    "a major fit is found": """
        K42.72.AQJ853.K6 | 1D P 1S P 2D P 2H P           | 2S 3S
        K42.AQ7.AKJ3.Q62 | 1D P 1S P 2N P 3C P           | 3S
        K42.Q7.AKJ3.J862 | 1D P 1S P 1N P 3H P           | 3S 4S
        84.K72.AQJ53.K86 | 1D P 1H 2C P P X P            | 2H
        KQ4.7.AQJ53.AJ62 | 1D P 1S P 2C P 2D P           | 2S 3S
        AQ84.K7.QJ853.Q6 | 1D P 1H P 1S P 2C P 2N P 3H P | 4H
        KQ84.K72.AQJ53.6 | 1D 3C X P                     | 4S 3S
        KJ842.Q872.53.J6 | 1D P 1S P 1N P                | 2H
        AQ8.K42.AKJ7.952 | 1N 2S 3H P                    | 4H
        Q84.AQ973.KJ5.J8 | 1H P 2S P                     | 3S
        KQ842.72.K53.J86 | 1H P 4H X P                   | 4S
        KJ842.72.A953.86 | 2H X 4H                       | 4S
        Q8432.72.953.862 | 1H X 4H P P X P               | 4S
        AQ84.KJ72.KQ85.6 | 3C X 4C X P                   | 4H 4S
    """,
    "no side suit is raised on three": """
        984.72.AKQ53.Q62 | 1D P 3D P 3S P                | 4D 5D
        KQ4.K72.A53.J862 | 1C P 2N P 3H P                | 3N 4C
        42.A72.AKQJ53.K6 | 1D P 1S P 3D P 3H P           | 3N
        Q842.J72.K953.62 | 1C P 1S P 2H P 2N P 3C P      | P
        K842.972.53.J862 | 1H 2N 3H P P X P              | 4C
    """,
    "a try for game is answered": """
        K73.Q85.AKJ4.952 | 1C 1S P 2C P 2D P             | 4S
        K84.A72.Q953.J62 | 1S P 2S P 2N P                | 3N 4S
        J84.KQ72.A5.Q862 | 1C P 1H P 2H P 2N P           | 3H
        84.K72.A953.Q862 | 1H 1S 2H 2S 3C P              | 4H
        K84.Q872.953.986 | 1D X P 1H P 2N P              | 3N
        KJ3.872.Q53.K862 | 1S X P 2C P 3C P              | 3N
        KJ84.97.Q53.Q872 | 1D 1H X P 2N P                | 3N
        K72.AQ84.A5.J872 | 2S P 2N P 3H P                | 4S
        K84.AJ872.Q53.J6 | 1C P 1H P 1N P 2D P 3H P      | 4H
    """,
    "partner is not left in it": """
        J7.AKQ72.AT965.6 | 3S 4S P 5S P                  | 6H 6D
        AQ973.K8.KJ84.Q5 | 1S P 2D P 4C P 4H P           | 4S 4N 5D 6D
        J9842.72.Q953.62 | 1N P 2H P 2N P                | 3S
        J9842.72.Q953.62 | 1N P 2H P 3D P                | 3S
        KQJ87432.8.Q2.96 | 4S P 5C P                     | 5S 5H
        KQ32.AKJ84.AJ5.7 | 1H P 1S P 4C P 4H P           | 4S 4N 5D
        842.K7.AQJ53.K86 | 1D 1S 2H 2S P P 3C P          | 3H 3D 3S
        K9.AQJ7.AKJ52.87 | 1D P 1S P 2H P 3S P           | 4S 4N 4D
        84.9872.Q953.862 | 2C 2H P P 2S P                | 2N 3C 3D 3S
        J8742.72.953.862 | 2C 2H P 4H P P                | X 4S
        KQ984.3.72.AJT85 | 1H 2H 4H 4N P                 | 5C
        K842.972.53.J862 | P 1H P 1S 1N P                | 2C
        984.K72.J953.Q62 | 1N P 2H 2S P                  | 3H
        9843.72.J953.Q62 | 2C 2N P                       | 3D
        98432.7.K953.863 | 1C 1H P P X P P XX P          | 1S
        K84.97.AKJ53.Q87 | 1D 1H P 2H P P X P            | 3D 3C 2S
        AKQ3.KQ4.AK2.AJ5 | 2C P 2D P 3N P 4D P           | 4H
    """,
    "partner's decision stands": """
        84.KQJ872.53.962 | 2H P 2N P 3H P 3N P           | P
        AQ83.42.AKJ7.Q95 | 1N 2C 2D P                    | P
        A3.KQ42.AJ72.Q95 | 1N P 2C 2S                    | P 3H
        K84.AQJ72.K53.86 | 1H X 2C P                     | P
        842.7.AQ5.KQJ862 | 1C 1S X P 2C P 2H P           | P
        KQ84.72.J53.Q862 | 1D P 1S X XX P                | P
        AQ84.KJ7.KQ3.A86 | 1N X 2D P 2H P P X P          | P
        AK84.6.KJ53.Q872 | 1H X XX 2S P                  | P 3S
        AQ84.KJ7.52.K986 | 1D X P 2H P                   | P
        AQ84.7.KJ52.KQ86 | 2H X P 3N P                   | P
    """,
    "a try for slam is answered": """
        KQ84.A73.872.J85 | 1S P 3S P 5S P                | 6S
        KQ84.9.A9832.J72 | 1S 3H 4S P 5S P               | 6S
        KQ84.92.AQ83.K72 | 1S 3H 4S P 5S P               | P
        K984.K92.A983.72 | 1S P 3S P 4C P 4D P 5S P      | 6S
        KQ84.Q92.A983.72 | 1S P 3S P 4C P 4D P 5S P      | P
        AKQ2.KJ4.KJ72.95 | 1N P 2C P 2S P 5S P           | 6S
        AQJ984.72.K53.86 | 2S P 5N P                     | 7S
        K83.AK2.K72.QJ95 | 1N P 4H P 4S P 5C P           | 5D 5H 6S
        K843.A72.953.Q62 | 1S P 2S P 4D P                | 4H 4S
        AQ3.KQ4.AJ72.952 | 1N P 2D P 2H P 4C P           | 4D 4S 4N 6H
    """,
    "a slam is doubled for a ruff": """
        98642.732..AT762 | 1H P 3H P 4N P 5H P 6H P P    | X
        98642.732..T9762 | 1H P 3H P 4N P 5D P 6H        | P
    """,
}
CASES = [
    (theme, *(cell.strip() for cell in row.split("|")))
    for theme, rows in BY_THEME.items()
    for row in rows.strip().splitlines()
]


def view(hand, calls, card="standard"):
    options = BridgeOptions(scoring="duplicate", ns_card=card)
    return view_of(cards(hand), calls.split(), -len(calls.split()) % 4, options=options)


def page_of(view):
    return pages_of(view.public, view.options)[-1]


@pytest.mark.parametrize("skill", ["intermediate", "expert"])
@pytest.mark.parametrize(("theme", "hand", "calls", "sound"), CASES)
def test_the_robot_carries_on_as_partner_expects(skill, theme, hand, calls, sound):
    assert choose_call(view(hand, calls), skill, Random(1)) in sound.split(), theme


@pytest.mark.parametrize(
    ("hand", "calls", "highest"),
    [
        # Two key cards are missing, then one, and then a control in clubs.
        ("AKQ84.7.KQ5.KQ72", "1D P 1S P 3S P 4N 5H P P", 5),
        ("AKQ84.A7.Q5.KQ72", "1D P 1S P 3S P 4N P 6C P", 6),
        ("K843.A72.953.Q62", "1S P 2S P 4D P", 5),
    ],
)
def test_expert_never_tries_a_slam_that_partners_answer_rules_out(hand, calls, highest):
    seen = view(hand, calls, "keycard")
    tried = choices(page_of(seen), Batch.of(cards(hand)))
    assert max(int(call[0]) for call in tried if call[0].isdigit()) <= highest


@pytest.mark.parametrize(("answer", "aces"), [("5N", {2}), ("6C", {1, 3})])
def test_an_answer_to_blackwood_may_show_a_void(answer, aces):
    at = page_of(view("AKQ84.K7.Q5.KQ72", f"1D P 1S P 3S P 4N P {answer} P")).situation
    assert at.partner.honours["aces"] == aces
