import { withinPatience } from './wait.mjs';

/** Reads the page, and never acts on it. A read gives null if nothing matches. */
export class Page {
  #runInPage;

  constructor(runInPage) {
    this.#runInPage = runInPage;
  }

  /** `read` runs inside the page, so it sees only its arguments. */
  evaluate(read, ...args) {
    return withinPatience('the page to answer', this.#runInPage(read, args));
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
