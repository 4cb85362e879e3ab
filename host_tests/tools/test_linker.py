import subprocess

from picobento.tools.builder import compiler, linker
from picobento.tools.micropython import runtime

SOURCES = {
    "base": """
class Base:
    def __init__(self):
        self.inherited = 1
    def describe(self, unit="cm"):
        return unit
""",
    "derived": """
from base import Base
class Derived(Base):
    def measure(self):
        self.length = 2
        self.spelled = 3
        return self.length
    def append(self, item):
        return item
""",
    "stranger": """
def plant(thing):
    thing.planted = 4
def look_again(thing):
    return thing.inherited, thing.planted, getattr(thing, "spelled"), thing.describe(unit="m")
""",
    "script": """
from derived import Derived
from stranger import plant, look_again
def main():
    thing, items = Derived(), []
    plant(thing)
    items.append(thing.append(5))
    print(type(thing).__name__, thing.measure(), look_again(thing), items)
main()
""",
}


def linked(folder):
    paths = {name: folder / f"{name}.txt" for name in SOURCES}
    for name, path in paths.items():
        path.write_text(SOURCES[name])
    compiled = {name: compiler.compile_module(name, path, None) for name, path in paths.items()}
    return linker.link(compiled, paths)


def test_linked_modules_do_what_their_source_says(tmp_path):
    compiler.write_tree({f"{name}.mpy": mpy for name, mpy in linked(tmp_path).items()}, tmp_path)
    out = subprocess.check_output([runtime.executable(), "-c", "import script"], cwd=tmp_path)
    assert out == b"Derived 2 (1, 4, 3, 'm') [5]\n"


def test_our_own_names_are_gone_but_classes_and_spelled_out_names_stay(tmp_path):
    everything = b"".join(linked(tmp_path).values())
    words = (b"inherited", b"length", b"measure", b"planted", b"Derived", b"spelled", b"unit")
    assert [word for word in words if word in everything] == [b"Derived", b"spelled", b"unit"]
