"""What decides speed on a board, and is the same on every run."""

import pytest

from picobento.tools.bench import route, screens, wander
from picobento.tools.bench.tour import Tour
from picobento.tools.bench.trace import Answer
from picobento.tools.wiring import boards

TOURS = {
    "route": lambda: Tour(boards.load("picopad"), route.stock, route.everywhere),
    "wander": wander.tour,
}
# KB to the panel for each kind of press: the median, and the most. A 320x240 frame has 154.
SENT = {
    "route": {"cursor": (18, 140), "turn": (130, 140), "screen": (160, 320), "other": (50, 200)},
    "wander": {"cursor": (18, 120), "screen": (120, 130), "other": (15, 125)},
}


@pytest.mark.parametrize("name", TOURS)
def test_each_kind_of_press_sends_no_more_than_it_did(name):
    answers = [Answer(press) for press in TOURS[name]().presses]
    sent = {row.name: row.value / 1000 for row in screens.sent(answers)}
    print(sent)
    assert len(answers) > 100
    for kind, (median, most) in SENT[name].items():
        assert sent[f"{kind}_sent_median"] <= median, kind
        assert sent[f"{kind}_sent"] <= most, kind
