"""Solves an ending between two players slowly, from the rule book, sharing no code with the core.

A position is a tuple, and a move is a record's line. Sosō is left out. Seats count from 0.
"""

import functools
from typing import NamedTuple

from host_tests.core.bento.obvious import POINTS, SOY, Obvious, written
from picobento.tools.scripts import plain_bento as plain


class Table(NamedTuple):
    laid: frozenset  # of (cell, (card, turned))
    hands: tuple  # of sorted tuples; empty once its owner has passed
    lying: str  # the cubes on the cards. The baran joins them all, so it doesn't matter on which
    rows: tuple
    stock: int
    waiting: tuple
    mover: int
    soy: int  # the cubes that the mover has still to serve
    arrows: bool  # whether the mover has still to choose a skip


def read(lines):
    """The `Solver` for the end of a record of two players."""
    game = Obvious(2, 0, False)
    lines = [line for line in lines if line.strip()]
    at = next(index for index, line in enumerate(lines) if line.split()[0] == "round")
    while at < len(lines):
        if lines[at].split()[0] == "round":
            game.deal(lines[at : at + 5])
            at += 5
        else:
            game.play(lines[at])
            at += 1
    return Solver(game)


class Solver:
    def __init__(self, game):
        """`game` is an `Obvious` in which a card, a cube or a skip is due."""
        self.neta, self.gari, self.card = POINTS[game.round]
        gari = min(game.steps.count("gari"), game.stock)
        scores, mover = game.scores(), game.mover - 1
        self.now = scores[mover] - scores[1 - mover] + gari * self.gari
        self.table = Table(
            frozenset(game.laid.items()),
            tuple(tuple(sorted(game.hands[seat])) * (seat not in game.passed) for seat in (1, 2)),
            "".join(sorted(cube for cubes in game.cubes.values() for cube in cubes)),
            tuple("".join(row) for row in game.rows),
            game.stock - gari,
            tuple(seat in game.waiting for seat in (1, 2)),
            mover,
            game.steps.count("soy"),
            "skip" in game.steps,
        )
        self.known = {}
        self.placements = functools.cache(self._placements)

    def lead(self, line):
        """The mover's points less the other's at the round's end, after that move."""
        lead = self.now
        while not self.reaches(line, lead):
            lead -= 1
        while self.reaches(line, lead + 1):
            lead += 1
        return lead

    def reaches(self, line, lead):
        [(gain, after)] = [move[1:] for move in self.moves(self.table) if move[0] == line]
        return self.gains(after, self.table.mover, lead - self.now - gain)

    def leads(self):
        return {line: self.lead(line) for line, _, _ in self.moves(self.table)}

    def gains(self, table, seat, wanted):
        """Whether a seat can make its lead grow by so much, whatever the other does."""
        if not any(table.hands):
            return wanted <= 0
        if table.mover != seat:
            return not self.gains(table, table.mover, 1 - wanted)
        least, most = self.known.get(table, (-1e9, 1e9))
        if not least < wanted <= most:
            return wanted <= least
        moves = self.moves(table)
        can = any(self.gains(after, seat, wanted - gain) for _, gain, after in moves)
        self.known[table] = (wanted, most) if can else (least, wanted - 1)
        return can

    def moves(self, table):
        """Each move's line, the points that it gains, and the table after it."""
        mover = table.mover
        if table.soy:
            for letter, (row, end) in zip("abcd", ((0, 0), (0, -1), (1, 0), (1, -1))):
                cubes = table.rows[row]
                if len(cubes) > -end:
                    after = table._replace(
                        rows=put(table.rows, row, cubes[:-1] if end else cubes[1:]),
                        lying="".join(sorted(table.lying + cubes[end])),
                        soy=table.soy - 1,
                    )
                    yield "soy " + letter, 0, go_on(after)
        elif table.arrows:
            table = table._replace(arrows=False)
            yield "skip none", 0, go_on(table)
            for seat in (0, 1):
                if table.hands[seat] and not table.waiting[seat]:
                    after = table._replace(waiting=put(table.waiting, seat, True))
                    yield f"skip {seat + 1}", 0, go_on(after)
        else:
            yield from sorted(self.cards(table), key=lambda move: -move[1])
            yield "pass", 0, go_on(table._replace(hands=put(table.hands, mover, ())))

    def cards(self, table):
        hand = table.hands[table.mover]
        for line, card, laid, lines, arrows in self.placements(table.laid, hand):
            gari = min(lines, table.stock)
            gain = table.lying.count(card[0]) * self.neta + gari * self.gari - self.card
            after = table._replace(
                laid=laid,
                hands=put(table.hands, table.mover, tuple(held for held in hand if held != card)),
                lying=table.lying.replace(card[0], ""),
                stock=table.stock - gari,
                soy=SOY[card],
                arrows=arrows,
            )
            yield line, gain, go_on(after)

    def _placements(self, laid, hand):
        cells, found = dict(laid), []
        for card, turned, x, y in plain.placements(cells, list(hand)):
            lines = sum(sum(cell[axis] == (x, y)[axis] for cell in cells) == 5 for axis in (0, 1))
            arrows = bool(plain.joined(cells, plain.ARROWS, card, turned, x, y))
            after = laid | {((x, y), (card, turned))}
            found.append((written("place", card, turned, x, y), card, after, lines, arrows))
        return found


def put(pair, index, item):
    return (pair[0], item) if index else (item, pair[1])


def go_on(table):
    """To the turn's next choice, or to whoever lays the next card."""
    if table.soy and any(table.rows):
        return table
    table = table._replace(soy=0)
    if table.arrows or not any(table.hands):
        return table
    mover, waiting = table.mover, table.waiting
    while True:
        mover = 1 - mover if table.hands[1 - mover] else mover
        if not waiting[mover]:
            return table._replace(mover=mover, waiting=waiting)
        waiting = put(waiting, mover, False)
