"""Escapes, controls and direction marks from a hostile client reach no screen and no log."""

import base64
import zlib

import pytest

from pubprotocol.messages.answers import Uploaded
from pubprotocol.messages.client import Alert, Guest, Invite, Upload
from pubprotocol.messages.lobby_requests import Say, Type
from pubprotocol.messages.server import Refused, Said, View
from tests.end_to_end.evening import Evening
from tests.end_to_end.test_faults import pubserver
from tests.fuzzing import HOSTILE
from tests.server.house.pub import hello
from tests.server.net.sockets import Callers

POISON = "".join(HOSTILE)
DEAL = "N:AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98 T98.765.432.AKQJ"
_INLINE = "".join(piece for piece in HOSTILE if piece not in "\r\n")
FILES = {
    "pbn": f'[Board "1"]\n[North "{_INLINE}"]\n[Dealer "N"]\n[Vulnerable "None"]\n'
    f'[Deal "{DEAL}"]\n\n'
    f'[Board "2"]\n[Dealer "{_INLINE}"]\n[Deal "bad{_INLINE}"]\n',
    "lin": f"pn|{_INLINE},b,c,d|qx|o1|md|3SAKQJHT98D765C432,S432HAKQJDT98C765,S765H432DAKQJCT98|"
    f"sv|o|mb|p|mb|p|mb|p|mb|p|\nqx|o2|md|bad{_INLINE}|\n",
}


def assert_harmless(text):
    # The client itself clears the screen, sets the title and moves the cursor.
    own = ("\x1b[2J", "\r", "\n", "\x08")
    assert [piece for piece in HOSTILE if piece in text and piece not in own] == []


@pytest.mark.parametrize("form", FILES)
async def test_talk_names_alerts_and_files_are_cleaned_before_anyone_sees_them(
    tmp_path, capfd, form
):
    async with Evening(tmp_path, no_tls=1) as evening, Callers(evening.pub.port) as callers:
        for piece in HOSTILE:
            impostor = await callers.connect()
            await impostor.send(hello(f"ann{piece}"))
            goodbye = await impostor.goodbye()
            assert (goodbye.code, goodbye.reason.isprintable()) == ("bad_name", True)

        eve = await callers.connect("eve")
        await eve.send(hello("eve", machine=f"{POISON[:30]}@{POISON[30:]}"))
        for guest in (Guest(name=f"b{POISON}"), Guest(name=f"b{POISON}", local=True)):
            assert (await eve.refused(Invite(guests=[guest]))).code == "bad_name"
        await eve.send(
            Upload(offset=0, data=base64.b64encode(zlib.compress(FILES[form].encode())).decode())
        )
        await eve.next(Uploaded)
        guests = [Guest(name="ann"), Guest(name="COMP"), Guest(name="COMP2")]
        await eve.send(Invite(guests=guests, prepared=True))
        await eve.next(Said, lambda said: "Board 2" in said.text)

        ann = evening.run("ann", "invite eve")
        await ann.sees("F3 sheet")
        await eve.next(View)
        await eve.send(Say(text=f"said{POISON}"))
        await eve.send(Alert(seat=eve.table.mine[0], text=f"alerted{POISON}"))
        await eve.send(Type(text=f"typed{POISON}"))
        await ann.sees("said[2J", "alerted[2J", "typed[2J")
        await eve.send(eve.a_move(POISON))
        await eve.next(Refused)
        await evening.run("bob", "who").ends()
        listed = [
            await pubserver("landlord", what, "--data", evening.pub.data)
            for what in ("people", "tables")
        ]
        assert all("eve" in printed for _, printed in listed)

    assert_harmless(ann.raw + "".join(person.printed for person in evening.people))
    assert all(line.isprintable() for _, printed in listed for line in printed.split("\n"))
    assert all(said.text.isprintable() for said in eve.heard(Said))
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("form", FILES)
async def test_the_referee_prints_nothing_harmful_from_a_file(tmp_path, form):
    path = tmp_path / f"boards.{form}"
    path.write_text(FILES[form], encoding="utf-8")
    _, printed = await pubserver("referee", path)
    good, bad = printed.splitlines()
    assert ("error" in good, "error" in bad) == (False, True)
    assert (good + bad).isprintable()
