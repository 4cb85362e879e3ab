"""Rewriting `.mpy` files changes nothing but the lines that a traceback gives."""

import subprocess

from picobento.tools.builder import compiler, mpy
from picobento.tools.micropython import runtime

SOURCE = """
KEPT = (1, (b"a", "a text too long for a name", None), 2.5, 1 << 70)
def outer(a, b, c, d, e, *, f=6, g=7):
    def inner():
        return a + b + f
    return inner() + c + d + e + g
class Thing:
    def fail(self):

        print(KEPT, outer(1, 2, 3, d=4, e=5, g=0))
        1 / 0
Thing().fail()
"""


def test_a_function_keeps_its_meaning_and_the_line_of_its_first_statement(tmp_path):
    whole = compiler.compile_source("toy", SOURCE, tmp_path / "toy.py", None)
    said = []
    for code in (whole, mpy.with_first_lines(whole)):
        (tmp_path / "toy.mpy").write_bytes(code)
        command = [runtime.executable(), "-c", "import toy"]
        said.append(subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout)
    assert said[0].splitlines()[0] == said[1].splitlines()[0] and " 21\n" in said[0]
    assert "line 11, in fail" in said[0]
    assert "line 10, in fail" in said[1]
