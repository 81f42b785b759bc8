"""Nobody is sent a card that they may not see, in any frame and any notation."""

import json
import re
import time
from functools import lru_cache

from msgspec.json import decode, encode

_CARD = re.compile(r'"([SHDC][2-9TJQKA])"')
_HOLDING = "([AKQJT2-9]*)"
_WHOLE_HANDS = [
    re.compile(r"\.".join([_HOLDING] * 4)),
    re.compile(f"S{_HOLDING}H{_HOLDING}D{_HOLDING}C{_HOLDING}"),
    re.compile(
        "".join(
            rf"<{suit}(?: />|>){_HOLDING}(?:</{suit}>)?(?:\\n| )*"
            for suit in ("SPADES", "HEARTS", "DIAMONDS", "CLUBS")
        )
    ),
]
_LISTED_HAND = re.compile(r'(?<!"plays":)\[(?:"[SHDC][2-9TJQKA]",?){13}\]')
_OF_PAST_GAMES = ("replay", "post_mortem", "exported")


def hands_in(text):
    """Each hand of thirteen cards, in PBN, LIN, USEBIO or a JSON list."""
    hands = {frozenset(_CARD.findall(hand)) for hand in _LISTED_HAND.findall(text)}
    for holdings in (found for notation in _WHOLE_HANDS for found in notation.findall(text)):
        hands.add(
            frozenset(s + r for s, ranks in zip("SHDC", holdings, strict=True) for r in ranks)
        )
    return {hand for hand in hands if len(hand) == 13}


_hands_of = lru_cache(1024)(hands_in)


def _hands_among(deals):
    return set().union(*map(_hands_of, deals))


def _hidden_in_bridge(match, seats):
    deal = match.state.deal
    visible = set(seats)
    if deal.contract:
        declarer, people = deal.contract.declarer, [p for p in match.players if not p.robot]
        dummy = (declarer + 2) % 4
        if deal.plays:
            visible.add(dummy)
        if deal.plays and dummy in seats and len(people) == 1 and match.players[declarer].robot:
            visible.add(declarer)
        playing = dummy if len(people) == 1 and not match.players[dummy].robot else declarer
        opposing = (
            {playing} if (deal.turn - declarer) % 2 else {(declarer + 1) % 4, (dummy + 1) % 4}
        )
        if deal.phase == "claim" and opposing & set(seats):
            return set()
    return {card for seat, hand in enumerate(deal.hands) if seat not in visible for card in hand}


def _hidden_in_45s(match, seats):
    deal = match.state.deal
    others = [seat for seat in range(len(deal.hands)) if seat not in seats]
    hidden = {card for seat in others for card in (*deal.hands[seat], *deal.discards[seat])}
    return hidden | set(deal.stock) | set(() if deal.trumps else deal.kitty)


_HIDDEN = {"bridge": _hidden_in_bridge, "45s": _hidden_in_45s, "darts": lambda match, seats: set()}


def _sealed_boards(form):
    event = form.event
    if form.status == "playing" and form.shares_deals:
        return event.deals[(form.round - 1) * event.options.boards_per_round :]
    return event.set_up.deals if form.status == "entering" else ()


