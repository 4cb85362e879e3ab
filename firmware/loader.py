"""Owns the code, art and texts in memory. Other code just imports, and asks for sprites and texts.

Whatever was loaded stays until room is short. Then the longest unused goes first, but no module
goes while anything needs it, so none is ever in memory twice. A module is needed by

- a loaded module that imports it at its top level;
- an object that the application or an open screen leads to, as `census.py` finds them;
- a running task, if it was imported while that task ran, as a generator's variables are hidden.

A key is a module's full name, a sheet's name, or a section's name and a dot. A module that isn't
needed may be loaded afresh, so its globals are no place for state.
"""

import builtins
import gc
import sys

from picobento.core.games import GAMES
from picobento.firmware import catalogue, census, heap, packs
from picobento.firmware.modules import SCREENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from types import ModuleType
    from typing import Protocol, TypeVar

    Key = TypeVar("Key")
    Result = TypeVar("Result")

    class Screen(Protocol):
        task: Iterator[int] | None
        overlay: bool


OURS = "picobento."
# Loaded above the menus, what needs these would split the heap for the game. No menu fetches it.
A_GAME = ("picobento.core.match", "picobento.core.referee")
LEAST_DROP = 4_000  # a collection follows each drop, so a smaller one isn't worth it
SHEET_BYTES, SECTION_BYTES = 3_000, 500  # guesses; each collection corrects the count
BETWEEN_COLLECTIONS = 7_000  # bytes loaded; their garbage's gaps are filled by the next
TIDY_STEPS = 3  # whose garbage still fits in the small gaps
LEEWAY = 4_000  # of the margin, which a press may borrow until the next pause
STEP = 100  # of the clock. What is fetched between two steps is ranked within it
LATELY = 12 * STEP

# A PC and a browser have the room, and their imports are quick.
ROOMY = sys.implementation.name == "cpython" or sys.platform == "webassembly"

_plain_import = builtins.__import__
_import_one = getattr(
    sys.modules["picobento"], "load", _plain_import
)  # a board's, in `codepack.py`
_now = 0
_used: "dict[str, int]" = {}  # when each key was last wanted; resident modules aren't here
_sizes: "dict[str, int]" = {}
_imports: "dict[str, tuple[str, ...]]" = {}  # those of each loaded module's top level
_users: "dict[str, int]" = {}  # how many loaded modules import each
_sheets: "dict[str, dict[str, list[bytes]]]" = {}
_sections: "dict[str, bytes]" = {}
_language = _game = ""
_margin = heap.KEEP_FREE
_frugal = False  # at a cramped table, whatever is done ahead costs the gaps that it will need

_app: object = None
_stack: "Sequence[Screen]" = ()
_shown: "list[Screen]" = []  # the stack as this step began
_opened: "list[int]" = []  # when each screen of the stack was
_acting: object = None  # the screen that has this step, which may close itself, or its arguments
_advanced: "Iterator[int] | None" = None  # the task that has this step
_imported: "list[str]" = []  # in this step; while a module loads, by its top level
_held: "dict[Iterator[int], set[str]]" = {}  # by each running task
_census: "tuple[set[str], int] | None" = None  # of this step
_fetching: "Iterator[None] | None" = None
_filled = 0  # when the heap's crumbs last were
_collected = _uncollected = 0  # when the last collection was, and the bytes loaded since
_tidying: "Iterator[None] | None" = None
_fetched_for: "int | None" = None  # the id of the screen that was on top
_scene = _scene_since = 0  # the id of the topmost screen but for overlays, and since when
_short_until = 0  # there was nothing to drop, so until then it isn't looked for
_littered = False  # something has run since the last tidying


def start(app: object, stack: "Sequence[Screen]") -> None:
    """Take over. The modules that are loaded by now stay for good."""
    global _app, _stack
    _app, _stack = app, stack
    for key in list(_sheets):
        _discard(key)
    if not ROOMY:
        builtins.__import__ = _import  # type: ignore[assignment]
        _recount()


def cramped() -> bool:
    """Whether the heap is as small as a Pico W's."""
    return not ROOMY and gc.mem_free() + gc.mem_alloc() < heap.SMALL  # type: ignore[attr-defined]


