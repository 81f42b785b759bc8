"""The wire: two closed unions of JSON messages, one for each direction."""

PROTOCOL_VERSION = 1
DEFAULT_PORT = 7420
MDNS_SERVICE = "_pubgames._tcp.local."
LONGEST_TALK = 400
LONGEST_CODE = 200
