"""The built site, in a sub-folder of a server on loopback, and a real Chromium."""

import base64
import functools
import http.server
import io
import os
import shutil
import threading
from contextlib import contextmanager

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import sync_playwright

from picobento.firmware.link import post_office
from picobento.tools import cli
from picobento.tools.assets import cache
from picobento.tools.assets.own import NOTHING
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.wiring import boards

FOLDER = "/games/pico%20bento/"
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
).split()
KEYS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
PATIENCE_MS = 120_000
PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    handler = functools.partial(Quiet, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def server(tmp_path):
    """Serves `tmp_path/served`."""
    with serving(tmp_path / "served") as address:
        yield address


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    assert cli.main(["web", "--out", str(root / "games" / "pico bento")]) == 0
    with serving(root) as address:
        yield address + FOLDER


@pytest.fixture(scope="module")
def chromium():
    """$CHROMIUM, one on PATH, or else the one from `playwright install chromium`."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        if not path and not os.path.exists(playwright.chromium.executable_path):
            pytest.fail("these tests need `chromium` on PATH, or `playwright install chromium`")
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


class Tab:
    """Works the page through what docs/browser.md promises to scripts."""

    def __init__(self, page):
        self.page = page

    def settle(self):
        self.page.wait_for_function(
            "!['loading', 'busy'].includes(document.getElementById('screen').dataset.state)"
        )
        assert self.state == "settled", self.page.text_content("#notice")

    @property
    def state(self):
        return self.page.evaluate("document.getElementById('screen').dataset.state")

    @property
    def screen(self):
        return self.page.evaluate("document.getElementById('screen').dataset.screen")

    @property
    def light(self):
        style = self.page.evaluate("getComputedStyle(document.getElementById('screen')).filter")
        return float(style.removeprefix("brightness(").removesuffix(")"))

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(KEYS.get(key, key))
            self.settle()

    def stroke(self, start, end):
        """A finger from one of the screen's pixels to another, or a tap."""
        box = self.page.locator("#screen").bounding_box()
        scale = box["width"] / 240
        points = [
            {"x": box["x"] + (x + 0.5) * scale, "y": box["y"] + (y + 0.5) * scale}
            for x, y in (start, end)
        ]
        if start == end:
            self.page.touchscreen.tap(**points[0])
        else:
            session = self.page.context.new_cdp_session(self.page)
            for kind, touching in ("Start", points[:1]), ("Move", points[1:]), ("End", []):
                event = {"type": "touch" + kind, "touchPoints": touching}
                session.send("Input.dispatchTouchEvent", event)
            session.detach()
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def picture(self):
        address = self.page.evaluate("document.getElementById('screen').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB")

    def open(self, content, name="game.txt"):
        """The refusal, or ""."""
        self.page.set_input_files("#file", {"name": name, "mimeType": "", "buffer": content})
        self.page.wait_for_function("!document.getElementById('file').value")
        self.settle()
        return self.page.text_content("#refusal")

    def stored(self, name):
        return self.page.evaluate("(key) => localStorage[key]", f"picobento:1:{FOLDER}:{name}")

    def download(self, name):
        with self.page.expect_download() as download:
            self.page.click(f"[data-file='{name}'] a")
        return download.value.path().read_text(encoding="utf-8")


@pytest.fixture
def visit(chromium, site):
    """Opens the site. Every test also holds that it stays in its folder and logs no error."""
    contexts, requests, errors = [], [], []

    def start(query="?seed=5&lang=en", settings="welcomed 1", script="", beside=None, **options):
        options.setdefault("service_workers", "block")  # a worker would pass by `page.route`
        context = beside.page.context if beside else chromium.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda request: requests.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        key, text = f"picobento:1:{FOLDER}:settings.txt", f"picobento-settings 1\n{settings}\n"
        context.add_init_script(f"if (location.host) localStorage[{key!r}] ??= {text!r}; {script}")
        tab = Tab(context.new_page())
        tab.page.goto(site + query)
        tab.settle()
        return tab

    yield start
    for context in contexts:
        context.close()
    assert requests
    assert [url for url in requests if not url.startswith((site, "blob:"))] == []
    assert errors == []


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """Switches on a simulator; a second one finds what the first one saved."""
    monkeypatch.setattr(post_office, "office", object())  # as the title of a page offers the post

    def start(settings="welcomed 1", language="en", own=NOTHING):
        data = tmp_path / "desktop"
        if not data.exists():
            data.mkdir()
            (data / "settings.txt").write_text(f"picobento-settings 1\n{settings}\n")
        twin = Handheld(boards.load("pico-lcd-1.3"), str(cache.folder(own)), str(data), 5, language)
        twin.app.device.has_link = False  # as a page has none, its title offers none
        twin.settle()
        return twin

    return start


def assert_same(tab, twin):
    assert tab.screen == type(twin.screen).__module__.removeprefix("picobento.firmware.screens.")
    assert not ImageChops.difference(tab.picture(), twin.picture()).getbbox(), tab.screen
