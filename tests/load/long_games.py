"""Bridge that gets through many boards quickly."""

from random import Random

from pubprotocol.bridge.hands import shuffled, write_hands


def bridge_move(public, private):
    """The dealer bids one notrump, and concedes after the lead."""
    if public["phase"] == "auction":
        return "P" if public["calls"] else "1N"
    if public["phase"] == "claim":
        return "Y"
    return "F0" if public["plays"] else private["legal"][0]


def deals_with_results(boards):
    """As a table keeps them."""
    random = Random(0)
    return [f"{write_hands(shuffled(random))}; table=3N S 9" for _ in range(boards)]


def file_with_results(boards):
    """The same, in PBN."""
    random = Random(0)
    return "\n".join(
        f'[Board "{board}"]\n[Dealer "N"]\n[Vulnerable "None"]\n'
        f'[Deal "{write_hands(shuffled(random))}"]\n'
        '[Declarer "S"]\n[Contract "3NT"]\n[Result "9"]\n'
        for board in range(1, boards + 1)
    )