def forget(*modules: str) -> None:
    """Unload modules that nothing needs any more."""
    for name in () if ROOMY else modules:
        if sys.modules.pop(name, None):
            package, _, attribute = name.rpartition(".")
            delattr(sys.modules[package], attribute)


def speak(language: str) -> None:
    global _language
    _language = language
    for key in list(_sections):
        _discard(key)


def sheet(name: str) -> "dict[str, list[bytes]]":
    if name not in _sheets:
        _demand(name)
    _used[name] = _now
    return _sheets[name]


def section(key: str) -> bytes:
    if key not in _sections:
        _load(key, SECTION_BYTES)
    _used[key] = _now
    return _sections[key]


def _read_section(key: str) -> bytes:
    return packs.read(_language, key[:-1])


def insist(load: "Callable[[Key], Result]", name: "Key", once: bool = False) -> "Result":
    """`load(name)`. While memory runs out, more is dropped; the fence goes last of all.

    Imports come deep in the stack, which is short, so this calls `load` itself.
    """
    wanted = 0
    while not ROOMY:
        gc.disable()  # a collection would let it take the fence's place
        try:
            return load(name)
        except MemoryError:
            if once:
                raise
        finally:
            gc.enable()
        if wanted and not (_drop(wanted, _now) or _drop_art()):
            break
        wanted = 2 * wanted or LEAST_DROP
        _sweep()
    return load(name)


def step(task: "Iterator[int] | None" = None) -> None:
    """The top screen is about to take a press, or to advance its `task`."""
    global _now, _acting, _advanced, _held, _littered, _tidying, _scene, _scene_since, _census
    top = _stack[-1] if _stack else None
    before, _held = _held, {}
    for screen in _stack:
        if running := screen.task:
            _held[running] = before.get(running) or set()
            uncovered = screen is top and screen is not _acting  # it may have been given a result
            if running is _advanced or running not in before or uncovered:
                _held[running].update(_imported)
    if top and not top.overlay and id(top) != _scene:
        _scene, _scene_since = id(top), _now
    _imported.clear()
    _shown[:] = _stack
    _census = None
    _now += STEP
    _acting, _advanced, _littered, _tidying = top, task, True, None


def opening(name: str, args: "tuple[object, ...]") -> None:
    """The screen of that name is about to be made."""
    global _game, _acting, _fetched_for, _margin, _frugal
    _opened[len(_stack) :] = [_now]
    if not (_stack or ROOMY):
        _dismantle(args)
    step()
    _acting, _fetched_for = args, None
    for entry in GAMES:
        if name.startswith(entry[0] + ".") or entry[0] in args:
            _game = entry[0]
    if _stack or ROOMY:
        return
    at_a_table = name.startswith(_game + ".")
    _margin = heap.KEEP_FREE if at_a_table else heap.KEEP_FOR_A_GAME
    from_a_cramped_table, _frugal = _frugal, at_a_table and getattr(_app, "cramped", False)
    if at_a_table or from_a_cramped_table:  # in a game's gaps, the menus leave no room for art
        _missing(SCREENS + name, _now)
        _clear_the_way()


def _dismantle(kept: "tuple[object, ...]") -> None:
    """Empty the closed screens and their director, which a stale word on the stack could keep."""
    for screen in _shown:
        for thing in (getattr(screen, "director", None), screen):
            for name in () if thing is None or thing in kept else list(thing.__dict__):
                delattr(thing, name)


def _clear_the_way() -> None:
    """A game's code and objects last. They lie close if all else is out of their way."""
    if heap.free < heap.AMPLE and _drop(sys.maxsize, _now):
        _recount()


def work() -> bool:
    """Use a pause for one slice of tidying, or of fetching what is likely next. False if done."""
    global _littered, _tidying, _fetching, _fetched_for, _short_until, _filled
    if ROOMY:
        return False
    if _littered:
        step()  # the last one is over, and what it alone needed may go
        _littered, _tidying = False, _tidy()
    if _fetched_for != id(_stack[-1]):
        _short_until = 0
        _fetched_for, _fetching = id(_stack[-1]), _fetch([type(s).__module__ for s in _stack[-2:]])
    job = _tidying or (None if _frugal else _fetching)
    if not job:
        if _collected > _filled and not _frugal:
            _filled = _collected
            heap.fill_crumbs()
        return False
    try:
        next(job)
    except Exception:  # the end; or a fault, which the real import will meet again and report
        if job is _tidying:
            _tidying = None
        else:
            _fetching = None
    return True


