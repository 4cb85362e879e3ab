"""Reads a set file's text. The browser's MicroPython runs this too."""

from picobento.core import record
from picobento.core.errors import Invalid, RecordError
from picobento.core.games import GAMES
from picobento.core.words import quoted, read_version
from picobento.formats import pasted
from picobento.formats.text import split_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.core.game import Set
    from picobento.formats.pasted import Unescape

SET_TITLE, SET_VERSION = "picobento-set", 1
LONGEST_SET_LINE = 5  # words


def read(text: str, unescape: "Unescape") -> "tuple[str, Set]":
    """The game that a set file is for, and the set. Raises `Invalid`, with the line."""
    lines = _set_lines(text, unescape)
    game = _game_of(lines)
    own = GAMES[game].new_set()
    for number, words in sorted(lines.items()):
        try:
            if number != min(lines) and words[0] != "game":
                own.read(words)
            if number == max(lines):
                own.check()
        except Invalid as error:
            raise error.at(number)
    return game, own


def _set_lines(text: str, unescape: "Unescape") -> "dict[int, list[str]]":
    """The words of each line, by its number."""
    lines: dict[int, list[str]] = {}
    for number, line in enumerate(pasted.clean_lines(text, SET_TITLE, unescape), 1):
        if words := line.split():
            try:
                if not lines:
                    read_version(words, SET_VERSION)
                elif words[0] == SET_TITLE:
                    raise Invalid("a second set starts here; each needs a file of its own")
                elif len(lines) > record.MOST_SET_LINES + 1:
                    raise Invalid(f"a set has at most {record.MOST_SET_LINES} lines")
            except RecordError as error:
                raise Invalid(str(error)).at(number)
            lines[number] = words
    if not lines:
        raise Invalid(f"there is no `{SET_TITLE} {SET_VERSION}` line, so this is no set").at(1)
    return lines | dict(_mistaken_for_prose(split_lines(text), max(lines), unescape))


def _mistaken_for_prose(
    typed: "list[str]", last: int, unescape: "Unescape"
) -> "Iterator[tuple[int, list[str]]]":
    """Whatever looks like a set's line in the signature. If it were left out, the piece would
    silently keep its house value."""
    numbered = enumerate(typed[last - 1 :], last)
    lines = (pasted.Line(number, text, unescape) for number, text in numbered)
    depth = next(lines).depth
    for line in lines:
        words = line.words
        if line.depth == depth and 1 < len(words) <= LONGEST_SET_LINE:
            if words[0] in record.SET_WORDS and words[-1].isdigit() or pasted.is_piece(words[1]):
                yield line.number, words


def _game_of(lines: "dict[int, list[str]]") -> str:
    named = [number for number, words in sorted(lines.items()) if words[0] == "game"]
    games = sorted(name for name, rules in GAMES.items() if rules.own_set)
    choice = " or ".join(f"`game {name}`" for name in games)
    if not named:
        raise Invalid(f"{choice} must follow this line").at(min(lines))
    game = " ".join(lines[named[0]][1:])
    if game not in games:
        raise Invalid(f"unknown game {quoted(game)}: write {choice}").at(named[0])
    if named[1:]:
        raise Invalid(f"`game` is repeated from line {named[0]}").at(named[1])
    return game


def read_lines(game: str, lines: "list[str]") -> "Set":
    """From what a set's own `lines` gave."""
    return read("\n".join([SET_TITLE + " 1", "game " + game] + lines), str)[1]
