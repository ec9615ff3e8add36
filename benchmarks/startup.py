"""How long `gorka rank` takes to answer, beside merely importing Typer and Rich.

Gorka keeps no cache on disk, so all that a first run can lack is Python's bytecode. pip writes
that as it installs; to show the worst case, one runner uses a copy of the package without it.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import race

import gorka

RANK = ["-m", "gorka", "rank", "Ah 9h 8h 7h", "КЧ ДЧ ВЧ 10Ч"]


def runner(*args, **variables):
    def run():
        env = os.environ | variables
        subprocess.run([sys.executable, *args], env=env, check=True, stdout=subprocess.DEVNULL)
        return 1

    return run


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as bare:
        no_bytecode = shutil.ignore_patterns("__pycache__")
        shutil.copytree(Path(gorka.__file__).parent, Path(bare, "gorka"), ignore=no_bytecode)
        runners = {
            "import typer, rich": runner("-c", "import typer, rich"),
            "gorka rank": runner(*RANK),
            "  with no bytecode": runner("-B", *RANK, PYTHONPATH=bare),
        }
        rates = race(21, **runners)
    print("\nTime to answer")
    for name, rate in rates.items():
        print(f"  {name:28} {1000 / rate:6.0f} ms  {rates['import typer, rich'] / rate:5.2f}×")
