"""The parts of the messages about past games."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

# Of a file of deals. A client sends it deflated, in pieces that fit a message once in Base64.
LARGEST_FILE = 10 * 2**20
UPLOAD_PIECE = 45_000
FILE_TOO_LARGE = f"The file is larger than {LARGEST_FILE >> 20} MB. Split it up."
# Of the history, in games.
LONGEST_PAGE = 200


class PastGame(TypedDict):
    """One line of a person's history."""

    table: int
    game: str
    summary: str
    # Seconds since the epoch.
    began: float
    # For the asker: won, lost, tied, finished (with no opponent), scored (for others), left,
    # playing or adjourned.
    result: str
    # By side. The last two are empty until the game is over.
    sides: list[list[str]]
    scores: list[int]
    winners: list[int]
    # What the result is told in, where that is not the score: legs or sets won.
    tally: NotRequired[list[int]]


class Moment(TypedDict):
    """One step of a finished hand. The views hold only the keys that changed with it."""

    # As in a `view`.
    actors: list[int]
    events: list[str]
    public: dict[str, Any]
    face_up: dict[str, Any]


class Figure(TypedDict):
    """One statistic, with a key for programs and a label for people."""

    key: str
    label: str
    value: int | float
    # The same figure in each of the latest games that had it, oldest first.
    trend: NotRequired[list[int | float]]


class StatsLine(TypedDict):
    """One name's record at one kind of game."""

    name: str
    game: str
    # Darts has two, which are never added together: `chalk` and `simulated`.
    kind: str
    # If they were asked for apart: `501`, `cricket`.
    variant: NotRequired[str]
    # Those with an opponent.
    games: int
    wins: int
    figures: list[Figure]
    # What this name owes to each other name, net. Negative if it is owed.
    owes: dict[str, int]
    # How often each place on the game's heat map was hit.
    heat: dict[str, int]


class RosterName(TypedDict):
    """A player whose games others score."""

    name: str
    # Who first entered the name, and answers for it until it is claimed.
    keeper: str
    # The person who has claimed it, or nothing.
    claimed_by: str


class Merger(TypedDict):
    """One line of the statistics that counts, or is proposed to count, under another name."""

    line: str
    into: str
    # Who has yet to agree. Empty once it is done.
    awaiting: str