def sweep_up() -> None:
    """Things are about to be made that last. Amid much garbage they would be strewn about."""
    messy = _now - _collected > TIDY_STEPS * STEP or _uncollected > BETWEEN_COLLECTIONS
    if messy and heap.free < heap.ROOM_TO_SPARE:
        _sweep()


def clear() -> None:
    """Drop all that isn't needed."""
    step()
    if not ROOMY:
        _drop(sys.maxsize, _now)
        _recount()


def _tidy() -> "Iterator[None]":
    """Collect now, and not in the middle of the next press; then restore the margin."""
    global _short_until
    yield from _collect()
    if _now >= _short_until or not heap.piece:
        yield from _make_room(_margin, heap.ONE_PIECE, min(_now - LATELY, _scene_since))
        yield from _make_room(heap.LEAST_FREE, heap.ONE_PIECE, _now - LATELY)
        yield from _make_room(heap.LEAST_FREE, heap.LEAST_PIECE, _now - STEP)
        if heap.free < _margin or heap.piece < heap.ONE_PIECE:
            _short_until = _now + LATELY


def _fetch(screens: "list[str]") -> "Iterator[None]":
    """Load in order of likelihood while there is room, or while older screens' things make way."""
    global _littered
    began, keys = _now, []
    for screen in reversed(screens):  # the one beneath comes back sooner or later
        keys += catalogue.likely(screen, _game)
        yield
    for rank, key in enumerate(keys):
        yield
        when = began + max(1, STEP - 1 - rank)
        for name, size in _missing(key, when):
            yield
            yield from _make_room(_margin + size, heap.ONE_PIECE, _scene_since)
            if heap.free < _margin + size or heap.piece < heap.ONE_PIECE:
                return
            if _uncollected > BETWEEN_COLLECTIONS:
                yield from _collect()
            try:
                _load(name, size, True)
            except MemoryError:  # no gap is large enough
                _littered = True
                return
            _used[name] = when


def _demand(key: str) -> None:
    """Load a module or a sheet that is wanted now. With room to spare, that takes no collection."""
    missing = _missing(key, _now)
    if _margin == heap.KEEP_FOR_A_GAME and any(name in A_GAME for name, _ in missing):
        _clear_the_way()
    lack = sum([size for _, size in missing]) + _margin - heap.free - LEEWAY
    if missing and lack > 0 and _drop(lack + LEAST_DROP, _now):
        _recount()
    for name, size in missing:
        sweep_up()
        _load(name, size)
    if missing and heap.free < _margin and key.startswith(OURS):
        try:
            insist(_room_for_a_file, key)
        except MemoryError:
            pass  # this step may well open none


def _room_for_a_file(_: str) -> None:
    """A load may have taken the last gap. Like the fence, this is garbage that keeps another."""
    bytearray(heap.OPEN_FILE)


def _missing(key: str, when: int) -> "list[tuple[str, int]]":
    """What must be loaded for `key`, with sizes. The rest of what it takes is wanted `when`."""
    missing = []
    is_new_code = key.startswith(OURS) and key not in sys.modules
    for name, size in insist(catalogue.steps, key) if is_new_code else ((key, SHEET_BYTES),):
        if name in _used:
            _used[name] = max(_used[name], when)
        elif not (name.startswith(OURS) and name in sys.modules):
            missing.append((name, size))
    return missing


def _import(
    name: str,
    _globals: object = None,
    _locals: object = None,
    parts: "Sequence[str] | bool | None" = None,
    _level: int = 0,
) -> "ModuleType":
    """Stands in for `__import__`. The build has spelled out every relative import."""
    if name not in sys.modules and name.startswith(OURS):
        _demand(name)
    if name in _used:
        _want(name)
    elif isinstance(parts, tuple) and name.startswith(OURS):  # perhaps modules of a package
        for part in parts:
            found = getattr(sys.modules[name], part, None)
            if isinstance(found, census.MODULE) and found.__name__ in _used:
                _want(found.__name__)
    if parts is None or name not in sys.modules:
        return _plain_import(name, None, None, parts)  # type: ignore[arg-type]
    return sys.modules[name]


