"""Parlour's games through a pipe, in the Gymnasium manner. It needs only Python 3.9.

For Gymnasium itself, install the package in python/ instead.

Run it to watch a bot play at random: python3 examples/parlour_env.py target/release/parlour
"""

from __future__ import annotations

import json
import random
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing
from typing import TypedDict


class Score(TypedDict):
    label: str
    taken: int
    par: int


class Info(TypedDict):
    """One answer of `--json`."""

    text: str
    game: str | None
    seed: str | None
    status: str
    error: bool
    actions: list[str]
    rules: list[str]
    score: Score | None
    helped: bool
    exit: bool


class ParlourEnv:
    """Plays any number of deals of `game`, through a process under `--episodic`."""

    def __init__(
        self,
        game: str,
        options: Sequence[str] = (),
        program: str = "parlour",
        max_steps: int = 1000,
    ) -> None:
        self._play = " ".join(["play", game, *options])
        self._max_steps = max_steps
        self._steps_left = 0
        self._process = subprocess.Popen(
            [program, "--json", "--episodic"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._last = self._read()

    def reset(self, seed: int | str | None = None) -> tuple[str, Info]:
        """Deals a game, and returns its opening text and the whole answer."""
        if self._last["status"] == "playing":
            self._send("exit")  # While a game goes on, this gives it up.
        self._steps_left = 0
        info = self._send(self._play if seed is None else f"{self._play} --seed {seed}")
        if info["error"]:
            raise ValueError(info["text"])
        self._steps_left = self._max_steps
        return info["text"], info

    def step(self, command: str) -> tuple[str, float, bool, bool, Info]:
        """Plays a command. Returns the text, the reward, terminated, truncated and the answer.

        The reward is 1 for a win, -1 for a loss or for giving up, and otherwise 0.
        """
        if self._steps_left <= 0:
            raise RuntimeError("No game is being played. Call reset().")
        info = self._send(command)
        terminated = info["status"] != "playing"
        self._steps_left = 0 if terminated else self._steps_left - 1
        reward = {"playing": 0.0, "won": 1.0}.get(info["status"], -1.0)
        truncated = not terminated and self._steps_left == 0
        return info["text"], reward, terminated, truncated, info

    def close(self) -> None:
        self._process.communicate()

    def _send(self, line: str) -> Info:
        # Each line gets an answer, so a second one would put the two sides out of step.
        if "\n" in line or "\r" in line:
            raise ValueError("Send one line at a time.")
        print(line, file=self._process.stdin, flush=True)
        self._last = self._read()
        return self._last

    def _read(self) -> Info:
        line = self._process.stdout and self._process.stdout.readline()
        if not line:
            raise EOFError("The program has ended.")
        info: Info = json.loads(line)
        return info


def main(program: str = "parlour") -> None:
    with closing(ParlourEnv("key", program=program)) as env:
        for seed in range(5):
            bot = random.Random(seed)
            _, info = env.reset(seed)
            terminated = truncated = False
            while not (terminated or truncated):
                _, _, terminated, truncated, info = env.step(bot.choice(info["actions"]))
            print(f"Seed {seed}: {info['status']}, {info['score']}")


if __name__ == "__main__":
    main(*sys.argv[1:])
