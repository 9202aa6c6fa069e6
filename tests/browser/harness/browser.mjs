import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, before } from 'node:test';
import { chromium } from 'playwright-core';
import { BrowserApp } from './browser-app.mjs';

/** The quickest first. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser'];

/** Gives the calling test file a Chromium of its own. */
export function useBrowser() {
  const browser = new Browser();
  before(() => browser.open());
  after(() => browser.close());
  return browser;
}

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const placesOf = (name) => folders.map((folder) => join(folder, name));
  const onPath = PROGRAMS.flatMap(placesOf).find(existsSync);
  const path = process.env.CLEARWATER_CHROMIUM ?? onPath;
  assert.ok(path, 'chromium is not on PATH: install it, or name it in CLEARWATER_CHROMIUM');
  return path;
}

class Browser {
  #home;
  #chromium;

  async open() {
    this.#home = mkdtempSync(join(tmpdir(), 'clearwater-'));
    const args = ['--disable-gpu', '--disable-quic'];
    this.#chromium = await chromium.launch({ executablePath: findChromium(), args });
  }

  /**
   * Launches the game for test `t`, and ends it with the test. The options are `args`, as on the
   * game's command line, `settings`, `profile`, `size` and `hasTouch`.
   */
  launch(t, options = {}) {
    return BrowserApp.launch(t, this, options);
  }

  /** A tab that shares nothing with any other. */
  newTab(options) {
    return this.#chromium.newPage(options);
  }

  newFolder(name) {
    return mkdtempSync(join(this.#home, `${name}-`));
  }

  async close() {
    await this.#chromium?.close();
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }
}
