import random

import pytest

from picobento.firmware.store.settings import Settings


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.txt"


def opened(file):
    return Settings(str(file.parent))


def test_a_value_comes_back_with_the_type_of_its_default(file):
    settings = opened(file)
    values = {"score": -3, "language": "日本 語", "blank": "", "digits": "007", "sound": True}
    for key, value in values.items():
        settings.set(key, value)
    assert settings.save()
    found = {key: opened(file).get(key, type(value)()) for key, value in values.items()}
    assert repr(found) == repr(values)


def test_a_missing_or_unsuitable_value_gives_the_default(file):
    file.write_text("picobento-settings 1\nvolume loud\n")
    assert (opened(file).get("volume", 2), opened(file).get("vol", "x")) == (2, "x")


def test_a_key_is_told_from_one_that_it_begins_or_ends(file):
    settings = opened(file)
    keys = ["wins.bento", "wins", "bento", "wins.bento.1"]
    for number, key in enumerate(keys * 2):
        settings.set(key, number)
    assert [settings.get(key, 0) for key in keys] == [4, 5, 6, 7]


def test_a_value_cannot_add_a_line(file):
    settings = opened(file)
    settings.set("name", "a\nvolume 9\rwins 9")
    settings.save()
    assert (opened(file).get("volume", 0), opened(file).get("wins", 0)) == (0, 0)


def test_the_flash_is_written_only_after_a_change(file):
    file.write_text("picobento-settings 1\nvolume 2\n")
    settings = opened(file)
    file.unlink()
    settings.set("volume", 2)
    assert settings.save() and not file.exists()


def test_unknown_keys_are_kept(file):
    file.write_text("picobento-settings 1\nfuture a b\nvolume 2\n")
    settings = opened(file)
    settings.set("volume", 3)
    settings.save()
    assert file.read_text() == "picobento-settings 1\nfuture a b\nvolume 3\n"


def test_a_newer_version_is_left_alone_and_changes_last_until_power_off(file):
    file.write_text("picobento-settings 2\nvolume 9\n")
    settings = opened(file)
    assert settings.get("volume", 1) == 1
    settings.set("volume", 3)
    assert not settings.save() and settings.get("volume", 1) == 3
    assert file.read_text() == "picobento-settings 2\nvolume 9\n"


def test_a_file_edited_on_a_pc_is_read_and_a_damaged_line_costs_only_itself(file):
    file.write_bytes(b"\xef\xbb\xbfpicobento-settings 1\r\n a\t1 \r\n\r\nb \xff\xff\r\nc 3")
    assert [opened(file).get(key, 0) for key in "abc"] == [1, 0, 3]


def test_any_bytes_can_be_read_and_then_saved_over(file):
    rng = random.Random(1)
    for _ in range(200):
        content = bytearray(b"picobento-settings 1\nlanguage fr\nvolume 2\nwins.bento.1 14\n")
        for _ in range(rng.randint(1, 8)):
            start = rng.randrange(len(content))
            content[start : start + rng.randrange(4)] = rng.choice([rng.randbytes(2), b"\n", b" "])
        file.write_bytes(content)
        settings = opened(file)
        settings.set("volume", settings.get("volume", 0) % 100 + 1)
        assert settings.save() != settings.newer
        assert settings.newer or opened(file).get("volume", -9) == settings.get("volume", 0)
