"""Sushi Bento the slow and obvious way: record lines in, record lines out. Seats count from 1."""

from picobento.core.bento.deck import DECK
from picobento.tools.scripts import plain_bento as plain

SOY = dict(zip(plain.NAMES, DECK[2::3]))
POINTS = {number: (number, 2 * number, -number) for number in range(1, 6)}
STOCK = {"gari": 6}


def play_with(lines, monkeypatch):
    """Put a set's lines in the place of the house figures, for one test."""
    for kind, *words in map(str.split, lines):
        if kind == "card":
            monkeypatch.setitem(plain.BARAN, words[0], list(words[1]))
            monkeypatch.setitem(plain.ARROWS, words[0], list(words[2].strip("-")))
            monkeypatch.setitem(SOY, words[0], int(words[3]))
        elif kind == "points":
            monkeypatch.setitem(POINTS, int(words[0]), tuple(map(int, words[1:])))
        else:
            monkeypatch.setitem(STOCK, "gari", int(words[0]))


def written(verb, card, turned, x, y):
    return "%s %s%s %d %d" % (verb, card, "'" if turned else "", x, y)


class Obvious:
    def __init__(self, players, rounds, soso):
        self.seats, self.rounds, self.soso = list(range(1, players + 1)), rounds, soso
        self.earlier = dict.fromkeys(self.seats, 0)
        self.round = 0

    def deal(self, lines):
        if self.round:
            self.earlier = dict(zip(self.seats, self.scores()))
        self.round += 1
        self.rows = [list(row) for row in lines[1].split()[1:]]
        self.hands = {int(line.split()[1]): line.split()[2:] for line in lines[2:-1]}
        self.mover = int(lines[-1].split()[1])
        self.laid, self.cubes, self.stock = {}, {}, STOCK["gari"]
        self.neta, self.gari = dict.fromkeys(self.seats, 0), dict.fromkeys(self.seats, 0)
        self.passed, self.waiting, self.banned_until = set(), set(), {}
        self.steps = ["place"]  # what is left of the turn
        self.just_laid = False

    def scores(self):
        neta, gari, card = POINTS[self.round]
        return [
            self.earlier[seat]
            + neta * self.neta[seat]
            + gari * self.gari[seat]
            + card * len(self.hands[seat])
            for seat in self.seats
        ]

    def still_in(self):
        return [seat for seat in self.seats if self.hands[seat] and seat not in self.passed]

    def callers(self):
        others = [seat for seat in self.seats if seat != self.mover]
        return [seat for seat in others if len(self.laid) >= self.banned_until.get(seat, 0)]

    def legal(self):
        step = self.steps[0] if self.steps else None
        if step == "place":
            found = plain.placements(self.laid, self.hands[self.mover])
            return [written("place", *placement) for placement in found] + ["pass"]
        if step == "soy":
            ends = "ab"[: len(self.rows[0])] + "cd"[: len(self.rows[1])]
            return ["soy " + end for end in ends]
        if step == "skip":
            choices = [seat for seat in self.still_in() if seat not in self.waiting] + ["none"]
        elif step == "next":
            others = [seat for seat in self.still_in() if seat != self.mover] or [self.mover]
            most = max(len(self.hands[seat]) for seat in others)
            choices = [seat for seat in others if len(self.hands[seat]) == most]
        elif step == "call":
            choices = self.callers() + ["none"]
        else:
            choices = self.hands[self.caller] + ["none"] if step == "give" else []
        return [f"{step} {choice}" for choice in choices]

    def mistakes(self):
        """The lines that may come but that `legal` leaves out."""
        lines = [f"miscall {seat}" for seat in self.callers() if self.just_laid]
        if self.steps[:1] == ["place"]:
            lines += [
                written("foul", card, turned, x, y)
                for x, y in plain.border(self.laid)
                for card in self.hands[self.mover]
                for turned in plain.ways(card)
                if not plain.fits(self.laid, card, turned, x, y)
            ]
        return lines if self.soso else []

    def reached(self, cell):
        cells = [cell]
        for here in cells:
            joined = plain.joined(self.laid, plain.BARAN, *self.laid[here], *here)
            cells += [other for other in joined if other not in cells]
        return cells

    def play(self, line):
        verb, *words = line.split()
        self.just_laid = verb == "place"
        if verb == "miscall":
            self.banned_until[int(words[0])] = len(self.laid) + 3
            return
        self.steps.pop(0)
        if words != ["none"]:
            getattr(self, "on_" + verb)(*words)
        while self.steps:
            step = self.steps[0]
            if step == "gari" and self.stock:
                self.stock -= 1
                self.gari[self.mover] += 1
            elif step == "soy" and any(self.rows):
                return
            elif step not in ("gari", "soy") and self.still_in():
                return
            self.steps.pop(0)

    def on_place(self, name, x, y):
        card, turned, cell = name[:2], name.endswith("'"), (int(x), int(y))
        self.hands[self.mover].remove(card)
        self.laid[cell], self.cubes[cell], self.cell = (card, turned), [], cell
        for other in self.reached(cell):
            self.neta[self.mover] += self.cubes[other].count(card[0])
            self.cubes[other] = [cube for cube in self.cubes[other] if cube != card[0]]
        self.steps = ["soy"] * SOY[card]
        for axis in (0, 1):
            if sum(other[axis] == cell[axis] for other in self.laid) == 6:
                self.steps.append("gari")
        if plain.joined(self.laid, plain.ARROWS, card, turned, *cell):
            self.steps.append("skip")
        self.steps.append("next")

    def on_pass(self):
        self.passed.add(self.mover)
        self.steps = ["next"]

    def on_soy(self, end):
        self.cubes[self.cell].append(self.rows[end in "cd"].pop(0 if end in "ac" else -1))

    def on_skip(self, seat):
        self.waiting.add(int(seat))

    def on_next(self, seat):
        self.mover = int(seat)
        self.steps = ["next"] if self.mover in self.waiting else ["place"]
        self.waiting.discard(self.mover)

    def on_foul(self, *_):
        self.steps = ["call", "place"]

    def on_call(self, seat):
        self.caller = int(seat)
        if self.stock:
            self.stock -= 1
            self.gari[self.caller] += 1
        elif self.hands[self.caller]:
            self.steps.insert(0, "give")

    def on_give(self, card):
        self.hands[self.caller].remove(card)
        self.hands[self.mover].append(card)
