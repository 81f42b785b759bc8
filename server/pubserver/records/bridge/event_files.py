"""Writing a session of pairs or teams as USEBIO 1.2, and any event of bridge as PBN."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pubprotocol import __version__
from pubprotocol.bridge.compass import SEAT_LETTERS, SEAT_NAMES
from pubprotocol.bridge.hands import write_hand
from pubprotocol.refusal import Refusal
from pubserver.events.acts import Member
from pubserver.events.bridge import results
from pubserver.events.bridge.pairs import Pairs
from pubserver.events.bridge.rounds import InRounds
from pubserver.events.bridge.teams import Teams
from pubserver.events.event import Fixture
from pubserver.events.format import Format
from pubserver.games.bridge.field import two_places
from pubserver.records.bridge.files import records_of
from pubserver.records.bridge.usebio import SUIT_TAGS
from pubserver.records.bridge.writing import write_pbn
from pubserver.records.standing import StoredGame, finished_steps

_HEADING = (
    '<?xml version="1.0" encoding="UTF-8"?>\n'
    '<!DOCTYPE USEBIO SYSTEM "http://www.ebu.co.uk/usebio/usebio_v1_2.dtd">\n'
)
_METHODS = {
    "MP_PAIRS": {},
    "CROSS_IMP": {"SCORING_METHOD": "IMPS"},
    "TEAMS_OF_FOUR": {"BOARD_SCORING_METHOD": "IMPS", "MATCH_SCORING_METHOD": "VPS"},
}


def event_as_pbn(form: Format, tables: Sequence[tuple[StoredGame, Sequence[str]]]) -> str:
    """Every table's record of every board, board by board."""
    records = []
    for stored, names in tables:
        try:
            records += records_of(finished_steps(stored), names)
        except Refusal as refusal:
            if refusal.code == "unreadable_game":
                raise
    if not records:
        raise Refusal("nothing_to_export", "No board of this event is open yet.")
    if form.shares_deals:
        records.sort(key=lambda record: record.number or 0)
    scoring = "?" if not form.shares_deals else "MP" if form.unit == "%" else "IMP"
    titled = (record._replace(event=form.event.set_up.title) for record in records)
    return write_pbn(titled, scoring, date.fromtimestamp(form.event.created))


def event_as_usebio(form: Format) -> str:
    if not isinstance(form, Pairs | Teams):
        raise Refusal("bad_format", "USEBIO is for pairs and teams. Try csv.")
    if not form.open_fixtures:
        raise Refusal("nothing_to_export", "No board of this event is open yet.")
    root, options = Element("USEBIO", Version="1.2"), form.event.options
    _add(root, "CLUB", CLUB_NAME=form.event.director, CLUB_ID_NUMBER=0)
    kind = (
        "TEAMS_OF_FOUR" if isinstance(form, Teams) else "CROSS_IMP" if form.by_imps else "MP_PAIRS"
    )
    event = _add(
        root,
        "EVENT",
        EVENT_IDENTIFIER=form.event.number,
        EVENT_DESCRIPTION=form.event.set_up.title,
        PROGRAM_NAME="pubgames",
        PROGRAM_VERSION=__version__,
        WINNER_TYPE=2 if options.movement == "mitchell" else 1,
        DATE=f"{date.fromtimestamp(form.event.created):%d/%m/%Y}",
        SESSION_COUNT=1,
        SECTION_COUNT=1,
        **_METHODS[kind],
    )
    event.set("EVENT_TYPE", kind)
    _add_participants(SubElement(event, "PARTICIPANTS", EVENT_TYPE=kind), form)
    if isinstance(form, Pairs):
        _add_travellers(event, form)
    else:
        _add_matches(event, form)
    for board in event.iter("BOARD"):
        board.set("EVENT_TYPE", kind)
    _add_hands(SubElement(root, "HANDSET"), form)
    indent(root)
    return _HEADING + tostring(root, "unicode") + "\n"


def _add(parent: Element, tag: str, **children: object) -> Element:
    element = SubElement(parent, tag)
    for name, value in children.items():
        if value is not None:
            SubElement(element, name).text = (
                f"{value:.2f}" if isinstance(value, float) else str(value)
            )
    return element


