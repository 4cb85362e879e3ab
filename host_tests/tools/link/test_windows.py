"""`picobento play --host` and `--join`, as separate processes."""

import os
import socket
import subprocess
import sys
import threading
import tty

import pytest

import picobento
from picobento.tools.cli import main
from picobento.tools.link import ports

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
