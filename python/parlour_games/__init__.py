"""Parlour's text games. Importing this registers `parlour/GAME-v0` for each with Gymnasium."""

import gymnasium

from . import _shell
from ._env import ParlourEnv

__all__ = ["ParlourEnv"]

# Left out, the Mirror Box would ask the agent how hard it is to be.
_USUAL_OPTIONS = {"mirror": {"mirrors": 3}}

for _game in _shell.games():
    gymnasium.register(
        f"parlour/{_game}-v0",
        entry_point="parlour_games:ParlourEnv",
        kwargs={"game": _game, **_USUAL_OPTIONS.get(_game, {})},
        max_episode_steps=1000,
        # The environment makes these checks itself, and each wrapper slows a step.
        order_enforce=False,
        disable_env_checker=True,
    )
