"""The optional parts, and how to get one that is missing."""

import sys


def install_line(extra: str) -> str:
    """For this very Python, in which pip finds Gorka installed and adds only what it lacks."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f'{python} -m pip install "gorka[{extra}]"'
