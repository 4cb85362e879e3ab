"""A position as text, in the record format's own notation."""

from collections.abc import Iterator
from typing import Any

from picobento.core.bento import layout as bento
from picobento.core.bento.deck import E, N, S, W
from picobento.core.bento.game import Game as Bento
from picobento.core.cubes import layout as cubes
from picobento.core.cubes import pieces
from picobento.core.cubes.game import Game as Cubes
from picobento.core.game import LEVELS
from picobento.core.match import Match

MOST_LISTED = 8
CELL_WIDTH = 7
PLAN_LEGEND = "seen from above: capitals are top squares, small letters those of the level below"


def describe(match: Match, summary: dict[str, Any]) -> str:
    game = match.game
    own_set = ["own set"] if match.own_set and any(match.own_set.lines()) else []
    moves = _count(len(match.moves), "move")
    title = [match.name, f"{game.players} players", *own_set, *game.options, moves]
    lines = [", ".join(title), "", *table(game), ""]
    for seat, score in enumerate(summary["scores"]):
        skill, name = match.skills[seat], match.names[seat]
        computer = f"computer {LEVELS.index(skill)}" if skill in LEVELS else f"skill {skill}"
        who = f" ({computer})" if skill else f" ({name})" if name else ""
        lines += [f"seat {seat + 1}{who}: score {score}{standing(game, seat)}"]
        lines += [f"  hand: {' '.join(hand(game, seat)) or 'empty'}"]
    return "\n".join(
        [*lines, "", _outlook(summary, "game" if isinstance(game, Cubes) else "round")]
    )


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _outlook(summary: dict[str, Any], part: str) -> str:
    if summary["finished"]:
        seats = " and ".join(map(str, summary["winners"]))
        shared = len(summary["winners"]) > 1
        return (
            f"Finished: seats {seats} share the win." if shared else f"Finished: seat {seats} wins."
        )
    if summary["over"]:
        return f"The {part} has ended, and the next is not dealt."
    legal = summary["legal"]
    more = f" and {len(legal) - MOST_LISTED} more" if len(legal) > MOST_LISTED else ""
    return f"Seat {summary['mover']} to move: {', '.join(legal[:MOST_LISTED])}{more}"


def table(game: Any) -> list[str]:
    """What lies open for all to see."""
    lines = _bento_table(game) if isinstance(game, Bento) else _cubes_table(game)
    return [line.rstrip() for line in lines]


def standing(game: Any, seat: int) -> str:
    """What everyone knows of a seat, beside its score."""
    if isinstance(game, Cubes):
        scores = [str(scores[seat]) for scores in (*game.earlier, game.sizes())]
        series = f" ({' + '.join(scores)})" if game.earlier else ""
        return series + (f", drew {game.blacks.count(seat)} black" if seat in game.blacks else "")
    counts = f", {_count(game.sizes[seat], 'card')}, {game.neta[seat]} neta, {game.gari[seat]} gari"
    return counts + ", out" * game.out[seat] + ", to skip" * game.skips[seat]


def hand(game: Any, seat: int) -> list[str]:
    """In a view, the cubes that are hidden show as `?`."""
    if isinstance(game, Bento):
        return [bento.card_name(card) for card in game.hand(seat)]
    return [_kind_text(game, kind) for kind in sorted(game.hands[seat])]


def _kind_text(game: Cubes, kind: int) -> str:
    return "?" if kind == cubes.HIDDEN else pieces.cube_text(game.pieces.cube_of(kind))


def _bento_table(game: Bento) -> Iterator[str]:
    yield f"round {game.round} of {game.rounds}, {game.stock} gari in stock" + (
        f", spare card {bento.card_name(game.spare)}" if game.spare else ""
    )
    for lower, (left, right) in enumerate([("a", "b"), ("c", "d")]):
        gone, colours = game.row(lower)
        row = "." * gone + "".join(bento.LETTERS[colour] for colour in colours)
        yield f"neta {left} {row:.<{bento.ROW_LENGTH}} {right}"
    if game.phase in (bento.CALL, bento.GIVE):
        yield f"on the table: {game.text(game.last)}"
    laid = [bento.xy(cell) for cell, pose in enumerate(game.box.cells) if pose]
    if not laid:
        return
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*laid))
    yield ""
    yield " " * 4 + "".join(f"{x:^{CELL_WIDTH}}" for x in columns)
    for y in rows:
        cards = [_card_picture(game, bento.cell_at(x, y)) for x in columns]
        for label, strips in zip(("", y, ""), zip(*cards)):
            yield f"{label:>3} " + "".join(strips)


def _card_picture(game: Bento, cell: int) -> list[str]:
    """Three lines: the card's name amid its baran, with the cubes on it at the top right."""
    pose = game.box.cells[cell]
    if not pose:
        return [f"{text:^{CELL_WIDTH}}" for text in ("", ".", "")]
    west, east = ("--" if game.deck.faces[pose] & edge else "  " for edge in (W, E))
    north, south = ("|" if game.deck.faces[pose] & edge else " " for edge in (N, S))
    name = bento.card_name(pose >> 1) + ("'" if pose & 1 else east[0])
    neta = "".join(bento.LETTERS[colour] for colour in game.cubes_on(cell))
    return [f"   {north}{neta:<3}", west + name + east, f"   {south}   "]


def _cubes_table(game: Cubes) -> Iterator[str]:
    if game.rounds > 1:
        yield f"game {game.round} of {game.rounds}"
    left = "" if game.over else f", {_count(game.left, 'placement')} left in this turn"
    yield f"{len(game.bag)} in the bag, {game.rummiks} rummik's cubes to swap for{left}"
    yield PLAN_LEGEND
    tops = {}
    for move in game.cubes:
        x, y, level = pieces.coordinates(pieces.place_of(move))
        for column in range(4):
            colour = pieces.COLOURS[pieces.corner(move, 4 + column)]
            tops[x + column % 2, y + column // 2, level] = colour
    columns, rows, levels = (range(min(axis), max(axis) + 1) for axis in zip(*tops))
    for level in levels:
        yield ""
        yield f"level {level}"
        yield " " * 4 + "".join(f"{x:>3}" for x in columns)
        for y in rows:
            squares = (
                tops.get((x, y, level), "").upper() or tops.get((x, y, level - 1), ".")
                for x in columns
            )
            yield f"{y:>3} " + "".join(f"{square:>3}" for square in squares)
