"""Writes this version's fixtures: `python -m tests.compatibility.record`, with the solver.

Run it when a version is released, and never for that version again.

    evening.jsonl   players at an empty pub
    pub/            the data directory that the evening left; its key is for these tests alone
    morning.jsonl   the players coming back to it; the two use every type of message
    home/           the identity and settings of Ann's client
    scripts.jsonl   exported games, and the referee's verdicts on them
    pub.toml        every setting of the server
"""

import asyncio
import base64
import json
import shutil
import tempfile
import zlib
from pathlib import Path
from random import Random
from typing import get_args

from pubclient.link.certificates import Presented
from pubclient.link.home import Home
from pubclient.link.identity import Identity
from pubclient.shell.preferences import Preferences
from pubprotocol.messages import client as ask
from pubprotocol.messages.answers import ServerMessage
from pubprotocol.messages.client import Guest
from pubserver.net.tls import own_certificate
from pubserver.settings import Settings
from pubserver.store.schema import MIGRATIONS
from tests.compatibility.scripts import judged_scripts
from tests.compatibility.transcript import Recorder, stage
from tests.load.party import a_move
from tests.server.house.pub import hello

FOUR = ("ann", "bob", "cat", "dan")
_BOARD = b"""[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "N:AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98 T98.765.432.AKQJ"]
"""


class Script(Recorder):
    async def gather(self, game, *guests, **fields):
        """Ann's guests, and then play. Returns the table's number."""
        await self.send(
            "ann", ask.Invite(game=game, guests=[Guest(name=g) for g in guests], **fields)
        )
        table = self.clients["ann"].table.table
        for guest in guests:
            await self.send(guest, ask.Join(table=table))
        return table

    def actor(self):
        table = self.clients["ann"].table.table
        return self.pub.actor(
            [c for c in self.clients.values() if c.table and c.table.table == table]
        )

    async def moves(self, *texts, noting=True):
        for text in texts:
            actor = self.actor()
            await self.send(actor.name, actor.a_move(text), noting=noting)

    async def play(self, most, noted=3):
        """Only the first few answers are written down, to keep the file small."""
        random = Random(0)
        for number in range(most):
            if not self.clients["ann"].view.actors:
                return
            actor = self.actor()
            private = actor.view.private[actor.acting_seats[0]]
            text = a_move(actor.table.game, actor.view.public, private, random)
            await self.moves(text, noting=number < noted)


async def meeting(script, token):
    send = script.send
    await send("ann", hello("ann", token=token, machine="ann@box", instance="one"))
    for name in (*FOUR[1:], "eve"):
        await send(name, hello(name))
    await send("ann", ask.Pair())
    await send("bob", ask.Listen())
    await send("cat", ask.EnterLobby())
    await send("eve", ask.DoNotDisturb(on=True))
    await send("ann", ask.Ignore(name="eve", on=True))
    await send("ann", ask.Invite(guests=[Guest(name="bob"), Guest(name="cat")]))
    await send("cat", ask.Decline(table=1))
    await send("ann", ask.Swap(first=1, second=3))
    await send("ann", ask.Leave())


async def bridge(script):
    send = script.send
    await send("ann", ask.Upload(offset=0, data=base64.b64encode(zlib.compress(_BOARD)).decode()))
    table = await script.gather("bridge", *FOUR[1:], prepared=True, open=True)
    await send("eve", ask.Watch(table=table))
    await send("ann", ask.Type(text="good l"))
    await send("ann", ask.Say(text="good luck"))
    await send("ann", script.actor().a_move("8S"), refused=True)
    await script.moves("7N")
    await send("ann", ask.Propose(motion="undo"))
    for name in ("bob", "dan"):
        await send(name, ask.Vote(motion="undo", agree=True))
    await script.moves("1S")
    await send("ann", ask.Alert(seat=0, text="may be four cards"))
    await send("bob", ask.Explain(seat=1, subject="2H"))
    await send("ann", ask.HideHands())
    await script.moves("P", "P", "P", "HA", "", "", "", "D8", "F7", "Y", "Y")
    await send("ann", ask.Analyse(table=table, hand=1))
    await send("ann", ask.Rematch())
    await script.gather("bridge", *FOUR[1:], options={"scoring": "chicago", "hints": True})
    await send(script.actor().name, ask.Hint(seat=script.actor().acting_seats[0]))
    await script.play(70, noted=0)


