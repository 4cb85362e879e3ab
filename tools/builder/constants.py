"""Folds named integers into the code that uses them, as `micropython.const` does in one file.

A constant is an upper-case name that a module's top level sets to integer arithmetic, or unpacks
from a tuple or a `range`, and that nothing else in that file binds, in any scope. Every other name
stays a variable. A kernel can't read a global integer, and elsewhere the two thousand constants
and imports of them would take some 30 KB of the handheld's heap.

A constant's definition is dropped, unless some device code may look it up at run time: it starts a
string with its name, or spells it after a dot where it can't be folded.
"""

import ast
import functools
import importlib.util
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from picobento.tools.builder import sources
from picobento.tools.builder.faults import Untranslatable

SEE_EVERY_GLOBAL = {"globals", "locals", "eval", "exec"}
STARTS_A_STRING = re.compile(r"""(?<!["'\w])["'](_*[A-Z][A-Z0-9_]*)(["'%{])""")


def fold(tree: ast.Module, module: str, source: str) -> ast.Module:
    """The tree of `module` with its constants in place."""
    folder = _Folder(tree, module)
    folder.spelled = _spelled_on_the_device(sources.folder("core")) | _spelled(source, folder)
    return ast.fix_missing_locations(folder.visit(tree))


def bound_names(tree: ast.AST) -> Iterator[str]:
    """Each name, once for every place in any scope that binds or deletes it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(
            node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.ExceptHandler
        ):
            yield node.name or ""


def _spelled(source: str, folder: "_Folder") -> frozenset[str]:
    """The names that `source` may look up at run time; "LEVEL_*" stands for all that start so."""
    starts = STARTS_A_STRING.findall(source)
    if "attr(" not in source:  # a lone letter is then a label, such as a button's
        starts = [(name, end) for name, end in starts if len(name) > 1]
    unfolded = [node.attr for node in folder.dotted if folder.value_of(node) is None]
    computed = [name + "*" for name, end in starts if end in "%{" or name.endswith("_")]
    return frozenset([*unfolded, *(name for name, _ in starts), *computed])


@functools.cache
def _spelled_on_the_device(_core: Path) -> frozenset[str]:
    each = (
        _spelled(sources.read(path), _survey(module, path, path.stat().st_mtime_ns))
        for module, path in sources.device_modules().items()
    )
    return frozenset().union(*each)


def _constants_of(module: str) -> dict[str, int]:
    path = sources.find(module)
    return _survey(module, path, path.stat().st_mtime_ns).known if path else {}


@functools.cache
def _survey(module: str, path: Path, _changed: int) -> "_Folder":
    return _Folder(ast.parse(sources.read(path), path), module)


class _Folder(ast.NodeTransformer):
    """Making one finds a module's constants; visiting the module's tree then folds them."""

    def __init__(self, tree: ast.Module, module: str) -> None:
        self.package = module.rpartition(".")[0]
        self.bindings = Counter(bound_names(tree))
        self.known: dict[str, int] = {}
        self.modules: dict[str, str] = {}  # what each imported name would be as a module
        self.spelled: frozenset[str] = frozenset()
        self.dotted: list[ast.Attribute] = []  # wherever an upper-case name follows a dot
        self.definitions: dict[ast.stmt, list[str]] = {}
        self.acts = any(_acts(node, tree) for node in tree.body)
        self.exposed = False
        for node in ast.walk(tree):
            self._note(node)
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                for name, value in self._imported(node).items():
                    if self._is_fixed(name):
                        self.known[name] = value
            elif isinstance(node, ast.Assign):
                self._define(node)

    def _note(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name):
            self.exposed |= node.id in SEE_EVERY_GLOBAL
        elif isinstance(node, ast.Attribute) and node.attr.isupper():
            self.dotted.append(node)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                self.modules[alias.asname or alias.name] = f"{self._origin(node)}.{alias.name}"
        elif isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                self.modules[alias.asname or top] = alias.name if alias.asname else top

    def _is_fixed(self, name: str) -> bool:
        hidden = not self.exposed or name == "TYPE_CHECKING"
        return name.isupper() and self.bindings[name] == 1 and hidden

    def _origin(self, node: ast.ImportFrom) -> str:
        return importlib.util.resolve_name("." * node.level + (node.module or ""), self.package)

    def _imported(self, node: ast.ImportFrom) -> dict[str, int]:
        wanted = [alias for alias in node.names if alias.name.isupper()]
        theirs = _constants_of(self._origin(node)) if wanted else {}
        return {a.asname or a.name: theirs[a.name] for a in wanted if a.name in theirs}

    def _define(self, node: ast.Assign) -> None:
        target = node.targets[0]
        names = [getattr(name, "id", "") for name in getattr(target, "elts", [target])]
        if len(node.targets) > 1 or not all(map(self._is_fixed, names)):
            return
        node.value = self.visit(node.value)
        if not self._is_arithmetic(node.value):
            return
        try:
            value = eval(ast.unparse(node.value), {"range": range})
            values = [value] if isinstance(target, ast.Name) else list(value)
        except (ArithmeticError, TypeError, ValueError):
            return  # the device raises it too
        if len(values) == len(names) and all(isinstance(value, int) for value in values):
            self.known.update(zip(names, values))
            self.definitions[node] = names

    def _is_arithmetic(self, expression: ast.expr) -> bool:
        plain = (ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Call, ast.operator, ast.unaryop, ast.Load)
        return all(
            isinstance(node, plain)
            or (isinstance(node, ast.Constant) and isinstance(node.value, int))
            or (isinstance(node, ast.Name) and node.id == "range" and not self.bindings["range"])
            for node in ast.walk(expression)
        )

    def _is_looked_up(self, name: str) -> bool:
        starts = (name[:end] + "*" for end in range(1, len(name) + 1))
        return name in self.spelled or not self.spelled.isdisjoint(starts)

    def _module(self, node: ast.expr) -> str:
        """The module that an expression such as `layout` or `picobento.core.game` surely is."""
        if isinstance(node, ast.Attribute):
            return (outer := self._module(node.value)) and f"{outer}.{node.attr}"
        name = getattr(node, "id", "")
        return self.modules.get(name, "") if self.bindings[name] == 1 else ""

    def value_of(self, node: ast.Attribute) -> int | None:
        """That of an expression such as `layout.CELLS`, if it surely is a constant."""
        return _constants_of(self._module(node.value)).get(node.attr)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        origin, values = self._origin(node), self._imported(node)
        if node.names[0].name == "*" and sources.find(origin):
            raise Untranslatable(node, "`import *` would miss the folded constants; name each one")
        lines = [
            f"{name} = {value}"
            for name, value in values.items()
            if name not in self.known or self._is_looked_up(name)
        ]
        node.names = [alias for alias in node.names if (alias.asname or alias.name) not in values]
        path = sources.find(origin)
        if node.names:
            lines.insert(0, ast.unparse(node))
        elif path and _survey(origin, path, path.stat().st_mtime_ns).acts:
            lines.insert(0, f"__import__({origin!r})")
        return [ast.copy_location(ast.parse(line).body[0], node) for line in lines or ["pass"]]

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if node in self.definitions and not any(map(self._is_looked_up, self.definitions[node])):
            return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST:
        if getattr(node.test, "id", "") == "TYPE_CHECKING" and self.known.get("TYPE_CHECKING") == 0:
            node.body = [ast.copy_location(ast.Pass(), node.body[0])]
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if isinstance(node.ctx, ast.Load) and node.id in self.known:
            return _literal(self.known[node.id])
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if node.attr == "__dict__":
            self._refuse_to_search(node, node.value)
        if not node.attr.isupper():
            return self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            value = self.value_of(node)
            return self.generic_visit(node) if value is None else _literal(value)
        if getattr(node.value, "id", "") != "self":
            self._refuse_to_change(node, node.attr)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = getattr(node.func, "id", "")
        if function in ("getattr", "hasattr", "setattr", "delattr", "vars", "dir") and node.args:
            name = getattr(node.args[1], "value", None) if len(node.args) > 1 else None
            if not isinstance(name, str):
                self._refuse_to_search(node, node.args[0])
            elif name.isupper() and function in ("setattr", "delattr"):
                self._refuse_to_change(node, name)
        return self.generic_visit(node)

    def _refuse_to_search(self, node: ast.expr, owner: ast.expr) -> None:
        if _constants_of(module := self._module(owner)):
            raise Untranslatable(node, f"the constants of {module} are folded; name the one meant")

    def _refuse_to_change(self, node: ast.expr, name: str) -> None:
        for module in sources.device_modules():
            if name in _constants_of(module):
                raise Untranslatable(node, f"{name} is a constant of {module}, so it can't be set")


def _acts(node: ast.stmt, tree: ast.Module) -> bool:
    """Whether a top-level statement calls or changes something that isn't its module's own."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return False
    for inner in ast.walk(node):
        changes = isinstance(inner, ast.Attribute | ast.Subscript) and (
            not isinstance(inner.ctx, ast.Load)
        )
        if changes or isinstance(inner, ast.Expr) and isinstance(inner.value, ast.Call):
            root: ast.AST = inner
            while isinstance(root, ast.Expr | ast.Call | ast.Attribute | ast.Subscript):
                root = root.func if isinstance(root, ast.Call) else root.value
            own = (top for top in tree.body if isinstance(top, ast.Assign | ast.AnnAssign))
            if not any(getattr(root, "id", "") in bound_names(top) for top in own):
                return True
    return False


def _literal(value: int) -> ast.expr:
    return ast.UnaryOp(ast.USub(), ast.Constant(-value)) if value < 0 else ast.Constant(value)
