"""Scores an agent on each level of the inquest. Put your own in place of `guess`."""

import random
from collections.abc import Callable
from statistics import mean

import gymnasium

import parlour_games  # noqa: F401

TRAINING_SEEDS = range(1_000_000)
TEST_SEEDS = range(1_000_000, 1_000_100)

# From all that has been said so far, and the moves on offer, to a command.
Agent = Callable[[list[str], list[str]], str]


def guess(story: list[str], actions: list[str]) -> str:
    moves = [action for action in actions if action.startswith(("confront", "accuse"))]
    return random.choice(moves)


def score(agent: Agent, level: int, seed: int) -> float:
    env = gymnasium.make("parlour/inquest-v0", level=level, max_episode_steps=50)
    text, info = env.reset(seed=seed)
    story = [text]
    while True:
        text, reward, terminated, truncated, info = env.step(agent(story, info["actions"]))
        story.append(text)
        if terminated or truncated:
            return float(reward)


if __name__ == "__main__":
    random.seed(0)
    for level in range(1, 6):
        print(f"Level {level}: {mean(score(guess, level, seed) for seed in TEST_SEEDS):.3f}")
