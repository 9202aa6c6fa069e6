import assert from 'node:assert/strict';
import { click, keys } from './gestures.mjs';
import { centreOf, contains } from './rect.mjs';
import { eventually, waitFor, waitForEqual } from './wait.mjs';

/**
 * The running game, on either engine. A subclass gives it a `page` to read, a `window` for input
 * and pixels, and a `profile`.
 */
export class App {
  counters() {
    return this.page.evaluate(() => {
      const count = (id) => Number.parseInt(document.getElementById(id).textContent, 10);
      return { minesLeft: count('mines-left'), unopened: count('unopened') };
    });
  }

  waitForCounters(expected) {
    return waitForEqual(() => this.counters(), expected);
  }

  waitForBoard() {
    return waitFor('the board', async () => (await this.page.rect('#board-frame'))?.width);
  }

  waitUntilBoardFits() {
    return waitFor('the whole board to be in view', async () => {
      const window = { x: 0, y: 0, ...(await this.window.size()) };
      const canvas = await this.page.rect('canvas#board');
      return contains(window, canvas) && contains(canvas, await this.page.rect('#board-frame'));
    });
  }

  async waitForPaused(paused) {
    await waitForEqual(() => this.page.has('#pause-screen'), paused);
    await waitForEqual(() => this.page.isShown('canvas#board'), !paused);
  }

  waitForOutcome(outcome) {
    return waitForEqual(() => this.page.attribute('#result', 'data-outcome'), outcome);
  }

  waitForText(selector, pattern) {
    return eventually(async () => assert.match((await this.page.text(selector)) ?? '', pattern));
  }

  /** Goes to one of the places in the menu. */
  async goTo(name) {
    await this.clickOn('#menu-button');
    await waitFor('the menu', () => this.page.has('#menu[open]'));
    await this.#scrollTo(`#menu [data-name="${name}"]`);
    await this.clickButton(name);
    await waitForEqual(() => this.page.has('#menu'), false);
  }

  /** Opens the picker and makes choices in it, such as `{ level: 'expert', mode: 'fair' }`. */
  async openPicker(choices = {}) {
    await this.clickOn('#picker-button');
    for (const [name, value] of Object.entries(choices))
      await this.clickOn(`#picker[open] input[name="${name}"][value="${value}"]`);
  }

  async pick(choices) {
    await this.openPicker(choices);
    await this.closeDialog('Start');
  }

  /** As the picker's button has it, such as "Expert Fair". */
  waitForChoice(words) {
    return waitForEqual(() => this.page.text('#picker-button'), words);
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

  /** The centre of a button, once it has come to rest. */
  findButton(name) {
    const find = async () => (await this.page.buttons()).find((b) => b.name === name)?.rect;
    return this.#findWhenStill(`the button "${name}"`, find);
  }

  async clickButton(name) {
    await this.window.perform(await this.findButton(name), click());
  }

  async clickOn(selector) {
    const centre = await this.#findWhenStill(selector, () => this.page.rect(selector));
    await this.window.perform(centre, click());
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

  #scrollTo(selector) {
    const scroll = (s) => document.querySelector(s)?.scrollIntoView({ block: 'nearest' });
    return this.page.evaluate(scroll, selector);
  }

  async #findWhenStill(description, findRect) {
    const rect = await waitFor(description, async () => {
      const found = await findRect();
      return found?.width > 0 && !(await this.page.isMoving()) && findRect();
    });
    return centreOf(rect);
  }
}
