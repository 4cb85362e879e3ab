"""What a bot needs: views, events, copies and guesses."""

import copy
import dataclasses
import json
import pickle
import re
import shlex
import sys
from collections import Counter
from importlib import resources
from pathlib import Path

import pytest

import picobento
from host_tests.api.games import set_file, varied, wander
from picobento import Event
from picobento.tools import cli

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
BOT = MANUAL.split("## A complete bot")[1].split("```")[1].removeprefix("python\n")


def is_plain(value):
    if isinstance(value, dict):
        return is_plain(tuple(value.items()))
    if isinstance(value, tuple):
        return all(map(is_plain, value))
    return value is None or type(value) in (str, int, bool)


def test_a_view_is_plain_values_and_the_manual_names_each():
    listed = set(re.findall(r"`(\w+)", MANUAL))
    for game in ("bento", "cubes"):
        view = picobento.new(game, seed=1).view()
        public = {name: getattr(view, name) for name in dir(view) if name[0] != "_"}
        assert public.keys() <= listed
        assert all(callable(value) or is_plain(value) for value in public.values())
        with pytest.raises(dataclasses.FrozenInstanceError):
            view.seat = 2
    assert resources.files("picobento").joinpath("py.typed").is_file()


def test_a_guess_gives_the_same_view_to_the_last_private_byte(tmp_path):
    """So nothing hidden is in a view: a match with other hidden pieces gives the same one."""
    differed = 0
    for match in varied(tmp_path):
        for step, _ in enumerate(wander(match, 1)):
            view = match.view(step % len(match.scores) + 1)
            world = picobento.guess(view, step)
            again = world.view(view.seat)
            assert again == view and hash(again) == hash(view)
            assert pickle.dumps(again._game) == pickle.dumps(view._game)
            assert again.legal() == view.legal() and world.due == match.due
            other = view.seat % len(match.scores) + 1
            differed += world.view(other).hand != match.view(other).hand
    assert differed > 200


def test_the_seats_legal_lines_are_the_matchs_and_their_hands_are_what_is_unseen(tmp_path):
    for match in varied(tmp_path):
        for _ in wander(match, 2):
            views = [match.view(seat + 1) for seat in range(len(match.scores))]
            assert sorted(line for view in views for line in view.legal()) == sorted(match.legal())
            first = views[0]
            held = Counter(piece for view in views for piece in view.hand)
            hidden = held - Counter(piece for hand in first.hands for piece in hand)
            assert not hidden - Counter(first.unseen)
            assert len(first.unseen) == hidden.total() + getattr(first, "bag", 0)


def test_events_account_for_the_counters_and_the_manual_names_each_kind(tmp_path):
    kinds = set()
    for seed in (3, 4):
        for match in varied(tmp_path):
            before = None
            for _ in wander(match, seed):
                view, events = match.view(1), match.events
                kinds |= {event.kind for event in events}
                if before and before.mover:
                    assert counters(view) == counted(counters(before), events, view)
                before = view
    rows = re.findall(r"(?m)^\| `[^|]*", MANUAL.split("### Events")[1])
    assert kinds == set(re.findall(r"\w+", " ".join(rows)))


def counters(view):
    bento = {"snacked": view.neta, "gari": view.gari} if view.game == "bento" else {}
    named = {"held": map(len, view.hands), **bento}
    return {(name, seat): count for name in named for seat, count in enumerate(named[name], 1)}


def counted(counts, events, view):
    for event in events:
        kind, seat = event.kind, event.seat
        if kind in ("snacked", "gari"):
            counts[kind, seat] += event.count
        elif kind == "gave":
            counts["held", seat] -= event.count
            counts["held", event.other] += event.count
        elif kind == "fell" or (kind, event.what) == ("drew", "?"):
            counts["held", seat] += 1
        elif kind == "placed" or kind == "laid" and view.phase != "call":
            counts["held", seat] -= 1
    return counts


def at_a_foul(folder):
    match = picobento.new("bento", 3, options=["soso"], seed=7, set=set_file(folder, "bento"))
    for _ in wander(match, 1):
        if match.view().phase == "call":
            return match
    raise AssertionError("nobody fouled")


