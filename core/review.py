"""Learning from a game: the turns in which a seat gave most away, and one that it played best.

Each game's `review.py` has a `Judge`, which is only ever given the seat's view. Amounts are in
tenths of the game's points. The generators yield None after each slice of work.
"""

from .game import NO_MOVE
from .games import GAMES
from .rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from .game import Game, Judge, Reason, Rules
    from .match import Match

    # A judge's guess, the move's index, and that of the first of the seat's moves in a row.
    Lead = tuple[int, int, int]


POINT = 10
MOST_MISTAKES = 3
MOST_SUSPECTS, MOST_FEATS = 10, 4  # the moves that are kept for a closer look
SLICE_MOVES = 8  # that are replayed between two yields
SLICES = 3  # in a step of the handheld's loop, which by itself costs a quarter of one
PATIENCE = 80  # slices, after which no suspect may hold up the first finding
GUESSES = 16  # at the hidden hands, for one that holds a threat
BETTER, ALIKE, WORSE, UNSURE = 1, 0, -1, 2


class Finding:
    """The seat played `made` as `match.moves[index]`, seeing `view`, and `better` gains `loss`.

    In a finding of praise, `better` is `made` and `loss` is 0.
    """

    def __init__(self, index: int, view: "Game", made: int) -> None:
        self.index, self.view, self.made = index, view, made
        self.better, self.loss = made, 0
        self.reason: Reason = "", ()
        self.luck = index

    def position(self, rules: "Rules") -> "Game":
        """One to play on: what the seat couldn't see is made up, and no move can go wrong."""
        game = self.view.guess(Rng(self.luck))
        game.options = tuple([one for one in game.options if one not in rules.sleights])
        return game


def review(match: "Match", seat: int, effort: int = 100) -> "Iterator[Finding | None]":
    """Up to three mistakes, each as soon as it is sure, and one move to praise."""
    return Review(match, seat, effort).findings()


def attempt(
    name: str, finding: Finding, move: int, effort: int = 100
) -> "Generator[None, None, int]":
    """How a legal move compares with the one made: BETTER, WORSE, ALIKE or UNSURE.

    Short of a proof it takes a sure gain and a reason, as a finding does.
    """
    if move == finding.made:
        return ALIKE
    if move == finding.better:
        return BETTER
    judge = judge_of(name, finding.view, finding.index, effort)
    gain, doubt = yield from judge.weigh(finding.made, move)
    if not (gain or doubt):
        return ALIKE
    worse, better = (finding.made, move) if gain > 0 else (move, finding.made)
    if _is_sure(abs(gain), doubt) and (not doubt or judge.reason(worse, better)[0]):
        return BETTER if gain > 0 else WORSE
    return UNSURE


def _is_sure(gain: int, doubt: int) -> bool:
    return gain >= POINT and gain > doubt


def sequel(
    match: "Match", finding: Finding, effort: int = 100
) -> "Generator[None, None, list[int]]":
    """The rest of the seat's turn as it was played, and the rival's answer that makes it a mistake.

    They are moves from `finding.position`, whose luck is changed until the rival can so answer.
    There are none if the reason lies elsewhere.
    """
    turns, judge = match.rules.turns, judge_of(match.name, finding.view, finding.index, effort)
    seat = turns.due(finding.view)
    for _ in range(GUESSES):
        game, moves = finding.position(match.rules), []
        for index in range(finding.index, len(match.moves)):
            move = match.moves[index]
            if game.over or turns.due(game) != seat:
                break
            if turns.actor(game, move) == seat:
                if game.why_not(move):
                    return []
                game.play(move)
                moves.append(move)
        if game.over or turns.due(game) == seat:
            break
        yield None
        threat = yield from judge.threat(game, finding.reason)
        if threat == NO_MOVE:
            break
        if not game.why_not(threat):
            return moves + [threat]
        finding.luck += 1
    return []


def judge_of(name: str, view: "Game", seed: int, effort: int) -> "Judge[Game]":
    judge = GAMES[name].judge
    assert judge, "this game has no review"
    return judge(view, Rng(seed), effort)


