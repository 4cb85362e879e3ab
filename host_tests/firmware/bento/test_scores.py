"""Every score on a screen is the referee's, or is labelled as a part of it."""

import random
import re

import pytest

from picobento.core.game import NOBODY
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.screens.bento.look import SEATS_Y, Look
from picobento.firmware.screens.bento.results import Results
from picobento.firmware.screens.play.seats import Seats

BOARDS = "pico-lcd-1.3", "picopad"


class Reader:
    """What a screen writes, when all of it is drawn."""

    def __init__(self, screen):
        canvas, self.texts = screen.app.canvas, []
        canvas.clip[:4] = type(canvas.clip)("H", (0, 0, canvas.width, canvas.height))
        canvas.fill = canvas.blit = canvas.tint = canvas.plate = lambda *_: None
        canvas.text = lambda text, x, y, *_: self.texts.append((x, y, text))
        screen.draw(canvas)

    def figures(self, top, bottom):
        """Between those rows, from left to right."""
        found = [text for _, y, text in sorted(self.texts) if top <= y < bottom]
        return [int(text) for text in found if re.fullmatch(r"[+-]?\d+", text)]


def positions(seed):
    """A match of random moves, now and then and at the end of each round."""
    rng, match = random.Random(seed), Match("bento", 2 + seed % 5, 1 + seed % 3)
    match.game.head_start = seed % 2, 12 * (seed % 4 > 1)
    while not match.game.finished:
        if match.game.over:
            match.deal(Rng(seed + match.game.round))
        moves = list(match.game.legal())
        match.play(rng.choice(moves[:-1] or moves))
        if match.game.over or rng.random() < 0.1:
            yield match


def by_the_book(game, seat):
    """The points of each round, by the manual's table."""
    counts = [game.tally(round + 1)[seat :: game.players] for round in range(game.round)]
    return [(at + 1) * (neta + 2 * gari - cards) for at, (neta, gari, cards) in enumerate(counts)]


@pytest.mark.parametrize("seed", range(10))
def test_the_seats_and_look_show_the_referees_score(sit, seed):
    handheld = sit(next(positions(seed)), BOARDS[seed // 5])
    table = handheld.app.stack[0]
    for match in positions(seed):
        game, count = match.game, match.game.players
        scores = [sum(by_the_book(game, seat)) for seat in range(count)]
        favoured, points = game.head_start
        scores[favoured] += points
        assert scores == game.scores()
        table.show(game.view(NOBODY), NOBODY)
        if count <= 3:
            expected = [figure for pair in zip(scores, game.sizes) for figure in pair]
        else:  # with no room for both, a seat that has to skip shows that
            expected = [score for score, skips in zip(scores, game.skips) if not skips]
        assert Reader(table).figures(0, 20) == expected
        look = Reader(Look(handheld.app, table.seats, table.view, NOBODY))
        rows = sorted({y for _, y, _ in look.texts if y >= SEATS_Y})
        assert look.figures(20, SEATS_Y) == [points] * bool(points) + [
            game.round,
            2 * game.round,
            -game.round,
        ]
        assert [look.figures(y, y + 1) for y in rows] == [
            [game.neta[seat], game.gari[seat], game.sizes[seat], scores[seat]]
            for seat in range(count)
        ]


def rows_of(results):
    """For each seat: the head start on its name's line, the other parts, and its total."""
    reader, rows = Reader(results), []
    for seat in range(results.view.players):
        top = results.top + seat * results.row
        (_, line, name), *rest, (_, _, total) = sorted(
            [text for text in reader.texts if top <= text[1] < top + results.row]
        )
        assert name == results.seats.name(seat)
        head_start = sum(int(text) for _, y, text in rest if y == line)
        rows.append((head_start, [text for _, y, text in rest if y != line], int(total)))
    return rows


@pytest.mark.parametrize("seed", range(10))
def test_a_total_is_the_sum_of_the_parts_beside_it_and_ends_as_the_referees(switch_on, seed):
    app = switch_on(BOARDS[seed // 5]).app
    for game in (match.game for match in positions(seed) if match.game.over):
        results = Results(app, Seats([0] * game.players, [""] * game.players), game.view(NOBODY))
        worths = [1] * (game.round > 1) + [-game.round, game.round, 2 * game.round]
        seen = set()
        for _ in results.task:
            for head_start, parts, total in rows_of(results) if not results.packing else ():
                earlier = [int(parts.pop(0))] if game.round > 1 else []
                counts = earlier + [int(part) for part in parts if part.isdigit()]
                points = [count * worth for count, worth in zip(counts, worths)]
                assert total == head_start + sum(points)
                written = [int(part) for part in parts if not part.isdigit()]
                assert not written or written == [n for n in points[len(earlier) :] if n]
                seen.add(total)
        assert [total for *_, total in rows_of(results)] == game.scores()
        assert len(seen) > game.players


@pytest.mark.parametrize("seed", [0, 4])
def test_a_score_never_runs_ahead_of_the_referee_or_falls_back_while_a_move_is_retold(sit, seed):
    match = Match("bento", 2 + seed)
    match.skills[1:] = [1] * (1 + seed)
    match.deal(Rng(seed), 0)
    handheld = sit(match)
    handheld.app.animated, bar = True, handheld.screen.scene.bar
    shown, stood = [bar.scores], [match.game.scores()]

    def watch():
        handheld.app.damage.count = 0
        stood.append(match.game.scores())
        assert bar.scores in stood and all(map(int.__ge__, bar.scores, shown[-1]))
        shown.append(bar.scores)

    handheld.app.paint = watch
    while not match.game.over:
        handheld.press("a")
    assert shown[-1] == match.game.scores()
