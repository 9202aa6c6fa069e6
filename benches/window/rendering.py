"""Clearwater alone, at its heaviest: an opening, a loss and a win in full screen, and huge boards."""

import json
import math
import time
from collections import defaultdict
from contextlib import contextmanager
from itertools import cycle, islice, pairwise
from pathlib import Path

import report
from screen import LEFT, WHEEL_DOWN, WHEEL_UP

SEEDS = Path(__file__).resolve().parents[2] / "tests/fixtures/seeds.json"
CENTRE = (0.5, 0.5)
# Sparse enough that the opening spreads everywhere, so the view is full of numbers.
HUGE_PLAYED_BOARD = ["--board", "1000x1000/80000", "--seed", "7"]
# One click opens over 99% of this, and leaves the game running.
HUGE_OPEN_SEA = ["--board", "1000x1000/5000"]

ANIMATION_SECONDS = 5
# The timer repaints once a second, which is no part of an animation.
OPENING_SECONDS = 0.8
PAN_SECONDS = 4
# Twice the frame rate, so that every frame has something new to show.
NOTCHES_PER_SECOND = 120
ZOOM_STEPS_TO_LIMIT = 40


def measure(desktop, options):
    """Returns the samples of each figure, by its label."""
    samples = defaultdict(list)
    for round_number in range(options.rounds):
        for name, measure_once in MEASUREMENTS.items():
            if name in options.measure:
                report.progress(name, round_number, options.rounds)
                for label, value in measure_once(desktop, str(options.binary.resolve())):
                    samples[label].append(value)
    return samples


def _opening(desktop, binary):
    screen = desktop.screen
    with _board_on_screen(desktop, [binary, "--board", "30x16/30"], is_full=True) as window:
        screen.press(LEFT)
        time.sleep(0.5)
        with screen.recording_frames(window) as frames:
            screen.release(LEFT)
            time.sleep(OPENING_SECONDS)
    yield from _frame_figures("An opening of most of 30x16", frames)


def _loss(desktop, binary):
    def nearest_mine(start, mines, _):
        return [min(mines, key=lambda mine: math.dist(mine, start))]

    yield from _frame_figures("Expert loss", _last_move(desktop, binary, nearest_mine))


def _win(desktop, binary):
    def safe_cells(_, mines, safe):
        def is_zero(cell):
            return all(math.dist(cell, mine) >= 2 for mine in mines)

        # No opening reaches the last, so that it takes a move of its own.
        zeros = list(filter(is_zero, safe))
        return sorted(safe, key=lambda cell: all(math.dist(cell, zero) >= 2 for zero in zeros))

    yield from _frame_figures("Expert win", _last_move(desktop, binary, safe_cells))


def _last_move(desktop, binary, choose_cells):
    """Opens the chosen cells of a known Expert board, and returns the frames after the last."""
    known = next(entry for entry in json.loads(SEEDS.read_text()) if entry["board"] == "30x16/99")
    at = (known["x"], known["y"])
    command = [binary, "--board", known["board"], "--seed", known["seed"], "--start", "%d,%d" % at]
    symbols = {(x, y): it for y, row in enumerate(known["rows"]) for x, it in enumerate(row)}
    mines, safe = ([cell for cell in symbols if symbols[cell] == symbol] for symbol in "*.")
    # Keys reach a cell without knowing where it is drawn. The first only shows the cursor.
    keys = ["Right"]
    for cell in choose_cells(at, mines, safe):
        across, down, at = cell[0] - at[0], cell[1] - at[1], cell
        keys += ["Right"] * across + ["Left"] * -across + ["Down"] * down + ["Up"] * -down
        keys.append("space")
    screen = desktop.screen
    with _board_on_screen(desktop, command, is_full=True) as window:
        screen.type(*keys[:-1])
        screen.settle(lambda: window.point(*CENTRE), side=600, still_seconds=3)
        with screen.recording_frames(window) as frames:
            screen.type(keys[-1])
            time.sleep(ANIMATION_SECONDS)
    return frames


def _pan(desktop, binary):
    screen = desktop.screen
    with _board_on_screen(desktop, [binary, *HUGE_PLAYED_BOARD]) as window:
        yield from _frame_figures("Panning 1000x1000", _sweep(screen, window, notches=60))
        notches = 5
        _zoom_out_while_pannable(screen, window, notches)
        yield from _frame_figures("Panning 1000x1000, zoomed out", _sweep(screen, window, notches))


def _sweep(screen, window, notches):
    """Turns the wheel to and fro, `notches` each way, and returns the frames."""
    turns = cycle([WHEEL_DOWN] * notches + [WHEEL_UP] * notches)
    with screen.recording_frames(window) as frames:
        started_at = time.perf_counter()
        for count, turn in enumerate(islice(turns, PAN_SECONDS * NOTCHES_PER_SECOND)):
            time.sleep(max(0, started_at + count / NOTCHES_PER_SECOND - time.perf_counter()))
            screen.click(turn)
    return frames


def _zoom_out_while_pannable(screen, window, notches):
    """At the very limit the whole board is in view and cannot move, so this stops just short."""
    centre = window.point(*CENTRE)

    def notch_moves_board():
        before = screen.patch(centre, 200)
        screen.click(WHEEL_DOWN)
        screen.settle(lambda: centre, 200, still_seconds=0.3)
        return screen.patch(centre, 200) != before

    screen.type(*["minus"] * ZOOM_STEPS_TO_LIMIT)
    for _ in range(ZOOM_STEPS_TO_LIMIT):
        for _ in range(notches * 2):
            screen.click(WHEEL_UP)
        screen.settle(lambda: centre, 200, still_seconds=0.5)
        if all(notch_moves_board() for _ in range(notches)):
            for _ in range(notches):
                screen.click(WHEEL_UP)
            return
        screen.type("KP_Add")
    raise SystemExit("the wheel does not pan the board at any zoom")


def _million(desktop, binary):
    screen = desktop.screen
    for label, animation in (("with animation", True), ("without animation", False)):
        command = [binary, *HUGE_OPEN_SEA]
        with _board_on_screen(desktop, command, {"animation": animation}) as window:
            x, y = window.point(*CENTRE)
            screen.press(LEFT)
            time.sleep(0.3)
            # The clicked cell changes on release whether or not the opening is ready.
            a_few_cells_away = (x + 90, y)
            delay = screen.milliseconds_to_change(a_few_cells_away, 48, lambda: screen.release(LEFT))
        yield f"Opening a million cells {label}: click to pixel, ms", delay


@contextmanager
def _board_on_screen(desktop, command, settings=None, is_full=False):
    with desktop.launch(command, settings) as running:
        if is_full:
            desktop.screen.settle(lambda: running.window.point(*CENTRE), side=140)
            desktop.screen.type("F11")
        desktop.screen.settle(lambda: running.window.point(*CENTRE), side=140)
        desktop.screen.move_pointer(running.window.point(*CENTRE))
        time.sleep(0.3)
        yield running.window


def _frame_figures(label, frames):
    gaps = [later - earlier for earlier, later in pairwise(frames)]
    if not gaps:
        raise SystemExit(f"{label}: nothing moved on the screen")
    yield f"{label}: frames a second", len(gaps) / sum(gaps) * 1000
    yield f"{label}: longest frame, ms", max(gaps)


MEASUREMENTS = {"opening": _opening, "loss": _loss, "win": _win, "pan": _pan, "million": _million}
