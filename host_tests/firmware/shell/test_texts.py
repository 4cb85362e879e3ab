"""The languages, against each other and against the code."""

import ast
import re
from importlib import import_module

import pytest

from picobento.core.games import GAMES
from picobento.firmware.games import TABLETOPS
from picobento.tools.assets import fonts, texts
from picobento.tools.assets.language_file import placeholders, read
from picobento.tools.assets.rooms import Rooms
from picobento.tools.builder import sources

LANGUAGES = {code: texts.built_in(code).texts for code in texts.codes()}
ENGLISH = LANGUAGES["en"]
each_language = pytest.mark.parametrize("code", LANGUAGES)


def literals(layer):
    return {
        node.value
        for path in sources.folder(layer).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def keys_of_the_rules():
    return {
        f"{game}-rules.{stem}{end}"
        for game in sorted(GAMES)
        for stem, house in import_module(f"picobento.firmware.screens.{game}.rules").PAGES
        for end in ("", "_title", "_house" * bool(house))
    }


def keys_of_the_lessons():
    return {
        f"{game}-lesson.{step.stem}{end}"
        for game in sorted(GAMES)
        for step in TABLETOPS[game].lessons()
        for end in ("", "_no")
    }


@each_language
def test_every_language_has_every_text_and_no_other(code):
    assert LANGUAGES[code].keys() == ENGLISH.keys()
    assert all(LANGUAGES[code].values())


@each_language
def test_a_translation_takes_the_same_values(code):
    for key, text in LANGUAGES[code].items():
        assert placeholders(text) == placeholders(ENGLISH[key]), key


@each_language
def test_every_character_has_a_glyph(code):
    assert not fonts.lacking("".join(LANGUAGES[code].values()))


def test_every_text_is_used():
    """A key is written whole, or as a stem with `%d`, or as a stem and a word from the code."""
    written = literals("firmware")
    words = set(re.findall(r"[\w-]+", " ".join(written | literals("core"))))
    stems = {text for text in written if "." in text and text.endswith((".", "_"))}
    stems |= {game + stem for stem in stems if stem[0] == "-" for game in sorted(GAMES)}
    used = written | keys_of_the_rules() | keys_of_the_lessons() | {"language.name"}
    used |= {stem + word for stem in stems for word in words}
    unused = [key for key in ENGLISH if not {key, re.sub(r"\d+\b", "%d", key)} & used]
    assert not unused


def test_every_key_in_the_code_has_a_text():
    sections = {key.split(".")[0] for key in ENGLISH}
    screens = sources.folder("firmware") / "screens"
    modules = {f"{path.parent.name}.{path.stem}" for path in screens.glob("*/*.py")}
    keys = {
        text
        for text in literals("firmware")
        if re.fullmatch(r"[\w-]+\.[\w-]*[a-z\d]", text) and text.split(".")[0] in sections
    }
    missing = (keys | keys_of_the_rules() | keys_of_the_lessons()) - set(ENGLISH) - modules
    assert missing == {"language.plurals"}  # the build makes that one


def test_the_manuals_example_of_a_language_has_only_real_keys():
    page = (sources.folder("core").parent / "docs/languages.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```\n(picobento-language.*?)```", page, re.DOTALL)
    assert read(example, "")[1].keys() <= ENGLISH.keys()


def test_french_punctuation_never_wraps_away_from_its_word():
    boxes = Rooms(ENGLISH)
    wrapped = {key for room in boxes.rooms if room.lines > 1 for key in boxes.shown_in(room)}
    loose = [key for key in sorted(wrapped) if re.search(" [!?:;»]|« ", LANGUAGES["fr"][key])]
    assert not loose, "these need no-break spaces"
