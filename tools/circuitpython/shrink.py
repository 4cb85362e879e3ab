"""Makes a module's source cheap for a board to compile.

The board holds the parse tree of a whole file in RAM, and keeps every name that it reads for ever,
even a local variable's. So annotations and idle statements go, and locals share a few short names.
Functions, arguments and line numbers stay, so a crash log leads to the source.
"""

import ast
import builtins
import functools
import itertools
import keyword
import string
from collections.abc import Iterator

from picobento.tools.builder import compiler

SEE_LOCALS = ("locals", "vars", "dir", "eval", "exec")


@functools.cache
def shrink(source: str, module: str) -> str:
    tree = _Stripper().visit(compiler.device_tree(source, module))
    outer = set(dir(builtins)) | _bound_outside_functions(tree)
    outer.update(*(node.names for node in ast.walk(tree) if isinstance(node, ast.Global)))
    for function in _outermost_functions(tree):
        _rename_locals(function, outer)
    lines = []
    for line in compiler.on_its_lines(ast.fix_missing_locations(tree)).split("\n"):
        code = line.lstrip(" ")
        lines.append(" " * ((len(line) - len(code)) // 4) + code)
    return "\n".join(lines)


class _Stripper(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(body := getattr(node, "body", None), list):
            kept = [statement for statement in body if not isinstance(statement, ast.Pass)]
            body[:] = kept or [ast.Pass()]
        return node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        plain = ast.Assign([node.target], self.visit(node.value)) if node.value else ast.Pass()
        return ast.copy_location(plain, node)

    def visit_If(self, node: ast.If) -> ast.AST:
        never = isinstance(node.test, ast.Constant) and not node.test.value
        return ast.Pass() if never and not node.orelse else self.generic_visit(node)


def _outermost_functions(tree: ast.AST) -> Iterator[ast.FunctionDef]:
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.FunctionDef):
            yield node
        else:
            yield from _outermost_functions(node)


def _bound_outside_functions(tree: ast.AST) -> set[str]:
    names = set()
    for node in ast.iter_child_nodes(tree):
        names |= _binds(node)
        if not isinstance(node, ast.FunctionDef):
            names |= _bound_outside_functions(node)
    return names


def _binds(node: ast.AST) -> set[str]:
    return _binds_for_good(node) | (
        {node.id} if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) else set()
    )


def _binds_for_good(node: ast.AST) -> set[str]:
    """The names that a node gives, other than by assignment; a caller may rely on an argument's."""
    if isinstance(node, ast.arg):
        return {node.arg}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.split(".")[0]}
    if isinstance(node, ast.Global | ast.Nonlocal):
        return set(node.names)
    if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
        return {node.name}
    return set()


def _rename_locals(function: ast.FunctionDef, outer: set[str]) -> None:
    """A name that also has a meaning outside the function is left alone."""
    nodes = list(ast.walk(function))
    uses = [node for node in nodes if isinstance(node, ast.Name)]
    if any(isinstance(node, ast.ClassDef) for node in nodes):
        return  # what its body binds are attributes
    if any(use.id in SEE_LOCALS for use in uses):
        return
    fixed = outer.union(*map(_binds_for_good, nodes))
    local = sorted(set().union(*map(_binds, uses)) - fixed)
    taken = fixed | {use.id for use in uses}.difference(local)
    short = dict(zip(local, (name for name in _short_names() if name not in taken)))
    for use in uses:
        use.id = short.get(use.id, use.id)


def _short_names() -> Iterator[str]:
    for length in itertools.count(1):
        for letters in itertools.product(string.ascii_lowercase, repeat=length):
            if not keyword.iskeyword(name := "".join(letters)):
                yield name
