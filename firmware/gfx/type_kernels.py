"""Setting type: from UTF-8 to glyphs, and from glyphs to widths and line breaks."""

from picobento.core.viper import ptr8, ptr16

SPACE, NEWLINE, QUESTION_MARK = 32, 10, 63


def shape(text: ptr8, font: ptr16, length: int, glyphs: ptr16, most: int) -> int:
    """Write each character's place in the font's list of starts, 0 for a newline; count them."""
    count = 0
    at = 0
    while at < length and count < most:
        code = text[at]
        at += 1
        if code >= 0xC0:
            code &= 0x1F
            while at < length and text[at] & 0xC0 == 0x80:
                code = (code << 6 | text[at] & 0x3F) & 0xFFFFFF
                at += 1
        low = 1
        high = font[0]
        while low < high:
            middle = (low + high) >> 1
            if font[middle] < code:
                low = middle + 1
            else:
                high = middle
        if font[low] != code:
            low = 1 + QUESTION_MARK - SPACE  # every font starts with all of ASCII
        glyphs[count] = 0 if code == NEWLINE else low + font[0]
        count += 1
    return count


def measure(font: ptr16, glyphs: ptr16, start: int, end: int) -> int:
    width = 0
    while start < end:
        glyph = glyphs[start]
        if glyph:
            width += font[glyph + 1] - font[glyph]
        start += 1
    return width


def line_end(font: ptr16, glyphs: ptr16, start: int, end: int, room: int) -> int:
    """Where a line stops: at a newline, else at the last space that fits, else where it is full."""
    space = 0
    at = start
    while at < end:
        glyph = glyphs[at]
        if not glyph:
            return at
        if glyph == font[0] + 1:
            space = at
        room -= font[glyph + 1] - font[glyph]
        if room < 0:
            return space if space else at
        at += 1
    return end


def next_line(font: ptr16, glyphs: ptr16, start: int, end: int) -> int:
    """Where the line after this one starts. A space or newline at a break belongs to neither."""
    if end == start or glyphs[end] <= font[0] + 1:
        return end + 1
    return end
