"""What the compiled loops share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

_F = TypeVar("_F", bound=Callable[..., Any])
ZERO, ONE = np.float32(0), np.float32(1)


def compiled(function: _F) -> _F:
    return cast(_F, numba.njit(cache=True, fastmath=True, error_model="numpy")(function))


@compiled
def exp_of(power: np.float32) -> np.float32:
    """For powers from 0 down, in a form that the compiler can vectorise. It stops at e^-30."""
    small = max(power, np.float32(-30)) * np.float32(1 / 128)
    value = ONE + small * (ONE + small * (np.float32(1 / 2) + small * np.float32(1 / 6)))
    for _ in range(7):
        value *= value
    return value
