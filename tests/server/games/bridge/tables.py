"""Deals whose play is easy to follow, and short ways to play them through the referee."""

from tests.scripts import verdict

# No hand has honours in any strain.
FLAT = "N:AT62.J73.Q84.K95 K95.AT62.J73.Q84 Q84.K95.AT62.J73 J73.Q84.K95.AT62"
# North has every spade, East every heart, South every diamond and West every club.
SOLID = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
PASS_OUT = ["P"] * 4


def bridge(moves, deals=(FLAT,) * 40, **options):
    moves = moves.split() if isinstance(moves, str) else moves
    return verdict("bridge", moves, deals=list(deals), options=options)


def contract(text, declarer, tricks, dealer=0, lead=None):
    """The moves of a whole deal, claimed after the opening lead. Seats are numbers."""
    doubles = {0: [], 1: ["X"], 2: ["X", "XX"]}[len(text) - 2]
    calls = ["P"] * ((declarer - dealer) % 4) + [text[:2], *doubles, "P", "P", "P"]
    return [*calls, lead or ("S2", "S5", "S4", "S3")[(declarer + 1) % 4], f"F{tricks}", "Y", "Y"]


def series(*deals, **options):
    """Deals of FLAT in turn, each given as its contract, declarer and tricks."""
    moves = []
    for number, deal in enumerate(deals):
        moves += contract(*deal, dealer=number % 4) if deal else PASS_OUT
    found = bridge(moves, **options)
    assert found["refused"] is None
    return found
