"""A buzzer's square wave, on the PC's sound card."""

import numpy
import pygame

RATE = 44100
LOUDEST = 5000


class Speaker:
    """Silent on a PC that has no sound."""

    def __init__(self) -> None:
        try:
            pygame.mixer.init(RATE, -16, 1, buffer=256, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self.works = False
        else:
            self.works = True

    def tone(self, hertz: int, percent: int, ms: int = 0) -> None:
        if not self.works:
            return
        pygame.mixer.stop()
        if hertz:
            half_waves = numpy.arange(RATE) * 2 * hertz // RATE
            wave = (half_waves % 2 * 2 - 1) * (LOUDEST * percent * percent // 10_000)
            pygame.mixer.Sound(buffer=wave.astype(numpy.int16).tobytes()).play(-1, ms)
