"""Keeps a kernel's meaning where viper would change it."""

import ast

from picobento.tools.builder.faults import Untranslatable

POINTER_TYPES = ("ptr8", "ptr16", "ptr32")  # built into viper, and ignored by bytecode
CASTS = (*POINTER_TYPES, "int")
VIPER = "micropython.viper"


def without_pointer_types(tree: ast.Module) -> ast.Module:
    """Any module, less its import of `core/viper.py`, which only a PC needs."""
    annotations: set[ast.AST] = set()
    for node in ast.walk(tree):  # an annotated node comes before its annotation
        if annotation := getattr(node, "annotation", None) or getattr(node, "returns", None):
            annotations.update(ast.walk(annotation))
        if isinstance(node, ast.Name) and node.id in POINTER_TYPES:
            if isinstance(node.ctx, ast.Load) and node not in annotations:
                raise Untranslatable(node, f"{node.id} may only annotate: on a PC a cast copies")
    for index, node in enumerate(tree.body):
        if isinstance(node, ast.ImportFrom) and (node.module or "").split(".")[-1] == "viper":
            tree.body[index] = ast.copy_location(ast.Pass(), node)
    return tree


def with_kernels(tree: ast.Module, all_functions: bool, native: bool) -> ast.Module:
    """A module, its constants folded, with each kernel as viper must be given it if `native`.

    A kernel is a function or method that is marked `@kernel`, or any function of a kernel file.
    """
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            others = [mark for mark in node.decorator_list if getattr(mark, "id", "") != "kernel"]
            if others != node.decorator_list or all_functions and node in tree.body:
                node.decorator_list = others + [ast.parse(VIPER, mode="eval").body] * native
                _Translator(native).visit(node)
    return ast.fix_missing_locations(tree)


def _if_known(annotation: ast.expr | None) -> ast.expr | None:
    """Viper refuses any type but its own. Without one, a value stays an object."""
    return annotation if getattr(annotation, "id", "") in (*CASTS, "uint", "bool") else None


class _Translator(ast.NodeTransformer):
    def __init__(self, native: bool) -> None:
        self.native = native

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """Viper ignores the annotation of a variable, and wants a cast."""
        self.generic_visit(node)
        if self.native and node.value and getattr(node.annotation, "id", "") in CASTS:
            cast = ast.Call(node.annotation, [node.value], [])
            return ast.copy_location(ast.Assign([node.target], cast), node)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        given = node.args
        if given.defaults or given.kwonlyargs or given.vararg or given.kwarg:
            raise Untranslatable(node, "viper takes plain positional arguments, with no defaults")
        for argument in given.args:
            argument.annotation = _if_known(argument.annotation)
        node.returns = _if_known(node.returns)
        pointers = {
            inner.arg if isinstance(inner, ast.arg) else ast.unparse(inner.target)
            for inner in ast.walk(node)
            if isinstance(inner, ast.arg | ast.AnnAssign)
            and getattr(inner.annotation, "id", "") in POINTER_TYPES
        }
        for inner in ast.walk(node):
            if isinstance(inner, ast.Subscript) and getattr(inner.value, "id", "") in pointers:
                if isinstance(getattr(inner.slice, "op", None), ast.USub):
                    raise Untranslatable(inner, "a pointer has no end to count back from")
        return self.generic_visit(node)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        """For `-x` and `~x`, viper overwrites an `x` that lives in a register."""
        self.generic_visit(node)
        if isinstance(node.operand, ast.Constant):
            return node
        if isinstance(node.op, ast.USub):
            return ast.BinOp(ast.Constant(0), ast.Sub(), node.operand)
        if isinstance(node.op, ast.Invert):
            return ast.BinOp(node.operand, ast.BitXor(), ast.UnaryOp(ast.USub(), ast.Constant(1)))
        return node