def _add_participants(participants: Element, form: Pairs | Teams) -> None:
    """The travellers name the unranked too, so they are listed, with no score or place."""
    standings = {row["name"]: row for row in form.standings()}
    for number, entrant in enumerate(form.event.entrants):
        result = {}
        if row := standings.get(entrant.name):
            result = {
                "TOTAL_SCORE": float(row["figures"].get("Matchpoints", row["score"])),
                "PERCENTAGE": row["score"] if form.unit == "%" else None,
                "PLACE": row["place"],
            }
        if isinstance(form, Teams):
            element = _add(participants, "TEAM", **result)
            element.attrib = {"TEAM_ID": str(number + 1), "TEAM_NAME": entrant.name}
        else:
            element = _add(
                participants,
                "PAIR",
                PAIR_NUMBER=_pair_number(form, number),
                DIRECTION=form.direction_of(number).replace("-", ""),
                **result,
            )
        for member in entrant.members:
            _add_player(element, member)


def _pair_number(form: Pairs, entrant: int) -> str:
    """`3`, or in a Mitchell `3EW`."""
    direction = form.direction_of(entrant)
    before = sum(form.direction_of(other) == direction for other in range(entrant))
    return f"{before + 1}{direction.replace('-', '')}"


def _add_player(parent: Element, member: Member) -> None:
    _add(
        parent,
        "PLAYER",
        PLAYER_NAME=member.called,
        NATIONAL_ID_NUMBER=member.national_number or None,
    )


def _add_travellers(event: Element, form: Pairs) -> None:
    points = "CROSS_IMP_POINTS" if form.by_imps else "MATCH_POINTS"
    for (place, lines), shares in zip(form.boards.items(), form.compared.shares, strict=True):
        board = _add(event, "BOARD", BOARD_NUMBER=form.board(place).number)
        for (fixture, _), (ns, ew) in zip(lines, shares, strict=True):
            first, second = (_pair_number(form, side) for side in fixture.sides)
            fields = {
                "NS_PAIR_NUMBER": first,
                "EW_PAIR_NUMBER": second,
                **_result(form, fixture, 1, place),
            }
            _add(
                board,
                "TRAVELLER_LINE",
                **fields,
                **{f"NS_{points}": two_places(ns), f"EW_{points}": two_places(ew)},
            )


def _add_matches(event: Element, form: Teams) -> None:
    for fixture in form.open_fixtures:
        ours, theirs = form.victory_points(fixture.number)
        first, second = (side + 1 for side in fixture.sides)
        places = form.places_in(fixture.round)
        match = _add(
            event,
            "MATCH",
            ROUND_NUMBER=fixture.round,
            TEAM=first,
            OPPOSING_TEAM=second,
            START_BOARD_NUMBER=form.board(places[0]).number,
            END_BOARD_NUMBER=form.board(places[-1]).number,
            TEAM_SCORE=float(ours),
            OPPOSING_TEAM_SCORE=float(theirs),
        )
        for place in places:
            if (swing := form.swing(fixture, place)) is not None:
                board = _add(match, "BOARD", BOARD_NUMBER=form.board(place).number, IMPS=swing)
                for room, direction in zip(form.rooms, ("NS", "EW"), strict=True):
                    ns, ew = form.pairs_at(fixture, room)
                    _add(
                        board,
                        "TRAVELLER_LINE",
                        DIRECTION=direction,
                        NS_PAIR_NUMBER=ns + 1,
                        EW_PAIR_NUMBER=ew + 1,
                        **_result(form, fixture, room, place),
                    )


def _result(form: InRounds, fixture: Fixture, room: int, place: int) -> Mapping[str, object]:
    line, text = form.line(fixture, room, place), form.written[fixture.number, room, place]
    assert line
    assert text
    if line.score is None:
        return {"SCORE": "A{}{}".format(*line.award)}
    (contract, tricks), lead = results.table_result(text), results.lead_of(text)
    if contract is None:
        return {"CONTRACT": "PASS", "SCORE": 0}
    return {
        "CONTRACT": str(contract).replace("N", "NT"),
        "PLAYED_BY": SEAT_LETTERS[contract.declarer],
        "LEAD": lead[::-1] or None,
        "TRICKS": tricks,
        "SCORE": line.score,
    }


def _add_hands(handset: Element, form: InRounds) -> None:
    for place in _open_places(form):
        board = _add(handset, "BOARD", BOARD_NUMBER=form.board(place).number)
        for seat, hand in zip(SEAT_NAMES, form.board(place).hands, strict=True):
            _add(
                board,
                "HAND",
                DIRECTION=seat,
                **dict(zip(SUIT_TAGS, write_hand(hand).split("."), strict=True)),
            )


def _open_places(form: InRounds) -> Iterator[int]:
    for round_ in sorted({fixture.round for fixture in form.open_fixtures}):
        yield from form.places_in(round_)
