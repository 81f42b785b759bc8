from dataclasses import dataclass, field

from pubserver.house.guards.limits import Limits


@dataclass(frozen=True, slots=True)
class Policy:
    """The house's own rules. Times are in seconds."""

    # One beat of a robot's pause before it moves.
    robot_pace: float = 0.7
    # A robot that thinks for longer is cut short, and moves by rule of thumb.
    thinking_limit: float = 6.0
    invitation_life: float = 30 * 60
    ring_interval: float = 30.0
    # Changes within this time reach the lobby as one message.
    lobby_pause: float = 0.2
    # How long someone may be away or idle before the others may put a robot in.
    patience: float = 60.0
    limits: Limits = field(default_factory=Limits)
    # Required of every hello, at a private pub.
    secret: str = ""
    # Asked of each device that the pub does not know.
    door_code: str = ""
