"""Cubes as the rules read, with letters and dicts. It shares no code with the core."""

import functools

from picobento.tools.scripts import plain_cubes as plain


@functools.cache
def poses(cube):
    """The words that may name a cube in a `place` line; a rummik's cube has none of its own."""
    return [] if cube == "@" else [cube] if cube[0] == "*" else plain.turnings(cube)


def name(word):
    """One name for all the poses of a cube."""
    return word[0] if word[0] in "@k" else min(poses(word))


def letters(word):
    return word[1] * 8 if word[0] == "*" else word.lstrip("@")


class Obvious:
    def __init__(self, players, options, deal, rummiks=4):
        self.players, self.options = players, options
        self.bag = deal[0].split()[1:]
        self.mover = int(deal[1].split()[1]) - 1
        self.hands = [[] for _ in range(players)]
        self.built, self.blocks, self.blacks = {}, {}, []
        self.rummiks, self.left, self.idle = rummiks, 1, 0
        self.placed = self.over = False
        for seat in range(players):
            for _ in range(4):
                self.draw(seat)
        while self.bag[0] == "k":
            self.draw(self.mover)
        self.put(self.bag.pop(0), (0, 0, 0))

    def draw(self, seat):
        if self.bag:
            cube = name(self.bag.pop(0))
            if cube == "k":
                self.blacks.append(seat)
            else:
                self.hands[seat].append(cube)

    def put(self, word, place):
        self.built[place] = word
        self.blocks.update(zip(plain.filled(place), letters(word)))

    def legal(self):
        if self.over:
            return set()
        hand = self.hands[self.mover]
        words = {}  # a star and a plain cube of its colour lie alike
        for pose in {pose for cube in hand for pose in poses(cube)}:
            words.setdefault(letters(pose), []).append(pose)
        found = plain.placements(self.blocks, list(self.built), list(words), "@" in hand)
        lines = {
            "place %s %d %d %d" % (word, *place)
            for pose, place in found
            for word in words.get(pose, [pose])
        }
        for seat, cubes in enumerate(self.hands):
            lines |= {f"swap {seat + 1} {c}" for c in cubes if c[0] == "*" and self.rummiks}
        return lines | {"done"}

    def play(self, line):
        verb, *words = line.split()
        if verb == "done":
            self.idle = self.idle + 1 if not self.placed and not self.bag else 0
            self.over = self.idle == self.players
            self.end_turn()
            return
        self.idle = 0
        if verb == "swap":
            self.hands[int(words[0]) - 1].remove(words[1])
            self.hands[int(words[0]) - 1].append("@")
            self.rummiks -= 1
        elif verb == "slip":
            self.slip(tuple(map(int, words[1:])))
        else:
            self.place(words[0], tuple(map(int, words[1:])))

    def place(self, word, place):
        levels = [level for _, _, level in self.built]
        self.left += plain.whole_faces(self.blocks, place) - 1 - 1
        self.placed = True
        self.hands[self.mover].remove(name(word))
        self.put(word, place)
        if not self.hands[self.mover]:
            self.over = True
            return
        if place[2] > max(levels) and levels.count(0) >= 4:
            seats = [*range(self.mover, self.players), *range(self.mover)]
            for seat in seats[1:] if "raise-others" in self.options else seats:
                self.draw(seat)
        if not self.left:
            self.end_turn()

    def falling(self, place):
        x, y, level = place
        beside = {
            (x + east, y + south, 2 * level + up)
            for squares in plain.SQUARES.values()
            for _, (east, south, up) in squares
        }
        return [
            other
            for other in self.built
            if other[2] > 0
            and beside & set(plain.filled(other))
            and not plain.touching(self.blocks, other, (0, 0, 1))
        ]

    def slip(self, place):
        for other in self.falling(place):
            self.hands[self.mover].append(name(self.built.pop(other)))
            for block in plain.filled(other):
                del self.blocks[block]
        self.end_turn()

    def end_turn(self):
        self.draw(self.mover)
        self.mover = (self.mover + 1) % self.players
        self.left, self.placed = 1, False
