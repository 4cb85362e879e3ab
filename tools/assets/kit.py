"""A PC's `typesetting.Kit`: the font files, CLDR's plural rules, and the packing of texts."""

import functools
import itertools
import unicodedata
from collections import Counter
from typing import TYPE_CHECKING

from babel import Locale, UnknownLocaleError

from picobento.tools.assets import fonts
from picobento.tools.assets.language_file import ENGLISH
from picobento.tools.assets.pages import BETWEEN
from picobento.tools.assets.typesetting import NUMBERS, rule_of

if TYPE_CHECKING:
    from picobento.tools.assets.typesetting import Rule

AT_ONCE = 12  # the commonest pairs that are considered after each count

glyphs = fonts.glyphs


def name_of(character: str) -> str:
    return unicodedata.name(character, "unnamed").lower()


@functools.cache
def rule(code: str) -> "Rule":
    """A code that CLDR doesn't know counts as its language without the region, or as English."""
    try:
        category = Locale.parse(code, sep="-").plural_form
    except (ValueError, UnknownLocaleError):
        return rule(code.partition("-")[0] if "-" in code else ENGLISH)
    return rule_of([category(number) for number in NUMBERS])


@functools.cache
def paired(data: bytes) -> tuple[bytes, bytes]:
    """Gives each byte that the texts don't use to their commonest pair of symbols."""
    pairs = [bytes((symbol, symbol)) for symbol in range(256)]
    unused = sorted(set(range(256)) - {*data, *BETWEEN})
    while unused:
        counts = Counter(itertools.pairwise(data)).most_common()
        commonest = (bytes(pair) for pair, _ in counts if BETWEEN[0] not in pair)
        taken: set[int] = set()
        for pair in itertools.islice(commonest, AT_ONCE):
            if unused and taken.isdisjoint(pair):  # or its count is out of date
                symbol = unused.pop()
                data, pairs[symbol] = data.replace(pair, bytes([symbol])), pair
                taken.update(pair)
        if not taken:
            break
    return data, b"".join(pairs)
