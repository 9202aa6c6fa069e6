"""What can be measured the same way in every game: launch, click, memory and CPU."""

import random
import time
from collections import defaultdict
from statistics import median

import process_tree
import report
from screen import LEFT, RIGHT, pixels_of

MEASUREMENTS = ("launch", "click", "memory", "cpu")


def measure(desktop, options):
    """Returns the samples of each measurement, by program name."""
    programs = options.programs.values()
    samples = {program.name: defaultdict(list) for program in programs}
    # A first launch fills font and plugin caches, which a player pays for once.
    for program in programs:
        with desktop.launch(program.command) as running:
            _wait_for_board(desktop.screen, program, running)
    # Taking turns spreads any change in the machine's load over all the programs.
    for round_number in range(options.rounds):
        for program in programs:
            report.progress(program.name, round_number, options.rounds)
            for name, values in _play_round(desktop, program, options).items():
                if name in options.measure:
                    samples[program.name][name] += values
    return samples


def _play_round(desktop, program, options):
    screen = desktop.screen
    with desktop.launch(program.command) as running:
        drawn_at = _wait_for_board(screen, program, running)
        samples = {"launch": [(drawn_at - running.started_at) * 1000]}
        if {"click", "memory"} & set(options.measure):
            flag = _find_flag(screen, running.window.point(*program.cell_to_flag))
            samples["click"] = _time_right_clicks(screen, flag, options.clicks)
        _start_game(screen, running.window.point(*program.cell_to_open))
        if "cpu" in options.measure:
            samples["cpu"] = [_cpu_percent(running.pid, options.think)]
        samples["memory"] = [process_tree.pss_megabytes(running.pid)]
    return samples


def _wait_for_board(screen, program, running):
    return screen.settle(lambda: running.window.point(*program.cell_to_flag))


def _find_flag(screen, near):
    """Flags the cell at `near` and returns the middle of what changed, whatever the cell's size."""
    side = 140
    before = pixels_of(screen.patch(near, side))
    screen.move_pointer(near)
    time.sleep(0.2)
    screen.click(RIGHT)
    time.sleep(0.2)
    screen.park_pointer()
    screen.settle(lambda: near, side, still_seconds=0.6)
    after = pixels_of(screen.patch(near, side))
    changed = [at for at, pixel in enumerate(after) if pixel != before[at]]
    if not changed:
        raise SystemExit("a right click changed nothing: adjust cell_to_flag in programs.py")
    x, y = median(at % side for at in changed), median(at // side for at in changed)
    return near[0] - side // 2 + int(x), near[1] - side // 2 + int(y)


def _time_right_clicks(screen, point, count):
    """A right click can be repeated on one cell, and changes its look each time."""
    screen.move_pointer(point)
    times = []
    for _ in range(count):
        # Longer than a double click, and out of step with the frame clock.
        time.sleep(random.uniform(0.45, 0.5))
        times.append(screen.milliseconds_to_change(point, 32, lambda: screen.click(RIGHT)))
    return times


def _start_game(screen, point):
    """The first click is safe in all of these games, and starts their clocks."""
    screen.move_pointer(point)
    time.sleep(0.5)
    screen.milliseconds_to_change(point, 48, lambda: screen.click(LEFT))
    screen.settle(lambda: point, side=140)


def _cpu_percent(pid, seconds):
    """Of one core."""
    before, started_at = process_tree.cpu_seconds(pid), time.perf_counter()
    time.sleep(seconds)
    return (process_tree.cpu_seconds(pid) - before) / (time.perf_counter() - started_at) * 100
