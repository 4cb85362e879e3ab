"""A translator's file: reading it, `texts --check` and `--lang`."""

import unicodedata
from pathlib import Path

import pytest
from PIL import Image

from picobento.tools.assets import checking, fonts, texts
from picobento.tools.assets.rooms import Rooms, Ruler
from picobento.tools.assets.typesetting import MOST_GLYPHS
from picobento.tools.cli import main
from picobento.tools.errors import UserError

GERMAN = Path(__file__).parent / "de.txt"
SMALL = (
    "picobento-language 1\ncode de\n[key]\nok = Gut\nback = Zurück\n[menu]\nme = Nr. #{0} = ich\n"
)


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8", name="mine.txt"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


@pytest.fixture
def changed(saved):
    """English under another code with one text changed, and the number of that text's line."""

    def change(key, text):
        lines = texts.show("en").replace("code en", "code xx").split("\n")
        number = texts.built_in("en").lines[key]
        lines[number - 1] = "" if text is None else f"{key.partition('.')[2]} = {text}"
        return str(saved("\n".join(lines))), number

    return change


@pytest.mark.parametrize("code", texts.codes())
def test_a_shown_language_is_a_file_that_passes_the_check(saved, capsys, code):
    assert main(["texts", "--show", code.upper()]) == 0
    path = saved(capsys.readouterr().out)
    assert texts.load(path)[:2] == (code, texts.built_in(code).texts)
    assert main(["texts", "--check", str(path)]) == 0
    assert capsys.readouterr().out == "Every text is there, and fits.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "dress",
    [
        lambda text: text.replace("\n", " \r\n\r\n"),
        lambda text: text.replace("\n", "\r").replace(" = ", "\t=\t", 2),
        lambda text: text.replace("[key]\nok", "[ Key ] # buttons\n  OK").replace("de\n", "DE\n"),
        lambda text: text.replace("ok = ", "ok\u3000\uff1d\xa0").replace("Gut", "G\xadut\u200b"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: f"Hallo!\n\n{text}\nViele Grüße\nMia\n",
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: f"```\n{text}```\n",
    ],
)
def test_a_language_reads_the_same_however_it_was_typed_or_saved(saved, dress, encoding):
    language = texts.load(saved(dress(SMALL), encoding))
    assert language.code == "de"
    assert language.texts == {"key.ok": "Gut", "key.back": "Zurück", "menu.me": "Nr. #{0} = ich"}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "line 1: there is no `name = text` line"),
        ("ok = x\n", "line 1: expected"),
        ("[key]\nok = \x1b[1mx\n", "line 2: a terminal's colour codes"),
        ("[key]\nok = x\nok = y\n", "line 3: `key.ok` is repeated from line 2"),
        ("[key]\nok = a text that a mail\nhas wrapped\n", "line 3: expected"),
        ("[key]\nok = x\n\nback Zurück\nmenu = y\n", "line 4: expected"),
        (SMALL.replace(" 1", " 2"), "line 1: version 2 of `picobento-language` is newer"),
        (SMALL.replace("code de", "code art"), "line 2: `art` can't be a language's code"),
        (SMALL.replace("code de", "code ../de"), "line 2: `../de` can't be"),
        pytest.param(SMALL + "#" * (1 << 20), "over 1 MB", id="large"),
    ],
)
def test_a_bad_language_gets_the_line_and_the_cause(saved, text, complaint):
    with pytest.raises(UserError, match=f"mine.txt: {complaint}"):
        texts.load(saved(text))


@pytest.mark.parametrize(("name", "code"), [("pt_BR.txt", "pt-br"), ("My texts.txt", "own")])
def test_a_file_without_a_version_is_named_by_its_name_and_told_its_old_keys(saved, name, code):
    language = texts.load(saved("[key]\nok = Sim\n[gone]\nold = Velho\n", name=name))
    report = checking.check(language)
    assert report.usable == {"language.name": code, "key.ok": "Sim"}
    assert list(map(str, report.of(checking.UNKNOWN))) == [
        "line 4: `gone.old` is no text of this picobento"
    ]
    assert not report.of(*checking.FAULTS)


