"""Whole matches through the buttons. `whole_match.py` checks each picture on the way."""

from collections import Counter
from pathlib import Path

import pytest

from host_tests.firmware.bento import whole_match
from picobento.tools.assets import cache
from picobento.tools.builder import compiler
from picobento.tools.replay import records


@pytest.fixture
def played(viper_firmware, tmp_path):
    """Plays under MicroPython; returns the match, read back from its record, and its verbs."""
    driver = compiler.compile_layers(("tools.scripts.bento_keys",), None)
    compiler.write_tree(driver, viper_firmware.folder)

    def play(*arguments):
        folders = str(cache.folder()), str(tmp_path)
        text = viper_firmware.run(Path(whole_match.__file__), *folders, *arguments)
        (tmp_path / "played.txt").write_text(text)
        verbs = Counter(line.split()[0] for line in text.splitlines() if "none" not in line)
        return records.load(tmp_path / "played.txt"), verbs

    return play


@pytest.mark.parametrize(
    "board, language, levels",
    [
        ("pico_lcd_1_3", "en", "02"),
        ("pico_lcd_1_3", "fr", "000010"),
        ("display_pack_2", "ja", "00100"),
    ],
)
def test_three_rounds_are_played_through_the_buttons(played, board, language, levels):
    match, verbs = played(board, language, str(int(levels == "02")), levels, "3")
    assert match.game.finished and match.game.round == 3
    assert verbs["place"] > 60 and verbs["soy"] and verbs["skip"] and verbs["pass"]


@pytest.mark.parametrize(
    "board, language, levels",
    [
        ("pico_lcd_1_3", "ja", "001"),
        ("pico_lcd_1_3", "fr", "012"),
        ("display_pack_2", "en", "00"),
    ],
)
def test_a_soso_match_is_played_through_the_buttons(played, board, language, levels):
    match, verbs = played(board, language, str(int(levels == "012")), levels, "3", "soso")
    assert match.game.finished
    assert verbs["foul"] >= verbs["call"] > 6
    assert verbs["miscall"] and (verbs["give"] or levels != "00")  # computers may err too seldom


def test_a_round_is_the_same_under_cpython(played, tmp_path, capsys):
    arguments = "picopad", "en", "0", "011111", "1"
    match, _ = played(*arguments)
    whole_match.main(str(cache.folder()), str(tmp_path / "second"), *arguments)
    assert capsys.readouterr().out.splitlines() == list(match.lines())
