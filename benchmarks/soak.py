"""Two hundred kills of a busy room: is any acknowledged move lost or doubled?

python benchmarks/soak.py
.ci/services python benchmarks/soak.py --db postgres --processes 2
"""

import argparse
from time import perf_counter

from rooms import new_database

from tests.soak import soak

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("--db", choices=["sqlite", "postgres"], default="sqlite")
parser.add_argument("--processes", type=int, choices=[1, 2, 3], default=1)
parser.add_argument("--kills", type=int, choices=range(1, 1001), metavar="N", default=200)
parser.add_argument("--seed", type=int, default=1)
asked = parser.parse_args()

began = perf_counter()
with new_database(asked.db) as database:
    done = soak(database, processes=asked.processes, tables=20, kills=asked.kills, seed=asked.seed)
print(f"{asked.db}, {asked.processes} process(es), {perf_counter() - began:.0f} s")
for name, count in sorted(done.items()):
    print(f"  {name:20}{count:10,}")
print("  nothing was lost or doubled, and every ledger agrees with its hands")
