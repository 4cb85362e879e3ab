"""What the build can't translate with its meaning intact."""

import ast


class Untranslatable(Exception):
    """The compiler adds the file's name, and shows it to the user."""

    def __init__(self, node: ast.stmt | ast.expr, cause: str) -> None:
        super().__init__(f"line {node.lineno}: {cause}")
