"""The `master` of commit 7d54b25, the last before the trained strategy, as a rival to measure by.

Its analysis is taken out of git into the cache folder, where Numba's work is kept between runs.
"""

import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from platformdirs import user_cache_path

COMMIT, PACKAGE = "7d54b25", "released_analysis"


class ReleasedMaster:
    def act(self, view, rng):
        found = shares(view)
        return rng.choices(list(found), list(found.values()))[0]


def shares(view):
    return {option.action: option.share for option in module("advise").advise(view).options}


def strategy(hand, strengths):
    """The moves of the player to bet in classic, and their shares for hands of these strengths.

    With two left this is exactly what it plays. With more, it solves a small game for each move,
    over 28 bands of strength and one more for its own hand. To ask for every hand would take
    minutes a deal, so here one such solution answers for all, each hand by its band.
    """
    seat, rounded = hand.to_act, module("advice").without_rare
    if len(hand.contenders) == 2:
        duel = module("heads_up")
        root, path = duel.start_of_duel(hand, seat)
        solved = duel.solution(root, hand.open_cards, seat, path)
        node = solved.tree.nodes[path]
        kinds, back = np.unique(strengths, return_inverse=True)
        held = np.array([solved.classes.of(node.player, each) for each in kinds])[back]
        return list(node.actions), rounded(solved.strategy[node.rows][:, held], duel.RARE).T
    crowd = _watched_crowd()
    crowd.advise_in_crowd(hand.view(seat), seat, None)
    solver, bands = crowd.Solver.last, np.searchsorted(crowd._bounds.last, strengths, "right")
    node = solver.tree.nodes[()]
    found = solver.strategies()[node.player][node.rows][:, bands]
    return list(node.actions), rounded(found, crowd.RARE).T


@cache
def module(name):
    folder = user_cache_path("gorka", appauthor=False) / COMMIT
    if not (folder / PACKAGE).exists():
        folder.mkdir(parents=True, exist_ok=True)
        command = ["git", "archive", f"{COMMIT}:src/gorka/analysis"]
        packed = subprocess.check_output(command, cwd=Path(__file__).parents[1])
        with TemporaryDirectory(dir=folder) as work, tarfile.open(fileobj=BytesIO(packed)) as files:
            Path(work, PACKAGE).mkdir()
            for file in files:
                source = files.extractfile(file).read().replace(b"gorka.analysis", PACKAGE.encode())
                Path(work, PACKAGE, file.name).write_bytes(source)
            Path(work, PACKAGE).rename(folder / PACKAGE)
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return import_module(f"{PACKAGE}.{name}")


@cache
def _watched_crowd():
    def keeping_its_last_result(function):
        def watched(*args):
            watched.last = function(*args)
            return watched.last

        return watched

    crowd = module("crowd")
    crowd.Solver, crowd._bounds = map(keeping_its_last_result, (crowd.Solver, crowd._bounds))
    return crowd
