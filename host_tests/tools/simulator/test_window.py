import ctypes
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from picobento.firmware.input.buttons import DOWN, UP, A, B, X, Y
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.tools.assets import cache
from picobento.tools.simulator import pads
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.simulator.window import BORDER, SHELL, Window
from picobento.tools.wiring import boards


@pytest.fixture
def window(tmp_path, monkeypatch, request):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    board = boards.load(getattr(request, "param", "pico-lcd-1.3"))
    handheld = Handheld(board, str(cache.folder()), str(tmp_path), 1, "en")
    handheld.settle()
    handheld.app.push(Dialog(handheld.app, "?", ("1", "2", "3")))
    handheld.settle()
    yield Window(handheld)
    pygame.quit()


def send(window, kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))
    return window.turn()


@pytest.mark.parametrize(
    "window", ["pico-lcd-1.3", "pico-lcd-2", "picocalc", "breadboard-kit-3.5"], indirect=True
)
def test_an_arrow_key_moves_the_cursor_and_the_window_shows_the_panel(window):
    send(window, pygame.KEYDOWN, key=pygame.K_DOWN)
    assert window.handheld.screen.at == 1
    picture, surface = window.handheld.picture(), pygame.display.get_surface()
    zoom = surface.get_width() // picture.width
    glass = surface.subsurface(BORDER, BORDER, zoom * picture.width, zoom * picture.height)
    assert pygame.image.tobytes(pygame.transform.scale(glass, picture.size), "RGB") == (
        picture.tobytes()
    )


@pytest.mark.parametrize(
    ("kind", "fields"),
    [(pygame.JOYHATMOTION, {"value": (0, 1)}), (pygame.JOYAXISMOTION, {"axis": 1, "value": -0.9})],
)
def test_a_gamepad_moves_the_cursor(window, kind, fields):
    send(window, pygame.JOYAXISMOTION, axis=1, value=0.0)  # SDL first says where it stood
    send(window, kind, **fields)
    assert window.handheld.screen.at == 2


@pytest.fixture
def presses(window, monkeypatch):
    presses = []
    monkeypatch.setattr(window.handheld.screen, "press", presses.append)
    window.handheld.wait(1000)
    return presses


def type_key(window, key, scancode, mod=0):
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        send(window, kind, key=key, scancode=scancode, mod=mod)
        window.handheld.wait(30)


@pytest.mark.parametrize("letters", ["xymab", "чньфи", "χυμαβ", "סטצשנ", "\0" * 5])
def test_the_letter_keys_work_in_any_alphabet(window, presses, letters):
    for letter, place in zip(letters, "XYMAB"):
        type_key(window, ord(letter), getattr(pygame, f"KSCAN_{place}"))
    assert presses == [X, Y, Y, A, B]


def test_a_latin_layout_goes_by_its_letters(window, presses):
    type_key(window, pygame.K_z, pygame.KSCAN_Y)
    type_key(window, pygame.K_y, pygame.KSCAN_Z)
    assert presses == [Y]


