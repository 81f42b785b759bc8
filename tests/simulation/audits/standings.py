"""Standings equal those worked out afresh, from the tables' own journals and the rulings."""

from collections import Counter, defaultdict
from math import sqrt

from msgspec.json import decode, encode

from pubserver.events.acts import Closed
from pubserver.games.bridge.scoring import imps

_SUMS_AMISS = """
    SELECT player, game, kind FROM (
        SELECT viewer, player, game, kind, games, wins FROM standings
        UNION ALL SELECT value, player, game, kind, -1, -won FROM results, json_each(viewers)
    ) GROUP BY viewer, player, game, kind HAVING sum(games) OR sum(wins)
"""


class Standings:
    def __init__(self, ledger):
        self.ledger = ledger
        self._has_results = False
        ledger.on_entry.append(self._entry_stored)
        ledger.on_happening.append(self._happening_stored)
        self._checked = Counter()

    def overhear(self, message):
        if message["type"] == "event":
            form = self.ledger.histories[message["event"]][message["version"] - 1]
            for part in ("status", "standings", "travellers"):
                afresh = form.status if part == "status" else getattr(form, part)()
                assert message.get(part, []) == decode(encode(afresh)), f"standings: stale {part}"

    def check(self):
        for form in self.ledger.events:
            if self._checked[form.event.number] < form.event.version and form.event.started:
                self._checked[form.event.number] = form.event.version
                self._check_event(form)
        if self._has_results:
            self._has_results = False
            assert not self.ledger.rows(_SUMS_AMISS), "standings: the statistics do not add up"
            for table, rows in self.ledger.rows(
                "SELECT table_id, count(*) FROM results GROUP BY 1"
            ):
                record = self.ledger.tables[table].record
                assert record.status == "over", f"standings: table {table} counts unfinished"
                assert rows <= len(record.seats_ever), f"doubled: the result of table {table}"

    def _entry_stored(self, table, entry):
        self._has_results |= any(match.over for match in table.matches)

    def _happening_stored(self, form, happening):
        """A match that is still wanted gets the result that its table had."""
        act = happening.act
        if isinstance(act, Closed) and not form.shares_deals and form.status == "playing":
            sitting, table = form.event.sittings[act.table], self.ledger.tables[act.table]
            wanted = {(fixture.number, fixture.sides) for fixture, _ in form.wanted}
            lost = f"lost: the result of table {act.table}"
            if table.entry.kind == "end":
                assert not act.scores, f"standings: table {act.table} was cut short, and counts"
            elif (sitting.match, sitting.sides) in wanted:
                assert act.scores, lost
                assert act.winners == table.match.outcome.winners, lost

    def _check_event(self, form):
        kind, event = form.event.set_up.format, form.event
        afresh = {"pairs": _pairs, "teams": _teams, "league": _league, "knockout": _knockout}[kind]
        scores, rows = afresh(form), form.standings()
        for row in rows:
            gap = abs(row["score"] - scores[row["name"]])
            assert gap < 0.03, f"standings: {row} should have {scores[row['name']]}"
            rivals = [other for other in rows if other.get("section") == row.get("section")]
            above = sum(other["score"] > row["score"] for other in rivals)
            level = sum(other["score"] == row["score"] for other in rivals)
            assert above < row["place"] <= above + level, f"standings: {row} is misplaced"
        ruled = {getattr(ruling.order, "match", None) for ruling in event.rulings}
        for sitting in event.sittings.values():
            if form.shares_deals and sitting.result and sitting.match not in ruled:
                fixture, table = form.fixtures[sitting.match], self.ledger.tables[sitting.table]
                boards = dict(
                    enumerate(table.match.state.results, form.places_in(fixture.round)[0])
                )
                played = [b.score for p, b in boards.items() if _counts(form, fixture.round, p)]
                lines = [form.line(fixture, sitting.room, p) for p in form.places_in(fixture.round)]
                counted = [line.score for line in lines if line and line.score is not None]
                assert counted == played, f"lost: a board of table {sitting.table}"


def _counts(form, round_, place):
    """When the director ends an event, a board counts only if every table has finished it."""
    return not form.event.ended_early or all(
        (fixture.number, room, place) in form.written
        for fixture in form.fixtures.values()
        if fixture.round == round_
        for room in form.rooms
    )


def _league(form):
    points = Counter()
    for number, decision in form.decisions.items():
        for side, name in enumerate(form.names(form.fixtures[number])):
            is_drawn = decision.winner is None and decision.played
            points[name] += 2 if decision.winner == side else is_drawn
    return points


def _knockout(form):
    """A bye is a round survived."""
    met = {name: 0 for f in form.fixtures.values() if f.round == 1 for name in form.names(f)}
    survived = Counter({entrant.name: met.get(entrant.name, 1) for entrant in form.event.entrants})
    for number, decision in form.decisions.items():
        survived[form.names(form.fixtures[number])[decision.winner or 0]] += 1
    return survived


def _pairs(form):
    boards = [traveller["lines"] for traveller in form.travellers()]
    most, shares = max(map(len, boards), default=1), defaultdict(list)
    for lines in boards:
        real = [line["score"] for line in lines if line["score"] is not None]
        for line in lines:
            if (score := line["score"]) is None:
                awards = map(int, line["result"].split("/"))
                ns, ew = ((share - 50) / 5 if form.by_imps else share for share in awards)
            elif form.by_imps:
                ns = sum(imps(score - other) for other in real) / max(len(real) - 1, 1)
                ew = -ns
            else:
                won = sum(2 * (score > other) + (score == other) for other in real) - 1
                ns = 50 * ((won + 1) * most / len(real) - 1) / max(most - 1, 1)
                ew = 100 - ns
            shares[line["ns"]].append(ns)
            shares[line["ew"]].append(ew)
    if form.by_imps:
        return Counter({name: sum(own) for name, own in shares.items()})
    return Counter({name: sum(own) / len(own) if most > 1 else 50 for name, own in shares.items()})


def _teams(form):
    points, golden = Counter(), (sqrt(5) - 1) / 2
    for fixture in form.open_fixtures:
        swings = []
        for place in form.places_in(fixture.round):
            here, there = (form.line(fixture, room, place) for room in (1, 2))
            if here and there:
                is_real = None not in (here.score, there.score)
                swings.append(
                    imps(here.score - there.score) if is_real else form.swing(fixture, place)
                )
        margin, blitz = sum(swings), 15 * sqrt(len(swings) or 1)
        won = min(20, 10 + 10 * (1 - golden ** (3 * abs(margin) / blitz)) / (1 - golden**3))
        first, second = form.names(fixture)
        points[first] += won if margin > 0 else 20 - won
        points[second] += 20 - won if margin > 0 else won
    return points
