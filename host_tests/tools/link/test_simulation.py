"""A quick part of the simulation of whole rings. docs/link.md has the long one."""

from pathlib import Path

import pytest

from picobento.firmware.link import joining
from picobento.tools.link import simulation
from picobento.tools.micropython import runtime

each_game = pytest.mark.parametrize("name", ["bento", "cubes"])


@each_game
def test_every_device_ends_with_the_same_record_on_a_bad_wire(name):
    games = [simulation.play(name, seed) for seed in range(20)]
    assert sum(game[1] for game in games) > 10 and sum(game[2] for game in games) > 200
    verbs = {line.split()[0] for game in games for line in game[0]}
    wanted = {"bento": "foul call miscall card", "cubes": "swap slip rummiks rounds"}[name]
    assert verbs >= set(wanted.split())


@each_game
def test_it_goes_the_same_under_micropython(name, capsys):
    simulation.main(name, 20, 10)
    with runtime.micropython(("core", "firmware")) as micropython:
        printed = micropython.run(Path(simulation.__file__), name, "20", "10")
    assert printed == capsys.readouterr().out


def test_the_simulation_notices_a_guest_that_saves_too_little(monkeypatch):
    take = joining.Joining._catch_up

    def forgetful(self):
        self._changed = self.behind = False
        take(self)

    monkeypatch.setattr(joining.Joining, "_catch_up", forgetful)
    with pytest.raises(AssertionError, match="the records differ"):
        simulation.play("cubes", 0)
