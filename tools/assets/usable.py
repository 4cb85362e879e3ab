"""Which of a user's texts a handheld can use. The browser's MicroPython runs this too."""

from picobento.firmware.gfx.canvas import LONGEST_TEXT
from picobento.tools.assets.language_file import DIGITS, placeholders
from picobento.tools.assets.typesetting import MOST_GLYPHS, NAME, NUMBERS, SINGULAR, lacking, needed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

    from picobento.tools.assets.language_file import Texts
    from picobento.tools.assets.typesetting import Kit, Rule

UNDRAWABLE, UNUSABLE, ODD = "can't be drawn", "with wrong values", "to look at"  # as in a summary

CAPITALS, LETTERS = "players.capitals", "players.letters"
MOST_KEYS = 79  # on the screen that takes a player's name
MOST_QUOTED = 5


def sift(
    kit: "Kit", code: str, texts: "Texts", lines: "Mapping[str, int]", english: "Texts"
) -> "tuple[list[tuple[int, str, str]], Texts]":
    """Each finding's line, kind and cause; and the texts for which English needn't stand in."""
    findings, usable = [], {}
    for key, text in texts.items():
        if key == SINGULAR or key in english and text:
            faults = list(_faults(kit, code, key, texts, english.get(key, "")))
            findings += [(lines[key], kind, "`%s` %s" % (key, cause)) for kind, cause in faults]
            if all(kind == ODD for kind, _ in faults):
                usable[key] = "|".join([_clipped(form) for form in text.split("|")])
    whole = english | usable
    if not len(whole[CAPITALS]) == len(whole[LETTERS]) <= MOST_KEYS:
        cause = "`%s` and `%s` need the same number of letters, at most %d, so English stands in"
        line = lines.get(CAPITALS) or lines[LETTERS]
        findings.append((line, UNUSABLE, cause % (CAPITALS, LETTERS, MOST_KEYS)))
        usable = {key: usable[key] for key in usable if key not in (CAPITALS, LETTERS)}
    if (count := len(needed((english | usable).values()))) > MOST_GLYPHS:
        cause = "%d different characters, and a handheld has memory for %d"
        findings.append((1, UNDRAWABLE, cause % (count, MOST_GLYPHS)))
    return findings, usable


def named(code: str, usable: "Texts") -> "Texts":
    """A language that gives itself no name goes by its code."""
    return {NAME: code} | usable


def _faults(
    kit: "Kit", code: str, key: str, texts: "Texts", english: str
) -> "Iterator[tuple[str, str]]":
    text = texts[key]
    if missing := lacking(kit.glyphs(), text)[:MOST_QUOTED]:
        yield UNDRAWABLE, "has no glyph for " + ", ".join([_called(kit, one) for one in missing])
    used, offered = placeholders(text), placeholders(english)
    forms, values = text.count("|") + 1, sum([text.count("{%d}" % number) for number in used])
    count = max(kit.rule(code)) + 1 if forms > 1 else 1
    rule = "`%s` has %d, as for %s" % (code, count, _examples(kit.rule(code))) if forms > 1 else ""
    if text.count("{") + text.count("}") > 2 * values:
        yield UNDRAWABLE, "has a stray brace: a value is written {0}, {1} and so on"
    elif used - offered:
        yield UNUSABLE, "has no value {%d}, so English stands in" % min(used - offered)
    elif forms > 1 and not offered:
        yield UNUSABLE, "has no number to choose by `|`, so English stands in"
    elif forms not in (1, 2, count):
        yield UNUSABLE, "has %d forms, so English stands in; %s" % (forms, rule)
    elif forms == 2 < count and SINGULAR not in texts:
        yield ODD, "has 2 forms, so the second serves all numbers but 1; " + rule
    elif offered - used:
        yield ODD, "leaves out the value {%d}" % min(offered - used)
    if key == SINGULAR and text.strip(DIGITS + " "):
        yield UNUSABLE, "takes numbers with spaces between, so it is left out"


def _called(kit: "Kit", character: str) -> str:
    return "%s (%s)" % (character, ("U+%04X %s" % (ord(character), kit.name_of(character))).strip())


def _examples(rule: "Rule") -> str:
    """The first numbers of each form, such as "1 | 2, 3, 4 | 0, 5, 6"."""
    forms = [[str(n) for n in NUMBERS if rule[n] == form] for form in range(max(rule) + 1)]
    return " | ".join([", ".join(numbers[:3]) for numbers in forms])


def _clipped(form: str) -> str:
    """Without what could never be shown, which would only take a handheld's memory."""
    form = form[: 2 * LONGEST_TEXT]
    return form[: form.rindex("{")] if form.count("{") > form.count("}") else form
