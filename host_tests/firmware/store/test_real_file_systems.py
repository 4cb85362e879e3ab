"""The store under MicroPython, on the littlefs and FAT that the boards have."""

import json
from pathlib import Path

import pytest

from picobento.tools.builder import compiler, sources
from picobento.tools.micropython import runtime

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def micropython():
    with runtime.micropython() as micropython:
        for module, path in sources.modules("firmware"):
            if ".store." in module:
                compiled = compiler.compile_module(module, path, None)
                compiler.write_tree(
                    {module.replace(".", "/") + ".mpy": compiled}, micropython.folder
                )
        yield micropython


def test_a_power_cut_at_any_write_loses_at_most_the_decision_in_progress(micropython):
    counts = json.loads(micropython.run(HERE / "power_cuts.py", "1", heap="16M"))
    print(counts)
    assert counts["lost"] == []
    assert counts["cuts"] - counts["torn"] == counts["programs"] + counts["erases"] >= 1000
    assert counts["erases"] >= 100


@pytest.mark.parametrize("trouble", ["full", "read-only"])
@pytest.mark.parametrize("file_system", ["littlefs", "fat"])
def test_a_game_goes_on_unsaved_and_is_saved_once_it_can_be(micropython, file_system, trouble):
    assert micropython.run(HERE / "crowded.py", file_system, trouble) == "recovered\n"
