"""The optional parts, and how to get one that is missing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


def install_line(extra: str) -> str:
    """For this very Python, in which pip finds Gorka installed and adds only what it lacks."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f'{python} -m pip install "gorka[{extra}]"'


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the imports that an extra brings."""
    try:
        yield
    except ModuleNotFoundError as error:
        told = f"this needs Gorka's “{extra}” extra. Install it with: {install_line(extra)}"
        raise ModuleNotFoundError(told, name=error.name) from error
