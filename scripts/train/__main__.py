"""Train the strategy from nothing, and write it where the package reads it.

python -m scripts.train                   # everything, on two cores
python -m scripts.train points --share .1 # one part, for a tenth of the usual steps
"""

import argparse
import gc
import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np

from gorka.analysis.policy.network import LARGEST_WEIGHT, WEIGHTS
from scripts.train import crowd, duel, points
from scripts.train.learner import Learner

PARTS = {"crowd": (crowd, 8000), "duel": (duel, 8000), "points": (points, 1250)}
"""Each with its number of steps."""


def trained(part: str, share: float, seed: int) -> dict[str, bytes]:
    gc.disable()  # there are millions of objects, and no cycles among them
    module, usual = PARTS[part]
    steps = max(round(usual * share), 1)
    for step, learners in enumerate(module.train(steps, Random(f"{part} {seed}")), 1):
        if step % 500 == 0 or step == steps:
            print(f"{part}: step {step} of {steps}, {time.process_time():.0f} s", flush=True)
            files = {k: v for each in learners.items() for k, v in rounded(*each).items()}
    return files


def rounded(name: str, learner: Learner) -> dict[str, bytes]:
    """A network as the files that `gorka.analysis.policy.network` reads."""
    files, shapes = {}, []
    for place, layer in enumerate(learner.layers):
        unit = float(abs(layer).max()) / LARGEST_WEIGHT or 1
        whole = np.rint(layer / unit)
        files[f"{name}.{place}.size"] = abs(whole).astype(np.uint8).tobytes()
        files[f"{name}.{place}.sign"] = np.where(whole < 0, -1, 1).astype(np.int8).tobytes()
        shapes.append((layer.shape[1], unit))
    return files | {f"{name}.json": json.dumps(shapes).encode()}


def save(files: dict[str, bytes], path: Path) -> None:
    """Networks that were not trained this time are kept."""
    if path.exists():
        with ZipFile(path) as archive:
            renewed = {name.split(".")[0] for name in files}
            kept = (name for name in archive.namelist() if name.split(".")[0] not in renewed)
            files = files | {name: archive.read(name) for name in kept}
    with ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="part", help=", ".join(PARTS))
    parser.add_argument("--share", type=float, default=1, help="of the usual number of steps")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(str(WEIGHTS)))
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    with ProcessPoolExecutor(2) as pool:
        work = partial(trained, share=args.share, seed=args.seed)
        for files in pool.map(work, args.parts or PARTS):
            save(files, args.out)


if __name__ == "__main__":
    main()
