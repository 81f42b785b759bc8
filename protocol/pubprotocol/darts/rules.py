"""The rules in words, for any client: a heading and a paragraph for each variant."""

RULES = {
    "clock": (
        "Round-the-Clock",
        "Hit 1, then 2, and so on, in any bed. Hitting 20 while on 20 wins. With Multiple a "
        "double moves you on by two and a treble by three, but never past 20.",
    ),
    "slider": (
        "Slider",
        "Round-the-Clock from 10, but a dart in another number takes you back one, and sliding "
        "from 1 puts you out. With Safety a bull, a miss or a bounce-out costs nothing.",
    ),
    "x01": (
        "301, 501 and the other x01 games",
        "Count down to exactly nothing. With double in, nothing counts until you hit a double. "
        "With double out the last dart must be one, and the inner bull is one. Going too low, or "
        "leaving 1, is a bust: the visit ends and none of it counts.",
    ),
    "cricket": (
        "Cricket",
        "Close 15 to 20 and the bull with three marks each: / then X then a circle. A double is "
        "two marks and a treble three. Further marks score while an opponent has the number open. "
        "Close everything, and be level or ahead, to win. In cut-throat the points go to the "
        "opponents who are open, and the lowest score wins.",
    ),
    "shanghai": (
        "Shanghai",
        "Seven rounds, on 1 to 7. Only the round's number scores, at its bed's value. Its single, "
        "double and treble in one visit win at once. Otherwise the most points win.",
    ),
    "halveit": (
        "Halve-It",
        "From 40, a visit each at 20, 19, any double, 18, 17, any treble and the bull. A hit adds "
        "its value, and a visit with none halves your score, rounding up. The most points win.",
    ),
    "bobs27": (
        "Bob's 27",
        "From 27, a visit at each double from 1 to 20 and then the inner bull. A hit adds its "
        "value, and a visit with none takes that off once. At 0 you are out. The most points win.",
    ),
    "killer": (
        "Killer",
        "You have a number and three lives. Your own double makes you a killer. A killer's dart "
        "in anyone's double takes a life, and so does one in their own. The last alive wins.",
    ),
    "practice": (
        "Practice",
        "Throw at anything. Nothing is scored, and each release is explained.",
    ),
}
