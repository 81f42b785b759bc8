"""Alerting, asking and explaining: all that is said about the calls."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import cast

from pubclient.screens.bridge import words
from pubclient.screens.bridge.meanings import Meanings
from pubclient.screens.game import GameScreen
from pubclient.shell.screen import Command
from pubclient.shell.text import unstyled
from pubprotocol.bridge.compass import SEAT_NAMES, left_of, partner_of
from pubprotocol.bridge.moves import LONGEST_ALERT, PASS, AlertCall, AskAboutCall
from pubprotocol.bridge.notation import read_call
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.bridge.views import BridgePrivate, BridgePublic
from pubprotocol.messages.answers import Explanation
from pubprotocol.messages.client import Alert, Explain
from pubprotocol.messages.server import Refused, Report, View, Welcome
from pubprotocol.refusal import Refusal

_FITS_THE_PANEL = 110


class Explaining:
    def __init__(self, screen: GameScreen[BridgeOptions, BridgePublic, BridgePrivate]) -> None:
        # Whether the panel was last drawn wide.
        self.is_roomy = False
        self._screen = screen
        self._meanings = Meanings(screen.session)

    def changed(self, before: View) -> None:
        public = cast(BridgePublic, before.public)
        was_my_turn = any(seat in self._screen.table.mine for seat in before.actors)
        self._meanings.follow(public, self._screen.public, was_my_turn=was_my_turn)
        earlier = before.private.get(
            -1 if self._screen.seat is None else self._screen.seat, {}
        ).get("alerts", ())
        for note in self._screen.private.get("alerts", ()) if self._screen.private else ():
            if note not in earlier:
                self._meanings.wanted = note.place

    def question(self) -> str:
        asked = self._screen.private.get("asked") if self._screen.private else None
        call = (
            self._screen.shown(self._screen.public["calls"][asked[0]]).replace(PASS, "pass")
            if asked
            else ""
        )
        return f"An opponent asks what your {call} means: /alert TEXT answers." if asked else ""

    def takes(self, message: Report) -> bool:
        """Whether the message is for this alone."""
        meanings = self._meanings
        if isinstance(message, Explanation):
            meanings.take(message, self.alerts())
            # The narrow panel has room for only so much.
            is_long = len(message.text) > _FITS_THE_PANEL and not self.is_roomy
            if self._screen.session.line_by_line or is_long:
                self._screen.session.tell(self._screen.shown(message.text))
            return True
        unasked = isinstance(message, Refused) and message.request == "explain"
        if meanings.is_fetching and (unasked or isinstance(message, Welcome)):
            meanings.give_up()
            self._screen.session.note = None
        return False

    def commands(self) -> Sequence[Command]:
        own = [
            Command("alert", "Tell the opponents what my call means.", self._alert, "[CALL] TEXT"),
            Command("ask", "Ask an opponent what their call means.", self._ask_bidder, "[CALL]"),
        ]
        summary = "How the robots read the last call, or one that I name."
        explain = Command("explain", summary, self._explain, "[CALL]")
        return [explain, *(own if self._screen.table.mine else [])]

    def fetch_readings(self) -> None:
        self._meanings.fetch(self._screen.seat, self._worth_reading())

    def alerts(self) -> dict[int, str]:
        return dict(self._screen.private.get("alerts", ())) if self._screen.private else {}

    def readings(self) -> dict[int, str]:
        return {
            at: self._meanings.readings[at]
            for at in self._worth_reading()
            if at in self._meanings.readings
        }

    def explanation(self) -> str:
        wanted, alerts = self._meanings.wanted, self.alerts()
        if not isinstance(wanted, int):
            return self._screen.shown(wanted or "")
        seat, call = (
            (self._screen.public["dealer"] + wanted) % 4,
            self._screen.public["calls"][wanted],
        )
        lead = f"{SEAT_NAMES[seat]}'s {unstyled(words.call_spans(call))}"
        if wanted in alerts:
            return f"{lead}, alerted: {alerts[wanted] or '/ask what it means.'}"
        reading = self._meanings.readings.get(wanted)
        return f"{lead}. {self._screen.shown(reading)}" if reading else ""

    def _worth_reading(self) -> Iterator[int]:
        """Without hints, my side's people get no reminder of what the robots would mean."""
        seats, alerts, dealer = (
            self._screen.table.seats,
            self.alerts(),
            self._screen.public["dealer"],
        )
        ours = {seat % 2 for seat in self._screen.table.mine}
        against_people = any(not info.robot and n % 2 not in ours for n, info in enumerate(seats))
        for place, call in enumerate(self._screen.public["calls"]):
            seat = (dealer + place) % 4
            is_an_aid = seat % 2 in ours and not seats[seat].robot
            allowed = not is_an_aid or self._screen.options.allows_hints(against_people)
            if call != PASS and place not in alerts and allowed:
                yield place

    def _own_seat(self) -> int:
        if not self._screen.table.mine:
            raise Refusal("not_seated", "Only the players can do that.")
        return self._screen.table.mine[0] if self._screen.seat is None else self._screen.seat

    def _latest(self, seats: Collection[int], typed: str = "") -> int | None:
        """The place of those seats' latest call of that name, or with none, that is not a pass."""
        calls, dealer = self._screen.public["calls"], self._screen.public["dealer"]
        wanted = read_call(typed).call if typed else None
        theirs = [at for at in reversed(range(len(calls))) if (dealer + at) % 4 in seats]
        return next(
            (at for at in theirs if calls[at] == wanted or (not wanted and calls[at] != PASS)), None
        )

    def _explain(self, call: str) -> None:
        if call.startswith("#"):
            self.ask_meaning(call[:8])
            return
        place = self._latest(range(4), call)
        if not call and place is None:
            raise Refusal("no_call", "Nobody has bid yet. Try /explain 1N for a call of yours.")
        # A bid that has been made means what it meant then.
        may_recur = call and not call[0].isdigit() and self._screen.public["phase"] == "auction"
        self.ask_meaning(str(read_call(call)) if place is None or may_recur else f"#{place}")

    def ask_meaning(self, subject: str) -> None:
        self._refuse_after_the_deal()
        if subject[:1] == "#" and subject[1:] in map(str, range(len(self._screen.public["calls"]))):
            self._meanings.wanted = int(subject[1:])
        seat = self._own_seat() if self._screen.table.mine else None
        self._screen.session.send(Explain(seat=seat, subject=subject))

    def _ask_bidder(self, call: str) -> None:
        self._refuse_after_the_deal()
        me = self._own_seat()
        place = self._latest((left_of(me), left_of(partner_of(me))), call)
        if place is None:
            raise Refusal("no_call", "The opponents have made no such call.")
        bidder = (self._screen.public["dealer"] + place) % 4
        if self._screen.table.seats[bidder].robot:
            self.ask_meaning(f"#{place}")
        else:
            self._screen.send_move(me, AskAboutCall(place=place))
            self._screen.session.tell(f"Asking {self._screen.name_of(bidder)}.")

    def _alert(self, text: str) -> None:
        self._refuse_after_the_deal()
        me, (first, _, rest) = self._own_seat(), text[:LONGEST_ALERT].partition(" ")
        place = None
        with suppress(Refusal):
            place = self._latest([me], first) if rest and first[0].isdigit() else None
        if place is None:
            self._screen.session.send(Alert(seat=me, text=text[:LONGEST_ALERT]))
        else:
            self._screen.send_move(me, AlertCall(place=place, text=rest))

    def _refuse_after_the_deal(self) -> None:
        if self._screen.result_waits and not self._screen.over:
            raise Refusal("held", "That deal is over. Press Space for the next.")
