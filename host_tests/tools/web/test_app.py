"""The site as an app: installed, offline, and through a new version."""

import io
import itertools
import json
import os
import shutil

import pytest
from PIL import Image

from host_tests.tools.web.conftest import Tab, serving
from picobento.tools.web import build, offline

SECONDS = itertools.count(1)  # for the files' times: the server sees no change within a second
KEPT = "navigator.serviceWorker.controller"
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((resolve) => (installing.onstatechange = resolve));
    }
}"""


@pytest.fixture(scope="module")
def first():
    return build.files()


@pytest.fixture
def context(chromium):
    with chromium.new_context() as context:
        yield context


def upload(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
        os.utime(folder / name, (next(SECONDS),) * 2)


def start(context, address):
    tab = Tab(context.new_page())
    tab.page.goto(address + "?lang=en")
    tab.settle()
    tab.page.wait_for_function(KEPT)
    return tab


def test_the_manifest_has_icons_of_the_sizes_that_it_says(first):
    icons = json.loads(first[offline.MANIFEST])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    for icon in icons:
        image = Image.open(io.BytesIO(first[icon["src"]]))
        assert "%dx%d" % image.size == icon["sizes"]
        assert len(image.getcolors()) == first["icon.svg"].count(b"<path") + 1


def test_it_starts_with_no_server_and_keeps_its_saves(context, first, tmp_path):
    upload(tmp_path / "game", offline.sealed(first))
    context.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    with serving(tmp_path) as address:
        tab = start(context, address + "/game/")
        errors = context.new_cdp_session(tab.page).send("Page.getAppManifest")["errors"]
        assert errors == []
        tab.press("down a")
        assert tab.page.evaluate("window.asked")
    for name in "", "index.html?seed=3":
        tab.page.goto(f"{address}/game/{name}")
        tab.settle()
        assert tab.screen == "shell.title"  # and not the first start's welcome


def test_a_new_version_arrives_whole_or_not_at_all(context, first, server, tmp_path):
    def marks():
        tab.reload()
        return tab.page.evaluate("[window.mark, getComputedStyle(document.body).zIndex]")

    folder = tmp_path / "served"
    upload(folder, offline.sealed(first))
    tab = start(context, server + "/")
    tab.press("down a")
    saves = tab.page.evaluate("JSON.stringify(localStorage)")
    changes = {"main.js": b"window.mark = 2;", "page.css": b"body { z-index: 2 }"}
    second = offline.sealed(first | {name: first[name] + changes[name] for name in changes})

    upload(folder, {name: second[name] for name in ("main.js", offline.WORKER)})
    tab.page.evaluate(UPDATE)
    assert tab.page.is_hidden("#renewed")
    assert marks() == [None, "auto"]

    tab.page.evaluate(UPDATE)
    upload(folder, second)
    tab.page.evaluate(UPDATE)
    tab.page.wait_for_selector("#renewed")
    assert marks() == [2, "2"]
    assert tab.page.evaluate("JSON.stringify(localStorage)") == saves
    assert len(tab.page.evaluate("caches.keys()")) == 1

    shutil.rmtree(folder)
    upload(folder, {"index.html": b"<title>another site</title>"})
    tab.reload()
    tab.page.wait_for_function(
        "navigator.serviceWorker.getRegistration().then((one) => (window.gone = !one)), window.gone"
    )
    tab.page.reload()
    assert tab.page.title() == "another site"
