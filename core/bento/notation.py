"""The lines of a record: shuffling a deal, and reading deals and moves."""

from ..game import NO_MOVE
from .layout import (
    BOX,
    CALL,
    CARD_NAMES,
    CARDS,
    CUBES,
    EACH_COLOUR,
    FOUL,
    GIVE,
    KIND_SHIFT,
    LETTERS,
    NONE,
    PASS,
    PASS_MOVE,
    PLACE,
    ROW_LENGTH,
    SKIP,
    SOY,
    VERBS,
    all_cards,
    card_name,
    cell_at,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng
    from .deck import Deck
    from .position import Position


NUMERALS = ("0", "1", "-1", "2", "-2", "3", "-3", "4", "-4", "5", "-5", "6", "-6", "-0")


def read_number(word: str, lowest: int, highest: int) -> "int | None":
    return number if word in NUMERALS and lowest <= (number := int(word)) <= highest else None


def read_card(word: str) -> int:
    """0 if there is no such card."""
    at = CARD_NAMES.find(word)
    return at // 2 if len(word) == 2 and at % 2 == 0 else 0


def read_move(words: "list[str]", players: int, deck: "Deck") -> int:
    """The move that a line names, or NO_MOVE."""
    kind = VERBS.index(words[0]) if words and words[0] in VERBS else NONE
    if kind in (PLACE, FOUL):
        if len(words) == 4:
            turned = words[1].endswith("'")
            card = read_card(words[1][:-1] if turned else words[1])
            x, y = read_number(words[2], -BOX, BOX), read_number(words[3], -BOX, BOX)
            if card and x is not None and y is not None:
                return deck.laying(card, turned, cell_at(x, y), kind)
    elif kind == PASS:
        if len(words) == 1:
            return PASS_MOVE
    elif kind != NONE and len(words) == 2:
        word = words[1]
        if word == "none" and kind in (SKIP, CALL, GIVE):
            choice = NONE
        elif kind == SOY:
            choice = "abcd".find(word) if len(word) == 1 else -1
        elif kind == GIVE:
            choice = read_card(word) or -1
        else:
            choice = (read_number(word, 1, players) or 0) - 1
        if choice >= 0:
            return kind << KIND_SHIFT | choice
    return NO_MOVE


def deal(game: "Position", rng: "Rng", first: int) -> "list[str]":
    cubes = list(LETTERS * EACH_COLOUR)
    rng.shuffle(cubes)
    index = 1
    while index < CUBES:  # shuffling again until no neighbours match would take sixty tries
        if cubes[index] == cubes[index - 1] and index != ROW_LENGTH:
            other = rng.below(CUBES)
            cubes[index], cubes[other] = cubes[other], cubes[index]
            index = max(1, min(index, other))
        else:
            index += 1
    rows = "".join(cubes)
    lines = ["round %d" % (game.round + 1), "rows %s %s" % (rows[:ROW_LENGTH], rows[ROW_LENGTH:])]
    cards, size = all_cards(), CARDS // game.players
    rng.shuffle(cards)
    for seat in range(game.players):
        hand = sorted(cards[seat * size : (seat + 1) * size])
        lines.append("hand %d %s" % (seat + 1, " ".join([card_name(card) for card in hand])))
    if first < 0:
        leaders = game.winners()
        first = leaders[rng.below(len(leaders))]
    return lines + ["first %d" % (first + 1)]


def due(game: "Position") -> str:
    """The word that the next line of a deal starts with; "" when none may come."""
    if not game.dealing:
        return "round" if game.over and not game.finished else ""
    if not game.rows:
        return "rows"
    return "first" if all(game.sizes) else "hand"


def read_deal(game: "Position", words: "list[str]") -> bool:
    """Take one line, if it is right. A refused line changes nothing."""
    if words[0] != due(game):
        return False
    if words[0] == "round":
        if words[1:] != [str(game.round + 1)]:
            return False
        if game.round:
            game.past += (game.tally(game.round),)
        game.round += 1
        game.dealing = True
        game.clear()
        return True
    if words[0] == "rows":
        cubes = "".join(words[1:])
        if [len(word) for word in words[1:]] != [ROW_LENGTH, ROW_LENGTH]:
            return False
        if any(cubes.count(letter) != EACH_COLOUR for letter in LETTERS):
            return False
        game.rows = bytes([LETTERS.find(letter) for letter in cubes])
        return True
    seat = (len(words) > 1 and read_number(words[1], 1, game.players) or 0) - 1
    if seat < 0:
        return False
    if words[0] == "hand":
        return _take_hand(game, seat, words[2:])
    if len(words) > 2:
        return False
    if CARDS % game.players:
        dealt = dealt_cards(game)
        game.spare = [card for card in all_cards() if card not in dealt][0]
    game.mover, game.phase = seat, PLACE
    game.over = game.dealing = False
    return True


def dealt_cards(game: "Position") -> "list[int]":
    return game.cards(range(game.players))


def _take_hand(game: "Position", seat: int, names: "list[str]") -> bool:
    if game.sizes[seat] or len(names) != CARDS // game.players:
        return False
    cards, dealt = [read_card(name) for name in names], dealt_cards(game)
    for card in cards:
        if not card or card in dealt:
            return False
        dealt.append(card)
    for card in cards:
        game.shift(seat, card, 1)
    return True
