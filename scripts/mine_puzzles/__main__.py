"""Mine the puzzles, and write them where the package reads them.

python -m scripts.mine_puzzles                     # everything, on one core
python -m scripts.mine_puzzles --check --boards 50 # mine the first boards again, and compare
python -m scripts.mine_puzzles --solve             # judge each shipped position afresh
python -m scripts.mine_puzzles --figures           # what the collection holds
"""

import argparse
import sys
from collections import Counter
from importlib.resources import files
from pathlib import Path
from statistics import median

from gorka.coach.puzzles.collection import FILES, shipped
from gorka.records.code import from_code
from scripts.mine_puzzles import labels, moves, who_wins

FOLDER = Path(str(files("gorka.coach.puzzles")))


def lines(boards: int | None) -> dict[str, list[str]]:
    found = {FILES["m"]: moves.mined(boards), FILES["w"]: who_wins.mined()}
    return {file: list(map(str, puzzles)) for file, puzzles in found.items()}


def mined_otherwise(boards: int | None) -> list[str]:
    """The lines that this much mining gives, and that aren't in their places in the package."""
    faults = []
    for file, mined in lines(boards).items():
        kept = (FOLDER / file).read_text("ascii").splitlines()
        faults += [line for at, line in enumerate(mined) if kept[at : at + 1] != [line]]
    return faults


def judged_otherwise() -> list[str]:
    faults = []
    for name, puzzle in shipped().items():
        hand, seat = from_code(puzzle.code)
        if hand.moves and moves.checked(hand.view(seat)) != puzzle:
            faults.append(f"{name} {puzzle}")
    return faults


def figures() -> None:
    tallies: dict[str, Counter[object]] = {}
    margins = []
    for puzzle in shipped().values():
        hand, seat = from_code(puzzle.code)
        facts: list[tuple[str, object]] = [("themes", each) for each in puzzle.themes]
        if hand.moves:
            view = hand.view(seat)
            margins.append(puzzle.margin / hand.pot)
            facts += [("answers", puzzle.answer), ("players", len(hand.cards))]
            facts += [(f"facing {moves.faces(view)}", puzzle.answer)]
            facts += [("the obvious move is right", labels.obvious(view) == puzzle.answer)]
            by_the_odds = labels.by_the_odds(view)
            facts += [("the rule of the odds is right", by_the_odds == puzzle.answer)]
            facts += [("difficulty", puzzle.difficulty // 200 * 200)]
        for heading, value in facts:
            tallies.setdefault(heading, Counter())[value] += 1
    for heading, tally in sorted(tallies.items()):
        print(f"{heading}:", ", ".join(f"{key} {n}" for key, n in tally.most_common()))
    print(f"the solver's median margin: {median(margins):.0%} of the pot")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--boards", type=int, help="with --check, only the first so many")
    mode = parser.add_mutually_exclusive_group()
    for flag in ("--check", "--solve", "--figures"):
        mode.add_argument(flag, action="store_true")
    args = parser.parse_args()
    if args.figures:
        figures()
    elif args.check or args.solve:
        faults = mined_otherwise(args.boards) if args.check else judged_otherwise()
        print(*faults, f"{len(faults)} differ", sep="\n")
        sys.exit(bool(faults))
    elif args.boards is not None:
        parser.error("--boards goes with --check: fewer would drop puzzles that browsers remember")
    else:
        for file, mined in lines(None).items():
            (FOLDER / file).write_text("\n".join([*mined, ""]), "ascii", newline="\n")


if __name__ == "__main__":
    main()
