"""Rules of thumb for the second, third and fourth cards of a trick."""

from pubprotocol.cards import SUITS
from pubserver.robots.bridge.play.position import (
    ACE,
    JACK,
    KING,
    QUEEN,
    RANK,
    TEN,
    Holding,
    Position,
    card_of,
    holding_of,
)
from pubserver.robots.bridge.play.signals import partners_signal, spot_card


def follow(position: Position) -> str:
    suit = position.trick[0][0]
    held = position.mine(suit)
    if not held:
        return ruff(position) or discard(position)
    best = position.winning_card
    winners = tuple(rank for rank in held if best[0] == suit and rank > RANK[best])
    if not winners:
        return card_of(suit, spot_card(position, suit))
    if _cuts_off_dummy(position, suit):
        return card_of(suit, spot_card(position, suit))
    rule = (_second_hand, _third_hand, _fourth_hand)[len(position.trick) - 1]
    return card_of(suit, rule(position, suit, winners) or spot_card(position, suit))


def discard(position: Position) -> str:
    suits = [suit for suit in SUITS if position.mine(suit)]
    suit = min(suits, key=lambda suit: discard_cost(position, suit))
    return card_of(suit, spot_card(position, suit))


def discard_cost(position: Position, suit: str) -> float:
    """How much it hurts to part with the lowest card of a suit."""
    held, theirs = position.mine(suit), position.against(suit)
    if suit == position.trumps:
        return 20
    masters = position.masters(position.turn, suit)
    if len(masters) == len(held):
        return 10 - 0.1 * len(held)
    # An honour needs a small card for each higher one that is out.
    unguards = any(
        rank >= TEN and sum(other > rank for other in theirs) == len(held) - 1 - place > 0
        for place, rank in enumerate(held)
    )
    cost = 5 * unguards + 0.05 * held[-1]
    if position.declaring:
        opposite = position.may_hold(position.partner, suit)
        if position.trumps != "N" and len(held) < len(opposite):
            return cost - 1
        tops = len(masters) + len(position.masters(position.partner, suit))
        long_cards = len(held) > len(opposite) and len(theirs) <= 2 * tops + 1
        return cost + 4 * long_cards + 2 * (len(held) <= tops) - 0.2 * len(held)
    dummy = position.may_hold(position.contract.dummy, suit)
    keeps_length = 3 <= len(held) <= len(dummy) and held[0] > dummy[len(held) - 1]
    return cost + 3 * keeps_length + 1.5 * (len(held) == 4) - 0.4 * len(held)


def _second_hand(position: Position, suit: str, winners: Holding) -> int | None:
    led, behind = RANK[position.trick[0]], position.may_hold(position.left, suit)
    sure = _beating(winners, behind)
    if position.will_ruff(position.left, suit):
        return None
    if position.declaring:
        opposite = position.may_hold(position.partner, suit)
        partner_wins = _beating(opposite, (*behind, led))
        if sure and (not partner_wins or len(position.mine(suit)) < len(opposite)):
            # With an honour opposite, the lead is left to run round to it.
            runs = opposite and opposite[0] > max(led, TEN) and not partner_wins
            return None if runs and len(sure) == 1 and len(opposite) > 1 else sure[-1]
        if partner_wins:
            # A doubleton queen wins now or never, unless the hand opposite has the ten.
            is_bare = position.mine(suit)[:-1] == (QUEEN,) and position.trumps == "N"
            return QUEEN if is_bare and not {KING, JACK, TEN} & {*opposite} and led < TEN else None
        touching = len(winners) > 1 and winners[0] - winners[1] == 1 and winners[1] >= TEN
        if touching or (winners[0] >= QUEEN and len(position.mine(suit)) == 2):
            return winners[0]
        return winners[-1] if led >= TEN else None
    if led >= TEN:
        return sure[-1] if sure else winners[-1]
    setting_trick = position.tricks_wanted == 1
    could_vanish = position.trumps not in ("N", suit) and (
        position.rounds(suit) > 1 or len(behind) == 1
    )
    # A winner other than the ace is lost if declarer slips past it, or drops it next time.
    dummy_wins = position.left in position.hands and _beating(behind, (led,))
    exposed = dummy_wins and winners[0] < ACE
    if sure and (setting_trick or could_vanish or exposed or len(sure) > 1):
        return sure[-1]
    splits = len(winners) > 1 and winners[1] >= JACK and winners[0] - winners[1] == 1
    return winners[1] if splits else None