@pytest.mark.parametrize(
    ("key", "text", "status", "cause"),
    [
        ("menu.new", "Ein ganz und gar neues Spiel", 1, "doesn't fit: it takes"),
        ("menu.new", "Neues\\nSpiel", 1, "doesn't fit: it takes 2 lines"),
        ("crash.sorry", "Tut mir leid. " * 15, 1, "doesn't fit: it takes"),
        ("saves.lost", "i" * 9000, 1, "doesn't fit: it takes more than the 254 characters"),
        ("key.back", "Eins zurückgehen", 1, "doesn't fit: with `"),
        ("play.name1", "Maine-Coon-Katze", 1, "doesn't fit"),
        ("bento-rules.next_house", "Wort " * 40, 1, "doesn't fit: with `bento-rules.next`"),
        ("key.ok", "🍣", 1, "has no glyph for 🍣 (U+1F363 sushi)"),
        ("menu.me", "Ich bin {name}", 1, "has a stray brace"),
        ("menu.me", "{0.__class__}", 1, "has a stray brace"),
        ("menu.me", "Ich bin {1}", 1, "has no value {1}"),
        ("key.ok", "Ja | Jawohl", 1, "has no number to choose by `|`"),
        (
            "settings.minutes",
            "{0} a | {0} b | {0} c",
            1,
            "has 3 forms, so English stands in; `xx` has 2",
        ),
        ("players.capitals", "ABC", 1, "and `players.letters` need the same number"),
        ("menu.me", "Ich", 0, "leaves out the value {0}"),
        ("menu.new", "", 0, "is empty"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_the_check_names_the_one_line_at_fault(changed, capsys, key, text, status, cause):
    path, number = changed(key, text)
    assert main(["texts", "--check", path]) == status
    finding, _ = capsys.readouterr().out.splitlines()
    assert finding.startswith(f"{path}: line {number}: `{key}` {cause}")


def test_a_missing_text_is_listed_and_is_no_fault(changed, capsys):
    assert main(["texts", "--check", changed("menu.new", None)[0]]) == 0
    assert "`menu.new` is missing" in capsys.readouterr().out


def test_a_language_with_more_glyphs_than_a_handheld_holds_is_refused(changed):
    kanji = "".join(glyph for glyph in fonts.glyphs() if glyph > "\u4e00")[:MOST_GLYPHS]
    report = checking.check(texts.load(changed("about.games", kanji)[0]))
    assert "different characters" in report.of(checking.UNDRAWABLE)[0].cause


def play(tmp_path, path):
    return main(["play", "--lang", str(path), "--screenshot", str(tmp_path / "shot.png")])


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("Ein ganz und gar neues Spiel", 0, "warning: "),
        ("Spiel {0}", 0, "so English stands in"),
        ("🍣", 1, "has no glyph"),
    ],
)
def test_playing_warns_of_a_text_or_refuses_it(changed, capsys, tmp_path, text, status, said):
    path, number = changed("menu.new", text)
    assert play(tmp_path, path) == status
    (complaint,) = capsys.readouterr().err.splitlines()
    assert said in complaint and f"line {number}: `menu.new`" in complaint


def test_a_file_plays_as_the_same_built_in_language_does(saved, tmp_path):
    pictures = []
    for language in "fr", saved(texts.show("fr").replace("code fr", "code xx")), "en", GERMAN:
        assert play(tmp_path, language) == 0
        pictures.append(Image.open(tmp_path / "shot.png").tobytes())
    assert pictures[0] == pictures[1] and len(set(pictures)) == 3


def test_european_languages_have_their_glyphs():
    ranges = (0xC0, 0x17F), (0x218, 0x21B), (0x391, 0x3A1), (0x3A3, 0x3CE), (0x400, 0x45F)
    letters = "".join(chr(code) for first, last in ranges for code in range(first, last + 1))
    assert not fonts.lacking(letters + "ΆΈΉΊΌΎΏΐҐґẞẂẃ„“”‚‘’«»‹›–—‑…€£№·¿¡\xa0\u202f\u2009")


def test_a_no_break_space_holds_two_words_together():
    ruler = Ruler({"a": "\xa0\u202f"}, Rooms(()))
    room = ruler.width("aa bb") + 4
    assert [ruler.lines(f"aa bb{gap}cc dd", room) for gap in " \xa0\u202f"] == [2, 3, 3]
