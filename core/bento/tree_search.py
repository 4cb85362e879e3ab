"""The search while no hand is hidden: a tree of choices and replies."""

from array import array

from ..game import THINKING
from .playout_kernels import (
    play_out,
    restart,
    value,
)
from .playout_layout import (
    MOVER,
)
from .rule_kernels import choose
from .search import PLAYOUT_WORK, Search
from .tree_kernels import (
    CAUTION,
    CHILD,
    END,
    FREE,
    NODE_SIZE,
    PICK,
    ROOT,
    SALT,
    VISITS,
    WORK,
    back_up,
    best_child,
    descend,
    sprout,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

WORK_A_NODE, FEWEST_NODES, MOST_NODES = 300, 12, 7000
FIRST_VISITS = 10  # that the root starts with, so that it has four children at once


class TreeSearch(Search):
    def _plant(self, budget: int) -> None:
        """A new tree, with room for about so much work, or as large as a gap in the heap."""
        nodes = min(FEWEST_NODES + budget // WORK_A_NODE, MOST_NODES)
        while True:
            size = ROOT + NODE_SIZE * nodes
            try:
                tree = self._tree = array("H", range(size))  # zeros would be allocated twice
                break
            except MemoryError:
                if nodes == FEWEST_NODES:
                    raise
                nodes = max(nodes // 2, FEWEST_NODES)
        tree[FREE], tree[END], tree[SALT] = ROOT, size, self.salt
        sprout(tree, ROOT, 0, 0)
        tree[ROOT + CHILD] = 0  # it is not its own child
        tree[ROOT + VISITS] = FIRST_VISITS

    def ways(self, choices: "list[int]", budget: int) -> "list[int]":
        """Each is a node below the root."""
        self._plant(budget)
        return [sprout(self._tree, ROOT, choice, self.root[MOVER]) for choice in choices]

    def follow(self, way: int) -> int:
        """One more playout through the root or one of its nodes."""
        tree, state, tables = self._tree, self.state, self.tables
        restart(state, self.root)
        if way != ROOT:
            choose(state, tables, tree[way + PICK])
        leaf = descend(tree, state, tables, way)
        self.work += PLAYOUT_WORK + tree[WORK] + play_out(state, tables, self.salt)
        back_up(tree, state, tables, leaf)
        return value(state, tables, self.root[MOVER])

    def best(self, budget: int) -> "Generator[int, None, int]":
        self._plant(budget)
        yield THINKING
        while True:
            self.shuffle()
            self.follow(ROOT)
            if self.spent(budget):
                return self._tree[best_child(self._tree, ROOT, -CAUTION) + PICK]
            if self.due():
                yield THINKING
