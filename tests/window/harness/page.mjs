import { once } from 'node:events';
import { createServer } from 'node:net';
import { Builder } from 'selenium-webdriver';
import { eventually, withinPatience } from './wait.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * Starts WebKitWebDriver. `open` makes it launch the game, which joins its `processes`.
 * Tauri lets it in when TAURI_WEBVIEW_AUTOMATION is set, in any build.
 */
export async function startDriver(desktop, env) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const processes = await desktop.start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    ...env,
    TAURI_WEBVIEW_AUTOMATION: 'true',
  });
  async function open(binary, args) {
    await eventually(async () => (await fetch(`${url}/status`)).json());
    const session = new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({ browserName: 'wry', 'webkitgtk:browserOptions': { binary, args } })
      .build();
    return new Page(await withinPatience('the game to start', session));
  }
  return { processes, open };
}

/** Reads the page, and never acts on it. A read gives null if nothing matches. */
class Page {
  #session;

  constructor(session) {
    this.#session = session;
  }

  /** `read` runs inside the page, so it sees only its arguments. */
  evaluate(read, ...args) {
    return withinPatience('the page to answer', this.#session.executeScript(read, ...args));
  }

  async has(selector) {
    return (await this.text(selector)) !== null;
  }

  text(selector) {
    return this.evaluate((s) => document.querySelector(s)?.textContent.trim(), selector);
  }

  attribute(selector, name) {
    return this.evaluate((s, n) => document.querySelector(s)?.getAttribute(n), selector, name);
  }

  property(selector, name) {
    return this.evaluate((s, n) => document.querySelector(s)?.[n], selector, name);
  }

  rect(selector) {
    return this.evaluate((s) => {
      const rect = document.querySelector(s)?.getBoundingClientRect();
      return rect && { x: rect.x, y: rect.y, width: rect.width, height: rect.height };
    }, selector);
  }

  isShown(selector) {
    return this.evaluate((s) => {
      const element = document.querySelector(s);
      return Boolean(element?.checkVisibility({ visibilityProperty: true, opacityProperty: true }));
    }, selector);
  }

  /** The buttons in reach, which under a dialog are the dialog's own. */
  buttons() {
    return this.evaluate(() => {
      const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
      return [...scope.querySelectorAll('button')]
        .filter((button) => !button.disabled && button.checkVisibility())
        .map((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          return {
            name:
              button.getAttribute('aria-label') ?? button.dataset.name ?? button.textContent.trim(),
            pressed: button.getAttribute('aria-pressed') === 'true',
            rect: { x, y, width, height },
          };
        });
    });
  }

  /** True while a dialog or panel is still sliding to where it can be clicked. */
  isMoving() {
    return this.evaluate(() =>
      document
        .getAnimations()
        .some((a) => a.playState === 'running' && a.effect.getTiming().iterations !== Infinity),
    );
  }
}
