"""The link of a game by post: `#post1.RECORD.end`, with the record in zlib and URL-safe base64.

The browser's side of this is `tools/web/site/post.js`.
"""

import base64
import binascii
import re
import zlib

from picobento.core.errors import Invalid, TooNew

POST_VERSION = 1
LONGEST_LINK, LARGEST_RECORD = 8000, 1 << 16
# Chats add punctuation after a link, or take its last signs for that. Mails wrap and quote it.
LINK = re.compile(r"(?:#|%23)post(\d{1,9})\.([\w\s>-]*(?=\.end\b)|[\w-]*)", re.ASCII)


def is_link(text: str) -> bool:
    return bool(LINK.search(text))


def record_in(link: str) -> bytes:
    """Raises `Invalid` or `TooNew`."""
    found = LINK.search(link)
    packed = re.sub(r"[\s>]", "", found[2]) if found else ""
    if not found or len(packed) > LONGEST_LINK:
        raise Invalid(f"this is no link of a game, which has at most {LONGEST_LINK} characters")
    if int(found[1]) != POST_VERSION:
        raise TooNew("this link is from a newer picobento; update this one")
    reader = zlib.decompressobj()
    try:
        record = reader.decompress(base64.urlsafe_b64decode(packed + "=="), LARGEST_RECORD)
    except (binascii.Error, zlib.error):
        record = b""
    if not reader.eof:
        raise Invalid("this link is damaged or cut short; ask for it again")
    return record
