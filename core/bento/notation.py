"""The lines of a record: shuffling a deal, reading deals and moves, and why one is refused."""

from ..game import NO_MOVE
from .layout import (
    BOX,
    CALL,
    CARD_NAMES,
    CARDS,
    COLOUR_SHIFT,
    CUBES,
    EACH_COLOUR,
    FOUL,
    GIVE,
    IN_COLUMN,
    IN_ROW,
    KIND_SHIFT,
    LETTERS,
    MISCALL,
    NEXT,
    NO_BARAN,
    NO_FOUL,
    NO_NEIGHBOUR,
    NO_SOSO,
    NONE,
    NOT_AT_ORIGIN,
    NOT_DUE,
    NOT_IN_HAND,
    OUTSIDE_BOX,
    PASS,
    PASS_MOVE,
    PLACE,
    ROW_LENGTH,
    SKIP,
    SOY,
    TAKEN,
    VERBS,
    all_cards,
    card_name,
    cell_at,
    unpack,
    xy,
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


COLOUR_NAMES = "red blue yellow brown white green"
FORMS = (  # by kind
    "`place CARD X Y`|`soy a`, `b`, `c` or `d`|`skip SEAT` or `skip none`|`next SEAT`|"
    "`call SEAT` or `call none`|`give CARD` or `give none`|`pass` and nothing more|"
    "`foul CARD X Y`|`miscall SEAT`"
)
LONGEST_QUOTE = 20


def _quoted(word: str) -> str:
    shown = "".join([letter if " " <= letter != "\x7f" else "?" for letter in word[:LONGEST_QUOTE]])
    return '"%s%s"' % (shown, "..." * (len(word) > LONGEST_QUOTE))


def _colour(colour: int) -> str:
    return COLOUR_NAMES.split()[colour]


def _no_card(word: str) -> str:
    return "there is no card %s: a card is a colour (r b y n w g) and 1 to 6" % _quoted(word)


def _no_seat(word: str, players: int) -> str:
    return "there is no seat %s: the seats are 1 to %d" % (_quoted(word), players)


def unreadable(words: "list[str]", players: int) -> str:
    """What is wrong with a line that names no move."""
    if not words or words[0] not in VERBS:
        return "%s is no move of Sushi Bento" % _quoted(words[0] if words else "")
    kind = VERBS.index(words[0])
    if kind in (PLACE, FOUL) and len(words) == 4:
        if not read_card(words[1][:2] if words[1][2:] == "'" else words[1]):
            return _no_card(words[1])
        word = words[3 if read_number(words[2], -BOX, BOX) is not None else 2]
        digits = word[1:] if word[:1] == "-" else word
        if digits.isdigit() and "1" <= digits[0] <= "9":
            return "%s is too far out: the cards must fit in 6 columns and 6 rows" % _quoted(word)
        return "X and Y are whole numbers such as 2 or -1, not %s" % _quoted(word)
    if len(words) == 2:
        if kind == GIVE:
            return _no_card(words[1])
        if kind in (SKIP, NEXT, CALL, MISCALL):
            return _no_seat(words[1], players)
        if kind == SOY:
            return "there is no row end %s: the ends are a, b, c and d" % _quoted(words[1])
    return "this line should read " + FORMS.split("|")[kind]


def _awaited(game: "Position") -> str:
    """What has to come next."""
    if game.finished:
        return "the game has ended"
    if game.dealing:
        if due(game) == "hand":
            return "the deal needs `hand %d` next" % (list(game.sizes).index(0) + 1)
        return "the deal needs `%s` next" % due(game)
    if game.over:
        ended = "round %d has ended, so " % game.round if game.round else ""
        return "%s`round %d` must come next" % (ended, game.round + 1)
    duty = (
        "lay a card or pass|take a cube for the soy dish (`soy`)|choose who skips (`skip`)|"
        "name the next player (`next`)|hear who calls the foul (`call`)|"
        "give a card or none (`give`)"
    ).split("|")[game.phase]
    return "seat %d has to %s" % ((game.caller if game.phase == GIVE else game.mover) + 1, duty)


def explain(game: "Position", move: int) -> str:
    code = game.why_not(move)
    kind, card, _, choice = unpack(move)
    if not code:
        return "the move is allowed"
    if code == NO_SOSO:
        return "`%s` needs `option soso`" % VERBS[kind]
    if code == NOT_DUE:
        if kind == MISCALL and not game.finished:
            return "`miscall` comes only directly after a correct `place`, and only once"
        return "`%s` can't come now: %s" % (VERBS[kind], _awaited(game))
    if code == NOT_IN_HAND:
        return "seat %d doesn't hold %s" % (game.mover + 1, card_name(card))
    if card:
        return _misplaced(game, move, code)
    if kind == SOY:
        lower = choice >> 1
        state = "has one cube, at its left end" if game.row(lower)[1] else "is empty"
        return "the %s row %s" % ("lower" if lower else "upper", state)
    if kind == GIVE:
        return "seat %d doesn't hold %s" % (game.caller + 1, card_name(choice))
    if choice >= game.players:
        return _no_seat(str(choice + 1), game.players)
    return "seat %d %s" % (choice + 1, _unfit(game, kind, choice))


def _misplaced(game: "Position", move: int, code: int) -> str:
    kind, card, _, cell = unpack(move)
    x, y = xy(cell)
    if kind == FOUL and not game.box.laid:
        return "a round's first card is never a foul"
    if code == NO_FOUL:
        return "%s may lie at %d %d, so this is no foul" % (card_name(card), x, y)
    if code == NOT_AT_ORIGIN:
        return "a round's first card lies at 0 0"
    if code == TAKEN:
        return "cell %d %d is taken: %s lies there" % (x, y, card_name(game.box.cells[cell] >> 1))
    if code == NO_NEIGHBOUR:
        return "cell %d %d has no neighbour: a card lies beside another" % (x, y)
    if code == OUTSIDE_BOX:
        west, east, _, _ = game.box.limits()
        lines = "rows" if west <= x <= east else "columns"
        return "cell %d %d is outside the box: the cards would span more than 6 %s" % (x, y, lines)
    if code in (IN_ROW, IN_COLUMN):
        line = "row %d" % y if code == IN_ROW else "column %d" % x
        return "%s already has a %s card" % (line, _colour(card >> COLOUR_SHIFT))
    assert code == NO_BARAN
    return "the baran of %s joins no neighbour's at %d %d" % (game.text(move).split()[1], x, y)


def _unfit(game: "Position", kind: int, seat: int) -> str:
    """Why a seat can't be skipped or named, or can't call."""
    if kind in (CALL, MISCALL):
        if seat == game.mover:
            return "laid the card, and can't call it"
        return "miscalled, and can't call until %d more of 3 cards are laid" % game.bans[seat]
    if game.out[seat]:
        return "has dropped out of the round"
    if not game.sizes[seat]:
        return "has no cards left"
    if kind == SKIP:
        return "is already waiting to skip"
    if seat == game.mover:
        return "can't go on while another player is still in the round"
    best = game.choices()[0]
    counts = (game.sizes[seat], best + 1, game.sizes[best])
    return "doesn't have the most cards: it holds %d, and seat %d holds %d" % counts


def bad_deal(game: "Position", words: "list[str]") -> str:
    """What is wrong with a line of a deal."""
    verb, rest = words[0], words[1:]
    if verb != due(game):
        if verb == "round" and not game.over:
            return "round %d hasn't ended: %s" % (game.round, _awaited(game))
        return "`%s` can't come now: %s" % (verb, _awaited(game))
    if verb == "round":
        return "rounds go in order: this line should read `round %d`" % (game.round + 1)
    if verb == "rows":
        return _bad_rows(rest)
    seat = read_number(rest[0], 1, game.players) if rest else 0
    if rest and not seat:
        return _no_seat(rest[0], game.players)
    if verb == "first" or not seat:
        return "this line should read `%s SEAT%s`" % (verb, " CARD..." * (verb == "hand"))
    if game.sizes[seat - 1]:
        return "seat %d already has a hand" % seat
    dealt = dealt_cards(game)
    for name in rest[1:]:
        card = read_card(name)
        if not card:
            return _no_card(name)
        if card in dealt:
            return "card %s is dealt twice" % name
        dealt.append(card)
    counts = (game.players, CARDS // game.players, len(rest) - 1)
    return "with %d players a hand has %d cards, not %d" % counts


def _bad_rows(rows: "list[str]") -> str:
    if len(rows) != 2:
        return "this line should read `rows UPPER LOWER`, with 15 colours in each"
    for row in rows:
        if len(row) != ROW_LENGTH:
            return "a row has 15 cubes, not %d" % len(row)
        for letter in row:
            if letter not in LETTERS:
                return "there is no colour %s: the colours are r b y n w g" % _quoted(letter)
    counts = ["".join(rows).count(letter) for letter in LETTERS]
    wrong = [(count, colour) for colour, count in enumerate(counts) if count != EACH_COLOUR]
    found = " and ".join(["%d %s" % (count, _colour(colour)) for count, colour in wrong])
    return "the rows need five cubes of each colour, but have " + found
