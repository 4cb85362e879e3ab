"""The simulated handheld in a window, worked by keyboard, mouse or gamepad."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from picobento.firmware.input.buttons import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from picobento.tools.errors import UserError
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.simulator.pads import Pads
from picobento.tools.simulator.speaker import Speaker
from picobento.tools.touch.finger import Finger

ZOOM = 3
BORDER = 12
FOOTER = 26
SHELL = (150, 31, 51)
LEGEND = "arrows move     A: Enter     B: Esc     X: X     Y: Y or M"
FOUR_KEY_LEGEND = "X: Left     Y: Right     A: Enter     B: Esc     (A and B can be held)"
TWO_BUTTON_LEGEND = "arrows move     A: Enter     B: Esc     (A and B can be held)"
FULL_DUTY = 65535

KEYS = {
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    **dict.fromkeys((pygame.K_a, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE), A),
    **dict.fromkeys((pygame.K_b, pygame.K_ESCAPE, pygame.K_BACKSPACE), B),
    pygame.K_x: X,
    **dict.fromkeys((pygame.K_y, pygame.K_m), Y),
}
# Where a key types no Latin letter, it counts as the letter that a US keyboard has in its place.
PLACES = {pygame.KSCAN_A: A, pygame.KSCAN_B: B, pygame.KSCAN_X: X}
PLACES |= dict.fromkeys((pygame.KSCAN_Y, pygame.KSCAN_M), Y)
SHORTCUT = pygame.KMOD_ALT | pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_MODE
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Window:
    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.hardware = handheld.hardware
        self.keys: dict[int, int] = {}  # the button that each key is holding
        self.parts: dict[object, int] = {}  # those that each pad's button, stick or hat is holding
        self.windowed: tuple[int, int] | None = None  # in full screen, the size to go back to
        self.shown: object = None
        self.finger = Finger(handheld.app)
        board = self.hardware.board
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no display")
            size = ZOOM * board.width + 2 * BORDER, ZOOM * board.height + BORDER + FOOTER
            if size[1] > pygame.display.get_desktop_sizes()[0][1] - 60:
                size = size[0] - board.width, size[1] - board.height
            pygame.display.set_mode(size, pygame.RESIZABLE)
        except pygame.error as error:
            raise UserError(f"can't open a window ({error}); --screenshot works without one")
        pygame.display.set_caption("picobento")
        self.pads = Pads()
        pygame.font.init()
        legend = FOUR_KEY_LEGEND if handheld.app.device.four_keys else LEGEND
        legend = TWO_BUTTON_LEGEND if handheld.app.device.two_buttons else legend
        self.legend = pygame.font.Font(None, 20).render(legend, True, "white")
        self.speaker = Speaker()
        # A PC can sound whatever the board, so the device's notes come straight here.
        device = handheld.app.device
        device.has_sound = True
        device.tone = self.speaker.tone  # type: ignore[method-assign]

    def run(self) -> None:
        try:
            last = pygame.time.get_ticks()
            while self.turn():
                if not self.handheld.app.busy():
                    pygame.time.wait(4)
                now = pygame.time.get_ticks()
                self.hardware.now += now - last
                last = now
        finally:
            pygame.quit()

    def turn(self) -> bool:
        """Take the events, step the firmware and show its panel. False once the window closes."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self.shown = None
            elif event.type in MOUSE:
                self._point(event)
            elif self._take(event):
                self.handheld.hold(self._held())
        self.handheld.step()
        self._show()
        return True

    def _point(self, event: pygame.event.Event) -> None:
        glass, zoom = self._glass()
        place = getattr(event, "pos", None) or pygame.mouse.get_pos()
        x, y = (place[0] - glass.x) // zoom, (place[1] - glass.y) // zoom
        if event.type == pygame.MOUSEMOTION:
            self.finger.slide(x, y)
        elif event.type == pygame.MOUSEWHEEL:
            if notches := event.x - event.y:
                self.finger.roll(x, y, 1 if notches > 0 else -1)
        elif event.button == pygame.BUTTON_LEFT:
            if event.type == pygame.MOUSEBUTTONUP:
                self.finger.lift(x, y)
            elif glass.collidepoint(place):
                self.finger.land(x, y)

    def _take(self, event: pygame.event.Event) -> bool:
        """Note what an event does to the buttons; False if it has nothing to do with them."""
        if event.type == pygame.KEYDOWN:
            self._press(event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0))
        elif event.type == pygame.KEYUP:
            self.keys.pop(getattr(event, "scancode", 0) or event.key, None)
        elif change := self.pads.take(event):
            self.parts[change[0]] = change[1]
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.JOYDEVICEREMOVED):
            self.keys.clear()
            self.parts.clear()
            self.finger.cancel()
        else:
            return False
        return True

    def _press(self, key: int, place: int, modifiers: int) -> None:
        if key == pygame.K_F11 or key in ENTER and modifiers & pygame.KMOD_ALT:
            self._toggle_full_screen()
        elif not modifiers & SHORTCUT:
            button = KEYS.get(key) or (0 if 0 < key < 128 else PLACES.get(place, 0))
            self.keys[place or key] = button  # by place, as the layout may change before it is up
            if button:
                self.parts.clear()  # no pad, however stuck, keeps the keyboard from playing

    def _toggle_full_screen(self) -> None:
        """It keeps the desktop's resolution, so other windows stay as they are."""
        if self.windowed:
            pygame.display.set_mode(self.windowed, pygame.RESIZABLE)
            self.windowed = None
        else:
            self.windowed = pygame.display.get_window_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        self.shown = None

    def _held(self) -> int:
        held = 0
        for buttons in (*self.keys.values(), *self.parts.values()):
            held |= buttons
        if self.handheld.app.device.four_keys:
            held |= (X if held & (LEFT | UP) else 0) | (Y if held & (RIGHT | DOWN) else 0)
        return held

    def _glass(self) -> tuple[pygame.Rect, int]:
        """Where the picture lies in the window, and how many times it is enlarged."""
        board, (width, height) = self.hardware.board, pygame.display.get_window_size()
        height -= FOOTER
        zoom = max(1, min((width - 2 * BORDER) // board.width, height // board.height))
        glass = pygame.Rect(0, 0, zoom * board.width, zoom * board.height)
        glass.center = width // 2, (height + BORDER) // 2
        return glass, zoom

    def _show(self) -> None:
        state = self.hardware.panel.changes, self.hardware.brightness()
        surface = pygame.display.get_surface()
        if state == self.shown or not surface:
            return
        self.shown = state
        picture = self.handheld.picture()
        glass = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
        light = round(255 * (state[1] / FULL_DUTY) ** 0.5)
        glass.fill((light, light, light), special_flags=pygame.BLEND_MULT)
        (place, zoom), (width, height) = self._glass(), surface.get_size()
        surface.fill(SHELL)
        surface.blit(pygame.transform.scale_by(glass, zoom), place)
        surface.blit(self.legend, self.legend.get_rect(center=(width // 2, height - FOOTER // 2)))
        pygame.display.flip()
