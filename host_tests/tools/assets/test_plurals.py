"""Plural forms, from a translator's file to what `tr` gives on the handheld."""

import pytest

from picobento.firmware.assets import language, sheets
from picobento.tools.assets import checking, texts
from picobento.tools.assets.compile import text_parts
from picobento.tools.assets.own import Own

KEY = "settings.minutes"
NUMBERS = (0, 1, 2, 4, 5, 11, 12, 21, 22, 25, 101, 112, 222, 1001)


def check(code, forms, head=""):
    forms = " | ".join("{0}" + form for form in forms)
    return checking.check(texts.parse(f"[language]\n{head}\n[settings]\nminutes = {forms}", code))


@pytest.fixture
def speak(monkeypatch):
    def speak(code, forms, head=""):
        own = Own(code=code, texts=check(code, forms, head).usable)
        monkeypatch.setattr(sheets, "parts", text_parts(own), raising=False)
        language.choose(code)
        return "".join(language.tr(KEY, number)[-1] for number in NUMBERS)

    return speak


@pytest.mark.parametrize(
    "code, forms, chosen",
    [
        ("pl", "abc", "cabbccccbcccbc"),
        ("ru", "abc", "cabbcccabcacba"),
        ("cs", "abc", "cabbcccccccccc"),
        ("ru-zz", "abc", "cabbcccabcacba"),
        ("sl", "abcd", "dabcddddddadda"),
        ("fr", "ab", "aabbbbbbbbbbbb"),
        ("de", "ab", "babbbbbbbbbbbb"),
        ("own", "ab", "babbbbbbbbbbbb"),
        ("ru", "a", "aaaaaaaaaaaaaa"),
    ],
)
def test_a_number_takes_the_form_that_cldr_gives_it(speak, code, forms, chosen):
    assert speak(code, forms) == chosen


@pytest.mark.parametrize(
    "code, head, chosen",
    [
        ("pl", "singular = 1", "babbbbbbbbbbbb"),
        ("ru", "singular = 1 21 101", "babbbbbabbabba"),
        ("de", "singular = 0 1", "aabbbbbbbbbbbb"),
        ("ko", "singular =", "bbbbbbbbbbbbbb"),
    ],
)
def test_a_file_that_lists_its_singular_numbers_keeps_them(speak, code, head, chosen):
    assert speak(code, "ab", head) == chosen
    assert {finding.kind for finding in check(code, "ab", head).findings} == {checking.MISSING}


def test_a_text_with_all_its_forms_follows_cldr_beside_that_list(speak):
    assert speak("cs", "abc", "singular = 1") == "cabbcccccccccc"


def test_english_that_stands_in_keeps_its_own_rule(speak):
    key, text = next((k, t) for k, t in texts.built_in("en").texts.items() if "|" in t)
    speak("ru", "abc")
    for number, form in (1, 0), (21, 1), (2, 1):
        values = [number] * 3
        assert language.tr(key, *values) == text.split("|")[form].format(*values)


@pytest.mark.parametrize(
    "forms, head, kind, words",
    [
        ("ab", "", checking.ODD, "`pl` has 3, as for 1 | 2, 3, 4 | 0, 5, 6"),
        ("abcd", "", checking.UNUSABLE, "has 4 forms, so English stands in"),
        ("ab", "singular = jeden", checking.UNUSABLE, "takes numbers"),
    ],
)
def test_the_check_says_which_forms_a_language_has(forms, head, kind, words):
    (finding,) = check("pl", forms, head).of(kind)
    assert words in finding.cause
