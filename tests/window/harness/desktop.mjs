import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { ProcessGroup } from './process-group.mjs';
import { WindowApp } from './window-app.mjs';

export const SCREEN = { width: 1366, height: 768 };

const OPENBOX_CONFIG = fileURLToPath(new URL('openbox.xml', import.meta.url));

/** Gives the calling test file a desktop of its own. */
export function useDesktop(screen = SCREEN) {
  const desktop = new Desktop();
  before(() => desktop.open(screen));
  after(() => desktop.close());
  return desktop;
}

/** A screen, a window manager, a session bus and a home that share nothing with the real ones. */
class Desktop {
  #groups = [];

  async open({ width, height }) {
    this.home = mkdtempSync(join(tmpdir(), 'clearwater-'));
    const runtime = join(this.home, 'run');
    mkdirSync(runtime, { mode: 0o700 });
    this.soundSocket = join(runtime, 'sound');
    this.env = {
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      HOME: this.home,
      XDG_RUNTIME_DIR: runtime,
      NO_AT_BRIDGE: '1',
      GSETTINGS_BACKEND: 'memory',
      // There is no sound device, real or not, until a test plugs in a speaker.
      PULSE_SERVER: `unix:${this.soundSocket}`,
      ALSA_CONFIG_PATH: '/dev/null',
    };

    const screen = `${width}x${height}x24`;
    const xvfb = await this.start('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', screen]);
    this.env.DISPLAY = `:${await xvfb.firstLine()}`;

    const address = `--address=unix:path=${join(runtime, 'bus')}`;
    const bus = await this.start('dbus-daemon', ['--session', '--print-address', address]);
    this.env.DBUS_SESSION_BUS_ADDRESS = await bus.firstLine();

    const config = ['--config-file', OPENBOX_CONFIG, '--sm-disable'];
    const openbox = await this.start('openbox', [...config, '--startup', 'echo ready']);
    await openbox.firstLine();
  }

  /** Launches the game for test `t`, and ends it with the test. */
  launch(t, options = {}) {
    return WindowApp.launch(t, this, options);
  }

  /** Starts a program that ends, at the latest, with the desktop. */
  async start(command, args, extraEnv = {}) {
    const env = { ...this.env, ...extraEnv };
    const group = await ProcessGroup.start(command, args, { env, cwd: this.home });
    this.#groups.push(group);
    return group;
  }

  /** Runs a short command and returns what it prints. */
  async run(command, args, { encoding = 'utf8' } = {}) {
    const options = { env: this.env, encoding, maxBuffer: Number.POSITIVE_INFINITY };
    const { stdout } = await promisify(execFile)(command, args.map(String), options);
    return stdout;
  }

  newFolder(name) {
    return mkdtempSync(join(this.home, `${name}-`));
  }

  async close() {
    for (const group of this.#groups.reverse()) await group.stop();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
