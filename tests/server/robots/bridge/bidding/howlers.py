"""Hunting for calls that would end a partnership, opposite a partner who strays from the card.

The verdicts rest on the calls themselves and on the words that a player is shown.
"""

from random import Random

from pubprotocol.bridge.convention_card import SWITCHES
from pubprotocol.bridge.options import BridgeOptions
from pubprotocol.cards import SUIT_NAMES, SUITS
from pubserver.games.bridge.auction import is_finished, legal_calls, standing_bid
from pubserver.robots.bridge.bidding import choose_call, explain_call
from pubserver.robots.bridge.bidding.book import pages_of
from pubserver.robots.bridge.bidding.valuation import Batch
from tests.server.robots.bridge.bidding.auctions import view_at

SCORES = ((0, 0), (0, 0), (0, 0), (0, 0), (60, 0), (40, 0), (90, 70), (30, 80), (70, 20))
PERSON, ROBOT = 0, 2


def stray(view, random):
    """A call that a person might try: cheap, a jump, a cue bid, a double or a slam convention."""
    legal, hand = legal_calls(view.public["calls"]), view.private["hand"]
    bids = [call for call in legal if call[0].isdigit()]
    long = [bid for bid in bids[:15] if sum(card[0] == bid[1] for card in hand) > 3]
    asks = [call for call in ("4C", "4N", "4N", "5N") if call in legal]
    return random.choice(random.choice((legal[:7], bids[:15], long, long[:2], asks)) or legal)


def hunt(board, skill):
    """One auction. Yields each of the robot's calls, with its view and the howlers in it."""
    random = Random(f"hunt/{board.number}")
    score = random.choice(SCORES)
    switches = [random.sample(list(SWITCHES), random.choice((0, 0, 1, 4))) for _ in "NE"]
    options = BridgeOptions(ns_card=",".join(switches[0]), ew_card=",".join(switches[1]))
    calls = []
    while not is_finished(calls):
        view = view_at(board, calls, score, options)
        if random.random() < {PERSON: 0.35, ROBOT: 0}.get(view.seat, 0.04):
            calls.append(stray(view, random))
            continue
        calls.append(choose_call(view, skill if view.seat == ROBOT else "intermediate", random))
        if view.seat == ROBOT:
            yield view, calls[-1], list(howlers(view, calls[-1]))


def howlers(view, call):
    turn = Turn(view, call)
    for check in (_passes_a_force, _leaves_partner_in_it, _bids_on, _bids_blind, _beyond_the_score):
        if check(turn):
            yield check.__name__.strip("_").replace("_", " ")


class Turn:
    def __init__(self, view, call):
        self.view, self.call, self.calls = view, call, view.public["calls"]
        self.at = pages_of(view.public, view.options)[-1].situation
        self.hand = Batch.of(view.private["hand"])
        self.partners = self.calls[-2] if len(self.calls) > 1 else "P"
        self.partner_said = self.said(len(self.calls) - 2) if len(self.calls) > 1 else ""
        self.words = explain_call(view, call)
        self.is_mine_to_end = self.calls[-1:] == ("P",) and self.partners[0].isdigit()
        self.is_free = not self.at.should_bid and "Invit" not in self.partner_said

    def said(self, place):
        return explain_call(self.view, f"#{place}")

    def count(self, measure):
        return int(self.hand.count(measure)[0])

    def points(self):
        return max(self.count(measure) for measure in ("pts", *(f"for{suit}" for suit in SUITS)))

    def named(self, side):
        """Suits that this side bid, and said that it held, before partner's last call."""
        places = range((len(self.calls) + side) % 2, len(self.calls) - 2, 2)
        return {
            self.calls[place][1]
            for place in places
            for length in range(3, 9)
            if f"{length}+ {SUIT_NAMES.get(self.calls[place][1:])}" in self.said(place)
            and not self.at.history[place].is_artificial
        }


def _passes_a_force(turn):
    if turn.call != "P" or not turn.is_mine_to_end or turn.partners == "7N":
        return False
    is_in_a_suit = (standing_bid(turn.calls[:-2]) or "1N")[1] != "N"
    asks = turn.partners == "5N" or (turn.partners == "4N" and is_in_a_suit)
    is_final = any(said.kind == "aces?" for said in turn.at.history[:-2])
    # On the card, 4N declines a try for slam in a minor.
    is_final |= turn.partners == "4N" and turn.at.me.last.kind == "minor-try"
    return "Forcing" in turn.partner_said or (
        asks and not is_final and "Invit" not in turn.partner_said
    )


def _leaves_partner_in_it(turn):
    """In a bid of the opponents' suit, or of one that partner is short in."""
    if turn.call != "P" or not turn.is_mine_to_end or turn.partners[0] == "7":
        return False
    suit = turn.partners[1]
    if suit in turn.at.me.suits + turn.at.agreed or "nswer" in turn.partner_said:
        return False
    is_theirs = suit in turn.named(1) - turn.named(0) and "ransfer" not in turn.partner_said
    return is_theirs or any(
        word in turn.partner_said.lower() for word in ("splinter", "control bid")
    )


def _bids_on(turn):
    """Over partner's last word, with no more points or cards than were already shown."""
    if not turn.is_free or not turn.is_mine_to_end or turn.call == "P" or not turn.at.me.actions:
        return False
    strain, me = turn.call[1], turn.at.me
    if "sign" in turn.partner_said or turn.at.partner.last.kind == "final":
        return "higher count" not in turn.words and "other major" not in turn.words
    is_news = strain != "N" and turn.count(strain) > me.lengths[strain]
    is_a_choice = strain != turn.partners[1] and strain in turn.at.partner.suits
    is_cheap_game = int(turn.call[0]) == turn.at.us.game_level(strain) < 3
    adds_up = turn.points() + turn.at.partner.low >= (19 if is_cheap_game else 24)
    return not (is_news or is_a_choice or adds_up) and turn.points() <= me.low


def _bids_blind(turn):
    """A free bid of game in notrump without the points, or of a suit without the trumps."""
    if not turn.call[0].isdigit() or "Forcing" in turn.words or "nswer" in turn.words:
        return False
    strain, partner = turn.call[1], turn.at.partner
    if strain == "N":
        is_short = turn.count("pts") + partner.likely < 15 + 2 * int(turn.call[0])
        return turn.call[0] in "367" and turn.is_free and is_short
    trumps = turn.count(strain) + partner.lengths[strain]
    if strain in partner.suits:
        return trumps < 6 + (turn.count(strain) < 2) and strain != turn.at.agreed
    return turn.is_free and trumps < (3 if strain in "CD" else 4)


def _beyond_the_score(turn):
    at, call = turn.at, turn.call
    if not at.us.below or not call[0].isdigit() or not at.partner.actions:
        return False
    level, strain = int(call[0]), call[1]
    if any(said.kind == "aces?" for said in at.partner.actions):
        return False
    if turn.points() + at.partner.likely >= 28 or "nswer" in turn.words or "ransfer" in turn.words:
        return False
    if level <= at.us.game_level(strain) or turn.at.standing.is_artificial:
        return False
    is_a_raise = at.we_hold_it and strain == at.standing.strain and not at.forced
    leaves_our_game = at.game_reached and at.standing.strain in at.me.suits and not at.should_bid
    return level > at.level(strain) or is_a_raise or leaves_our_game
