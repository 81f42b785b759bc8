from collections import Counter
from itertools import combinations
from random import Random

import pytest

from pubprotocol.events.options import EventOptions
from pubprotocol.events.orders import read_order
from pubserver.events import entry
from pubserver.events.acts import Happening, SetUp
from pubserver.events.event import replay
from pubserver.events.registry import FORMATS, format_of
from pubserver.games.registry import find_game
from pubserver.records.entry_list import read_entrant


def started(kind, count, ratings=None, **settings):
    game = find_game("bridge" if kind in ("pairs", "teams") else "darts")
    options, given = EventOptions.split(kind, settings)
    table = FORMATS[kind].table_settings(game, given, options)
    set_up = SetUp(
        format=kind, title="", game=game.name, rules_version=1, settings=table, options=options
    )
    form = format_of(replay(1, [Happening(at=0, by="dee", act=set_up).model_dump_json()]))
    names = [read_entrant(f"p{number}") for number in range(count * form.side_size)]
    form = after(form, entry.entered(form, names))
    return after(form, entry.drawn(form, Random(count), ratings or {}))


def after(form, act):
    act = read_order(act) if isinstance(act, str) else act
    sides = form.fixtures[act.match].sides if hasattr(act, "match") else None
    return format_of(form.event.after(Happening(at=0, by="dee", act=act, sides=sides)))


def spread(counts, entrants):
    return max(counts[entrant] for entrant in entrants) - min(
        counts[entrant] for entrant in entrants
    )


@pytest.mark.parametrize("half_table", ["robots", "sit_out"])
@pytest.mark.parametrize("movement", ["howell", "mitchell"])
def test_at_pairs_nobody_meets_twice_or_plays_a_board_twice(movement, half_table):
    for count in range(3, 41):
        form = started("pairs", count, movement=movement, half_table=half_table)
        fixtures, pairs = form.fixtures.values(), range(len(form.event.entrants))
        assert len(pairs) == count + (count % 2 and half_table == "robots")
        assert len({frozenset(fixture.sides) for fixture in fixtures}) == len(fixtures)
        boards = Counter((s, p) for f in fixtures for s in f.sides for p in form.places_in(f.round))
        assert set(boards.values()) == {1}
        assert len(set(form.event.deals)) == len({place for _, place in boards})
        north, east = (Counter(fixture.sides[side] for fixture in fixtures) for side in (0, 1))
        if movement == "howell":
            assert len(fixtures) == len(list(combinations(pairs, 2)))
            assert all(abs(north[pair] - east[pair]) <= 1 for pair in pairs)
        else:
            assert not set(north) & set(east)
            assert len(fixtures) == len(north) * len(east)
            assert spread(north, north) == spread(east, east) == 0


def test_the_usual_movement_comes_nearest_24_boards():
    shapes = [started("pairs", count).event.options for count in (3, 7, 12, 13, 40)]
    assert [(o.movement, o.rounds, o.boards_per_round) for o in shapes] == [
        ("howell", 3, 8),
        ("howell", 7, 3),
        ("howell", 11, 2),
        ("mitchell", 7, 3),
        ("mitchell", 20, 1),
    ]


@pytest.mark.parametrize(
    ("kind", "most", "settings"), [("teams", 16, {}), ("league", 32, {"meetings": 2})]
)
def test_all_play_all_with_each_resting_as_often_and_first_as_often(kind, most, settings):
    for count in range(2, most + 1):
        fixtures = started(kind, count, **settings).fixtures.values()
        meetings = Counter(frozenset(fixture.sides) for fixture in fixtures)
        assert (len(meetings), set(meetings.values())) == (
            count * (count - 1) // 2,
            {settings.get("meetings", 1)},
        )
        assert set(Counter((f.round, side) for f in fixtures for side in f.sides).values()) == {1}
        assert spread(Counter(fixture.sides[0] for fixture in fixtures), range(count)) <= (
            not settings
        )


def test_in_a_knockout_the_top_seeds_have_the_byes_and_meet_last():
    for count in range(2, 65):
        form = started("knockout", count, {f"p{n}": -n for n in range(count)}, draw="rating")
        byes = (1 << (count - 1).bit_length()) - count
        first_round = {
            name for f in form.fixtures.values() if f.round == 1 for name in form.names(f)
        }
        assert first_round == {f"p{n}" for n in range(byes, count)}
        while form.wanted:
            final = form.wanted[0][0]
            form = after(form, f"walkover {final.number} p{min(final.sides)}")
        assert (form.names(final), len(form.fixtures)) == (["p0", "p1"], count - 1)
        assert [row["place"] for row in form.standings()][:5] == [1, 2, 3, 3, 5][:count]


def test_a_league_is_decided_by_points_then_difference_and_then_the_match_between():
    form = started("league", 4)
    results = {
        (0, 1): (2, 3),
        (0, 2): (3, 2),
        (0, 3): (3, 0),
        (1, 2): (2, 3),
        (1, 3): (3, 0),
        (2, 3): (3, 1),
    }
    for number, (_, _, sides) in form.fixtures.items():
        first, second = results.get(sides) or results[sides[::-1]][::-1]
        form = after(form, f"result {number} {first}-{second}")
    order = [form.event.entrant_named(row["name"]) for row in form.standings()]
    assert (order, [row["score"] for row in form.standings()]) == ([1, 0, 2, 3], [4, 4, 4, 0])
