"""The pub's words as they are shown: on a screen, in ASCII, and a line at a time."""

import io
import re

import pytest

from pubclient.screens.bridge.words import in_signs
from pubclient.shell.look import Look
from pubclient.shell.plain import Plain
from pubclient.shell.wording import invitation
from pubprotocol.messages.client import Guest, Invite, Propose
from pubprotocol.messages.server import Backlog, Refused, Ring, Said, Welcome
from tests.client.screens.fortyfives.desk import Desk
from tests.client.test_records_screens import PRACTICE, Visit

POINTING = re.compile(r"arrow|click|mouse|button|meter\b|tick|Space|ESC|Page(Up|Down)|\bF[124-8]\b")


class Hearing:
    """The line-by-line client, with nothing typed."""

    def __init__(self, session):
        self._out = io.StringIO()
        self._plain = Plain(session, None, self._out, ascii=False)

    def lines(self):
        """What has been said since this was last asked."""
        self._plain._report()
        said = self._out.getvalue().replace("\a", "").splitlines()
        self._out.seek(0)
        self._out.truncate()
        return said


@pytest.mark.parametrize(
    ("wire", "shown"),
    [
        ("{1} plays H4.", "{1} plays ♥4."),
        ("You must follow hearts: HK HT H2", "You must follow hearts: ♥K ♥10 ♥2"),
        ("The contract is 3NXX by {0}.", "The contract is 3NTXX by {0}."),
        ("4SX by North, down 1", "4♠X by North, down 1"),
        ("N-S win. Claim from F0 to F3. 3NT.", "N-S win. Claim from F0 to F3. 3NT."),
    ],
)
def test_bridges_notation_is_shown_as_the_table_shows_it(wire, shown):
    assert in_signs(wire) == shown


def lead_and_talk(desk):
    desk.show(["{1} leads HT."])
    desk.session.receive(Said(name="cat", text="who plays HA?"))
    desk.session.receive(Said(text="Alert from cat: D2"))


@pytest.mark.parametrize(("look", "card"), [(Look(), "♥10"), (Look(ascii=True), "H10")])
def test_cards_in_events_have_signs_but_names_and_talk_are_left_alone(look, card):
    desk = Desk(names=("ann", "SJ", "cat", "dan"), look=look)
    lead_and_talk(desk)
    for text in (f"SJ leads {card}.", "cat: who plays HA?", "Alert from cat: D2"):
        assert text in desk.text


def test_a_screen_reader_hears_cards_as_they_are_typed():
    desk = Desk()
    hearing = Hearing(desk.session)
    lead_and_talk(desk)
    assert "bob leads HT." in hearing.lines()


def test_a_claim_of_three_tricks_is_not_taken_for_a_function_key():
    session = Desk().session
    hearing, reason = Hearing(session), "With 3 tricks left, claim from F0 to F3."
    session.receive(Refused(code="illegal", reason=reason))
    assert reason in hearing.lines()


async def test_a_bed_is_not_taken_for_a_card(pub):
    ann = Visit(await pub.enter("ann"))
    ann.sent.append(Invite(game="darts", options={"variant": "practice", "throw": "chalk"}))
    await ann.settle()
    await ann.type("d5")
    assert "D5" in ann.session.screen.events[-1]


def test_after_a_drop_only_what_was_missed_is_said():
    desk = Desk()
    hearing, talk = Hearing(desk.session), [Said(name="bob", text=text) for text in "ab"]
    story = ["{0} throws 20.", "{0} throws 20.", "{0} throws 5.", "{1} throws 20.", "{1} throws 1."]

    def come_back(events, lines):
        desk.session.receive(Welcome(protocol=1, name="ann", games=[]))
        desk.session.receive(Backlog(lines=lines))
        desk.show(events, whole=True)
        return [line for line in hearing.lines() if re.search("throws|says", line)]

    assert len(come_back(story[:3], talk[:1])) == 4
    assert come_back(story[:3], talk[:1]) == []
    assert come_back(story[1:], talk) == ["bob says: b", "bob throws 20.", "bob throws 1."]


@pytest.mark.parametrize(
    ("game", "options"),
    [("bridge", {}), ("45s", {}), ("darts", {"variant": "x01"}), ("darts", {"throw": "chalk"})],
)
@pytest.mark.parametrize("guests", [[], [Guest(name="bob")]])
async def test_help_a_line_at_a_time_speaks_of_no_key_or_click(pub, game, options, guests):
    ann = Visit(await pub.enter("ann"))
    ann.sent.append(Invite(game=game, options=options, guests=guests, robots=not guests))
    await ann.settle()
    assert POINTING.search(" ".join(await ann.type("/help")))
    ann.session.close_overlay()
    Hearing(ann.session)
    assert not POINTING.findall(" ".join(await ann.type("/help")))


@pytest.mark.parametrize("command", ["/help", "/new darts", "/history", "/stats", "/review 1"])
async def test_nor_does_help_in_the_lobby_and_the_records(pub, command):
    ann = Visit(await pub.enter("ann"))
    await ann.client.do(PRACTICE)
    await ann.client.move("T20")
    await ann.client.do(Propose(motion="end"))
    await ann.to_lobby()
    Hearing(ann.session)
    said = await ann.type(command)
    if command != "/help":
        assert ann.session.overlays
        said = await ann.type("/help")
    assert not POINTING.findall(" ".join(said))


@pytest.mark.parametrize(
    ("game", "summary", "said"),
    [
        ("darts", "Round-the-Clock", "darts (Round-the-Clock)"),
        ("darts", "501 darts", "501 darts"),
        ("bridge", "Chicago bridge", "Chicago bridge"),
    ],
)
def test_a_ring_names_the_game_once(game, summary, said):
    ring = Ring(table=1, caller="ann", game=game, summary=summary)
    assert invitation(ring) == f"ann invites you to {said}"
