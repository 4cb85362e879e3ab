"""Texts come out of their pages as they went in."""

import pytest

from picobento.firmware.assets import language, sheets
from picobento.tools.assets import pages
from picobento.tools.assets.compile import languages, text_parts


@pytest.mark.parametrize("code", languages())
def test_every_text_is_found_whole_and_takes_under_two_thirds_of_its_bytes(monkeypatch, code):
    monkeypatch.setattr(sheets, "parts", text_parts(), raising=False)
    language.choose(code)
    sections = languages()[code]
    texts = {f"{name}.{key}": sections[name][key] for name in sections for key in sections[name]}
    assert {key: language._stored(key) for key in texts} == texts
    packed = sum(map(len, sheets.parts[f"{code}.texts"][0]))
    assert packed < len("".join(texts.values()).encode()) * 2 / 3
    with pytest.raises(KeyError, match="key.unheard_of"):
        language.tr("key.unheard_of")


def test_two_keys_that_hash_alike_are_refused(monkeypatch):
    monkeypatch.setattr(pages, "fingerprint", lambda key, length: length)
    with pytest.raises(ValueError, match="a.b and a.c hash alike"):
        pages.rows(["a.b", "a.c"])
