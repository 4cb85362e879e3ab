"""Learning from a game: the turns in which a seat gave most away, and one that it played best.

Each game's `review.py` has a `Judge`, which is only ever given the seat's view. Amounts are in
tenths of the game's points. The generators yield None after each slice of work.
"""

from .game import NO_MOVE
from .games import part
from .rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Protocol

    from .game import Game, Turns
    from .match import Match

    Reason = tuple[str, tuple[int, ...]]  # a key and its numbers: the game's `review.py` lists them

    class Judge(Protocol):
        """Weighs the moves of one position. The times are the RP2040's, at an effort of 100."""

        def __init__(self, view: Game, rng: Rng, effort: int = 100) -> None: ...

        def glance(self, made: int) -> Generator[None, None, int]:
            """A guess, in 50 ms, at what the move gave away. Below 0 if it gained over the other
            moves, and 0 if there is nothing to judge, as with a foul."""

        def best(self) -> Generator[None, None, int]:
            """The best move that half a second finds."""

        def weigh(self, made: int, other: int) -> Generator[None, None, tuple[int, int]]:
            """How much better `other` is, and by how much that may be wrong, in half a second."""

        def reason(self, made: int, better: int) -> Reason:
            """Why `better` is better; if they are the same move, why it is good."""


POINT = 10
MOST_MISTAKES = 3
MOST_SUSPECTS, MOST_FEATS = 10, 4  # the positions that are kept for a closer look
PATIENCE = 140  # slices, after which no further suspect may hold up the first finding
BETTER, ALIKE, WORSE = 1, 0, -1


class Finding:
    """The seat played `made` as `match.moves[index]`, seeing `view`, and `better` gains `loss`.

    In a finding of praise, `better` is `made` and `loss` is 0.
    """

    def __init__(self, index: int, view: "Game", made: int, turn: int, guess: int) -> None:
        self.index, self.view, self.made = index, view, made
        self.better, self.loss = made, 0
        self.reason: Reason = "", ()
        self.turn = turn  # the index of the first of the seat's moves in a row
        self.guess = guess  # the judge's glance


def review(match: "Match", seat: int, effort: int = 100) -> "Iterator[Finding | None]":
    """Up to three mistakes, each as soon as it is sure, and one move to praise.

    The last round comes first, so that the wait for the first finding doesn't grow with the match.
    The praise comes last, unless no mistake is found at once.
    """
    looking = _Review(match, seat, effort)
    last_deal = match.deals[-1][0]
    yield from looking.glance(last_deal, len(match.moves))
    slices = 0
    while looking.suspects and not looking.mistakes and slices < PATIENCE:
        for finding in looking.accuse():
            slices += 1
            yield finding
    if not looking.mistakes:
        yield from looking.praise()
    if last_deal:
        yield from looking.glance(0, last_deal)
    while looking.suspects and looking.mistakes < MOST_MISTAKES:
        yield from looking.accuse()
    yield from looking.praise()


def attempt(
    name: str, finding: Finding, move: int, effort: int = 100
) -> "Generator[None, None, int]":
    """Whether a legal move in a finding's position is BETTER than the one made, ALIKE or WORSE."""
    if move == finding.made:
        return ALIKE
    if move == finding.better:
        return BETTER
    judge = judge_of(name, finding.view, finding.index, effort)
    gain, doubt = yield from judge.weigh(finding.made, move)
    return BETTER if gain > doubt else WORSE if gain < -doubt else ALIKE


def judge_of(name: str, view: "Game", seed: int, effort: int) -> "Judge":
    judge: Judge = part(name, "review").Judge(view, Rng(seed), effort)
    return judge


class _Review:
    def __init__(self, match: "Match", seat: int, effort: int) -> None:
        self.match, self.seat, self.effort = match, seat, effort
        self.suspects: list[Finding] = []  # the likeliest last, as are the feats
        self.feats: list[Finding] = []
        self.shown: list[int] = []  # the turns of the findings so far
        self.mistakes = 0  # how many of them are no praise

    def glance(self, start: int, stop: int) -> "Iterator[None]":
        """Look quickly at the seat's choices among these moves."""
        match, seat = self.match, self.seat
        turns: Turns = part(match.name, "turns")
        index = turn = start
        for game, move in match.steps(start):
            if index == stop:
                return
            if not turns.due(game) == turns.actor(game, move) == seat:
                turn = index + 1
            elif turns.forced(game) == NO_MOVE:
                view = game.view(seat)
                yield None
                guess = yield from judge_of(match.name, view, index, self.effort).glance(move)
                self._keep(Finding(index, view, move, turn, guess))
            index += 1
            yield None

    def accuse(self) -> "Iterator[Finding | None]":
        """The likeliest suspect, if it proves a mistake."""
        finding = self.suspects.pop()
        if finding.turn not in self.shown:
            judge, better, gain, doubt = yield from self._examine(finding)
            if gain >= POINT and gain > doubt:
                finding.better, finding.loss = better, gain
                self.mistakes += 1
                yield self._show(finding, judge)

    def praise(self) -> "Iterator[Finding | None]":
        """The move that mattered most among those that the search can't better."""
        while self.feats and len(self.shown) == self.mistakes:
            finding = self.feats.pop()
            if finding.turn not in self.shown:
                judge, _, gain, _ = yield from self._examine(finding)
                if gain <= 0:
                    yield self._show(finding, judge)

    def _keep(self, finding: Finding) -> None:
        if finding.guess:
            kept = self.suspects if finding.guess > 0 else self.feats
            kept.append(finding)
            kept.sort(key=lambda other: (abs(other.guess), other.index))
            del kept[: -(MOST_SUSPECTS if finding.guess > 0 else MOST_FEATS)]

    def _examine(self, finding: Finding) -> "Generator[None, None, tuple[Judge, int, int, int]]":
        """The best move is weighed afresh, since the luck that chose it would flatter it."""
        judge = judge_of(self.match.name, finding.view, -finding.index, self.effort)
        best = yield from judge.best()
        if best == finding.made:
            return judge, best, 0, 0
        gain, doubt = yield from judge.weigh(finding.made, best)
        return judge, best, gain, doubt

    def _show(self, finding: Finding, judge: "Judge") -> Finding:
        finding.reason = judge.reason(finding.made, finding.better)
        self.shown.append(finding.turn)
        return finding
