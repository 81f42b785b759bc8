"""Seats 0 to 3 are North, East, South and West; side 0 is North-South."""

SEAT_LETTERS = "NESW"
SEAT_NAMES = ("North", "East", "South", "West")
SIDE_NAMES = ("N-S", "E-W")


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def left_of(seat: int) -> int:
    return (seat + 1) % 4