def _third_hand(position: Position, suit: str, winners: Holding) -> int | None:
    behind, best = position.may_hold(position.left, suit), RANK[position.winning_card]
    threats = [rank for rank in behind if rank > best]
    if position.partner_is_winning:
        if _blocks(position, suit):
            return winners[0]
        if not threats:
            return None
        # Partner's honour has done its work if it can be beaten only by one card.
        if best >= TEN and (len(threats) == 1 or not position.declaring):
            takes = not position.declaring and position.left not in position.hands
            sure = _beating(winners, behind)
            return sure[-1] if takes and sure and len(threats) == 1 else None
    sure = _beating(winners, behind)
    if position.declaring and threats:
        # A finesse, unless the missing honour is likely to drop or is known to lie behind.
        tenace = [rank for rank in winners if sum(other > rank for other in behind) == 1]
        tops = len(sure) + len(position.masters(position.partner, suit))
        drops = len(behind) + 1 <= 2 * tops
        onside = position.may_hold(position.right, suit)
        if sure and tenace and onside and not drops and position.leaders[-1] == position.partner:
            return tenace[-1]
        deep = [rank for rank in winners if sum(other > rank for other in behind) == 2]
        if len(sure) == 1 and len(deep) > 1 and onside and len(behind) > 3:
            return deep[-1]
    if not position.declaring and (inserted := _over_dummy(position, suit, winners)):
        return inserted
    if sure:
        return sure[-1]
    # As high as need be: the lowest card that forces out as much as the highest would.
    forced = sum(rank > winners[0] for rank in behind)
    if position.partner_is_winning and forced == len(threats):
        return None
    return min(rank for rank in winners if sum(other > rank for other in behind) == forced)


def _fourth_hand(position: Position, suit: str, winners: Holding) -> int | None:
    if position.partner_is_winning or _holds_up(position, suit, winners):
        return None
    return winners[-1]


def _holds_up(position: Position, suit: str, winners: Holding) -> bool:
    """With the ace as the only stopper at no trump, by the rule of seven."""
    if not position.declaring or position.trumps != "N" or position.contract.level > 3:
        return False
    ours = (*position.mine(suit), *position.may_hold(position.partner, suit))
    only_stopper = winners == position.masters(position.turn, suit) and sorted(ours)[-2:][0] < TEN
    rounds = position.rounds(suit)
    return only_stopper and len(winners) == 1 and rounds <= min(2, 7 - len(ours) - 2 * rounds + 1)


def _cuts_off_dummy(position: Position, suit: str) -> bool:
    """A defender holds up the ace until declarer's last card, going by partner's count."""
    dummy, held, trick = position.contract.dummy, position.mine(suit), position.trick
    if position.declaring or position.trumps != "N" or len(trick) == 2:
        return False
    long = position.may_hold(dummy, suit)
    if held[0] != ACE or len(held) < 2 or len(long) < 3 or position.tricks_wanted == 1:
        return False
    entries = (position.may_hold(dummy, other) for other in SUITS if other != suit)
    if any(entry and entry[0] >= KING for entry in entries) or held[1] > long[1]:
        return False
    hidden = (position.partner, position.contract.declarer)
    played = [sum(card[0] == suit for card in position.played_by(seat)) for seat in hidden]
    out = len(holding_of(position.unseen, suit)) + sum(played)
    even = partners_signal(position, "count", suit)
    # Of the lengths that the signal allows partner, the nearest to half.
    lengths = [n for n in range(played[0], out + 1) if even in (None, n % 2 == 0)]
    partners = min(lengths, key=lambda n: abs(2 * n - out), default=0)
    return position.rounds(suit) < min(out - partners, 3)


def _blocks(position: Position, suit: str) -> bool:
    """At no trump, a defender's doubleton honour must overtake partner's touching one."""
    held, led = position.mine(suit), RANK[position.trick[0]]
    is_short = position.trumps == "N" and not position.declaring and len(held) == 2
    return is_short and led >= TEN and held[0] - led == 1


def _over_dummy(position: Position, suit: str, winners: Holding) -> int | None:
    """An honour is kept for dummy's, when a card just below dummy's will do."""
    if position.right != position.contract.dummy or position.tricks_wanted == 1:
        return None
    top, second, *_ = (*position.may_hold(position.right, suit), 0, 0)
    is_cashed = winners[0] == ACE and position.trumps != "N"
    if top < JACK or winners[0] < top or is_cashed or RANK[position.trick[0]] >= top - 3:
        return None
    return next((rank for rank in winners if max(second, top - 3) < rank < top), None)


def ruff(position: Position) -> str | None:
    suit, trumps, best = position.trick[0][0], position.trumps, position.winning_card
    ruffs = tuple(rank for rank in position.mine(trumps) if best[0] != trumps or rank > RANK[best])
    if not ruffs:
        return None
    last = len(position.trick) == 3
    behind = () if last else position.may_hold(position.left, suit)
    overruffs = not last and position.will_ruff(position.left, suit)
    if position.partner_is_winning:
        beatable = best[0] == suit and bool(behind) and behind[0] > RANK[best]
        if not beatable and not (overruffs and position.declaring):
            return None
    elif len(position.trick) == 1 and position.declaring and not overruffs:
        opposite = position.may_hold(position.partner, suit)
        if _beating(opposite, (*behind, RANK[best])):
            return None
    high = _beating(ruffs, position.may_hold(position.left, trumps)) if overruffs else ()
    return card_of(trumps, (high or ruffs)[-1])


def _beating(ranks: Holding, others: Holding) -> Holding:
    best = max(others, default=0)
    return tuple(rank for rank in ranks if rank > best)
