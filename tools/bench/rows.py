"""A figure, and the budget that it is held to."""

from typing import NamedTuple

# For an RP2040 at 125 MHz, at 320x240 in the largest font. The heap's are for a Pico W's image.
AT_MOST = {
    "ran_out": 0,
    "heap_ran_out": 0,
    "cursor": 33,
    "screen_median": 50,
    "screen": 150,
    "screen_no_pause": 400,
    "first_answer": 50,
    "turn": 100,
    "frame": 16,
    "power_on": 1000,
    "resume": 1000,
    "review": 3000,
    "curtain": 1.2,
    "link": 150,
    "link_two": 150,
    "bento_turn": 1000,
    "bento_review": 3000,
    "cubes_review": 3000,
    "cubes_turn": 1000,
    "bento_moves": 1,
    "bento_moves_any_set": 1,
    "cubes_moves": 5,
    "cubes_moves_any_set": 5,
    "cubes_moves_slab": 5,
    "search_bytes": 0,
    "idle_bytes": 0,
}
AT_LEAST = {"animation": 30, "playouts": 250, "heap_free": 20, "heap_piece": 8}
AT_LEAST |= {"link_free": 20, "link_piece": 8, "link_two_free": 20, "link_two_piece": 8}


class Row(NamedTuple):
    name: str
    what: str
    value: float | None  # None if the tour has nothing of the kind
    unit: str
    note: str = ""

    @property
    def met(self) -> bool | None:
        """None for a baseline, which has no budget. What wasn't measured isn't met."""
        if self.name in AT_MOST:
            return self.value is not None and self.value <= AT_MOST[self.name]
        if self.name in AT_LEAST:
            return self.value is not None and self.value >= AT_LEAST[self.name]
        return None

    def as_json(self) -> dict[str, object]:
        budget = {"at_most": AT_MOST.get(self.name), "at_least": AT_LEAST.get(self.name)}
        return {**self._asdict(), "what": self.what.strip(), **budget, "met": self.met}

    def as_line(self) -> str:
        name, budget, value = self.name, "", "-"
        if self.met is not None:
            limit = f"<= {AT_MOST[name]}" if name in AT_MOST else f">= {AT_LEAST[name]}"
            budget = f"{limit:8}{'met' if self.met else 'MISSED'}"
        if self.value is not None:
            value = f"{self.value:.3g}" if self.value < 100 else f"{self.value:.0f}"
        return f"{self.what:40}{value:>8} {self.unit:3} {budget:16}{self.note}".rstrip()
