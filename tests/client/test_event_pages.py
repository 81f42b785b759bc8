"""What is typed at an event, and its travellers in little room."""

import pytest

from pubclient.screens.events.pages import narrow_traveller
from pubclient.screens.events.screen import read_entrants
from pubclient.shell.text import unstyled
from pubprotocol.events.orders import Announce, Replace, Withdraw, read_order


@pytest.mark.parametrize(
    ("typed", "entrants"),
    [
        ("ann bob + cat", ["ann", "bob+cat"]),
        ('"Bob Smith"+ann "Lee, Al"', ["Bob Smith+ann", "Lee, Al"]),
        ("Bob Smith, Pat O'Brien,", ["Bob Smith", "Pat O'Brien"]),
    ],
)
def test_an_entrants_name_may_have_a_space(typed, entrants):
    assert read_entrants(typed) == entrants


@pytest.mark.parametrize(
    ("typed", "order"),
    [
        ('sub "Bob Smith" Al Lee', Replace(player="Bob Smith", substitute="Al Lee")),
        ('withdraw "Bob Smith"', Withdraw(entrant="Bob Smith")),
        ('announce "Tea" is "up"', Announce(text='"Tea" is "up"')),
    ],
)
def test_a_name_in_an_order_may_be_quoted(typed, order):
    assert read_order(typed) == order


@pytest.mark.parametrize("mine", [0, 10, 19])
def test_a_long_traveller_always_shows_this_tables_row(mine):
    lines = [
        {"ns": "", "ew": "", "result": "1N N =", "score": 10 * n, "points": [n, 0]}
        for n in (*range(20), mine)
    ]
    rows = narrow_traveller({"board": 1, "round": 0, "top": 40, "lines": lines}, 6)
    assert len(rows) == 6
    assert [unstyled(row).split()[-2] for row in rows if "×2" in unstyled(row)] == [str(mine)]
