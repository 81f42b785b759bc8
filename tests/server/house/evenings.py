"""Holding events at a house with no sockets."""

import base64
import zlib

from pubprotocol.events.orders import read_order
from pubprotocol.messages.client import Upload
from pubprotocol.messages.event_requests import Direct, EnterEvent, NewEvent, ShowEvent, StartEvent
from pubprotocol.messages.lobby_requests import Attend
from pubprotocol.messages.server import EventReport

SIX = ("ann", "bob", "cat", "dan", "eve", "fay")


async def upload(client, text):
    await client.do(Upload(offset=0, data=base64.b64encode(zlib.compress(text.encode())).decode()))


async def gather(pub, kind, entrants, *, game=None, absent=(), deals=None, **options):
    """Dee directs. Returns her, and by name those who have come to the event's room."""
    dee = await pub.enter("dee")
    if deals:
        await upload(dee, deals)
    await dee.do(NewEvent(format=kind, game=game, options=options, prepared=bool(deals)))
    number = dee.last(EventReport).event
    await dee.do(EnterEvent(event=number, entrants=list(entrants)))
    names = [n for e in entrants for n in e.split("+") if n not in absent and n[:4] != "COMP"]
    people = {name: await pub.enter(name) for name in names}
    for person in people.values():
        await person.do(Attend(event=number))
    return dee, people


async def begin(pub, *arguments, **options):
    dee, people = await gather(pub, *arguments, **options)
    await dee.do(StartEvent(event=dee.last(EventReport).event))
    return dee, people


async def report(client, event=1):
    await client.do(ShowEvent(event=event))
    return client.last(EventReport)


def order(text, event=1, **fields):
    return Direct(event=event, order=read_order(text), **fields)


async def play_a_move(pub, among):
    """One bids, the rest pass, and the first who can claims. False if nobody is to move."""
    client = next((c for c in among if c.acting_seats and not c.closed), None)
    if client is None:
        return False
    public = client.view.public
    text = {"auction": "P" if set(public["calls"]) - {"P"} else "1C", "claim": "Y"}
    legal = client.view.private[client.acting_seats[0]]["legal"]
    claim = legal[0] if public["claim_refused"] else f"F{client.table.table % 14}"
    await client.move(text.get(public["phase"], claim))
    return True


async def play_out(pub, among):
    while await play_a_move(pub, among):
        pass
