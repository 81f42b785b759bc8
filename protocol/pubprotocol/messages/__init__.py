"""The wire: two closed unions of JSON messages, one for each direction."""

PROTOCOL_VERSION = 1
DEFAULT_PORT = 7420
LONGEST_TALK = 400