class Secrecy:
    def __init__(self, ledger):
        self.ledger = ledger
        # The tables at which someone has asked to show the hands.
        self._asked_to_show = set()
        # Where each person has held cards on each board of an event.
        self._held = {}
        # Each table, seat and person that has had a view.
        self._sat = set()
        # When each person last asked about each table, or with 0 about an event.
        self._asked_at = {}

    def sent(self, terminal, request):
        if request["type"] in ("review", "analyse", "export", "export_event"):
            self._asked_at[terminal.name, request.get("table", 0)] = time.time()
        if request.get("motion") == "show_hands" and terminal.line.visitor.room:
            self._asked_to_show.add(getattr(terminal.line.visitor.room, "id", None))

    def overhear(self, terminal, message, text):
        kind, name = message["type"], terminal.name
        assert terminal.hello.token not in text, "leak: a token"
        if kind == "view":
            self._check_view(name, message, text)
        elif kind in _OF_PAST_GAMES:
            self._check_past_game(name, message, text)
        elif kind == "advice":
            asked_from = message["table"], message["seat"], name
            assert asked_from in self._sat, f"leak: {name} has another's hint"
        elif kind != "stats":  # Whose heat maps have beds such as `D7`.
            assert not _CARD.search(text), f"leak: a card in {text}"
            assert "..." in text or text.count(".") < 3 or not hands_in(text), f"leak: {text}"
        if kind == "event" and message.get("travellers"):
            form = self.ledger.histories[message["event"]][message["version"] - 1]
            latest = max(traveller["round"] for traveller in message["travellers"])
            # The round that the director ended will be played no further.
            sealed_from = form.round + form.event.ended_early
            assert not form.round or latest < sealed_from, "leak: a traveller is open too soon"

    def _check_view(self, name, view, text):
        table = self.ledger.tables[view["table"]]
        record, seats = table.record, [int(seat) for seat in view.get("private", ())]
        owners = {(n, seat.owner) for n, seat in enumerate(record.seats)}
        owners |= {(former.number, former.seat.owner) for former in record.former}
        assert all((seat, name) in owners for seat in seats), f"leak: {name} has another's seat"
        self._sat.update((record.id, seat, name) for seat in seats)
        if record.event and record.deals and not seats:
            is_on_the_way_out = table.entry.kind == "reseat" and record.was_played_by(name)
            assert is_on_the_way_out, f"leak: {name} watches a board"
        if "face_up" in view:
            assert not seats, f"leak: {name} plays with the cards face up"
            assert record.id in self._asked_to_show, "leak: the hands are shown unasked"
        matches = [match for match in table.matches if match.sequence == view["sequence"]]
        assert matches, f"lost: table {record.id} has gone back"
        match = matches[-1]
        # The deal before is no secret, and has the same 52 cards. In 45s, the marks `ST` are a
        # set and a thirty.
        current = view | {"public": view["public"] | {"last": None, "marks": None}, "face_up": None}
        shown = set(_CARD.findall(encode(current).decode()))
        leaked = sorted(shown & _HIDDEN[record.game](match, seats))
        assert not leaked, f"leak: {name} is sent {leaked} at table {record.id}"
        public = decode(encode(match.game.public(match.state)))
        assert view["public"] == public, f"lost: table {record.id} is not shown as stored"
        if record.game == "bridge":
            last = _hands_of(public["last"]["hands"]) if public["last"] else set()
            assert last <= _hands_among(table.finished_deals), "leak: the last deal is not over"
            self._check_board(name, table, seats, last)

    def _check_board(self, name, table, seats, last):
        record = table.record
        if record.event and record.deals and seats:
            place = record.id, seats
            first = self._held.setdefault((record.event, table.dealt[-1], name), place)
            assert first == place, f"leak: {name} has held two hands of a board: {first}, {place}"
        elif record.deals and not record.event:
            sealed = self._sealed_since(record.created)
            assert sealed.isdisjoint(_hands_among(table.dealt)), f"leak: to table {record.id}"

    def _check_past_game(self, name, message, text):
        tables, hands = self.ledger.tables.values(), hands_in(text)
        if table := self.ledger.tables.get(message["table"]):
            assert message.get("hand", 0) <= table.hands_over, "leak: the hand in play is shown"
            for deal in table.dealt[len(table.finished_deals) :]:
                assert json.dumps(deal)[1:-1] not in text, "leak: the deal in play is exported"
        if not hands:
            return
        sealed = self._sealed_since(self._asked_at[name, message["table"]])
        own = (table for table in tables if table.record.was_played_by(name))
        played = _hands_among(deal for table in own for deal in table.finished_deals)
        assert hands & sealed <= played, f"leak: {name} is sent a board that is still to be played"
        finished = _hands_among(deal for table in tables for deal in table.finished_deals)
        of_events = _hands_among(deal for form in self.ledger.events for deal in form.event.deals)
        assert hands <= finished | of_events, f"leak: {name} is sent a deal that is not over"

    def _sealed_since(self, moment):
        """A table or a question that came before the event was set up cannot be stopped."""
        older = [form for form in self.ledger.events if form.event.created < moment - 1]
        return _hands_among(deal for form in older for deal in _sealed_boards(form))
