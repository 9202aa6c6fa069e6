import { App } from '../../harness/app.mjs';
import { releaseBinary, screenshotPath } from '../../harness/build-products.mjs';
import { Profile } from '../../harness/profile.mjs';
import { waitFor } from '../../harness/wait.mjs';
import { startDriver } from './driver.mjs';
import { NativeWindow } from './native-window.mjs';

/** The release build in its own window. */
export class WindowApp extends App {
  #desktop;
  hasEnded = false;

  static async launch(t, desktop, options) {
    const {
      args = [],
      settings,
      profile = new Profile(desktop),
      binary = releaseBinary(),
    } = options;
    // A first window would fill this small screen, and could then be neither resized nor left.
    const isBlank = !options.isFirst && !profile.fileNames().includes('settings.json');
    const window = { width: 1040, height: 720, maximized: false };
    if (settings || isBlank) profile.writeSettings({ window, ...settings });

    const { processes, open } = await startDriver(desktop, {
      ...options.env,
      XDG_DATA_HOME: profile.dataHome,
    });
    const app = new WindowApp(desktop, processes, profile);
    t.after(async () => {
      if (app.hasEnded) return;
      try {
        if (!t.passed) await app.#recordFailure(t);
      } finally {
        await app.kill();
      }
    });
    app.page = await open(binary, args);
    app.window = await NativeWindow.find(desktop, 'Clearwater');
    await app.window.activate();
    await app.waitForBoard();
    return app;
  }

  constructor(desktop, processes, profile) {
    super();
    this.#desktop = desktop;
    this.processes = processes;
    this.profile = profile;
  }

  /** Closes the window as a player does, and lets the game finish. */
  async quit() {
    await this.window.close();
    await this.#waitUntilGone();
    await this.kill();
  }

  /** `kill -9`, to the game and its web processes. */
  async kill() {
    this.hasEnded = true;
    await this.processes.stop('SIGKILL');
    await this.#waitUntilGone();
  }

  /** While the game holds its name on the bus, the next launch would hand over to it and exit. */
  #waitUntilGone() {
    const bus = ['--session', '--print-reply', '--dest=org.freedesktop.DBus'];
    const listNames = [...bus, '/', 'org.freedesktop.DBus.ListNames'];
    return waitFor(
      'the game to exit',
      async () => !(await this.#desktop.run('dbus-send', listNames)).includes('clearwater'),
    );
  }

  async #recordFailure(t) {
    const path = screenshotPath('window-tests', t);
    await this.#desktop.run('import', ['-silent', '-window', 'root', path]);
    t.diagnostic(`screenshot: ${path}\n${this.processes.stderr}`);
  }
}
