"""A figure, and the budget that it is held to."""

from typing import NamedTuple

# For an RP2040 at 125 MHz, at 320x240 in the largest font. The heap's are for a Pico W's image.
AT_MOST = {
    "ran_out": 0,
    "heap_ran_out": 0,
    "cursor_median": 20,
    "cursor": 33,
    "screen_median": 50,
    "screen": 150,
    "screen_no_pause": 150,
    "first_answer": 33,
    "turn": 66,
    "frame_gaps": 17,
    "first_start": 5000,
    "stack": 6900,
    "whole_stack": 7900,
    "power_on": 1000,
    "resume": 1000,
    "review": 2000,
    "curtain": 1.2,
    "link": 150,
    "link_two": 150,
    "bento_turn": 1000,
    "bento_review": 2000,
    "cubes_review": 2000,
    "bento_puzzle": 2000,
    "cubes_puzzle": 2000,
    "cubes_turn": 1000,
    "bento_moves": 1,
    "bento_moves_any_set": 1,
    "cubes_moves": 5,
    "cubes_moves_any_set": 5,
    "cubes_moves_slab": 5,
    "search_bytes": 0,
    "idle_bytes": 0,
}
AT_LEAST = {"animation": 30, "playouts": 250, "flash_free": 150, "heap_free": 20, "heap_piece": 12}
AT_LEAST |= {"link_free": 20, "link_piece": 12, "link_two_free": 20, "link_two_piece": 12}

WANDER = "wander_"  # before the name of a row of the second tour, which has the same budgets


class Row(NamedTuple):
    name: str
    what: str
    value: float | None  # None if the tour has nothing of the kind
    unit: str
    note: str = ""
    slack: int = 1  # on a Pico W's own image, times may be twice as long

    @property
    def at_most(self) -> float | None:
        budget = AT_MOST.get(self.name.removeprefix(WANDER))
        return budget and budget * (self.slack if self.unit == "ms" else 1)

    @property
    def at_least(self) -> float | None:
        budget = AT_LEAST.get(self.name.removeprefix(WANDER))
        return budget and budget // (self.slack if self.unit == "/s" else 1)

    @property
    def met(self) -> bool | None:
        """None for a baseline, which has no budget. What wasn't measured isn't met."""
        if self.at_most is not None:
            return self.value is not None and self.value <= self.at_most
        if self.at_least is not None:
            return self.value is not None and self.value >= self.at_least
        return None

    def as_json(self) -> dict[str, object]:
        budget = {"at_most": self.at_most, "at_least": self.at_least, "met": self.met}
        figure = {"value": self.value, "unit": self.unit, "note": self.note}
        return {"name": self.name, "what": self.what.strip(), **figure, **budget}

    def as_line(self) -> str:
        budget, value = "", "-"
        if self.met is not None:
            limit = f">= {self.at_least}" if self.at_least else f"<= {self.at_most}"
            budget = f"{limit:8}{'met' if self.met else 'MISSED'}"
        if self.value is not None:
            value = f"{self.value:.3g}" if self.value < 100 else f"{self.value:.0f}"
        return f"{self.what:40}{value:>8} {self.unit:3} {budget:16}{self.note}".rstrip()