class Review:
    def __init__(self, match: "Match", seat: int, effort: int) -> None:
        self.match, self.seat, self.effort = match, seat, effort
        self.suspects: list[Lead] = []  # the likeliest last, as are the feats
        self.feats: list[Lead] = []
        self.shown: list[int] = []  # the turns of the findings so far
        self.mistakes = 0  # how many of them are no praise
        self.start = len(match.moves) + 1  # of the moves that have been glanced at
        self.finding: Finding | None = None

    def find(self) -> "Iterator[int]":
        """Set `finding` to the next, or to None. It yields 0 between steps, as a screen's task."""
        self.finding = None
        for count, finding in enumerate(self.findings()):
            if finding:
                self.finding = finding
                return
            if count % SLICES == 0:
                yield 0

    def findings(self) -> "Iterator[Finding | None]":
        """Those still to come: the generator can be let go after each, and asked for again.

        The last round comes first, so that the wait for the first doesn't grow with the match.
        The praise comes last, unless no mistake is found at once.
        """
        last_deal = self.match.deals[-1][0]
        if self.start > last_deal:
            yield from self.glance(last_deal, self.start)
            yield from self.accuse_at_once()
            if not self.mistakes:
                yield from self.praise()
        if self.start:
            yield from self.glance(0, self.start)
        while self.suspects and self.mistakes < MOST_MISTAKES:
            yield from self.accuse()
        yield from self.praise()

    def glance(self, start: int, stop: int) -> "Iterator[None]":
        """Look quickly at the seat's choices among these moves."""
        match, seat = self.match, self.seat
        turns = match.rules.turns
        index = turn = self.start = start
        for game, move in match.steps(start):
            if index == stop:
                return
            if not turns.due(game) == turns.actor(game, move) == seat:
                turn = index + 1
            elif turns.forced(game) == NO_MOVE:
                judge = judge_of(match.name, game.view(seat), index, self.effort)
                yield None
                guess = yield from judge.glance(move)
                if guess > 0:
                    self.suspects = sorted(self.suspects + [(guess, index, turn)])[-MOST_SUSPECTS:]
                elif guess < 0:
                    self.feats = sorted(self.feats + [(-guess, index, turn)])[-MOST_FEATS:]
            index += 1
            yield None

    def accuse_at_once(self) -> "Iterator[Finding | None]":
        """The first mistake, if it is found within `PATIENCE` or there is nothing to praise."""
        slices = 0
        while self.suspects and not self.mistakes:
            suspect = self.suspects[-1]
            for finding in self.accuse():
                slices += 1
                if slices > PATIENCE and self.feats and not finding:
                    self.suspects.append(suspect)
                    return
                yield finding

    def accuse(self) -> "Iterator[Finding | None]":
        """The likeliest suspect, if it proves a mistake and there is a reason to show."""
        _, index, turn = self.suspects.pop()
        if turn in self.shown:
            return
        finding, judge = yield from self._examine(index)
        made, better = finding.made, finding.better
        if better not in (made, NO_MOVE):
            finding.reason = judge.reason(made, better)
        if finding.reason[0]:
            # It is weighed afresh, since the luck that chose it would flatter it.
            finding.loss, doubt = yield from judge.weigh(made, better)
            if _is_sure(finding.loss, doubt):
                self.mistakes += 1
                self.shown.append(turn)
                yield finding

    def praise(self) -> "Iterator[Finding | None]":
        """The move that mattered most among those that the search can't better by a point."""
        while self.feats and len(self.shown) == self.mistakes:
            _, index, turn = self.feats.pop()
            if turn in self.shown:
                continue
            finding, judge = yield from self._examine(index)
            made, better = finding.made, finding.better
            finding.better, finding.reason = made, judge.reason(made, made)
            if not finding.reason[0] or better == NO_MOVE:
                continue
            if better == made or (yield from judge.weigh(made, better))[0] < POINT:
                self.shown.append(turn)
                yield finding

    def _examine(self, index: int) -> "Generator[None, None, tuple[Finding, Judge[Game]]]":
        """A move beside the best one."""
        finding = Finding(index, (yield from self._view(index)), self.match.moves[index])
        judge = judge_of(self.match.name, finding.view, -index, self.effort)
        finding.better = yield from judge.best(finding.made)
        return finding, judge

    def _view(self, index: int) -> "Generator[None, None, Game]":
        """Replayed, as a view of every suspect would take too much room."""
        start = self.match.deals[-1][0] if index >= self.match.deals[-1][0] else 0
        for count, (game, _) in enumerate(self.match.steps(start)):
            if start + count == index:
                return game.view(self.seat)
            if count % SLICE_MOVES == 0:
                yield None
        raise IndexError
