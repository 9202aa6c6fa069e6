"""Checks and times puzzles against two programs that share no code with Clearwater.

Needs Python 3.13 with `python-sat` and `minesweepervariants`, and `cargo build --release -p
clearwater-cli`. `check` solves puzzles with a SAT solver, and `peer` races the other generator.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver

RULES = "hidden lines regions runs cross liar double quad triplet".split()
PEER_RULES = {"quad": "1Q V", "triplet": "1T V", "cross": "1X", "liar": "1L"}


def cpu_seconds(command, **options):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    subprocess.run(command, check=True, capture_output=True, **options)
    return used() - before


def clauses_of(clue, pool):
    def fresh():
        return pool.id(object())

    # The encoder wants distinct variables, so a cell that counts twice gets a copy.
    cells = [cell + 1 for cell in clue["cells"] if cell is not None]
    copies = [fresh() for _ in cells]
    clauses = [[sign * a, -sign * b] for a, b in zip(cells, copies) for sign in (1, -1)]

    def between(least, most):
        if least > len(cells) or most < 0:
            return [[]]
        low = CardEnc.atleast(copies, least, vpool=pool).clauses if least > 0 else []
        return low + (CardEnc.atmost(copies, most, vpool=pool).clauses if most < len(cells) else [])

    def any_of(options):
        switches = [fresh() for _ in options]
        return [switches] + [[-on, *it] for on, option in zip(switches, options) for it in option]

    count, rule = clue["count"], clue.get("rule", "exact")
    if rule == "liar":
        return clauses + any_of([between(count + off, count + off) for off in (-1, 1)])
    clauses += between(0 if rule == "atMost" else count, len(cells) if rule == "atLeast" else count)
    order = clue["cells"] + (clue["cells"][: max(count - 1, 0)] if clue.get("ring") else [])
    runs = [order[at : at + count] for at in range(len(order) - count + 1)]
    runs = [[cell + 1 for cell in run] for run in runs if None not in run]
    if rule == "together":
        clauses += any_of([[[cell] for cell in run] for run in runs])
    if rule == "apart":
        clauses += [[-cell for cell in run] for run in runs]
    return clauses


def needs_no_guess(puzzle):
    count, mines = len(puzzle["cells"]), set(puzzle["mines"])
    truth = [cell + 1 if cell in mines else -cell - 1 for cell in range(count)]
    pool, unknown, found = IDPool(start_from=count + 1), set(range(count)), [None, *puzzle["given"]]
    with Solver(name="cadical153") as solver:
        while found:
            unknown -= set(found)
            solver.append_formula([[truth[cell]] for cell in found if cell is not None])
            for clue in puzzle["clues"]:
                if clue.get("on") in found:
                    solver.append_formula(clauses_of(clue, pool))
            assert solver.solve(truth), "a clue is false"
            found = [cell for cell in unknown if not solver.solve([-truth[cell]])]
    return not unknown


def check(cli, count):
    def lines(*arguments, text=None):
        run = subprocess.run([cli, "--json", *arguments], input=text, capture_output=True, text=True)
        return [json.loads(line) for line in run.stdout.splitlines()]

    def dealt(rule):
        for difficulty in ("easy", "medium", "hard"):
            yield from lines("puzzle", "--rules", rule, "--difficulty", difficulty, "--count", count)

    sets = {rule: list(dealt(rule)) for rule in RULES} | {"Voyage": lines("puzzle", "--voyage")}
    print("| Set | Need no guess | Less a given cell: `solvable` agrees | Still solvable |")
    print("|---|--:|--:|--:|")
    for name, puzzles in sets.items():
        fewer = [it | {"given": it["given"][1:]} for it in puzzles if it["given"]]
        ours = lines("solvable", "-", text="\n".join(map(json.dumps, fewer)))
        theirs = list(map(needs_no_guess, fewer))
        agreed = sum(it.get("solvable") == answer for it, answer in zip(ours, theirs))
        solved = sum(map(needs_no_guess, puzzles))
        print(f"| {name} | {solved} of {len(puzzles)} | {agreed} of {len(fewer)} | {sum(theirs)} |")


def peer(cli, count):
    print("| Rule | Clearwater, ms | minesweepervariants, ms | Ratio |\n|---|--:|--:|--:|")
    for rule, theirs in PEER_RULES.items():
        ours = [cli, "puzzle", "--rules", rule, "--paper", "--difficulty", "hard", "--threads", "1"]
        other = [sys.executable, "-m", "minesweepervariants", *f"-s 8 -t 26 -c {theirs} -r -I".split()]
        with tempfile.TemporaryDirectory() as folder:
            ours, other = (
                1000 * sum(cpu_seconds(it, cwd=folder) for _ in range(runs)) / runs
                for it, runs in ((ours, 10 * int(count)), (other, int(count)))
            )
        print(f"| {rule} | {ours:.1f} | {other:.0f} | {other / ours:.0f}x |", flush=True)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("task", choices=["check", "peer"])
parser.add_argument("--count", default="3", help="puzzles of each kind")
parser.add_argument("--cli", default=Path(__file__).resolve().parents[1] / "target/release/clearwater-cli")
options = parser.parse_args()
{"check": check, "peer": peer}[options.task](options.cli, options.count)
