"""Folds named integers into the code that uses them, as `micropython.const` does in one file.

A constant is an upper-case name that a module's top level sets to integer arithmetic, or several
that it unpacks from a tuple or a `range`. Folded, it costs the handheld no RAM and no look-up,
and a kernel can share its layout with the code around it. The source runs the same unfolded.
"""

import ast
import functools
import importlib.util
from pathlib import Path

from picobento.tools.builder import sources

POINTER_TYPES = "picobento.core.viper"  # built into viper, and ignored by bytecode


def fold(source: str, module: str) -> ast.Module:
    """The tree of `module` with its constants in place and their definitions gone."""
    tree = ast.parse(source)
    return ast.fix_missing_locations(_Folder(module).visit(tree))


def _constants_of(module: str) -> dict[str, int]:
    path = sources.find(module)
    return _read_constants(module, path, path.stat().st_mtime_ns) if path else {}


@functools.cache
def _read_constants(module: str, path: Path, _changed: int) -> dict[str, int]:
    folder = _Folder(module)
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.Assign | ast.ImportFrom):
            folder.visit(node)
    return folder.known


class _Folder(ast.NodeTransformer):
    def __init__(self, module: str) -> None:
        self.package = module.rpartition(".")[0]
        self.known: dict[str, int] = {}
        self.modules: dict[str, str] = {}  # what each imported name would be as a module

    def visit_Module(self, node: ast.Module) -> ast.Module:
        """Functions come last, as they may use a constant that is set below them."""
        for functions in (False, True):
            node.body = [
                folded
                for child in node.body
                if (folded := self.visit(child) if _is_code(child) == functions else child)
            ]
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        origin = importlib.util.resolve_name("." * node.level + (node.module or ""), self.package)
        kept = []
        for alias in node.names if origin != POINTER_TYPES else ():
            name = alias.asname or alias.name
            if alias.name.isupper() and alias.name in _constants_of(origin):
                self.known[name] = _constants_of(origin)[alias.name]
            else:
                self.modules[name] = f"{origin}.{alias.name}"
                kept.append(alias)
        node.names = kept
        return node if kept else ast.copy_location(ast.Pass(), node)

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        self.generic_visit(node)
        target = node.targets[0]
        several = isinstance(target, ast.Tuple)
        names = [getattr(name, "id", "") for name in getattr(target, "elts", [target])]
        if node.col_offset or len(node.targets) > 1 or not all(map(str.isupper, names)):
            return node
        if not _is_arithmetic(node.value):
            return node
        value = eval(ast.unparse(node.value), {"range": range})
        values = list(value) if several else [value]
        if not all(isinstance(value, int) for value in values):
            return node
        self.known.update(zip(names, values, strict=True))
        return ast.copy_location(ast.Pass(), node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        if getattr(node.test, "id", "") != "TYPE_CHECKING":
            return self.generic_visit(node)
        node.test, node.body = ast.Constant(False), [ast.copy_location(ast.Pass(), node.body[0])]
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if isinstance(node.ctx, ast.Load) and node.id in self.known:
            return _literal(self.known[node.id])
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        origin = self.modules.get(getattr(node.value, "id", ""))
        if origin and node.attr.isupper() and node.attr in _constants_of(origin):
            return _literal(_constants_of(origin)[node.attr])
        return self.generic_visit(node)


def _is_code(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef | ast.ClassDef)


def _literal(value: int) -> ast.expr:
    return ast.UnaryOp(ast.USub(), ast.Constant(-value)) if value < 0 else ast.Constant(value)


def _is_arithmetic(expression: ast.expr) -> bool:
    plain = (ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Call, ast.operator, ast.unaryop, ast.Load)
    return all(
        isinstance(node, plain)
        or (isinstance(node, ast.Constant) and isinstance(node.value, int))
        or (isinstance(node, ast.Name) and node.id == "range")
        for node in ast.walk(expression)
    )
