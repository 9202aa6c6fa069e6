"""Memory and CPU time of a process and its descendants, from /proc."""

import os
from pathlib import Path


def _read(path):
    """Empty if the process or thread has ended meanwhile."""
    try:
        return Path(path).read_text()
    except (FileNotFoundError, ProcessLookupError):
        return ""


def _tree(pid):
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in _read(children).split():
            yield from _tree(int(child))


def pss_megabytes(root):
    """Proportional set size, in which each process pays its share of shared pages."""
    lines = (line for pid in _tree(root) for line in _read(f"/proc/{pid}/smaps_rollup").split("\n"))
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def cpu_seconds(root):
    ticks = 0
    for pid in _tree(root):
        after_name = _read(f"/proc/{pid}/stat").rpartition(")")[2].split()
        # User and system time: its own, then that of its finished children.
        ticks += sum(map(int, after_name[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")
