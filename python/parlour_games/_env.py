"""The environment."""

import json
from typing import Any

import gymnasium
from gymnasium.error import ResetNeeded

from ._shell import Episode
from ._spaces import FreeText

# Above any seed that a person is likely to name, so that drawn deals stay out of a test set.
_DRAWN_SEEDS = (2**32, 2**63)
_NO_GAME = "No game has been dealt. Call reset()."


class ParlourEnv(gymnasium.Env[str, str]):
    """Deals of one game, whose options are the keywords. An action is one command."""

    # Gymnasium asks every environment that renders for a frame rate.
    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None, **options: int | str) -> None:
        if "seed" in options:
            raise ValueError("A seed belongs to one deal. Give it to reset(), as in reset(seed=5).")
        if render_mode not in [None, *self.metadata["render_modes"]]:
            raise ValueError(f'There is no render mode {render_mode!r}. Use "ansi" or "human".')
        self.action_space = FreeText(4096)
        self.observation_space = FreeText(65536)
        self.render_mode = render_mode
        self._game = game
        self._options = options
        self._episode: Episode | None = None
        self._text = ""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Deals what `play GAME --seed SEED` does. With no seed, it draws one from `np_random`.

        `options` hold for this deal only, and may have a `seed` that is a word or a date.
        """
        super().reset(seed=seed)
        self._episode = None
        number = self.np_random.integers(*_DRAWN_SEEDS) if seed is None else seed
        chosen = {"seed": number, **self._options, **(options or {})}
        given = [(name, str(value)) for name, value in chosen.items()]
        self._episode = Episode(self._game, given, [])
        self._text, info = self._episode.opening()
        if self.render_mode == "human":
            self.render()
        return self._text, {**info, "seed": str(chosen["seed"])}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Plays one command. A refused one changes nothing, and sets `info["error"]`."""
        if self._episode is None:
            raise ResetNeeded(_NO_GAME)
        answer = self._episode.step(action)
        self._text = answer[0]
        if self.render_mode == "human":
            self.render()
        return answer

    def render(self) -> Any:
        """The latest observation: returned under "ansi", and printed under "human"."""
        if self.render_mode == "human":
            print(self._text)
        return self._text if self.render_mode == "ansi" else None

    def solution(self) -> list[str] | None:
        """Commands that win from here, if any do. They use what the agent cannot see."""
        return self._dealt().solution()

    def proof(self) -> dict[str, Any] | None:
        """The inquest's next step: its `command`, `lines`, `argument` and `reasoning`.

        It uses only what the agent can see. Other games, and a game that is over, give `None`.
        """
        proof: dict[str, Any] | None = json.loads(self._dealt().proof_json())
        return proof

    def boards(self) -> list[dict[str, Any]]:
        """What the agent can see as data, in the form that `--with-boards` prints."""
        boards: list[dict[str, Any]] = json.loads(self._dealt().boards_json())
        return boards

    def _dealt(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded(_NO_GAME)
        return self._episode
