import pytest

from pubserver.robots.bridge.expert.tally import Tally

# The second trick beats the contract.
WORTHS = [0, 1, 11, 12]


@pytest.mark.parametrize(("swings", "of", "best"), [(1, 10, "C2"), (60, 200, "H2")])
def test_a_swing_must_be_seen_often_enough_to_be_worth_a_steady_trick(swings, of, best):
    tally = Tally({"C2": 0, "H2": 0}, WORTHS)
    for layout in range(of):
        tally.add({"C2": 1, "H2": 2 if layout < swings else 0})
    assert tally.best == "H2"
    tally.steady(120)
    assert tally.best == best


def test_only_layouts_that_part_real_rivals_are_weighed_again():
    tally = Tally({"C2": 0, "H2": 0, "SK": 0}, WORTHS)
    for clubs, hearts in [(1, 1), (2, 1), (2, 1), (1, 2), (1, 1)]:
        tally.add({"C2": clubs, "H2": hearts, "SK": 0})
    assert (tally.best, tally.deciding()) == ("C2", [1, 2, 3])
    tally.reweigh([1, 2, 3], [0.3, 0.3, 1])
    assert tally.best == "H2"
