"""Keeps a kernel's meaning where viper would change it."""

import ast

from picobento.tools.builder.faults import Untranslatable

POINTER_TYPES = ("ptr8", "ptr16", "ptr32")  # built into viper, and ignored by bytecode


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


def faithful(kernel: ast.Module) -> ast.Module:
    """A kernel file, with its constants already folded, as viper must be given it."""
    return ast.fix_missing_locations(_Translator().visit(kernel))


class _Translator(ast.NodeTransformer):
    def visit_Module(self, node: ast.Module) -> ast.AST:
        """Viper can't store a bare integer in a global, but it can take one out of a tuple."""
        for statement in node.body:
            if isinstance(statement, ast.Assign):
                statement.value = ast.Subscript(ast.Tuple([statement.value]), ast.Constant(0))
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        given = node.args
        if given.defaults or given.kwonlyargs or given.vararg or given.kwarg:
            raise Untranslatable(node, "viper takes plain positional arguments, with no defaults")
        if isinstance(node.returns, ast.Constant):
            node.returns = None  # viper refuses `-> None`
        pointers = {a.arg for a in given.args if getattr(a.annotation, "id", "") in POINTER_TYPES}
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
