"""Measures Clearwater from outside, beside other Minesweepers, on a private X desktop.

Set up with `node scripts/set-up.mjs --bench`, build with `cargo build --release`, and run
`/usr/bin/python3 benches/window`. Figures from different runs or machines do not compare.
"""

import argparse
import os
import signal
import sys
from pathlib import Path

import comparison
import rendering
import report
from desktop import Desktop
from programs import PEERS, clearwater

CHECKOUT = Path(__file__).resolve().parents[2]


def positive(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def read_options():
    measurements = [*comparison.MEASUREMENTS, *rendering.MEASUREMENTS]
    programs = ["clearwater", *PEERS]
    parser = argparse.ArgumentParser(prog="benches/window", description=__doc__)
    parser.add_argument("--binary", type=Path, default=CHECKOUT / "target/release/clearwater")
    parser.add_argument("--measure", nargs="+", choices=measurements, default=measurements)
    parser.add_argument("--programs", nargs="+", choices=programs, default=programs)
    parser.add_argument("--rounds", type=positive, default=5, help="launches of each program")
    parser.add_argument("--clicks", type=positive, default=12, help="timed clicks in each round")
    parser.add_argument("--think", type=positive, default=10, help="seconds of CPU measurement")
    parser.add_argument("--screen", default="1366x768", help="its size in pixels")
    options = parser.parse_args()

    known = {"clearwater": clearwater(options.binary.resolve()), **PEERS}
    options.programs = {key: known[key] for key in options.programs}
    for program in options.programs.values():
        if not os.access(program.command[0], os.X_OK):
            parser.error(f"{program.command[0]} is missing; --help says how to set up")
    return options


def main():
    options = read_options()
    # Exiting by an exception lets the desktop end its processes.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    load_before = os.getloadavg()[0]
    with Desktop(options.screen) as desktop:
        if set(options.measure) & set(comparison.MEASUREMENTS):
            report.print_comparison(comparison.measure(desktop, options))
        if "clearwater" in options.programs and set(options.measure) & set(rendering.MEASUREMENTS):
            report.print_rendering(rendering.measure(desktop, options))
    report.print_conditions(options.rounds, options.screen, load_before)


main()
