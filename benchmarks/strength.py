"""`master` against a table of each other bot: antes a hand, with the 95 % interval."""

import sys

from gorka import preset
from gorka.arena import Contest, hold

TABLES = {"classic": (2, 3, 5), "points": (2, 4)}
RIVALS = ("random", "caller", "shover", "timid", "bold")


def main(hands=2000, seed=2):
    for variant, sizes in TABLES.items():
        for seats in sizes:
            cells = []
            for rival in RIVALS:
                if (rival, variant) != ("shover", "points"):  # where it is the same as caller
                    bots = ("master", *[rival] * (seats - 1))
                    _, mean, (_, high) = hold(Contest(preset("book", variant), bots, seed), hands)[
                        0
                    ]
                    cells.append(f"{rival} {mean:+.2f} ± {high - mean:.2f}")
            print(f"{variant}, {seats} seats:", " | ".join(cells), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
