"""Conversations with a pub, written down and played back. Each line is a JSON object:

{"who": NAME, "sends": MESSAGE}    a hello opens a new connection
{"who": NAME, "hears": MESSAGE}
{"chance": TEXT}                   the next shuffle or scatter
"""

import json
from collections import deque
from importlib.util import find_spec

from pubprotocol.messages.codec import encode, read_client_message, read_server_message
from pubserver.games.chance import fresh_chance
from pubserver.house.handlers import login
from pubserver.house.routes import handle
from tests.server.house.pub import Client, Pub

# Wording, times, secrets and a robot's opinion may change, though not their types.
_FREE = {
    *("reason", "events", "summary", "label", "updated", "began"),
    *("pairing_code.code", "advice.move", "explanation.text", "exported.text"),
}


def stage(directory):
    """Its lobby sends lists only when asked, so that nothing depends on the clock."""
    return Pub(directory, patience=0, lobby_pause=3600)


async def deliver(pub, clients, who, message):
    request = read_client_message(json.dumps(message))
    if request.type == "hello":
        client = clients[who] = Client(pub, who, "192.0.2.1")
        client.visitor = await login.admit(pub.house, client, request, client.address)
        pub.clients.append(client)
    else:
        await handle(pub.house, clients[who].visitor, request)
    await pub.quiet()


class Recorder:
    def __init__(self, pub):
        self.pub, self.clients, self.lines = pub, {}, []
        self._noted = {}
        pub.house.tables.chance = self._chance

    def _chance(self, record):
        def chance(game, state, drawn):
            text = fresh_chance(record.deals, record.id)(game, state, drawn)
            if drawn >= len(record.deals):
                self.lines.append({"chance": text})
            return text

        return chance

    async def send(self, who, request, refused=False, noting=True):
        message = json.loads(encode(request))
        self.lines.append({"who": who, "sends": message})
        await deliver(self.pub, self.clients, who, message)
        refusals = []
        for client in self.pub.clients:
            news = [json.loads(frame) for frame in client.frames[self._noted.get(client, 0) :]]
            self._noted[client] = len(client.frames)
            refusals += [heard for heard in news if heard["type"] == "refused"]
            self.lines += [{"who": client.name, "hears": heard} for heard in news if noting]
        assert bool(refusals) == refused, (request, refusals)

    def save(self, path):
        lines = (json.dumps(line, separators=(",", ":")) + "\n" for line in self.lines)
        path.write_text("".join(lines))


async def play_back(pub, path):
    """Fails unless all that was heard then is heard now, in order. More may be heard."""
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    chances = deque(line["chance"] for line in lines if "chance" in line)
    pub.house.tables.chance = lambda record: (
        lambda game, state, drawn: (
            record.deals[drawn] if drawn < len(record.deals) else chances.popleft()
        )
    )
    clients, unread = {}, {}
    for number, line in enumerate(lines, 1):
        if "sends" in line:
            marks = {client: len(client.frames) for client in pub.clients}
            await deliver(pub, clients, line["who"], line["sends"])
            unread = {client.name: [] for client in pub.clients}
            for client in pub.clients:
                unread[client.name] += map(json.loads, client.frames[marks.get(client, 0) :])
        elif old := line.get("hears"):
            assert read_server_message(json.dumps(old)), f"{path.name}:{number} cannot be read"
            if old["type"] == "post_mortem" and not find_spec("endplay"):
                continue
            news = unread[line["who"]]
            found = next((at for at, new in enumerate(news) if keeps(old, new)), None)
            assert found is not None, f"{path.name}:{number} has {old}, but now it is {news}"
            del news[: found + 1]


def keeps(old, new):
    """Whether a client that understood the old value would find all of it in the new one."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(
            key in new
            and (type(new[key]) is type(value) if _is_free(old, key) else keeps(value, new[key]))
            for key, value in old.items()
        )
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(keeps, old, new))
    return old == new


def _is_free(holder, key):
    notice = key == "text" and holder.keys() <= {"type", "text"}
    return notice or key in _FREE or f"{holder.get('type')}.{key}" in _FREE
