import pygame
import pytest

from picobento.tools.assets import cache
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.simulator.window import BORDER, Window
from picobento.tools.wiring import boards


@pytest.fixture
def window(tmp_path, monkeypatch, request):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    board = boards.load(getattr(request, "param", "pico-lcd-1.3"))
    handheld = Handheld(board, str(cache.folder()), str(tmp_path), 1, "en")
    handheld.settle()
    handheld.app.open("shell.dialog", "?", ("1", "2", "3"))
    handheld.settle()
    yield Window(handheld)
    pygame.quit()


def send(window, kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))
    return window.turn()


@pytest.mark.parametrize("window", ["pico-lcd-1.3", "pico-lcd-2"], indirect=True)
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
    send(window, kind, **fields)
    assert window.handheld.screen.at == 2


def test_a_board_without_a_buzzer_still_sounds_on_the_desktop(window):
    assert not pygame.mixer.get_busy()
    send(window, pygame.KEYDOWN, key=pygame.K_DOWN)
    assert pygame.mixer.get_busy()


def test_closing_the_window_ends_the_game(window):
    assert window.turn()
    assert not send(window, pygame.QUIT)
