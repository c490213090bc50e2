"""Scores an agent on each level of the inquest. Put your own in place of `guess`."""

import random
import re
from collections.abc import Callable
from statistics import mean

import gymnasium

import parlour_games  # noqa: F401

TRAINING_SEEDS = range(1_000_000)
TEST_SEEDS = range(1_000_000, 1_000_100)

# From all that has been said so far, and the moves on offer, to a reply with a command in it.
Agent = Callable[[list[str], list[str]], str]


def guess(story: list[str], actions: list[str]) -> str:
    moves = [action for action in actions if action.startswith(("confront", "accuse"))]
    return random.choice(moves)


def command_in(reply: str, actions: list[str]) -> str:
    """A model thinks aloud, so this takes the last move on offer that its reply names."""
    moves = [re.escape(action) for action in actions if action.startswith(("confront", "accuse"))]
    named = re.findall(rf"\b(?:{'|'.join(moves)})\b", reply, re.IGNORECASE)
    return str(named[-1]) if named else reply


def score(agent: Agent, level: int, seed: int, evidence: str = "plain") -> float:
    env = gymnasium.make("parlour/inquest-v0", level=level, evidence=evidence, max_episode_steps=50)
    text, info = env.reset(seed=seed)
    story = [text]
    while True:
        command = command_in(agent(story, info["actions"]), info["actions"])
        text, reward, terminated, truncated, info = env.step(command)
        story.append(text)
        if terminated or truncated:
            return float(reward)


if __name__ == "__main__":
    random.seed(0)
    for level in range(1, 6):
        for evidence in ["plain", "mixed"] if level > 1 else ["plain"]:
            scores = (score(guess, level, seed, evidence) for seed in TEST_SEEDS)
            print(f"Level {level}, {evidence}: {mean(scores):.3f}")
