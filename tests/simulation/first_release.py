"""All that a client of the first release can say."""

GAMES_THEN = ["bridge", "darts", "45s"]
FIELDS_THEN = {
    "hello": "protocol name token games secret door_code pairing_code machine instance",
    "pair": "",
    "invite": "guests game options skill style open robots prepared fresh",
    "return": "game",
    "join": "table resume",
    "watch": "table",
    "decline": "table",
    "leave": "table",
    "lobby": "",
    "survey": "",
    "listen": "",
    "do_not_disturb": "on",
    "ignore": "name on",
    "swap": "first second",
    "assign": "seat guest",
    "start": "",
    "move": "table seat sequence id text",
    "substitute": "seat",
    "propose": "motion",
    "vote": "motion agree",
    "hide_hands": "",
    "rematch": "",
    "hint": "seat",
    "explain": "seat subject",
    "alert": "seat text",
    "history": "before most",
    "review": "table hand part",
    "analyse": "table hand",
    "export": "table format",
    "stats": "name everyone",
    "upload": "offset data",
    "type": "text",
    "say": "text",
}
_GUEST_THEN = "name local skill style machine"


def as_first_released(request):
    """Without the later fields; None if the request itself is later."""
    if request["type"] not in FIELDS_THEN:
        return None
    request = _only(request, f"type {FIELDS_THEN[request['type']]}")
    if "guest" in request:
        request["guest"] = _only(request["guest"], _GUEST_THEN)
    if "guests" in request:
        request["guests"] = [_only(guest, _GUEST_THEN) for guest in request["guests"]]
    return request


def _only(fields, known):
    return {key: value for key, value in fields.items() if key in known.split()}