def test_a_gift_is_due_from_the_caller_who_chooses_it_from_their_own_hand(tmp_path):
    match = at_a_foul(tmp_path)
    erred, foul = match.mover, match.view().last.removeprefix("foul ")
    assert match.events == [Event("laid", erred, foul)]
    caller = int(match.legal()[0].split()[1])
    match.play(f"call {caller}")
    assert match.events == [Event("called", caller), Event("fouled", erred, foul, other=caller)]
    assert (match.mover, match.due, match.view().seat) == (erred, caller, caller)
    assert match.view(erred).legal() == []
    gift = match.choose(skill=6)
    assert gift.removeprefix("give ") in match.view().hand
    match.play(gift)
    assert match.events == [Event("gave", caller, count=1, other=erred)]


@pytest.mark.parametrize(
    "twin", [picobento.Match.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))]
)
def test_a_copy_goes_its_own_way_and_would_have_gone_the_same(tmp_path, twin):
    for match in [at_a_foul(tmp_path), picobento.new("cubes", rounds=2, seed=1)]:
        other, before = twin(match), (match.record(), match.view(), match.events)
        assert other.events == match.events
        *_, ended = wander(other, 5)
        assert (match.record(), match.view(), match.events) == before
        *_, match = wander(match, 5)
        assert match.record() == ended.record()


def test_a_guess_is_seeded_plays_to_the_end_and_has_no_record(tmp_path):
    for match in varied(tmp_path):
        view, other = match.view(1), len(match.scores)
        hands = [picobento.guess(view, seed).view(other).hand for seed in (0, 0, 1, 2, 3)]
        assert hands[0] == hands[1] and (len(set(hands)) > 1) == ("?" in view.hands[-1])
        *_, world = wander(picobento.guess(view, 0), 0)
        assert world.winners and world.view(1).round == 2
        with pytest.raises(picobento.Illegal, match="no record"):
            world.copy().record()


def test_a_set_shows_in_the_view_and_travels_in_the_record(tmp_path):
    match = picobento.new("bento", seed=1, set=str(set_file(tmp_path, "bento")))
    view = picobento.loads(match.record()).view()
    assert (view.face("r5'"), view.points, view.stock) == (("SW", "EW", 4), (2, 5, -3), 0)
    with pytest.raises(picobento.Invalid, match="no card"):
        view.face("r9")


def test_a_wrong_set_is_refused_with_its_cause(tmp_path):
    path = set_file(tmp_path, "cubes")
    with pytest.raises(picobento.Invalid, match="a set for cubes, not for bento"):
        picobento.new("bento", set=path)
    path.write_text("picobento-set 1\ngame bento\ngari 13\n", encoding="utf-16")
    with pytest.raises(picobento.Invalid) as refusal:
        picobento.new("bento", set=path)
    assert refusal.value.line == 3
    with pytest.raises(FileNotFoundError):
        picobento.new("bento", set=tmp_path / "none.txt")


def test_a_level_is_a_skill_and_only_one_of_them_may_be_given():
    match = picobento.new("cubes", seed=2)
    assert match.choose(2, 5) == match.choose(skill=6, seed=5)
    for arguments in ({}, {"level": 1, "skill": 1}):
        with pytest.raises(ValueError, match="level"):
            match.choose(**arguments)
    with pytest.raises(ValueError, match="from 1 to 10, not 11"):
        match.choose(skill=11)


@pytest.mark.parametrize("seat", [0, 3, -1, "1"])
def test_only_a_seat_at_the_table_has_a_view(seat):
    with pytest.raises(picobento.Invalid, match="from 1 to 2"):
        picobento.new("cubes").view(seat)


@pytest.mark.parametrize("game", ["bento", "cubes"])
def test_the_manuals_bot_beats_random(game, tmp_path, capsys):
    assert len(BOT.splitlines()) <= 32
    path = tmp_path / "my_bot.py"
    path.write_text(BOT)
    program = "run:" + shlex.join([sys.executable, str(path)])
    words = "random --private --games 12 --rounds 1 --runtime cpython --json".split()
    assert cli.main(["match", game, program, *words]) == 0
    assert json.loads(capsys.readouterr().out)["players"][0]["interval"][0] > 0.5
