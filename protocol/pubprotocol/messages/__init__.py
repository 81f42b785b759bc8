"""The wire: two closed unions of JSON messages, one for each direction."""

PROTOCOL_VERSION = 1
DEFAULT_PORT = 7420
MDNS_SERVICE = "_pubgames._tcp.local."
# In bytes, from a client.
LARGEST_MESSAGE = 64 * 1024
LONGEST_TALK = 400
LONGEST_CODE = 200

# In a hello's `games` and a welcome's `understands`.
EVENTS = "events"
# In a hello's `games`: this client can do without the whole score sheet in every view.
NEW_ROWS = "new_rows"
