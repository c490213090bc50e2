"""A space of any text, which also works between the processes of an `AsyncVectorEnv`.

Gymnasium's own `Text` has a fixed alphabet, where an answer may quote whatever was typed. It also
reads its shared memory only once, at the start, so every observation would be the same.
"""

import ctypes
import multiprocessing
import string
import sys
from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from gymnasium.spaces import Box, Text, flatten, flatten_space, unflatten
from gymnasium.vector import utils
from numpy.typing import NDArray

# One for each environment, holding UTF-8.
Buffers: TypeAlias = "list[ctypes.Array[ctypes.c_char]]"


class FreeText(Text):
    """Any string that is short enough. Its alphabet is only for samples."""

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, min_length=0, charset=string.ascii_lowercase + " ")

    def contains(self, x: object) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length


@flatten_space.register(FreeText)
def _flatten_space(space: FreeText) -> Box:
    return Box(-1, sys.maxunicode, (space.max_length,), np.int32)


@flatten.register(FreeText)
def _flatten(space: FreeText, text: str) -> NDArray[np.int32]:  # type: ignore[misc]
    """The code point of each character, and then -1."""
    points = np.full(space.max_length, -1, np.int32)
    points[: len(text)] = [ord(character) for character in text]
    return points


@unflatten.register(FreeText)
def _unflatten(space: FreeText, points: NDArray[np.int32]) -> str:  # type: ignore[misc]
    return "".join(chr(int(point)) for point in points[points >= 0])


class SharedTexts:
    """The latest observations. A vector environment hands out a copy, which is a tuple."""

    def __init__(self, buffers: Buffers) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: int) -> str:
        return self._buffers[index].value.decode()

    def __iter__(self) -> Iterator[str]:
        return (buffer.value.decode() for buffer in self._buffers)

    def __deepcopy__(self, memo: object) -> tuple[str, ...]:
        return tuple(self)


@utils.create_shared_memory.register(FreeText)
def _create(space: FreeText, n: int = 1, ctx: Any = multiprocessing) -> Buffers:
    return [ctx.RawArray(ctypes.c_char, 4 * space.max_length + 1) for _ in range(n)]


@utils.read_from_shared_memory.register(FreeText)
def _read(space: FreeText, shared_memory: Buffers, n: int = 1) -> Any:
    return SharedTexts(shared_memory)


@utils.write_to_shared_memory.register(FreeText)
def _write(space: FreeText, index: int, value: str, shared_memory: Buffers) -> None:
    shared_memory[index].value = value.encode()
