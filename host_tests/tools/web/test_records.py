"""Opening, downloading and keeping records in real Chromium."""

import codecs
import re

import pytest

from host_tests.tools.positions import example_start
from host_tests.tools.test_pasted import CASES, CUBES, FORMS
from picobento.core.errors import Illegal, RecordError
from picobento.tools.replay import records
from picobento.tools.web import zips


@pytest.fixture
def record(tmp_path):
    return example_start("bento-2-players", tmp_path).read_text()


def test_a_mailed_record_opens_as_the_clean_one_and_survives_a_reload(visit, record):
    named = record.replace("seat 1 human", "seat 1 human Zoé はな")
    mailed = "Hello,\n\npicobento is fun\n" + record.upper().replace(" ", "\u3000\xa0")
    mailed = mailed.replace("2", "２").replace("-", "−").replace("'", "’").replace("\n", " ＃ é\r")
    tab = visit()
    for content, clean in [
        (codecs.BOM_UTF8 + named.replace("\n", "\r\n").encode(), named),
        (codecs.BOM_UTF16_LE + mailed.encode("utf-16-le"), record),
        (codecs.BOM_UTF16_BE + named.encode("utf-16-be"), named),
    ]:
        assert tab.open(content) == ""
        assert tab.screen == "bento.table"
        assert tab.download("bento.txt") == clean
    tab.reload()
    assert tab.download("bento.txt") == named


def test_a_typed_record_opens_and_its_letters_press_no_buttons(visit, record):
    tab = visit()
    tab.page.click("summary")
    tab.page.locator("#typed").press_sequentially("a b x y\n")
    assert (tab.state, tab.screen) == ("settled", "shell.title")
    assert tab.page.input_value("#typed") == "a b x y\n"
    tab.page.fill("#typed", record)
    tab.page.click("#open")
    tab.settle()
    tab.press("y")
    assert tab.screen == "play.pause"


def test_a_bad_record_gets_the_desktops_line_and_cause_and_changes_nothing(visit, record):
    tab = visit()
    tab.open(record.encode())
    before = tab.picture()
    for content in [
        b"",
        (record + record.splitlines()[-1]).encode(),
        record.replace("picobento 1", "picobento 9").encode(),
        record.encode("utf-8-sig") + b"caf\xe9\n",
        record.encode("utf-16-le"),
        record.encode("utf-16")[:-1],
        (record + "é").encode(),
        (record + "pass \0").encode(),
        b"\n" * ((1 << 20) + 1),
    ]:
        with pytest.raises(RecordError) as refusal:
            records.parse(content)
        # The browser has no table of the characters' names.
        cause = re.sub(r"(U\+\w+) \(.*?\)", r"\1", str(refusal.value))
        assert tab.open(content) == f"game.txt: {cause}"
        assert tab.page.is_visible("#refusal")
    assert tab.picture() == before
    assert tab.download("bento.txt") == record


def test_markup_in_a_record_or_its_name_is_shown_as_text(visit):
    tab = visit()
    refusal = tab.open(b"picobento 1\ngame <b>bold</b>\n", "<i>.txt")
    assert refusal.startswith("<i>.txt: line 2: unknown game `<b>bold</b>`")
    assert not tab.page.query_selector("#refusal *")


def test_opening_a_record_keeps_the_game_that_was_under_way(visit, record, tmp_path):
    tab = visit()
    tab.open(record.encode())
    tab.open(example_start("bento-5-players", tmp_path).read_bytes())
    tab.reload()
    tab.page.click("[data-file='bento-1.txt'] button")
    tab.settle()
    assert tab.download("bento.txt") == record
    (other,) = tab.page.query_selector_all("[data-file^='bento-']")
    assert "players 5" in tab.download(other.get_attribute("data-file"))


def test_with_full_storage_the_game_goes_on_and_the_page_says_so(visit, record):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    tab = visit(script=full)
    tab.open(record.encode())
    assert tab.page.is_visible("#warning")
    assert tab.download("bento.txt") == record


def test_a_tab_that_fell_behind_never_overwrites_the_newer_save(visit, record):
    old = visit()
    new = visit(beside=old)
    new.open(record.encode())
    old.page.wait_for_selector("#screen[data-state=elsewhere]")
    with old.page.expect_navigation():
        old.page.keyboard.press("a")
    old.settle()
    assert old.download("bento.txt") == record


