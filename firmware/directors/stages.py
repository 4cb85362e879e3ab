"""The game that each rival of the tour asks for."""

from picobento.core.game import NOBODY
from picobento.firmware.directors.plan import EASIEST, Plan

# For each rival: what is new, the rounds, the options, and the earlier rivals who join in.
STAGES: "dict[str, tuple[tuple[str, int, str, tuple[int, ...]], ...]]" = {
    "bento": (
        ("goal", 1, "", ()),
        ("first", 1, "", ()),
        ("rounds", 2, "", ()),
        ("guests", 1, "", (1,)),
        ("soso", 1, "soso", ()),
        ("rounds", 3, "", ()),
        ("guests", 1, "", (2, 3)),
        ("soso", 2, "soso", ()),
        ("guests", 2, "", (4,)),
        ("crown", 3, "", ()),
    ),
    "cubes": (
        ("goal", 1, "", ()),
        ("first", 1, "", ()),
        ("raise-others", 1, "raise-others", ()),
        ("guests", 1, "", (1,)),
        ("steady", 1, "steady", ()),
        ("rounds", 2, "", ()),
        ("guests", 1, "", (2, 3)),
        ("steady", 2, "steady", ()),
        ("guests", 1, "raise-others", (4,)),
        ("crown", 3, "", ()),
    ),
}


def news(name: str, rival: int) -> str:
    return STAGES[name][rival - 1][0]


def plan_for(name: str, player: int, rival: int, losses: int = 0) -> Plan:
    """With `losses` it is a handicap: a skill less for each, one round, no option, nobody else."""
    plan = Plan(name, player)
    plan.skills[1] = max(rival - losses, EASIEST)
    if not losses:
        new, plan.rounds, options, guests = STAGES[name][rival - 1]
        plan.options, plan.first = options.split(), int(new == "first")
        plan.skills += guests
        plan.seated += [NOBODY] * len(guests)
    return plan
