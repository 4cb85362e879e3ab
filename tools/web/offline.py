"""What makes the site an app: its icons, and the worker that keeps one whole version of it."""

import base64
import hashlib
import io
import json
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from PIL import Image, ImageDraw

WORKER, MANIFEST, DRAWING = "worker.js", "manifest.webmanifest", "icon.svg"
ONLINE_ONLY = "install"  # the start of the names of the Install page and its large images
GRID = 16  # the drawing's width and height
MARGIN = 5  # on each side of it, which a launcher may crop to a circle


def digest(content: bytes) -> str:
    """As a page's policy and `fetch` take it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def sealed(site: dict[str, bytes]) -> dict[str, bytes]:
    """The finished site, with every file's hash in its worker, which is to be written last."""
    files = {name: site[name] for name in sorted(site) if name != WORKER}
    hashes = {name: digest(files[name]) for name in files if not name.startswith(ONLINE_ONLY)}
    worker = site[WORKER].replace(b"BUILD_HASHES", json.dumps(hashes, indent=2).encode())
    version = hashlib.sha256(worker).hexdigest()[:16]
    return files | {WORKER: worker.replace(b"BUILD_VERSION", version.encode())}


def icons(site: dict[str, bytes]) -> dict[str, bytes]:
    """Each that the manifest names, painted from the page's own."""
    manifest, files = json.loads(site[MANIFEST]), {}
    for icon in manifest["icons"]:
        size = int(icon["sizes"].partition("x")[0])
        image = Image.new("RGB", (size, size), manifest["background_color"])
        scale = size // (GRID + 2 * MARGIN)
        edge = (size - GRID * scale) // 2
        for path in ElementTree.fromstring(site[DRAWING]):
            for outline in _outlines(path.attrib["d"]):
                points = [(edge + x * scale, edge + y * scale) for x, y in outline]
                ImageDraw.Draw(image).polygon(points, path.attrib["fill"])
        image.save(png := io.BytesIO(), "PNG")
        files[icon["src"]] = png.getvalue()
    return files


def _outlines(path: str) -> Iterator[list[tuple[float, float]]]:
    """The corners of each shape in an SVG path that has only level and upright lines."""
    for start_x, start_y, lines in re.findall(r"M([\d.]+) ([\d.]+)([^z]*)z", path):
        corners = [(float(start_x), float(start_y))]
        for command, number in re.findall(r"([hHvV])(-?[\d.]+)", lines):
            (x, y), n = corners[-1], float(number)
            corners.append({"h": (x + n, y), "H": (n, y), "v": (x, y + n), "V": (x, n)}[command])
        yield corners
