"""What could have been made, par, and the play with a mark on each card that cost a trick."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from pubclient.screens.bridge.scene import trick_of
from pubclient.screens.bridge.words import call_spans, in_signs
from pubclient.screens.cards import label_of, suit_span
from pubclient.shell.text import Line, Span, spans_of, unstyled, wrapped
from pubprotocol.bridge.compass import SEAT_LETTERS, SEAT_NAMES, SIDE_NAMES
from pubprotocol.bridge.moves import STRAINS
from pubprotocol.bridge.views import BridgePublic, CostlyCard, Findings
from pubprotocol.text import counted, listed

MARK = "?"
_LEFT_COLUMN = 38
# Partners stand together, as on a hand record.
_DECLARERS = (0, 2, 1, 3)


def costly_cards(findings: Findings) -> dict[str, CostlyCard]:
    return {costly.card: costly for costly in findings["costly"]}


def verdict_on(costly: CostlyCard) -> str:
    cost = "a trick" if costly.cost == 1 else counted(costly.cost, "trick")
    return f"{costly.card} cost {cost}. Better: {' '.join(costly.better)}."


def post_mortem_lines(findings: Findings, ended: BridgePublic) -> list[Line]:
    par = in_signs(_par(findings))
    left: list[Line] = [*_makeable(findings), "", *wrapped(par, _LEFT_COLUMN - 2)]
    if last := ended["last"]:
        left += ["", *wrapped(f"At the table: {in_signs(last['summary'])}", _LEFT_COLUMN - 2)]
    right = _tricks(ended, costly_cards(findings))
    rows: list[Line] = [
        [*spans_of(one), ("", " " * (_LEFT_COLUMN - len(unstyled(one)))), *spans_of(other)]
        for one, other in zip_longest(left, right, fillvalue="")
    ]
    return [*rows, "", *map(in_signs, _faults(findings, ended))]


def post_mortem_in_words(findings: Findings, ended: BridgePublic) -> list[str]:
    said = []
    for seat in _DECLARERS:
        tricks = {strain: findings["makeable"][strain][seat] for strain in STRAINS}
        contracts = [f"{won - 6}{strain}" for strain, won in tricks.items() if won > 6]
        said.append(f"{SEAT_NAMES[seat]} can make {listed(contracts) or 'nothing'}.")
    return [*said, _par(findings), *_faults(findings, ended)]


def _makeable(findings: Findings) -> Iterator[Line]:
    yield [("class:heading", "Makeable contracts")]
    heading: list[Span] = [("", " " * 6)]
    for strain in STRAINS:
        style, sign = call_spans(f"1{strain}")[1]
        heading.append((style, f"{sign:>4}"))
    yield heading
    for seat in _DECLARERS:
        tricks = (findings["makeable"][strain][seat] for strain in STRAINS)
        yield f"{SEAT_NAMES[seat]:6}" + "".join(f"{n - 6 if n > 6 else '-':>4}" for n in tricks)


def _par(findings: Findings) -> str:
    if not findings["par_contracts"]:
        return "Par: passed out."
    ways: dict[str, str] = {}
    for contract, declarer, tricks in findings["par_contracts"]:
        extra = tricks - 6 - int(contract[0])
        way = f"{contract}{extra:+}" if extra else contract
        ways[way] = ways.get(way, "") + SEAT_LETTERS[declarer]
    contracts = [f"{way} by {' or '.join(seats)}" for way, seats in ways.items()]
    score = findings["par"]
    return f"Par: {SIDE_NAMES[score < 0]} +{abs(score)}, for {'; '.join(contracts)}."


def _tricks(ended: BridgePublic, costly: Mapping[str, CostlyCard]) -> Iterator[Line]:
    if not ended["plays"]:
        return
    yield [("class:heading", "Trick  " + "".join(f"{name:7}" for name in SEAT_NAMES))]
    for number in range((len(ended["plays"]) + 3) // 4):
        cards, row = trick_of(ended, number).cards, [("class:dim", f"{number + 1:5} ")]
        for seat in range(4):
            card = cards.get(seat)
            label, marked = label_of(card) if card else "", MARK if card in costly else ""
            row.append(("class:dim", "▶" if seat == ended["leaders"][number] else " "))
            row.append(suit_span(card[0], label) if card else ("", ""))
            row += [("class:error", marked), ("", " " * (6 - len(label + marked)))]
        yield row


def _faults(findings: Findings, ended: BridgePublic) -> Sequence[str]:
    costly, faults = costly_cards(findings), []
    for at, card in enumerate(ended["plays"]):
        if card in costly:
            player = SEAT_NAMES[(ended["leaders"][at // 4] + at) % 4]
            faults.append(f"Trick {at // 4 + 1}: {player}'s {verdict_on(costly[card])}")
    return faults or (["No card cost a trick."] if ended["plays"] else [])
