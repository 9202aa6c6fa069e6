"""A screen, a window manager, a session bus and a sound device that only the benchmark uses."""

import json
import os
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from screen import Screen, Window, wait_for


@dataclass
class Running:
    pid: int
    window: Window
    started_at: float


class Desktop:
    def __init__(self, size):
        self._size = size

    def __enter__(self):
        with ExitStack() as cleanup:
            self._cleanup = cleanup
            self._open()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    @contextmanager
    def launch(self, command, settings=None):
        """Runs a game with no saved state, except for Clearwater's `settings` if given."""
        state = Path(tempfile.mkdtemp(dir=self._home))
        if settings:
            folder = state / "game.clearwater.minesweeper"
            folder.mkdir()
            (folder / "settings.json").write_text(json.dumps({"version": 1, **settings}))
        env = {"XDG_DATA_HOME": str(state), "XDG_CONFIG_HOME": str(state)}

        self.screen.park_pointer()
        started_at = time.perf_counter()
        with self._process_group(command, env) as process:
            window = wait_for(f"the window of {command[0]}", self.screen.first_window)
            yield Running(process.pid, window, started_at)
        wait_for("the window to close", lambda: not self.screen.first_window())
        # Its other processes take a moment to go, and must not slow the next launch.
        time.sleep(0.4)

    def _open(self):
        folder = tempfile.TemporaryDirectory(prefix="clearwater-", ignore_cleanup_errors=True)
        self._home = Path(self._cleanup.enter_context(folder))
        sound_socket = self._home / "sound"
        self._env = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(self._home),
            "XDG_RUNTIME_DIR": str(self._home),
            "NO_AT_BRIDGE": "1",
            "GSETTINGS_BACKEND": "memory",
            "PULSE_SERVER": f"unix:{sound_socket}",
        }

        size = f"{self._size}x24"
        display = self._serve("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size)
        self._env["DISPLAY"] = f":{display}"
        self._env["DBUS_SESSION_BUS_ADDRESS"] = self._serve(
            "dbus-daemon", "--session", "--print-address", f"--address=unix:path={self._home}/bus"
        )
        self._serve("openbox", "--sm-disable", "--startup", "echo ready")
        pulseaudio = [
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "--load=module-null-sink norewinds=1",
            f"--load=module-native-protocol-unix socket={sound_socket}",
        ]
        self._cleanup.enter_context(self._process_group(pulseaudio))
        wait_for("PulseAudio", sound_socket.exists)
        self.screen = Screen(self._env["DISPLAY"])

    def _serve(self, *command):
        """Starts a server, and returns the line that it prints when it is ready."""
        server = self._cleanup.enter_context(self._process_group(command, stdout=subprocess.PIPE))
        line = server.stdout.readline().decode().strip()
        if not line:
            raise SystemExit(f"{command[0]} did not start")
        return line

    @contextmanager
    def _process_group(self, command, env=None, stdout=subprocess.DEVNULL):
        with subprocess.Popen(
            command,
            env=self._env | (env or {}),
            cwd=self._home,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        ) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
