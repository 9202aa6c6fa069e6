"""Markdown on standard output, progress on standard error."""

import os
import sys
from math import ceil
from statistics import median


def _ninetieth_percentile(values):
    return sorted(values)[ceil(len(values) * 0.9) - 1]


COMPARISON_COLUMNS = [
    ("Launch to board, ms", "launch", median),
    ("Click to pixel, ms", "click", median),
    ("Click to pixel, p90, ms", "click", _ninetieth_percentile),
    ("Memory (PSS), MB", "memory", median),
    ("CPU while thinking, %", "cpu", median),
]


def progress(subject, round_number, rounds):
    print(f"round {round_number + 1} of {rounds}: {subject}", file=sys.stderr)


def print_comparison(samples_by_program):
    measured = next(iter(samples_by_program.values()))
    columns = [column for column in COMPARISON_COLUMNS if column[1] in measured]
    rows = {
        program: [summarise(samples[name]) for _, name, summarise in columns]
        for program, samples in samples_by_program.items()
    }
    _print_table(["Game", *(heading for heading, _, _ in columns)], rows)


def print_rendering(samples_by_label):
    rows = {
        label: [median(samples), min(samples), max(samples)]
        for label, samples in samples_by_label.items()
    }
    _print_table(["Clearwater", "Median", "Lowest", "Highest"], rows)


def print_conditions(rounds, screen, load_before):
    print(
        f"Medians of {rounds} round(s) on {os.cpu_count()} cores, under Xvfb at "
        f"{screen} with openbox. "
        f"Load average: {load_before:.2f} before, {os.getloadavg()[0]:.2f} after."
    )


def _print_table(headings, rows):
    print(f"| {' | '.join(headings)} |")
    print("|---" + "|---:" * (len(headings) - 1) + "|")
    for label, figures in rows.items():
        print(f"| {label} | {' | '.join(f'{figure:.1f}' for figure in figures)} |")
    print(flush=True)
