"""What a director can do, as models and as typed words. Matches and boards go by their numbers."""

import re
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from pubprotocol.moves import Action
from pubprotocol.refusal import Refusal, first_fault
from pubprotocol.text import listed, quoted

_Name = Annotated[str, Field(min_length=1, max_length=200)]
_Number = Annotated[int, Field(ge=0, lt=10**9)]
_Room = Annotated[int, Field(ge=1, le=2)]


class Pause(Action):
    """Stop the clock and every table, or start them again."""

    kind: Literal["pause"] = "pause"
    on: bool = True


class AddTime(Action):
    """Add minutes to this round."""

    kind: Literal["time"] = "time"
    minutes: Annotated[float, Field(gt=0, le=600)]


class Replace(Action):
    """Seat a substitute, or COMP, for a player. Naming the player twice brings them back."""

    kind: Literal["sub"] = "sub"
    player: _Name
    substitute: _Name


class Withdraw(Action):
    """Take an entrant out. Anyone may withdraw their own entry before the start."""

    kind: Literal["withdraw"] = "withdraw"
    entrant: _Name


class Walkover(Action):
    """Give a match to one side, unplayed."""

    kind: Literal["walkover"] = "walkover"
    match: _Number
    winner: _Name


class GiveResult(Action):
    """Enter or correct the result of a match in a knock-out or a league."""

    kind: Literal["result"] = "result"
    match: _Number
    first: Annotated[int, Field(gt=-(10**9), lt=10**9)]
    second: Annotated[int, Field(gt=-(10**9), lt=10**9)]


class CorrectBoard(Action):
    """Set a board's result: `4SX N 10`, `P`, or percentages such as `60/40`."""

    kind: Literal["board"] = "board"
    match: _Number
    # At teams: 1 is the table where the first side sits North-South.
    room: _Room = 1
    board: _Number
    result: _Name


class Void(Action):
    """Strike out a board or a match. In a knock-out or a league it is then played again."""

    kind: Literal["void"] = "void"
    match: _Number
    room: _Room = 1
    board: _Number | None = None


class RuleOnClaim(Action):
    """End the board in play at a table, with declarer's total tricks as ruled."""

    kind: Literal["claim"] = "claim"
    match: _Number
    room: _Room = 1
    tricks: Annotated[int, Field(ge=0, le=13)]


class Announce(Action):
    """Speak to every table."""

    kind: Literal["announce"] = "announce"
    text: Annotated[str, Field(min_length=1, max_length=400)]


class Appoint(Action):
    """Let someone who is not entered keep score at a real board."""

    kind: Literal["scorer"] = "scorer"
    name: _Name


class Finish(Action):
    """End the event here, with the standings as they are."""

    kind: Literal["finish"] = "finish"


Order = (
    Pause
    | AddTime
    | Replace
    | Withdraw
    | Walkover
    | GiveResult
    | CorrectBoard
    | Void
    | RuleOnClaim
    | Announce
    | Appoint
    | Finish
)

# Each word that starts an order: its model, and what follows. At teams a match may be `3.2`.
USAGES: dict[str, tuple[type[Order], str]] = {
    "pause": (Pause, ""),
    "resume": (Pause, ""),
    "time": (AddTime, "MINUTES"),
    "sub": (Replace, "PLAYER SUBSTITUTE"),
    "withdraw": (Withdraw, "ENTRANT"),
    "walkover": (Walkover, "MATCH WINNER"),
    "result": (GiveResult, "MATCH FIRST SECOND"),
    "board": (CorrectBoard, "MATCH BOARD RESULT"),
    "void": (Void, "MATCH [BOARD]"),
    "claim": (RuleOnClaim, "MATCH TRICKS"),
    "announce": (Announce, "TEXT"),
    "scorer": (Appoint, "NAME"),
    "finish": (Finish, ""),
}


def read_order(text: str) -> Order:
    word, _, rest = text.strip().partition(" ")
    word = word.lower()
    if word not in USAGES:
        raise Refusal(
            "bad_order", f"There is no order {quoted(word)}. Try {listed([*USAGES], 'or')}."
        )
    model, usage = USAGES[word]
    names = usage.lower().replace("[", "").replace("]", "").split()
    if model is GiveResult:
        rest = re.sub(r"(?<=\d)[-–:](?=\d)", " ", rest)
    fields: dict[str, object] = {}
    for name in names:
        # The last takes all that is left, so only a name before it needs its quotes.
        form = r'\s*(?:"([^"]*)"\s*$|(\S.*))' if name == names[-1] else r'\s*(?:"([^"]*)"|(\S+))'
        if found := re.match(form, rest):
            fields[name], rest = found[1] or found[2], rest[found.end() :]
    if "room" in model.model_fields and "." in str(fields.get("match")):
        fields["match"], fields["room"] = str(fields["match"]).split(".", 1)
    try:
        return model.model_validate({"on": False} if word == "resume" else fields, strict=False)
    except ValidationError as error:
        raise Refusal("bad_order", f"Type: {word} {usage}. {first_fault(error)}") from None