async def darts_and_45s(script):
    await script.gather("darts", "bob", options={"variant": "x01", "start": 101, "throw": "chalk"})
    await script.moves("D20", "20", "undo", "T7", "D20")
    await script.gather("darts", "cat", options={"variant": "cricket"})
    await script.play(5)
    await script.gather("45s", "bob", options={"players": 2})
    await script.play(1000, noted=8)
    await script.gather("45s", "dan", options={"players": 2})
    await script.play(7, noted=0)
    await script.send("ann", ask.Propose(motion="adjourn"))
    await script.send("dan", ask.Vote(motion="adjourn", agree=True))


async def robots(script):
    """Last, and with no robot to move: what one does cannot be foretold."""
    send = script.send
    await send("ann", ask.Invite(game="darts", options={"players": 3}, guests=[Guest(name="dan")]))
    await send("dan", ask.Join(table=script.clients["ann"].table.table))
    await send("ann", ask.Assign(seat=2, guest=Guest(name="kid", local=True)))
    await send("dan", ask.Substitute(seat=1))
    await send("ann", ask.Invite(game="darts", options={"variant": "x01"}))
    await send("ann", ask.Start())


async def coming_back(script, token, tables):
    send = script.send
    await send("ann", hello("ann", token=token))
    for name in (*FOUR[1:], "eve"):
        await send(name, hello(name))
    await send("eve", ask.EnterLobby())
    await send("ann", ask.EnterLobby())
    await send("eve", ask.Say(text="Ann ignores me"))
    await send("ann", ask.Survey())
    await send("ann", ask.ListGames())
    await send("ann", ask.AskStats())
    await send("ann", ask.AskStats(everyone=True))
    await send("ann", ask.Return())
    for record in tables:
        for person in record.seated:
            await send(person, ask.Join(table=record.id))
        if record.status == "over":
            await send("ann", ask.Review(table=record.id))
            await send("ann", ask.Export(table=record.id))
        else:
            await script.play(1)
    await send("ann", hello("ann", token=token))
    await send("ann", ask.Join(table=tables[-1].id))


def _write_client_files(home, certificate):
    identity, url = Identity(Home(home, home)), "wss://127.0.0.1:7420"
    token = identity.token_for(url, Presented(f"key:{certificate.fingerprint}"))
    identity.private_token()
    identity.remember(url)
    Preferences(home / "settings.json").set_flag("bell", False)
    (home / "identity.lock").unlink(missing_ok=True)
    return token


def _write_settings(path):
    chosen = {"host": "127.0.0.1", "data": "pub", "cert": "pub/certificate.pem", "workers": 1}
    chosen |= {"key": chosen["cert"], "metrics_port": 0, "proxies": ["192.0.2.0/24"]}
    values = {
        name: chosen.get(name, field.default) for name, field in Settings.model_fields.items()
    }
    path.write_text("".join(f"{name} = {json.dumps(value)}\n" for name, value in values.items()))


def _unused_types(lines):
    unions = (ask.ClientMessage, ServerMessage)
    kinds = {kind.model_fields["type"].default for u in unions for kind in get_args(get_args(u)[0])}
    return kinds - {(line.get("sends") or line.get("hears") or {}).get("type") for line in lines}


async def record(folder, scratch):
    (folder / "pub").mkdir(parents=True)
    token = _write_client_files(folder / "home", own_certificate(folder / "pub"))
    _write_settings(folder / "pub.toml")
    (folder / "scripts.jsonl").write_text("\n".join(judged_scripts()) + "\n")
    async with stage(folder / "pub") as pub:
        evening = Script(pub)
        await meeting(evening, token)
        for part in (bridge, darts_and_45s, robots):
            await part(evening)
        evening.save(folder / "evening.jsonl")
        # For the database alone: a robot's own moves.
        for _ in range(3):
            await evening.clients["ann"].move("20 0 16")
        tables = (await pub.store.tables.begun("ann", 10**6, 100))[0][::-1]
    for game in ("bridge", "darts", "45s"):
        finished = {table.status == "over" for table in tables if table.game == game}
        assert finished == {True, False}, f"The script should leave {game} both finished and not."

    async with stage(shutil.copytree(folder / "pub", scratch / "pub")) as pub:
        morning = Script(pub)
        await coming_back(morning, token, tables)
        morning.save(folder / "morning.jsonl")
    unused = _unused_types(evening.lines + morning.lines)
    assert not unused, f"The script should also use {unused}."


def main():
    folder = Path(__file__).parent / f"version_{len(MIGRATIONS)}"
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(record(Path(scratch) / "new", Path(scratch)))
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(Path(scratch) / "new", folder)
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
