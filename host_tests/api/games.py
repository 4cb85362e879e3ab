"""Games for the API's tests, with every kind of line in them."""

import random

import picobento

SETS = {
    "bento": "picobento-set 1\ngame bento\ncard r5 NE EW 4\npoints 1 2 5 -3\ngari 0\n",
    "cubes": "picobento-set 1\ngame cubes\n"
    "cube rrrrbbbb 14\ncube rbygrbgy 10\ncube *r 6\ncube k 10\n",
}


def set_file(folder, game):
    path = folder / f"{game}-set.txt"
    path.write_text(SETS[game])
    return path


def blunder(match, luck):
    """Try a foul, a miscall or a slip. False if the one tried isn't possible."""
    view, line = match.view(), luck.choice(match.legal())
    if match.game == "cubes":
        line = line.replace("place", "slip")
    elif view.phase == "place":
        line = f"foul {luck.choice(view.hand)} {luck.randint(-1, 1)} {luck.randint(-1, 1)}"
    else:
        line = f"miscall {luck.randint(1, len(view.hands))}"
    try:
        match.play(line)
    except picobento.Illegal:
        return False
    return True


def wander(match, seed):
    """Play to the end at random, and pause after each deal and each move."""
    luck = random.Random(seed)
    yield match
    while not match.finished:
        if not match.mover:
            match.deal()
        elif luck.random() > 0.3 or not blunder(match, luck):
            legal = match.legal()
            active = [line for line in legal if line not in ("pass", "done")]
            match.play(luck.choice(active if active and luck.random() > 0.04 else legal))
        yield match


def varied(folder):
    """Unlike matches, just dealt."""
    for game, players, options, own in [
        ("bento", 2, [], False),
        ("bento", 3, ["soso"], True),
        ("bento", 4, ["soso"], True),
        ("bento", 5, ["soso"], False),
        ("cubes", 2, ["steady"], False),
        ("cubes", 3, ["raise-others", "steady"], True),
        ("cubes", 6, [], True),
    ]:
        path = set_file(folder, game) if own else None
        yield picobento.new(game, players, rounds=2, options=options, seed=players, set=path)
