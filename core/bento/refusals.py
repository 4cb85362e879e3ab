"""Why a line of a record is refused, in English."""

from .layout import (
    BOX,
    CALL,
    CARDS,
    COLOUR_SHIFT,
    EACH_COLOUR,
    FOUL,
    GIVE,
    IN_COLUMN,
    IN_ROW,
    LETTERS,
    MISCALL,
    NEXT,
    NO_BARAN,
    NO_FOUL,
    NO_NEIGHBOUR,
    NO_SOSO,
    NOT_AT_ORIGIN,
    NOT_DUE,
    NOT_IN_HAND,
    OUTSIDE_BOX,
    PLACE,
    ROW_LENGTH,
    SKIP,
    SOY,
    TAKEN,
    VERBS,
    card_name,
    unpack,
    xy,
)
from .notation import dealt_cards, due, read_card, read_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .position import Position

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
