"""`picobento play --host` and `--join`, as separate processes."""

import contextlib
import errno
import os
import socket
import subprocess
import sys
import threading
import tty
from contextlib import closing

import pytest

import picobento
from host_tests.firmware.shell.fixtures import store
from host_tests.firmware.shell.player import example
from picobento.firmware.link.wire import checksum
from picobento.tools import cli
from picobento.tools.cli import main
from picobento.tools.folder_lock import locked
from picobento.tools.link import attach, ports, turns

KEYS = "a " * 400


def free_port():
    with socket.create_server((ports.LOOPBACK, 0)) as server:
        return str(server.getsockname()[1])


def play(tmp_path, name, *links):
    """What each process filed. The first is the host."""
    start = tmp_path / "start.txt"
    rounds = 1 if name == "bento" else None
    start.write_text(picobento.new(name, len(links), rounds=rounds, seed=5).record())
    processes = []
    for at, link in enumerate(links):
        (data := tmp_path / str(at)).mkdir()
        (data / "settings.txt").write_text("picobento-settings 1\nanimations 0\n")
        command = [sys.executable, "-m", "picobento", "play", "--data", data, "--keys", KEYS]
        command += ["--join", link] if at else ["--host", link, "--open", start]
        processes.append(subprocess.Popen(command))
    try:
        assert [process.wait(300) for process in processes] == [0] * len(links)
    finally:
        for process in processes:
            process.kill()
    return [path.read_text() for path in tmp_path.glob(f"*/finished/0001-{name}.txt")]


@pytest.mark.parametrize("name", ["bento", "cubes"])
def test_three_windows_finish_a_game_and_file_the_same_record(tmp_path, name):
    port = free_port()
    filed = play(tmp_path, name, port, port, "localhost:" + port)
    assert filed == [filed[0]] * 3 and picobento.loads(filed[0]).finished


def test_two_windows_play_over_serial_ports(tmp_path):
    ends = [os.openpty() for _ in range(2)]

    def carry(source, target):
        while data := os.read(source, 256):
            os.write(target, data)

    for at, (master, slave) in enumerate(ends):
        tty.setraw(slave)
        threading.Thread(target=carry, args=(master, ends[1 - at][0]), daemon=True).start()
    filed = play(tmp_path, "cubes", *(os.ttyname(slave) for _, slave in ends))
    assert filed == [filed[0]] * 2 and picobento.loads(filed[0]).finished


def test_a_bare_port_listens_on_loopback_only():
    hub = ports.opener(free_port(), True)()
    assert hub._server.getsockname()[0] == "127.0.0.1"
    hub.close()


@pytest.mark.parametrize("flag", ["--host", "--join"])
@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("0", "from 1 to 65535"),
        ("localhost:x", "from 1 to 65535"),
        ("/no/port", "serial port"),
        ("", "serial port"),
    ],
)
def test_a_wrong_address_gets_one_line(tmp_path, capsys, flag, address, cause):
    assert main(["play", flag, address, "--data", str(tmp_path)]) == 1
    error = capsys.readouterr().err
    assert cause in error and error.count("\n") == 1


def test_a_port_that_is_taken_gets_one_line(tmp_path, capsys):
    with socket.create_server((ports.LOOPBACK, 0)) as server:
        assert main(["play", "--host", str(server.getsockname()[1]), "--data", str(tmp_path)]) == 1
    assert "in use" in capsys.readouterr().err


def test_a_host_may_start_after_its_guest_has_taken_the_usual_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("picobento.tools.commands.play.user_data_path", lambda name: tmp_path)
    with locked(tmp_path):
        assert main(["play", "--host", free_port(), "--keys", "10"]) == 0
    assert (tmp_path / "guest-1").is_dir()


def test_a_guest_gives_a_connection_time_to_come_about():
    class Connecting:
        def recv(self, most):
            raise OSError(errno.ENOTCONN, "as on Windows and macOS")

    assert [ports._receive(Connecting(), young) for young in (True, False)] == [b"", None]


def test_a_window_whose_keys_have_run_out_stops_when_the_others_have_gone(tmp_path, monkeypatch):
    monkeypatch.setattr(turns, "LAST_WAIT_S", 0)
    port, start = free_port(), tmp_path / "start.txt"
    start.write_text("\n".join(example("bento-2-players", 0).lines()).replace("first 1", "first 2"))
    command = [sys.executable, "-m", "picobento", "play", "--host", port, "--open", start]
    with subprocess.Popen(command + ["--keys", "right", "--screenshot", tmp_path / "host.png"]):
        guest = ["--data", str(tmp_path), "--screenshot", str(tmp_path / "guest.png")]
        assert main(["play", "--join", port, "--keys", "a a", *guest]) == 0
    assert (tmp_path / "bento.txt").read_text().endswith("next 1\n")


def test_a_window_needs_no_key_for_the_results_between_rounds(tmp_path):
    """Its one key is for its turn in the second round."""
    whole, port, start = example("bento-3-rounds"), free_port(), tmp_path / "start.txt"
    lines = list(whole.lines())
    start.write_text("\n".join(lines[: lines.index("round 2")]))
    command = [sys.executable, "-m", "picobento", "play", "--screenshot", tmp_path / "x.png"]
    guests = [
        subprocess.Popen(command + ["--join", port, "--keys", KEYS]) for _ in whole.skills[1:]
    ]
    try:
        host = ["--host", port, "--open", str(start), "--data", str(tmp_path), "--keys", "right 0"]
        assert main(["play", *host]) == 0
    finally:
        for guest in guests:
            guest.kill()
    assert "round 2" in (tmp_path / "bento.txt").read_text()


def test_rubbish_from_a_stranger_reaches_no_device():
    port, body = free_port(), b"2 00000a hello"
    frame = b"0" + body + b" " + checksum(body) + b"\n"
    with closing(ports.opener(port, True)()) as hub:
        with socket.create_connection((ports.LOOPBACK, int(port))) as stranger:
            stranger.sendall(b"0 rubbish\n" * 3000 + frame)
            assert next(filter(None, (hub.read(256) for _ in range(100_000)))) == frame


def test_a_connection_that_goes_silent_is_dialled_again(monkeypatch):
    monkeypatch.setattr(ports, "SILENT_S", 0.2)
    with socket.create_server((ports.LOOPBACK, 0)) as server:
        server.settimeout(0.02)
        dial, taken = ports.Dial(*server.getsockname()), []
        for _ in range(500):
            dial.read(1)
            with contextlib.suppress(TimeoutError):
                taken.append(server.accept()[0])
            if taken[1:]:
                break
        for end in dial, *taken:
            end.close()
    assert len(taken) == 2


def test_a_record_that_is_too_long_for_the_link_is_refused_at_once(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(attach, "MOST_LINES", 20)
    path = store(tmp_path, example("bento-2-players", 30))
    assert cli.main(["play", "--open", str(path), "--host", str(free_port())]) == 1
    assert "the link takes at most 20" in capsys.readouterr().err
