"""The declared rooms, against the texts and against the real screens."""

import pytest

from picobento.tools.assets import checking, rooms, texts
from picobento.tools.assets.language_file import placeholders
from picobento.tools.assets.typesetting import SINGULAR
from picobento.tools.assets.usable import CAPITALS, LETTERS

ENGLISH = texts.built_in("en").texts
ROOMS = rooms.Rooms(ENGLISH)
NEVER_SHOWN = {SINGULAR, CAPITALS, LETTERS}


def test_every_text_has_a_room():
    housed = {key for room in ROOMS.rooms for key in ROOMS.shown_in(room)}
    homeless = " ".join(sorted(ENGLISH.keys() - housed - NEVER_SHOWN))
    assert not homeless, f"give the box of each of these in firmware/rooms/: {homeless}"


def test_every_value_is_declared():
    vague = " ".join(
        key
        for key, text in ENGLISH.items()
        if max(placeholders(text), default=-1) >= len(ROOMS.values.get(key, ()))
    )
    assert not vague, f"these need a `values` line in firmware/rooms/: {vague}"


def test_no_room_is_for_a_text_that_is_gone():
    assert not ROOMS.idle, f"take these out of firmware/rooms/: {' '.join(ROOMS.idle)}"


@pytest.mark.parametrize("code", texts.codes())
def test_a_built_in_language_passes_its_own_check(code):
    findings = checking.check(texts.built_in(code)).findings
    assert not findings, "\n".join(finding.cause for finding in findings)
