"""Makes the files of the site: the page, the interpreter, and the firmware in one bundle."""

import base64
import json
import zlib
from pathlib import Path

from picobento.firmware.boot.files import ASSETS
from picobento.formats import pasted, sets, text
from picobento.tools.assets import fonts, texts
from picobento.tools.assets.compile import ART, compile_all, spoken
from picobento.tools.assets.own import LIST, NOTHING, Own
from picobento.tools.builder import compiler, graph, sources
from picobento.tools.web import interpreter, offline
from picobento.tools.web.own_files import KIT

PAGE = Path(__file__).parent / "site"
TOUCH = tuple(
    name.removeprefix("picobento.") for name, _ in sources.modules("tools") if ".touch." in name
)
ASSET_TOOLS = ("language_file", "own_list", "pages", "typesetting", "usable")
LAYERS = (
    "boards.browser",
    *(f"tools.web.{name}" for name in ("session", "own_files", "backups", "zips")),
    *(f"tools.backup.{name}" for name in ("merge", "people")),
    *(f"tools.assets.{name}" for name in ASSET_TOOLS),
    *TOUCH,
)


def files(own: Own = NOTHING) -> dict[str, bytes]:
    """All of the site, for `offline.sealed` once nothing more is to be added."""
    site = interpreter.files() | {path.name: path.read_bytes() for path in PAGE.iterdir()}
    site["index.html"] = _with_script(site["index.html"], site.pop("start.js"))
    site["licences.txt"] += b"\n" + (ART / "fonts" / "LICENSE.txt").read_bytes()
    bundle = {name: base64.b64encode(content).decode() for name, content in firmware(own).items()}
    site["firmware.json"] = json.dumps(bundle, indent=0).encode()
    return site | offline.icons(site) | ({LIST: own.listed()} if own.listed() else {})


def _with_script(page: bytes, script: bytes) -> bytes:
    """The page's policy lets in this one script of its own, by its hash."""
    script = script.replace(b"\r\n", b"\n")
    digest = offline.digest(script).encode()
    return page.replace(b"START_HASH", digest).replace(b"START_SCRIPT", script)


def firmware(own: Own = NOTHING) -> dict[str, bytes]:
    """What the interpreter finds in its file system: the board's own bytecode and packs."""
    paths = {module.__name__: Path(module.__file__ or "") for module in (pasted, sets, text)}
    for layer in LAYERS:
        paths |= dict(sources.modules(layer))
    code = {
        module.replace(".", "/") + ".mpy": compiler.compile_module(module, path, None)
        for module, path in graph.needed_by(paths).items()
    }
    assets = compile_all(own) | {KIT: _kit(own)}
    return code | {f"{ASSETS}/{name}": content for name, content in assets.items()}


def _kit(own: Own) -> bytes:
    """What `own_files.Kit` compiles a user's language with."""
    kit = texts.built_in(texts.ENGLISH).texts, list(spoken(own).items()), fonts.glyphs()
    return zlib.compress(json.dumps(kit, ensure_ascii=False).encode(), 9)