def test_a_key_is_let_go_although_the_layout_or_a_modifier_has_changed(window, presses):
    send(window, pygame.KEYDOWN, key=pygame.K_x, scancode=pygame.KSCAN_X, mod=0)
    send(window, pygame.KEYUP, key=ord("ч"), scancode=pygame.KSCAN_X, mod=pygame.KMOD_LALT)
    window.handheld.wait(30)
    type_key(window, ord("ч"), pygame.KSCAN_X, pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert presses == [X, X]


@pytest.mark.parametrize("mod", [pygame.KMOD_RALT, pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_no_key_with_alt_ctrl_or_cmd_is_a_button(window, presses, mod):
    for key in pygame.K_RETURN, pygame.K_SPACE, pygame.K_LEFT, pygame.K_m:
        type_key(window, key, 0, mod)
    assert presses == []


@pytest.mark.parametrize("key, mod", [(pygame.K_RETURN, pygame.KMOD_LALT), (pygame.K_F11, 0)])
def test_full_screen_comes_and_goes_and_makes_no_move(window, presses, key, mod):
    size = pygame.display.get_window_size()
    type_key(window, key, 0, mod)
    surface = pygame.display.get_surface()
    assert surface.get_flags() & pygame.FULLSCREEN and surface.get_at((0, 0))[:3] == SHELL
    type_key(window, key, 0, mod)
    assert not pygame.display.get_surface().get_flags() & pygame.FULLSCREEN
    assert (pygame.display.get_window_size(), presses) == (size, [])


def test_an_axis_that_has_never_rested_presses_nothing(window, presses):
    for axis, value in (0, -1.0), (1, -1.0), (1, -0.99), (1, 1.0):
        send(window, pygame.JOYAXISMOTION, axis=axis, value=value)
    window.handheld.wait(1000)
    assert presses == []


def test_the_keyboard_takes_over_from_a_pad_that_sticks(window, presses):
    send(window, pygame.JOYHATMOTION, value=(0, 1))
    type_key(window, pygame.K_DOWN, 0)
    type_key(window, pygame.K_UP, 0)
    window.handheld.wait(1000)
    assert presses == [UP, DOWN, UP]


@pytest.mark.parametrize(
    "name, settling_ms, heard",
    [
        ("Generic USB Joystick", -1, [A, DOWN]),
        ("Generic USB Joystick", 60_000, []),
        ("Keychron Q6 System Control", -1, []),
        ("A4Tech USB Mouse", -1, []),
    ],
    ids=["a pad", "as it was plugged in", "a keyboard", "a mouse"],
)
def test_only_a_pads_own_presses_count(window, presses, monkeypatch, name, settling_ms, heard):
    device = SimpleNamespace(get_instance_id=lambda: 7, get_name=lambda: name)
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda index: device)
    monkeypatch.setattr(pads, "SETTLING_MS", settling_ms)
    send(window, pygame.JOYDEVICEADDED, device_index=0)
    send(window, pygame.JOYBUTTONDOWN, instance_id=7, button=0)
    send(window, pygame.JOYHATMOTION, instance_id=7, value=(0, -1))
    assert presses == heard


@pytest.fixture
def ps4_pad(window):
    """One of SDL's own virtual joysticks, whose d-pad is the buttons 11 to 14."""
    maps = Path("/proc/self/maps").read_text().split()
    sdl = ctypes.CDLL(next(name for name in maps if "libSDL2-2" in name))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    index = sdl.SDL_JoystickAttachVirtual(0, 2, 15, 0)
    guid = pygame.joystick.Joystick(index).get_guid()
    assert sdl.SDL_GameControllerAddMapping(f"{guid},pad,a:b1,b:b0,dpdown:b12,".encode()) >= 0
    joystick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    window.turn()

    def tap(button):
        for down in 1, 0:
            sdl.SDL_JoystickSetVirtualButton(joystick, button, down)
            window.turn()
            window.handheld.wait(30)

    return tap


@pytest.mark.skipif(sys.platform != "linux", reason="it finds pygame's SDL through /proc")
def test_a_pad_is_read_through_its_mapping_and_only_once(window, ps4_pad, presses):
    for button in 12, 1, 0:
        ps4_pad(button)
    assert presses == [DOWN, A, B]


def test_a_board_without_a_buzzer_still_sounds_on_the_desktop(window):
    assert not pygame.mixer.get_busy()
    send(window, pygame.KEYDOWN, key=pygame.K_DOWN)
    assert pygame.mixer.get_busy()


def test_closing_the_window_ends_the_game(window):
    assert window.turn()
    assert not send(window, pygame.QUIT)


@pytest.mark.parametrize("window", ["pico-lcd-1.3", "pico-lcd-2"], indirect=True)
def test_a_click_brings_the_cursor_and_a_second_confirms(window):
    dialog = window.handheld.screen
    zoom = pygame.display.get_surface().get_width() // dialog.width
    last = BORDER + zoom * dialog.width // 2, BORDER + zoom * (dialog.y + dialog.h - 16)
    clicks = pygame.BUTTON_RIGHT, pygame.BUTTON_LEFT, pygame.BUTTON_LEFT
    for button, state in zip(clicks, [(0, -1), (2, -1), (2, 2)]):
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            send(window, kind, pos=last, button=button)
        assert (dialog.at, dialog.answer) == state
