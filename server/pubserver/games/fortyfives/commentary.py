"""The play-by-play, in words."""

from collections.abc import Iterator

from pubprotocol.cards import SUIT_NAMES
from pubprotocol.fortyfives.moves import HOLD, PASS
from pubprotocol.fortyfives.options import FortyFivesOptions
from pubprotocol.text import counted, listed
from pubserver.games.fortyfives.deal import Deal
from pubserver.games.fortyfives.scoring import ALL_POINTS, Result, on_the_green
from pubserver.games.fortyfives.state import FortyFivesState, tallies


def describe_deal(state: FortyFivesState) -> Iterator[str]:
    if state.options.show_all_cards and not state.sheet:
        yield "All cards are face up."
    yield f"{{{state.deal.auction.dealer}}} deals hand {len(state.sheet) + 1}."


def describe_call(seat: int, call: str, after: Deal) -> Iterator[str]:
    auction = after.auction
    verb = {PASS: "passes", HOLD: f"holds at {auction.bid}"}.get(call, f"bids {call}")
    yield f"{{{seat}}} {verb}."
    if auction.bagged:
        yield f"{{{auction.dealer}}} is bagged and must bid."
    elif auction.turn is None and seat != after.bidder:
        yield f"{{{after.bidder}}} has the bid at {auction.bid}."


def describe_trumps(after: Deal) -> Iterator[str]:
    kitty = " and takes the kitty" if after.kitty else ""
    yield f"{{{after.bidder}}} names {SUIT_NAMES[after.trumps]}{kitty}."


def describe_keep(seat: int, after: Deal) -> Iterator[str]:
    yield f"{{{seat}}} draws {after.draws[seat] or 'none'}."


def describe_card(seat: int, after: Deal) -> Iterator[str]:
    card, position = after.plays[-1], len(after.open_trick)
    high = ": high card" if card == after.trumps + "5" else ""
    yield f"{{{seat}}} {'leads' if position == 1 else 'plays'} {card}{high}."
    if not position:
        yield f"{{{after.turn}}} takes trick {len(after.leaders) - 1}."


def describe_result(
    before: FortyFivesState, result: Result, after: FortyFivesState
) -> Iterator[str]:
    deal, options = after.deal, after.options
    if deal.high_card is None:
        yield "No trump was played, so nobody has high card."
    elif deal.high_card != deal.trumps + "5":
        yield f"{{{deal.high_seat}}} has high card with {deal.high_card}."
    took, row = result.took[result.side], after.sheet[-1]
    if result.made:
        doubled = f" for {row.points[result.side]}" if row.points[result.side] != took else ""
        yield f"{{{deal.bidder}}} makes {result.bid}, taking {took}{doubled}."
    else:
        sets = len(row.marks[result.side])
        sheets = f": {sets} sets on Double Sheets" if sets > 1 else ""
        yield f"{{{deal.bidder}}} is set {result.bid}, taking {took}{sheets}."
    if ALL_POINTS in result.took:
        yield f"Thirty for {_side(options, result.took.index(ALL_POINTS))}!"
    scores = (f"{_side(options, side)} {score}" for side, score in enumerate(after.scores))
    yield f"Score: {', '.join(scores)}."
    yield from _describe_win(after) if after.over else _describe_green(before, after)


def describe_early_end(state: FortyFivesState) -> Iterator[str]:
    yield "The game is ended early, and nothing is owed."
    leaders = [_side(state.options, side) for side in state.winners]
    verb = "tie" if len(leaders) > 1 else _agreeing(state.options, "wins", "win")
    yield f"{listed(leaders)} {verb} with {max(state.scores)}."


def _describe_green(before: FortyFivesState, after: FortyFivesState) -> Iterator[str]:
    options = after.options
    was, now = on_the_green(options, before.scores), on_the_green(options, after.scores)
    for side in range(options.sides):
        if side in now or side in was:
            where = "on" if side in now else "off"
            yield f"{_side(options, side)} {_agreeing(options, 'is', 'are')} {where} the green."
    if max(after.scores) >= options.target:
        yield "Nobody has gone out, so play goes on."
    if len(now) > 1:
        others = "no other side can win" if options.must_bid else "another side may still go out"
        yield (
            f"Bidder goes up or out: a made bid that reaches {options.target} wins. "
            f"If the bid is made short of that, {others}."
        )


def _describe_win(state: FortyFivesState) -> Iterator[str]:
    options, (winner,) = state.options, state.winners
    wins = _agreeing(options, "wins", "win")
    yield f"{_side(options, winner)} {wins} with {state.scores[winner]}!"
    for side, (_, _, debt) in enumerate(tallies(state)):
        if side != winner:
            thirties = "1 thirty" if debt.thirties == 1 else f"{debt.thirties} thirties"
            yield (
                f"{_side(options, side)} {_agreeing(options, 'owes', 'owe')} {sum(debt)}: "
                f"{debt.game} game + {counted(debt.sets, 'set')} + {thirties}."
            )


def _side(options: FortyFivesOptions, side: int) -> str:
    return " & ".join(f"{{{seat}}}" for seat in options.seats_of(side))


def _agreeing(options: FortyFivesOptions, singular: str, plural: str) -> str:
    return singular if options.sides == options.players else plural
