"""Makes a module's source cheap for a board to compile.

The board holds the parse tree of a whole file in RAM, so what it would ignore goes: annotations,
`pass` and all but a space of each indent. That is a fifth of the source. Every name and line
number stays, so a crash log leads to the source.
"""

import ast
import functools

from picobento.tools.builder import compiler


@functools.cache
def shrink(source: str, module: str) -> str:
    tree = _Stripper().visit(compiler.device_tree(source, module))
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
