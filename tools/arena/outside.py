"""Players that follow a game from outside this process."""

import os
import queue
import shlex
import subprocess
import threading

from picobento.core.errors import RecordError
from picobento.core.match import Match
from picobento.tools.arena.runtimes import Asked
from picobento.tools.errors import UserError, printable
from picobento.tools.replay import cleaning

SECONDS_TO_QUIT = 2
LONGEST_ANSWER = 200  # bytes


class Follower:
    """Remembers how much of a match a player has been told."""

    def __init__(self) -> None:
        self._told: tuple[object, int, int] = (None, 0, 0)

    def news(self, match: Match) -> list[str]:
        """The lines since the last call; a whole record if this is another match."""
        edition, moves, deals = self._told
        self._told = match.edition, len(match.moves), len(match.deals)
        return list(match.lines(moves, deals) if edition is match.edition else match.lines())

    def tell(self, service: Asked, match: Match) -> None:
        lines = self.news(match)
        service.ask("read", lines, 1, cleaning.is_first_line(lines[0]))


class Served(Follower):
    """A built-in player in a `Service`, which may be under the other runtime."""

    def __init__(self, service: Asked, kind: str) -> None:
        super().__init__()
        self._service, self._kind = service, kind

    def __call__(self, match: Match, seed: int) -> int:
        self.tell(self._service, match)
        return match.game.parse(self._service.ask("choose", self._kind, str(seed)).split())


class Program(Follower):
    """A command that speaks the bot protocol. One process plays all of a match's games."""

    def __init__(self, command: str, timeout: float) -> None:
        super().__init__()
        self._command, self._timeout = command, timeout
        try:
            self._process = subprocess.Popen(
                command if os.name == "nt" else shlex.split(command) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
            )
        except (OSError, ValueError) as error:
            raise self._fault(f"can't be started: {getattr(error, 'strerror', error)}") from None
        self._answers: queue.Queue[bytes] = queue.Queue(maxsize=1)

    def __call__(self, match: Match, seed: int) -> int:
        request = "\n".join([*self.news(match), "go\n"]).encode()
        # A pipe has no timeout on Windows, so a thread waits on it.
        threading.Thread(target=self._ask, args=(request,), daemon=True).start()
        try:
            answer = self._answers.get(timeout=self._timeout).decode(errors="replace")
        except queue.Empty:
            raise self._fault(f"gave no answer in {self._timeout:g} s (see --timeout)") from None
        if not answer:
            raise self._fault("ended without answering `go`")
        return self._move(match, answer.strip())

    def _ask(self, request: bytes) -> None:
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(request)
            self._answers.put(self._process.stdout.readline(LONGEST_ANSWER))
        except (OSError, ValueError):
            self._answers.put(b"")

    def _move(self, match: Match, answer: str) -> int:
        game = match.game
        try:
            move = game.parse(cleaning.plain_words(answer) or [""])
            if game.why_not(move):
                raise RecordError(game.explain(move))
        except RecordError as error:
            raise self._fault(f"answered `{answer}`: {error}") from None
        if move not in game.view(game.mover).legal():
            raise self._fault(f"answered `{answer}`, which is not among the mover's legal moves")
        return move

    def _fault(self, cause: str) -> UserError:
        return UserError(printable(f"`{self._command}` {cause}"))

    def close(self) -> None:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.close()
        try:
            self._process.wait(SECONDS_TO_QUIT)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._process.stdout.close()
