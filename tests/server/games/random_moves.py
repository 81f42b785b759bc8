"""Given a match, the listed legal moves and a generator: something to type."""


def bridge_move(match, legal, random):
    if match.state.deal.phase == "auction":
        return random.choice(legal[:4]) if random.random() < 0.3 else "P"
    return "F" if random.random() < 0.02 else random.choice(legal)


def fortyfives_move(match, legal, random):
    if legal:
        return random.choice(legal[:2] if match.state.deal.phase == "bidding" else legal)
    hand = match.state.deal.hands[match.actors[0]]
    return "keep " + " ".join(random.sample(hand, random.randint(match.options.fewest_kept, 5)))


def darts_move(match, legal, random):
    if legal:
        return random.choice(legal)
    public = match.game.public(match.state)
    if public["can_undo"] and random.random() < 0.05:
        return "undo"
    mine = [visit.number for visit in public.get("visits", ()) if visit.ending == "thrown"]
    if mine and match.options.variant == "cricket" and random.random() < 0.02:
        return f"fix {mine[-1]} 1 2 3"
    if match.options.entry == "visits" and public["in_hand"] == 3 and random.random() < 0.7:
        left = public["scores"][match.options.side_of(public["turn"])]
        return random.choice((str(left if public["fewest_darts"] else 60), "26", "bust"))
    wild = f"{random.randint(-180, 180)},{random.randint(-180, 180)}"
    aim = public["hint"][0] if public["hint"] and random.random() < 0.8 else wild
    if public["simulated"] and random.random() < 0.9:
        return f"{aim} {random.gauss(0, 0.2):.2f} {random.gauss(16, 0.2):.2f}"
    return aim


RANDOM_MOVES = {"bridge": bridge_move, "darts": darts_move, "45s": fortyfives_move}
