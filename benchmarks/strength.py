"""`master` against a table of each other bot: antes a hand, with the 95 % interval.

    python benchmarks/strength.py [classic:3 points:4 ...] [--rivals price] [--master trained]

`released` is the master before the trained strategy, and `price` plays by its chances and the
price. Master has no notes on its rivals.
"""

from board_players import named
from boards import gain_on_a_board
from rows import arguments, measured, table_of

CLOSE = ("released", "price", "timid")
BOARDS = {f"classic:{seats}": (24, 8) for seats in (2, 3, 4, 5)}
BOARDS |= {f"points:{seats}": (300, 100) for seats in (2, 3, 4)}
"""For each row: against the `CLOSE` rivals, and against the others."""
LINES = {"classic": 12, "points": 1000}


def main():
    rivals = ",".join([*CLOSE, "bold", "random", "caller", "shover"])
    flags = arguments(__doc__, BOARDS, master="master", rivals=rivals)
    for row in flags.rows:
        rules, seats = table_of(row)
        for rival in flags.rivals.split(","):
            boards = flags.boards or BOARDS[row][rival not in CLOSE]
            players = named(flags.master), named(rival), LINES[rules.variant]
            gains = (gain_on_a_board(rules, seats, flags.seed, e, *players) for e in range(boards))
            print(f"{row:18} against {rival:9}{measured(gains)}", flush=True)


if __name__ == "__main__":
    main()
