"""Tells a line of a record, even a damaged one, from the prose around it. It gets plain words."""

from picobento.core.record import HEADER, SET_WORDS

DEAL_WORDS = ("round", "rows", "hand", "bag", "first")
LONE_VERBS = ("pass", "done")
VERBS = ("place", "soy", "skip", "next", "foul", "call", "give", "miscall", "swap", "slip")
KEYWORDS = set(HEADER + SET_WORDS + DEAL_WORDS + LONE_VERBS + VERBS)
COLOURS, DIGITS = "rbynwg", "0123456789"
OPERAND_SIGNS = COLOURS + DIGITS + "k*@'+-.)"
MOST_DIGITS = 2  # in an operand; a year or a telephone number has more
POSE_LENGTH = 8
SHORTEST_SENTENCE = 3  # words
LONGEST_SENDER = 10  # words before a chat's message: its date, its time and a name


def is_operand(word: str) -> bool:
    """Whether it could stand after a verb: a number, a card, a cube, or the end of a row."""
    if word in ("none", "a", "c", "d"):
        return True
    if not all(sign in OPERAND_SIGNS for sign in word) or not word.strip("*@'+-.)"):
        return False
    return len([sign for sign in word if sign in DIGITS]) <= MOST_DIGITS


def is_piece(word: str) -> bool:
    """Whether it is a card or a cube."""
    word = word.rstrip("'").lstrip("@")
    if len(word) == 2:
        return word[0] in COLOURS and word[1] in DIGITS or word[0] == "*" and word[1] in COLOURS
    return word == "k" or len(word) == POSE_LENGTH and all(sign in COLOURS for sign in word)


def is_move(words: "list[str]") -> bool:
    """Whether it is surely a move or a part of a deal, whole or not, wherever it stands."""
    for at in range(1, min(len(words), LONGEST_SENDER + 1)):  # after a speaker's name
        if words[at - 1][-1] in ":>]" and words[at] in KEYWORDS:
            if all(is_operand(word) for word in words[at + 1 :]):
                return True
    rest = words[1:]
    operands = [word for word in rest if is_operand(word)]
    if not rest:
        return words[0] in KEYWORDS
    if _is_nearly_a_keyword(words[0]):
        starts_well = is_operand(rest[0]) and rest[0] != "a"
        return starts_well or 2 * len(operands) > len(rest)
    return len(operands) == len(rest) > 1 and any(is_piece(word) for word in words)


def may_be_move(words: "list[str]") -> bool:
    """Whether it could be a damaged one, and so can't be the start of a signature."""
    first, rest = words[0], words[1:]
    if is_move(words) or any(min(word) < " " or "\ufffd" in word for word in words):
        return True
    if first in KEYWORDS:
        return len(words) < SHORTEST_SENTENCE and words[-1][-1] not in "!?"
    if rest:
        is_split = _is_nearly_a_keyword(first + rest[0])
        return first[-1] != "," and all(is_operand(word) for word in rest[is_split:])
    if is_operand(first) or _is_nearly_a_keyword(first):
        return True
    cut_short = any(keyword.startswith(first) for keyword in KEYWORDS)
    return cut_short or any(first.startswith(verb) and is_operand(first[-1]) for verb in VERBS)


def _is_nearly_a_keyword(word: str) -> bool:
    """One letter added, lost, changed, or swapped with the next."""
    for keyword in KEYWORDS:
        same = 0
        while same < len(keyword) and word[same : same + 1] == keyword[same]:
            same += 1
        typed, meant = word[same:], keyword[same:]
        if typed[1:] in (meant, meant[1:]) or typed == meant[1:]:
            return True
        if typed == meant[1:2] + meant[:1] + meant[2:]:
            return True
    return False
