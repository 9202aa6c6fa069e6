import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { App } from '../../harness/app.mjs';
import { screenshotPath } from '../../harness/build-products.mjs';
import { Page } from '../../harness/page.mjs';
import { Profile } from '../../harness/profile.mjs';
import { waitFor } from '../../harness/wait.mjs';
import { Host } from './host.mjs';
import { serve } from './server.mjs';
import { TabWindow } from './tab-window.mjs';

const STAND_IN = fileURLToPath(new URL('tauri-stand-in.js', import.meta.url));
/** A modest window. */
const VIEWPORT = { width: 1040, height: 690 };
const PERMISSIONS = ['clipboard-read', 'clipboard-write'];

/**
 * The interface in Chromium, on the real flow. It also has the flow's `host` and Playwright's `tab`.
 * Any error that the page or the flow reports fails the test.
 */
export class BrowserApp extends App {
  #server;
  #pageErrors = [];

  static async launch(t, browser, options) {
    const {
      args = [],
      settings,
      profile = new Profile(browser),
      size = VIEWPORT,
      hasTouch,
    } = options;
    if (settings) profile.writeSettings(settings);
    const tab = await browser.newTab({ viewport: size, permissions: PERMISSIONS, hasTouch });
    const app = new BrowserApp(tab, await tab.context().newCDPSession(tab), profile);
    app.#server = await serve(app.host);
    t.after(() => app.#end(t));
    await tab.addInitScript({ path: STAND_IN });
    await app.#start(args);
    return app;
  }

  constructor(tab, devTools, profile) {
    super();
    this.tab = tab;
    this.profile = profile;
    this.host = new Host(profile.folder);
    this.window = new TabWindow(tab, devTools);
    this.page = new Page(
      async (read, args) => (await tab.evaluate(`(${read})(...${JSON.stringify(args)})`)) ?? null,
    );
    tab.on('pageerror', (error) => this.#pageErrors.push(error.stack));
    tab.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.#pageErrors.push(message.text());
    });
  }

  /** Closes the game as a player does, and launches it again on the same profile. */
  async restart(args = []) {
    await this.settle();
    await this.tab.goto('about:blank');
    await this.host.stop();
    await this.#start(args);
  }

  /** Waits until every command so far is answered and drawn. Use it to show that nothing happened. */
  settle() {
    const isSettled = async () => {
      const wasIdle = window.countUnanswered() === 0;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return wasIdle && window.countUnanswered() === 0;
    };
    return waitFor('every command to be answered', () => this.page.evaluate(isSettled));
  }

  /** Holds back the commands that `act` causes, then sends them last first. Returns their names. */
  async reverseCommands(act) {
    await this.settle();
    const held = [];
    let isHolding = true;
    await this.tab.route('**/command', (route) =>
      isHolding ? held.push(route) : route.continue(),
    );
    await act();
    await waitFor(
      'the commands to leave the page',
      async () => (await this.page.evaluate(() => window.countUnanswered())) === held.length,
    );
    isHolding = false;
    for (const route of held.toReversed()) {
      await route.continue();
      await route.request().response();
    }
    return held.map((route) => route.request().postDataJSON().name);
  }

  async #start(args) {
    this.host.start(args);
    await this.tab.goto(this.#server.url);
    await this.waitForBoard();
  }

  async #end(t) {
    try {
      if (!t.passed) {
        const path = screenshotPath('browser-tests', t);
        t.diagnostic([`screenshot: ${path}`, this.host.errors, ...this.#pageErrors].join('\n'));
        await this.tab.screenshot({ path });
      }
    } finally {
      await this.tab.close();
      this.#server.close();
      await this.host.stop();
    }
    assert.deepEqual([this.host.errors, ...this.#pageErrors], ['']);
  }
}