def test_a_tab_that_missed_the_news_still_never_overwrites(visit):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    old = visit(script=deaf)
    new = visit(beside=old)
    new.press("up a down right")
    settings = new.stored("settings.txt")
    old.page.keyboard.press("ArrowDown")
    old.page.wait_for_selector("#screen[data-state=elsewhere]")
    old.page.close()
    assert "volume 75" in settings and new.stored("settings.txt") == settings
    new.settle()


def test_a_game_that_the_first_release_set_aside_still_opens(visit, record):
    key = "`picobento:1:${location.pathname}:replaced/0001-bento.txt`"
    tab = visit(script=f"if (location.host) localStorage[{key}] = {record!r}")
    tab.page.click("[data-file='replaced/0001-bento.txt'] button")
    tab.settle()
    assert tab.screen == "bento.table"
    assert tab.download("bento.txt") == record


def test_every_pasted_form_reads_as_on_the_desktop(visit):
    tab = visit()
    # A last move that the rules forbid shows that all above it was read, without loading a table.
    for name, form in FORMS.items():
        content = form(CUBES + "swap 1 *r\n")
        content = content if isinstance(content, bytes) else content.encode()
        with pytest.raises(Illegal) as refusal:
            records.parse(content)
        assert tab.open(content) == f"game.txt: {refusal.value}", name


@pytest.mark.parametrize(("encoding", "name"), [("shift_jis", "太郎"), ("cp1252", "Léa O’Neil")])
def test_a_name_in_another_encoding_is_refused_by_its_line(visit, record, encoding, name):
    named = record.replace("seat 1 human", f"seat 1 human {name}")
    tab = visit()
    assert tab.open(named.encode(encoding)).endswith("line 5: not UTF-8; save the file as UTF-8")
    assert tab.open(named.encode("utf-16")) == "" and tab.download("bento.txt") == named


@pytest.mark.parametrize(("code", "where"), [("fr", "ligne {} "), ("ja", "{}ぎょうめ")])
def test_a_refusal_is_in_the_players_language_and_each_kind_has_its_own(visit, code, where):
    clean = (CASES / "clean-bento.txt").read_text()
    tab, sentences = visit(f"?lang={code}"), set()
    for content, line, quote in [
        (b"\n" * ((1 << 20) + 1), 0, ""),
        (b"hello", 0, ""),
        (clean.encode("utf-16")[:-1], 20, ""),
        (clean[: clean.index("hand 2")].encode(), 7, ""),
        (clean.replace("bento 1", "bento 9").encode(), 1, "picobento 9"),
        (clean.replace("players 2", "players 7").encode(), 3, "players 7"),
        (clean.replace("first 1", "first 3").encode(), 9, "first 3"),
        ((clean + "soy a").encode(), 21, "soy a"),
        ((clean + "plce <b>$& 0 1").encode(), 21, "plce <b>$& 0 1"),
        (b"picobento-set 1\ngame cubes\nrummiks 9\n", 3, "rummiks 9"),
        (zips.pack({"holiday.jpg": b""}), 0, ""),
    ]:
        told = tab.open(content).removeprefix("game.txt: ")
        assert quote in told and (not line or told.startswith(where.format(line)))
        sentence = re.sub(r"\d", "", told.replace(quote, ""))
        assert sentence not in sentences and not re.search(r"\b(line|the|is|too)\b|[{}]", sentence)
        sentences.add(sentence)
    assert tab.page.text_content("#english") == "this zip file holds no games and no settings"


@pytest.mark.parametrize("content", [b"no record", None], ids=["refused", "cancelled"])
def test_after_the_file_chooser_enter_is_the_a_button_again(visit, content):
    tab = visit()
    tab.page.on("filechooser", lambda _: None)  # it takes the browser a moment to hand them over
    tab.page.focus("#file")
    with tab.page.expect_file_chooser() as chooser:
        tab.page.keyboard.press("Enter")
    if content:
        chooser.value.set_files({"name": "a.txt", "mimeType": "", "buffer": content})
        tab.page.wait_for_selector("#refusal")
    else:
        tab.page.dispatch_event("#file", "cancel")
    tab.press("Enter")
    assert tab.screen == "shell.game"
