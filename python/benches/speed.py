"""Times random legal play in this package and in TextArena's Tower of Hanoi.

    pip install ./python textarena
    python3 python/benches/speed.py

They take turns. Episodes are recorded first, so choosing a move is no part of any time.
"""

import random
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from statistics import median
from time import perf_counter
from typing import Any

import gymnasium
import textarena  # type: ignore[import-not-found, import-untyped, unused-ignore]

import parlour_games  # noqa: F401

DEALS: list[tuple[str, dict[str, int]]] = [("key", {}), ("gungnir", {}), ("train", {})]
DEALS += [("mirror", {"mirrors": count}) for count in (1, 2, 3)]
DEALS += [("inquest", {"level": 2})]
STEPS = 10_000
# Its episodes are short, and slow to deal.
INQUEST_STEPS = 500
ROUNDS = 9

# The moves of each episode. Its place is its seed.
Episodes = list[list[str]]


@dataclass
class Contender:
    name: str
    reset: Callable[[int], object]
    step: Callable[[str], object]
    episodes: Episodes
    step_rates: list[float] = field(default_factory=list)
    reset_rates: list[float] = field(default_factory=list)

    def take_turn(self) -> None:
        stepping = resetting = 0.0
        step = self.step
        for seed, moves in enumerate(self.episodes):
            start = perf_counter()
            self.reset(seed)
            dealt = perf_counter()
            for move in moves:
                step(move)
            stepping += perf_counter() - dealt
            resetting += dealt - start
        self.step_rates.append(sum(map(len, self.episodes)) / stepping)
        self.reset_rates.append(len(self.episodes) / resetting)


def recorded(play: Callable[[int], list[str]], steps: int = STEPS) -> Episodes:
    episodes: Episodes = []
    while sum(map(len, episodes)) < steps:
        episodes.append(play(len(episodes)))
    return episodes


def play_parlour(env: gymnasium.Env[str, str], seed: int) -> list[str]:
    moves, is_over = [], False
    _, info = env.reset(seed=seed)
    while not is_over:
        moves.append(random.choice(info["actions"]))
        _, _, terminated, truncated, info = env.step(moves[-1])
        is_over = terminated or truncated
    return moves


def play_hanoi(env: Any, seed: int) -> list[str]:
    moves, is_over = [], False
    env.reset(num_players=1, seed=seed)
    while not is_over:
        towers = env.state.game_state["towers"]
        tops = {name: disks[-1] if disks else sys.maxsize for name, disks in towers.items()}
        moves.append(random.choice([f"[{a} {b}]" for a in tops for b in tops if tops[a] < tops[b]]))
        is_over, _ = env.step(moves[-1])
    return moves


def hanoi() -> Contender:
    # With no wrapper and no `get_observation`, which is TextArena at its fastest.
    env = textarena.make("TowerOfHanoi-v0-hard-raw")
    episodes = recorded(partial(play_hanoi, env))
    return Contender("Tower of Hanoi", lambda seed: env.reset(1, seed), env.step, episodes)


def parlour(game: str, options: dict[str, Any]) -> Contender:
    env = gymnasium.make(f"parlour/{game}-v0", **options)
    name = " ".join([game, *(f"--{name} {value}" for name, value in options.items())])
    episodes = recorded(partial(play_parlour, env), INQUEST_STEPS if game == "inquest" else STEPS)
    return Contender(name, lambda seed: env.reset(seed=seed), env.step, episodes)


def main() -> None:
    random.seed(0)
    peer = hanoi()
    contenders = [peer, *(parlour(*deal) for deal in DEALS)]
    for _ in range(ROUNDS):
        for contender in contenders:
            contender.take_turn()
    print(f"{'':26}{'steps/s':>10}{'ratio':>7}{'resets/s':>10}")
    for one in contenders:
        ratio = median(ours / theirs for ours, theirs in zip(one.step_rates, peer.step_rates))
        steps, resets = median(one.step_rates), median(one.reset_rates)
        print(f"{one.name:26}{steps:10,.0f}{ratio:7.2f}{resets:10,.0f}")


if __name__ == "__main__":
    main()
