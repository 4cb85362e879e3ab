"""Which of our modules import which."""

import ast
import importlib.util
from collections.abc import Iterable, Iterator, Mapping

from picobento.tools.builder import sources


def imported(node: ast.AST, module: str) -> Iterator[str]:
    """The modules that a statement of `module` imports, if it is an import."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        name = "." * node.level + (node.module or "")
        origin = importlib.util.resolve_name(name, module.rpartition(".")[0])
        for alias in node.names:
            inner = f"{origin}.{alias.name}"
            yield inner if sources.find(inner) else origin


def at_top_level(tree: ast.AST) -> Iterator[ast.AST]:
    """The nodes that run when a module is imported."""
    for node in ast.iter_child_nodes(tree):
        yield node
        if not isinstance(node, ast.FunctionDef | ast.expr):
            yield from at_top_level(node)


def in_order(module: str, imports: Mapping[str, Iterable[str]]) -> list[str]:
    """`module` and all that it leads to, each after those that it imports."""
    order: list[str] = []
    seen = {module}

    def visit(name: str) -> None:
        for other in imports[name]:
            if other not in seen:
                seen.add(other)
                visit(other)
        order.append(name)

    visit(module)
    return order
