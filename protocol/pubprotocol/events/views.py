"""What is shown of an event. Nothing of a board is here until its round is over."""

from typing import NotRequired

from typing_extensions import TypedDict


class Standing(TypedDict):
    """One entrant's place."""

    place: int
    name: str
    # A percentage, IMPs, victory points, league points, or rounds survived.
    score: float
    # Those in one section are placed apart from the rest, as in a Mitchell.
    section: NotRequired[str]
    # Further columns, by heading.
    figures: dict[str, float]


class EventMatch(TypedDict):
    """A meeting of two entrants. A bye is none."""

    match: int
    round: int
    # The first sits North-South, or throws first.
    sides: list[str]
    winner: str | None
    # waiting, playing, or over.
    status: str
    # By side, once it is decided.
    scores: list[float]
    # The pub's tables at which it is or was played.
    tables: list[int]


class TravellerLine(TypedDict):
    """What happened to a board at one table."""

    ns: str
    ew: str
    # `4SX N +1`, `Pass`, or an award such as `60/40`.
    result: str
    # For North-South. An award has none.
    score: int | None
    # Matchpoints or IMPs, for North-South and for East-West.
    points: list[float]


class Traveller(TypedDict):
    """Every table's result on a board."""

    board: int
    round: int
    # The most matchpoints to be had; 0 at IMPs.
    top: int
    lines: list[TravellerLine]


class EventListing(TypedDict):
    """An event, as the lobby lists it."""

    event: int
    title: str
    kind: str
    game: str
    # entering, playing or over.
    status: str
    director: str
    entrants: int


class Rating(TypedDict):
    """How strong someone is at one game."""

    name: str
    game: str
    # A cautious estimate: 0 at first, and about 25 for a middling regular.
    rating: float
    games: int
