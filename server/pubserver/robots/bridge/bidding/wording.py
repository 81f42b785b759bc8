"""A call's meaning, in words."""

import re
from collections.abc import Iterable, Sequence

from pubprotocol.cards import SUIT_NAMES
from pubserver.robots.bridge.bidding.rules import FORCING, FORCING_TO_GAME, UNLIMITED, Kind, Rule
from pubserver.robots.bridge.bidding.valuation import Term

_NOUNS = {
    "hcp": "HCP",
    "pts": "points with length",
    **{f"for{suit}": f"points in support of {name}" for suit, name in SUIT_NAMES.items()},
    **SUIT_NAMES,
    "aces": "aces",
    "kings": "kings",
    **{f"keys{suit}": f"key cards for {name}" for suit, name in SUIT_NAMES.items()},
    **{f"side{suit}": f"kings outside {name}" for suit, name in SUIT_NAMES.items()},
    **{f"top{suit}": f"top honours in {name}" for suit, name in SUIT_NAMES.items()},
}
_PHRASES = {
    ("balanced", 1): "balanced",
    ("balanced", 0): "unbalanced",
    ("even", 1): "no short suit",
    ("even", 0): "a short suit",
    **{(f"stop{suit}", 1): f"{name} stopped" for suit, name in SUIT_NAMES.items()},
    **{(f"stop{suit}", 0): f"{name} not stopped" for suit, name in SUIT_NAMES.items()},
    **{(f"good{suit}", 1): f"good {name}" for suit, name in SUIT_NAMES.items()},
    **{(f"control{suit}", 1): f"a control in {name}" for suit, name in SUIT_NAMES.items()},
    **{(f"control{suit}", 0): f"no control in {name}" for suit, name in SUIT_NAMES.items()},
    **{(f"king{suit}", 1): f"the king of {name}" for suit, name in SUIT_NAMES.items()},
    **{(f"queen{suit}", 1): f"the queen of {name}" for suit, name in SUIT_NAMES.items()},
    **{(f"queen{suit}", 0): f"no queen of {name}" for suit, name in SUIT_NAMES.items()},
}
_REQUESTS = {
    **dict.fromkeys(FORCING, " Forcing."),
    **dict.fromkeys(FORCING_TO_GAME, " Forcing to game."),
    Kind.INVITE: " Invitational.",
    **dict.fromkeys((Kind.TAKEOUT, Kind.NEGATIVE), " Asks partner to bid."),
}
# It goes without saying that a suit is not longer, unless the call shows it.
_USUAL_MOST = dict.fromkeys(SUIT_NAMES, 5)
# Past so many characters only what is promised is told, so as to fit a small terminal.
_LONGEST, _USUAL_RANGE = 280, re.compile(r" \(usually [^)]+\)")
_FROM_NOTHING = re.compile(r"\b0-(?=\d+ (?:HCP|points)|\d\d\))")


def describe(rules: Sequence[Rule], fewest: int, most: int) -> str:
    """Such as `Limit raise: 11-12 points in support of spades, 3+ spades. Invitational.`

    The caller has already shown from `fewest` to `most` points.
    """
    rules = sorted(rules, key=lambda rule: rule.rare)
    uses: list[str] = []
    for name in dict.fromkeys(rule.name for rule in rules):
        group = [rule for rule in rules if rule.name == name]
        hands = _broadest([_hand(alike, most) for alike in _alike(group)])
        title = name[0].lower() + name[1:] if uses else name
        uses.append(f"{title}: {', or '.join(hands)}" if all(hands) else title)
    words = "; or ".join(uses) + "." + _REQUESTS.get(rules[0].kind, "")
    if len(words) > _LONGEST:
        words = _USUAL_RANGE.sub("", words)
    # A later call sets only a ceiling: an opener has not gone back to nothing.
    return _FROM_NOTHING.sub("up to ", words) if fewest else words


def _broadest(hands: Sequence[str]) -> list[str]:
    """A hand that only adds conditions to another is no news."""
    parts = {hand: set(hand.split(", ")) for hand in hands}
    return [hand for hand in parts if not any(other < parts[hand] for other in parts.values())]


def _alike(rules: Sequence[Rule]) -> Iterable[Sequence[Rule]]:
    """Rules about the same long suits are told as one, but each count in an answer by itself."""
    if rules[0].rare and rules[0].kind is Kind.STAYMAN:
        # Its name says enough of the suit.
        return [rules]
    groups: dict[object, list[Rule]] = {}
    for rule in rules:
        suits = tuple(t.measure for t in rule.terms if t.measure in SUIT_NAMES and t.low)
        groups.setdefault(rule.terms if rule.kind is Kind.ANSWER else suits, []).append(rule)
    return groups.values()


def _hand(rules: Sequence[Rule], most_points: int) -> str:
    parts = []
    mentioned = {term.measure for rule in rules for term in rule.terms}
    for count, noun in _NOUNS.items():
        if count not in mentioned:
            continue
        known = most_points if count == "hcp" else _USUAL_MOST.get(count, UNLIMITED)
        usual = _span(count, [rule.terms for rule in rules], known)
        promised = _span(count, [rule.promise for rule in rules], known)
        if promised == "1":
            parts.append("1 " + re.sub(r"s\b", "", noun, count=1))
        elif promised:
            parts.append(
                f"{promised} {noun}" + (f" (usually {usual})" if usual != promised else "")
            )
        elif usual:
            parts.append(f"usually {usual} {noun}")
    shared = set.intersection(
        *({(term.measure, term.low) for term in rule.terms} for rule in rules)
    )
    return ", ".join(parts + [phrase for key, phrase in _PHRASES.items() if key in shared])


def _span(count: str, alternatives: Sequence[Sequence[Term]], known: int) -> str:
    """The narrowest range that holds every alternative; nothing if that is any up to `known`."""
    ranges = [
        next(((term.low, term.high) for term in terms if term.measure == count), (0, UNLIMITED))
        for terms in alternatives
    ]
    low, high = min(low for low, _ in ranges), max(high for _, high in ranges)
    if not low and high >= min(known, UNLIMITED):
        return ""
    if high >= UNLIMITED:
        return f"{low}+"
    return f"{low}-{high}" if low < high else str(low)
