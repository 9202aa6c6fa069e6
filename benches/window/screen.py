"""Real input and real pixels, straight through the X protocol so that little time is added."""

import time
from contextlib import contextmanager

from Xlib import XK, X, display
from Xlib.ext import damage, xtest

LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 3, 4, 5
BYTES_PER_PIXEL = 4
PATIENCE_SECONDS = 30
# A frame can reach the server in several pieces, but they come closer together than this.
SAME_FRAME_MS = 4


def wait_for(description, read, poll_seconds=0.002):
    deadline = time.perf_counter() + PATIENCE_SECONDS
    while not (value := read()):
        if time.perf_counter() > deadline:
            raise SystemExit(f"gave up waiting for {description}")
        time.sleep(poll_seconds)
    return value


class Window:
    def __init__(self, root, handle):
        self._root = root
        self.handle = handle

    def point(self, across, down):
        """The screen position at these fractions of the window's width and height."""
        size = self.handle.get_geometry()
        x, y = int(size.width * across), int(size.height * down)
        position = self._root.translate_coords(self.handle, x, y)
        return position.x, position.y


class Screen:
    def __init__(self, name):
        self._display = display.Display(name)
        self._display.damage_query_version()
        self._root = self._display.screen().root
        self._client_list = self._display.intern_atom("_NET_CLIENT_LIST")

    def first_window(self):
        clients = self._root.get_full_property(self._client_list, X.AnyPropertyType)
        if not clients or not clients.value:
            return None
        return Window(self._root, self._display.create_resource_object("window", clients.value[0]))

    def move_pointer(self, point):
        xtest.fake_input(self._display, X.MotionNotify, x=point[0], y=point[1])
        self._display.sync()

    def park_pointer(self):
        self.move_pointer((0, 0))

    def press(self, button):
        self._send((X.ButtonPress, button))

    def release(self, button):
        self._send((X.ButtonRelease, button))

    def click(self, button):
        self._send((X.ButtonPress, button), (X.ButtonRelease, button))

    def type(self, *keysyms):
        for keysym in keysyms:
            code = self._display.keysym_to_keycode(XK.string_to_keysym(keysym))
            self._send((X.KeyPress, code), (X.KeyRelease, code))

    def patch(self, centre, side):
        """The pixels of a square."""
        x, y = centre[0] - side // 2, centre[1] - side // 2
        return self._root.get_image(x, y, side, side, X.ZPixmap, 0xFFFFFFFF).data

    def settle(self, find_centre, side=96, still_seconds=1.5):
        """Waits until a patch has stopped changing, and returns when it last changed.

        The patch is wider than a cell, since the inside of one looks blank.
        """
        seen, changed_at = None, None

        def is_still():
            nonlocal seen, changed_at
            patch = self.patch(find_centre(), side)
            if patch != seen:
                seen, changed_at = patch, time.perf_counter()
            return time.perf_counter() - changed_at > still_seconds and not is_blank(seen)

        wait_for("the board to be drawn and still", is_still, poll_seconds=0.004)
        return changed_at

    def milliseconds_to_change(self, centre, side, act):
        before = self.patch(centre, side)
        started_at = time.perf_counter()
        act()
        wait_for("a click to show", lambda: self.patch(centre, side) != before, poll_seconds=0.0005)
        return (time.perf_counter() - started_at) * 1000

    @contextmanager
    def recording_frames(self, window):
        """Yields a list that afterwards holds the server's time, in ms, of each repaint."""
        frames = []
        watch = window.handle.damage_create(damage.DamageReportRawRectangles)
        # A new watch reports the whole window at once.
        self._take_damage_times()
        yield frames
        self._display.damage_destroy(watch)
        times = self._take_damage_times()
        frames += [t for i, t in enumerate(times) if i == 0 or t - times[i - 1] >= SAME_FRAME_MS]

    def _take_damage_times(self):
        self._display.sync()
        times = []
        while self._display.pending_events():
            event = self._display.next_event()
            if event.type == self._display.extension_event.DamageNotify:
                times.append(event.timestamp)
        return times

    def _send(self, *events):
        for kind, detail in events:
            xtest.fake_input(self._display, kind, detail)
        self._display.sync()


def pixels_of(patch):
    return [patch[at : at + BYTES_PER_PIXEL] for at in range(0, len(patch), BYTES_PER_PIXEL)]


def is_blank(patch):
    return patch == patch[:BYTES_PER_PIXEL] * (len(patch) // BYTES_PER_PIXEL)
