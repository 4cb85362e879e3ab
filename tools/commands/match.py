"""Play games between computer players and print their win rates.

A PLAYER is a level (1, 2 or 3), greedy, random, ismcts (OpenSpiel's, with 1,000 simulations a move;
ismcts:N for N), or run:COMMAND for a program that speaks the bot protocol. The seats go round from
game to game, and a shared win counts half. Ctrl-C prints the rates so far.

examples:
  picobento match bento 3 2 --runtime micropython
  picobento match cubes 2 greedy greedy greedy --games 1000 --json
  picobento match bento 3 "run:python my_bot.py" --games 20 --records games
"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from picobento.core.game import FEWEST_PLAYERS, MOST_PLAYERS
from picobento.core.games import GAMES
from picobento.tools.errors import UserError

if TYPE_CHECKING:
    from picobento.tools.arena.contest import Contest


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=[entry[0] for entry in GAMES])
    add("players", nargs="+", metavar="PLAYER", help="two to six of them")
    add("--games", type=int, default=400, metavar="N", help="default: 400")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add("--rounds", type=int, metavar="N", help="of a game of bento; default: 3")
    add("--option", action="append", default=[], metavar="NAME", help="as in a record's header")
    add(
        "--runtime",
        choices=("cpython", "micropython"),
        help="the results are the same; default: micropython, the quicker, if it is on PATH",
    )
    add("--timeout", type=float, default=60, metavar="S", help="for a program's move; default: 60")
    add(
        "--records",
        type=Path,
        metavar="DIR",
        help="write each game's record there; an earlier one that differs is kept as NAME.bak",
    )
    add("--json", action="store_true", help="print one line of JSON")


def run(args: argparse.Namespace) -> None:
    from contextlib import closing

    from tqdm import tqdm

    from picobento.tools import outputs
    from picobento.tools.arena import contest

    setup = _contest(args)
    if args.records:
        args.records.mkdir(parents=True, exist_ok=True)
    results, kept = [], []
    try:
        with closing(contest.play(setup)) as games:
            for result in tqdm(games, total=setup.games, unit="game", leave=False, disable=None):
                results.append(result)
                if args.records:
                    path = args.records / f"{setup.game}-{setup.seed}-{len(results):04}.txt"
                    kept.append(outputs.write(path, "\n".join([*result.record, ""]).encode()))
    finally:
        outputs.report(*kept)
        if results:
            _report(setup, len(results), contest.standings(setup, results), args.json)


def _contest(args: argparse.Namespace) -> "Contest":
    import shutil
    import threading

    from picobento.tools.arena.contest import Contest
    from picobento.tools.replay import records

    if not FEWEST_PLAYERS <= len(args.players) <= MOST_PLAYERS:
        raise UserError(f"name {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(args.players)}")
    if args.games < 1:
        raise UserError(f"--games must be at least 1, not {args.games}")
    if not 0 < args.timeout < threading.TIMEOUT_MAX:
        raise UserError(f"--timeout must be a number of seconds above 0, not {args.timeout:g}")
    try:
        game = records.blank(args.game, len(args.players), args.rounds, args.option).game
    except ValueError as error:
        raise UserError(str(error)) from None
    runtime = args.runtime or ("micropython" if shutil.which("micropython") else "cpython")
    return Contest(
        args.game,
        args.players,
        args.games,
        args.seed,
        game.rounds,
        game.options,
        runtime,
        args.timeout,
    )


def _report(setup: "Contest", games: int, rows: list[dict[str, Any]], as_json: bool) -> None:
    import json

    if as_json:
        about = {"game": setup.game, "games": games, "seed": setup.seed, "rounds": setup.rounds}
        print(json.dumps({**about, "options": setup.options, "players": rows}))
        return
    names = [f"level {row['player']}" if row["player"].isdigit() else row["player"] for row in rows]
    width = max(map(len, ["player", *names]))
    print(f"{setup.game}: {games} games, seed {setup.seed}")
    print(f"{'player':{width}}     wins    rate    95% interval  mean score")
    for name, row in zip(names, rows):
        spread = "{:.1%} to {:.1%}".format(*row["interval"])
        print(
            f"{name:{width}}  {row['wins']:7g}  {row['rate']:6.1%}  {spread:>14}"
            f"  {row['mean_score']:10.2f}"
        )
