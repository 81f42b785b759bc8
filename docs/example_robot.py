"""A robot that accepts every invitation to bridge, and always makes its first legal move.

python example_robot.py HOST PORT NAME, and then: pubclient invite NAME COMP COMP
"""

import json
import secrets
import ssl
import sys
from pathlib import Path

from websockets.sync.client import connect

host, port, name = sys.argv[1], int(sys.argv[2]), sys.argv[3]

# The token owns the name, and goes only to the pub whose certificate was seen first.
memory = Path(f"{name}.json")
if not memory.exists():
    first = {"token": secrets.token_urlsafe(32), "cert": ssl.get_server_certificate((host, port))}
    memory.touch(mode=0o600)
    memory.write_text(json.dumps(first))
known = json.loads(memory.read_text())
tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
tls.check_hostname = False
tls.load_verify_locations(cadata=known["cert"])

with connect(f"wss://{host}:{port}", ssl=tls, proxy=None) as pub:

    def send(kind: str, **fields: object) -> None:
        pub.send(json.dumps({"type": kind, **fields}))

    send("hello", protocol=1, name=name, token=known["token"], games=["bridge"])
    send("listen")
    for frame in pub:
        match json.loads(frame):
            case {"type": "ring", "game": "bridge", "table": table}:
                send("join", table=table)
            case {"type": "view", "actors": []}:
                send("leave")
            case {"type": "view", "table": table, "sequence": sequence, "private": seats}:
                for seat, own in seats.items():
                    if "legal" in own:
                        answering = {"table": table, "seat": int(seat), "sequence": sequence}
                        send("move", id=secrets.token_hex(8), text=own["legal"][0], **answering)
            case {"type": "refused" | "goodbye", "reason": reason}:
                print(reason)
