"""The games, each started straight into an unopened board of its smallest usual size."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Program:
    name: str
    command: tuple
    # Places over two different cells, as fractions of the window's width and height.
    cell_to_flag: tuple = (0.45, 0.52)
    cell_to_open: tuple = (0.58, 0.66)


def clearwater(binary):
    return Program("Clearwater", (str(binary), "--board", "9x9/10"))


PEERS = {
    "gnome": Program(
        "GNOME Mines", ("/usr/games/gnome-mines", "--small"), cell_to_flag=(0.35, 0.44)
    ),
    "kmines": Program("KMines", ("/usr/games/kmines",)),
    "tatham": Program("Tatham's Mines", ("/usr/games/sgt-mines",)),
}