def _want(name: str) -> None:
    _used[name] = _now
    if name not in _imported:
        _imported.append(sys.modules[name].__name__)  # that spelling takes no more memory


def _load(key: str, size: int, once: bool = False) -> None:
    """One thing. What a module imports is loaded already, so the stack stays shallow."""
    global _imported, _short_until, _uncollected
    if key in _used or key in sys.modules and key.startswith(OURS):
        return
    heap.spend(size)
    _uncollected += size
    if size > SECTION_BYTES:
        _short_until = 0
    if key.endswith("."):
        _sections[key] = insist(_read_section, key, once)
    elif not key.startswith(OURS):
        sprites = _sheets[key] = insist(packs.sheet, key, once)
        size = sum([len(frames[0]) * len(frames) for frames in sprites.values()])
        heap.spend(size - SHEET_BYTES)
    else:
        outer, _imported = _imported, []
        try:
            insist(_import_one, key, once)
            if hasattr(sys.modules[key], "__path__"):  # a package is small, and stays
                return
            key = sys.modules[key].__name__
            for name in _imported:
                _users[name] = _users.get(name, 0) + 1
            _imports[key] = tuple(_imported)
        finally:
            _imported = outer
    _sizes[key], _used[key] = size, _now


def _sweep() -> None:
    global _collected, _uncollected
    if not ROOMY:
        heap.collect()
    _collected, _uncollected = _now, 0


def _recount() -> None:
    _sweep()
    heap.weigh()


def _collect() -> "Iterator[None]":
    _sweep()
    yield
    heap.weigh()
    yield


def _make_room(size: int, piece: int, before: int) -> "Iterator[None]":
    """Drop what was last used `before` until `size` bytes are free, and a `piece` of them whole."""
    wanted = LEAST_DROP
    while heap.free < size or heap.piece < piece:
        dropped = _drop(max(size - heap.free, 0) + wanted, before)
        yield
        if not dropped:
            return
        wanted *= 2
        yield from _collect()


def _drop(wanted: int, before: int) -> bool:
    """Let go of about `wanted` bytes that were last used `before`. False if there are none."""
    global _census
    if ROOMY:
        return False
    order = [key for key in _used if _used[key] < before and not _users.get(key)]
    order.sort(key=_used.__getitem__, reverse=True)
    if not order:
        return False
    # What is made later in this step needs only what that imports, so one census serves it.
    needed, hidden_since = _census = _census or _needed()
    freed = when = 0
    while order and freed < wanted:
        key = order.pop()
        if key not in _used or key in needed or _users.get(key):
            continue
        when = max(when, _used[key])
        if key in _imports and _used[key] >= hidden_since:
            continue
        for name in _imports.get(key, ()):  # what only it needed goes next, or last if used since
            if _used[name] < before:
                order.insert(len(order) if _used[name] <= when else 0, name)
        freed += _discard(key)
    return freed > 0


def _drop_art() -> bool:
    """Even what this very picture has used, and may have to read again."""
    keys = list(_sheets) + list(_sections)
    for key in keys:
        _discard(key)
    return bool(keys)


def _needed() -> "tuple[set[str], int]":
    """The keys that objects and tasks need; and from when on any module may be, unseen."""
    needed = set(_imported)
    seen = {id(_app)}
    for task, modules in _held.items():
        needed.update(modules)
        seen.add(id(task))
    hidden_since = sys.maxsize
    seen.update([id(screen.task) for screen in _stack])
    for screen, opened in zip(_stack, _opened):
        if census.take(screen, seen, needed):
            hidden_since = min(hidden_since, opened)
    if census.take((_acting, getattr(_app, "__dict__", None)), seen, needed) and _opened:
        hidden_since = min(hidden_since, _opened[-1])
    for name, sprites in _sheets.items():  # dropped, it would stay, and the next use read a copy
        if id(sprites) in seen:
            needed.add(name)
    return needed, hidden_since


def _discard(key: str) -> int:
    if key in _imports:
        for name in _imports.pop(key):
            _users[name] -= 1
        _users.pop(key, None)
        forget(key)
    _sheets.pop(key, None)
    _sections.pop(key, None)
    del _used[key]
    return _sizes.pop(key)
