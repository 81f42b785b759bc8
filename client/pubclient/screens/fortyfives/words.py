"""The table in sentences: a few for the screen, and all of it for a screen reader."""

from collections.abc import Iterable, Iterator

from pubclient.screens.cards import label_of, rank_of, spoken
from pubclient.screens.fortyfives.scene import Scene, Trick
from pubprotocol.cards import SUIT_NAMES
from pubprotocol.fortyfives.moves import HOLD, PASS
from pubprotocol.fortyfives.ranks import ACE_OF_HEARTS, TRUMP_ORDER, is_trump
from pubprotocol.fortyfives.views import FinishedHand, SheetRow
from pubprotocol.text import counted, listed

_TASKS = {"bidding": "bid", "naming": "name trumps", "keeping": "discard", "play": "play"}
_MOVES = {PASS: "pass", HOLD: "hold", **SUIT_NAMES}


def move_in_words(move: str) -> str:
    return _MOVES.get(move, move)


def order_of_trumps(trumps: str | None) -> str:
    ace = label_of(ACE_OF_HEARTS)
    if trumps is None:
        return f"Trumps go 5 J {ace} A K Q, then high in red, low in black"
    ranks = [ace if card == ACE_OF_HEARTS else rank_of(card) for card in TRUMP_ORDER[trumps]]
    return f"{SUIT_NAMES[trumps].title()} are trumps: {' '.join(ranks)}"


def whose_turn(scene: Scene) -> str:
    public, turn = scene.public, scene.turn
    if turn is None:
        return ""
    leads = public["phase"] == "play" and public["winning"] is None
    return f"{scene.names[turn]} to {'lead' if leads else _TASKS[public['phase']]}."


def handing_over(name: str) -> str:
    return f"Pass the keyboard to {name}, then press Space."


def result_of(scene: Scene, hand: FinishedHand) -> str:
    bidder = hand["bidder"] or 0
    took = hand["took"][scene.options.side_of(bidder)]
    verb = "makes" if hand["made"] else "is set"
    return f"{scene.names[bidder]} {verb} {hand['bid']}, taking {took}."


def high_card_of(scene: Scene, hand: FinishedHand) -> str:
    card, seat = hand["high_card"], hand["high_seat"]
    if card is None or seat is None:
        return "Nobody has high card."
    return f"High card: {scene.names[seat]}, with the {spoken(card)}."


def ending(scene: Scene) -> Iterator[str]:
    """Who won, and what the others owe."""
    public = scene.public
    winners = [name for side in public["winners"] for name in scene.names_of(side)]
    verb = "tie" if len(public["winners"]) > 1 else "win" if len(winners) > 1 else "wins"
    yield f"{listed(winners)} {verb} with {public['scores'][public['winners'][0]]}."
    if not public["debts"]:
        yield "The game was ended early: nothing is owed."
    for side, debt in enumerate(public["debts"]):
        names = scene.names_of(side)
        if any(debt):
            owes = f"{listed(names)} {'owe' if len(names) > 1 else 'owes'} {sum(debt)}"
            yield f"{owes}: game {debt.game}, sets {debt.sets}, thirties {debt.thirties}."


def table_in_words(scene: Scene) -> Iterator[str]:
    if scene.result:
        yield from (_trick(scene, scene.tricks[-1]), result_of(scene, scene.result))
        yield high_card_of(scene, scene.result)
    yield from score_in_words(scene)
    if scene.public["winners"]:
        yield from ending(scene)
    elif not scene.result:
        yield from _hand_so_far(scene)
        yield from _cards(scene)
        if scene.called is not None:
            yield handing_over(scene.names[scene.called])
        elif scene.choice is None:
            yield whose_turn(scene)
        elif scene.choice.phase == "keeping":
            yield f"Type keep and at least {scene.options.fewest_kept} of {' '.join(scene.cards)}."


def score_in_words(scene: Scene) -> Iterator[str]:
    public, sides = scene.public, []
    for side, marks in enumerate(public["marks"]):
        sets, thirties = marks.count("S"), marks.count("T")
        notes = [f"{_side(scene, side)} {public['scores'][side]}"]
        notes += [counted(sets, "set")] * bool(sets)
        notes += ["1 thirty" if thirties == 1 else f"{thirties} thirties"] * bool(thirties)
        notes += ["on the green"] * (side in scene.on_the_green and not public["winners"])
        sides.append(", ".join(notes))
    yield f"Score: {'; '.join(sides)}."
    if len(scene.on_the_green) > 1 and not public["winners"]:
        yield "Bidder goes up or out."


def row_in_words(scene: Scene, number: int, row: SheetRow) -> str:
    bid = f"{scene.names[row.bidder]} bid {row.bid} in {SUIT_NAMES[row.trumps]}"
    sides = (f"{_side(scene, side)} {points}" for side, points in enumerate(row.points))
    return f"Hand {number}: {bid}. Scored: {'; '.join(sides)}."


def _hand_so_far(scene: Scene) -> Iterator[str]:
    public, names, trumps = scene.public, scene.names, scene.public["trumps"]
    seats = [(public["dealer"] + 1 + place) % len(names) for place in range(len(names))]
    yield f"Hand {public['number']}, dealt by {names[public['dealer']]}."
    if trumps is None:
        bids = [
            f"{names[s]} {bid or 'pass'}" for s in seats if (bid := public["bids"][s]) is not None
        ]
        yield f"Bids: {', '.join(bids) or 'none yet'}."
        return
    bidder = names[public["bidder"] or 0]
    yield f"{bidder} bid {public['bid']}, and {SUIT_NAMES[trumps]} are trumps."
    order = (spoken(card).removesuffix(f" of {SUIT_NAMES[trumps]}") for card in TRUMP_ORDER[trumps])
    yield f"Trumps, best first: {', '.join(order)}."
    if draws := [f"{names[s]} {drawn}" for s in seats if (drawn := public["draws"][s]) is not None]:
        yield f"Draws: {', '.join(draws)}."
    if scene.tricks:
        tricks = (
            f"{_side(scene, side)} {won}{' and high card' * (side == public['high_side'])}"
            for side, won in enumerate(public["tricks"])
        )
        yield f"Tricks: {'; '.join(tricks)}."
        yield _trick(scene, scene.tricks[-1])


def _trick(scene: Scene, trick: Trick) -> str:
    cards = ", ".join(f"{scene.names[seat]} {spoken(card)}" for seat, card in trick.cards.items())
    if trick.winner is not None:
        return f"Last trick: {cards}. {scene.names[trick.winner]} took it."
    return f"This trick: {cards}. {scene.names[scene.public['winning'] or 0]} is winning."


def _cards(scene: Scene) -> Iterator[str]:
    trumps = scene.public["trumps"]
    for seat, cards in enumerate(scene.face_up):
        if seat != scene.holder:
            yield f"{scene.names[seat]} holds: {_held(cards, trumps)}."
    if scene.private and scene.public["phase"] != "play" and scene.private.get("kitty"):
        yield f"The kitty: {_held(scene.private['kitty'], trumps)}."
    if scene.holder is not None:
        yield f"You hold: {_held(scene.cards, trumps)}."


def _held(cards: Iterable[str], trumps: str | None) -> str:
    held = (spoken(card) + " (trump)" * is_trump(card, trumps) for card in cards)
    return ", ".join(held) or "nothing"


def _side(scene: Scene, side: int) -> str:
    return listed(scene.names_of(side))
