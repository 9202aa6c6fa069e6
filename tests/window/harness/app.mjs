import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { releaseBinary, screenshotFolder } from './build-products.mjs';
import { click, keys } from './gestures.mjs';
import { NativeWindow } from './native-window.mjs';
import { startDriver } from './page.mjs';
import { Profile } from './profile.mjs';
import { centreOf } from './rect.mjs';
import { eventually, waitFor, waitForEqual } from './wait.mjs';

/** Launches the release build for test `t`, and ends it with the test. */
export async function launch(t, desktop, options = {}) {
  const { args = [], settings, profile = new Profile(desktop), binary = releaseBinary() } = options;
  if (settings) profile.writeSettings(settings);

  const { processes, open } = await startDriver(desktop, {
    ...options.env,
    XDG_DATA_HOME: profile.dataHome,
  });
  const app = new App(desktop, processes, profile);
  t.after(async () => {
    if (app.hasEnded) return;
    try {
      if (!t.passed) await recordFailure(t, desktop, processes);
    } finally {
      await app.kill();
    }
  });
  app.page = await open(binary, args);
  app.window = await NativeWindow.find(desktop, 'Clearwater');
  await app.window.activate();
  await waitFor('the board', async () => (await app.page.rect('#board-frame'))?.width);
  await app.window.allowForMenu(await app.page.evaluate(() => innerHeight * devicePixelRatio));
  return app;
}

async function recordFailure(t, desktop, processes) {
  mkdirSync(screenshotFolder(), { recursive: true });
  const path = join(screenshotFolder(), `${t.name.replace(/\W+/g, '-')}.png`);
  await desktop.run('import', ['-silent', '-window', 'root', path]);
  t.diagnostic(`screenshot: ${path}\n${processes.stderr}`);
}

/** The running game: its `page` to read, its `window` for input and pixels, and its `profile`. */
class App {
  #desktop;
  hasEnded = false;

  constructor(desktop, processes, profile) {
    this.#desktop = desktop;
    this.processes = processes;
    this.profile = profile;
  }

  counters() {
    return this.page.evaluate(() => {
      const count = (id) => Number.parseInt(document.getElementById(id).textContent, 10);
      return { minesLeft: count('mines-left'), unopened: count('unopened') };
    });
  }

  waitForCounters(expected) {
    return waitForEqual(() => this.counters(), expected);
  }

  waitForOutcome(outcome) {
    return waitForEqual(() => this.page.attribute('#result', 'data-outcome'), outcome);
  }

  waitForText(selector, pattern) {
    return eventually(async () => assert.match((await this.page.text(selector)) ?? '', pattern));
  }

  /** Goes to one of the places behind the More button. */
  async goTo(name) {
    await this.openDialog('More');
    await this.clickButton(name);
  }

  /** A drop-down list is a native menu, which is quicker to set than to steer. */
  choose(name, value) {
    const set = (name, value) => {
      const select = document.querySelector(`select[name="${name}"]`);
      select.value = value;
      select.dispatchEvent(new Event('change'));
    };
    return this.page.evaluate(set, name, value);
  }

  async pressedButtons() {
    return (await this.page.buttons()).filter((b) => b.pressed).map((b) => b.name);
  }

  clickButton(name) {
    const find = async () => (await this.page.buttons()).find((b) => b.name === name)?.rect;
    return this.#clickWhenStill(`the button "${name}"`, find);
  }

  clickOn(selector) {
    return this.#clickWhenStill(selector, () => this.page.rect(selector));
  }

  /** WebKit queues keys apart from clicks, so a key sent straight after a click can overtake it. */
  async focusOn(selector) {
    await this.clickOn(selector);
    await waitFor(`${selector} to take keys`, () =>
      this.page.has(`${selector}:focus:not(:active)`),
    );
  }

  /** Replaces the digits in a field. */
  async fillIn(name, number) {
    const field = `dialog[open] input[name="${name}"]`;
    await this.focusOn(field);
    await this.window.perform(keys('ctrl+a', ...String(number)));
    await waitForEqual(() => this.page.property(field, 'value'), String(number));
  }

  async openDialog(buttonName) {
    await this.clickButton(buttonName);
    await waitFor('the dialog to open', () => this.page.has('dialog[open]'));
  }

  async closeDialog(buttonName = 'Close') {
    await this.clickButton(buttonName);
    await waitFor('the dialog to close', async () => !(await this.page.has('dialog[open]')));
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

  async #clickWhenStill(description, findRect) {
    const rect = await waitFor(description, async () => {
      const found = await findRect();
      return found?.width > 0 && !(await this.page.isMoving()) && findRect();
    });
    await this.window.perform(centreOf(rect), click());
  }
}
